//! The positions that a search has met, and what it knows about each.

use alloc::vec::Vec;

use crate::Ending;
use crate::numbering::{Id, Numbering};
use crate::position::{Left, Position};

/// Lone rows below this size are looked up by their size, which is several times as quick as a hash.
const INDEXED_SIZES: u64 = 1 << 20;

/// What a search finds out about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    /// The value in normal play.
    pub(super) value: u32,
    /// Whether the position, with nothing beside it, is lost in misère play.
    pub(super) is_misere_loss: bool,
    pub(super) is_over: bool,
}

impl Facts {
    pub(super) fn is_lost(self, ending: Ending) -> bool {
        if ending == Ending::Normal { self.value == 0 } else { self.is_misere_loss }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum State {
    /// Some move leaves the position, and its own moves are not listed yet.
    Met,
    /// The position is on the line of play that the search is following.
    Open,
    Solved(Facts),
}

#[derive(Debug, Default)]
pub(super) struct Store {
    positions: Numbering,
    states: Vec<State>,
    ids_by_size: Vec<Option<Id>>,
}

impl Store {
    /// The id of `position`, which is added if it is new.
    pub(super) fn meet(&mut self, position: Left) -> Id {
        let id = self.positions.number(position);
        if id as usize == self.states.len() {
            self.states.push(State::Met);
        }
        id
    }

    /// The same as `meet`, for a lone row.
    pub(super) fn meet_row(&mut self, size: u64) -> Id {
        if size >= INDEXED_SIZES {
            return self.meet(Left::new(&[size]));
        }
        let index = size as usize;
        if let Some(&Some(id)) = self.ids_by_size.get(index) {
            return id;
        }
        let id = self.meet(Left::new(&[size]));
        self.ids_by_size.resize(self.ids_by_size.len().max(index + 1), None);
        self.ids_by_size[index] = Some(id);
        id
    }

    /// The facts of `position`, if it is solved.
    pub(super) fn facts(&self, position: Left) -> Option<Facts> {
        match self.state(self.positions.find(position)?) {
            State::Solved(facts) => Some(facts),
            State::Met | State::Open => None,
        }
    }

    pub(super) fn state(&self, id: Id) -> State {
        self.states[id as usize]
    }

    pub(super) fn is_solved(&self, id: Id) -> bool {
        matches!(self.state(id), State::Solved(_))
    }

    pub(super) fn set_state(&mut self, id: Id, state: State) {
        self.states[id as usize] = state;
    }

    pub(super) fn position(&self, id: Id) -> Position {
        self.positions.position(id)
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    /// The bytes in use. The number is the same on every machine, so the reach is too.
    pub(super) fn bytes(&self) -> usize {
        self.positions.bytes() + size_of_val(&self.states[..])
    }
}
