//! Solves a position after all that its moves leave, on a stack of its own and with no recursion.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::store::{Facts, State, Store};
use crate::numbering::Id;
use crate::position::Left;
use crate::progress::Progress;
use crate::{BoardError, Leave, Position, limits};

/// The work of a position, besides that of its moves.
const WORK_PER_POSITION: u64 = 60;
/// A store of more positions outgrows the processor's caches, so each move is that much more work.
const CACHED_POSITIONS: usize = 100_000;
const WORK_PER_UNCACHED_MOVE: u64 = 16;
/// Stands in `Walk::parts` after the parts of each move.
const END_OF_MOVE: Id = Id::MAX;
const MAX_BYTES: usize = limits::MEGABYTES << 20;

/// Replaces the moves in a `Leave` with those from a position.
pub(super) type ListMoves<'a> = &'a mut dyn FnMut(&Position, &mut Leave) -> Result<(), BoardError>;

/// A position on the line of play that is being followed.
struct Visit {
    id: Id,
    /// Where the position's entries start in `Walk::parts` and in `Walk::waiting`.
    first_part: usize,
    first_waiting: usize,
}

struct Walk<'a> {
    store: &'a mut Store,
    list_moves: ListMoves<'a>,
    splits_rows: bool,
    line: Vec<Visit>,
    /// What each move from each position of the line leaves.
    parts: Vec<Id>,
    /// The parts that were unsolved, with their sticks. The smallest of a position's is solved
    /// first, which keeps the line short: a row of n is then followed by one row, and not by n.
    waiting: Vec<(u32, Id)>,
    leave: &'a mut Leave,
}

/// Solves `start`. With `splits_rows`, each row that a move leaves is solved apart. The moves are
/// listed in `leave`, whose memory serves one walk after another.
pub(super) fn solve(
    store: &mut Store,
    start: Left,
    splits_rows: bool,
    list_moves: ListMoves,
    leave: &mut Leave,
    progress: &mut Progress,
) -> Result<Facts, BoardError> {
    if let Some(facts) = store.facts(start) {
        return Ok(facts);
    }
    let id = store.meet(start);
    let mut walk = Walk {
        store,
        list_moves,
        splits_rows,
        line: vec![],
        parts: vec![],
        waiting: vec![],
        leave,
    };
    walk.solve(id, progress).map_err(|error| walk.abandon(error))
}

/// Forgets all positions if they take so much memory that a new one might find too little.
pub(super) fn make_room(store: &mut Store) {
    if store.bytes() > MAX_BYTES / 2 {
        *store = Store::default();
    }
}

impl Walk<'_> {
    fn solve(&mut self, start: Id, progress: &mut Progress) -> Result<Facts, BoardError> {
        self.open(start, progress)?;
        loop {
            if let Some(part) = self.next_unsolved() {
                self.open(part, progress)?;
                continue;
            }
            let facts = self.close();
            if self.line.is_empty() {
                return Ok(facts);
            }
        }
    }

    /// Puts a position at the end of the line, and lists its moves.
    fn open(&mut self, id: Id, progress: &mut Progress) -> Result<(), BoardError> {
        let position = self.store.position(id);
        if let State::Open = self.store.state(id) {
            return Err(BoardError::Cycle(position));
        }
        if self.line.len() > limits::GAME_LENGTH {
            return Err(BoardError::TooLong(limits::GAME_LENGTH));
        }
        if self.store.bytes() + size_of_val(&self.parts[..]) + size_of_val(&self.waiting[..])
            > MAX_BYTES
        {
            return Err(BoardError::TooMuchMemory(limits::MEGABYTES));
        }
        self.store.set_state(id, State::Open);
        self.line.push(Visit {
            id,
            first_part: self.parts.len(),
            first_waiting: self.waiting.len(),
        });
        (self.list_moves)(&position, self.leave)?;
        if self.store.len() > CACHED_POSITIONS {
            progress.spend(WORK_PER_UNCACHED_MOVE * self.leave.count() as u64)?;
        }
        progress.spend(self.leave.work().saturating_add(WORK_PER_POSITION))?;
        self.meet_parts();
        Ok(())
    }

    /// Adds what the listed moves leave to `parts` and, where it is unsolved, to `waiting`.
    fn meet_parts(&mut self) {
        let Self { store, parts, waiting, .. } = self;
        let first = waiting.len();
        parts.reserve(2 * self.leave.count());
        let mut note = |store: &Store, id: Id, part: Left| {
            if !store.is_solved(id) {
                waiting.push((part.sticks().try_into().unwrap_or(u32::MAX), id));
            }
            id
        };
        for left in self.leave.iter() {
            if self.splits_rows {
                for &row in left.rows {
                    let id = store.meet_row(row);
                    parts.push(note(store, id, Left::new(&[row])));
                }
            } else {
                let id = store.meet(left);
                parts.push(note(store, id, left));
            }
            parts.push(END_OF_MOVE);
        }
        waiting[first..].sort_unstable_by_key(|&entry| Reverse(entry));
    }

    /// A part that a move from the last position of the line leaves, and that is not solved.
    fn next_unsolved(&mut self) -> Option<Id> {
        while self.waiting.len() > self.line.last()?.first_waiting {
            let (_, id) = self.waiting.pop()?;
            if !self.store.is_solved(id) {
                return Some(id);
            }
        }
        None
    }

    /// Solves the last position of the line from what its moves leave, and takes it off the line.
    fn close(&mut self) -> Facts {
        let visit = self.line.pop().expect("the line holds the start until that is solved");
        let parts = &self.parts[visit.first_part..];
        // The least missing value is at most the number of moves.
        let mut is_reached = vec![false; parts.len() + 1];
        let mut leaves_misere_loss = false;
        let mut nim_sum = 0;
        for &id in parts {
            if id == END_OF_MOVE {
                is_reached[parts.len().min(nim_sum)] = true;
                nim_sum = 0;
            } else if let State::Solved(part) = self.store.state(id) {
                nim_sum ^= part.value as usize;
                leaves_misere_loss |= part.is_misere_loss;
            }
        }
        let facts = Facts {
            value: is_reached.iter().take_while(|&&is_reached| is_reached).count() as u32,
            is_misere_loss: !parts.is_empty() && !leaves_misere_loss,
            is_over: parts.is_empty(),
        };
        self.parts.truncate(visit.first_part);
        self.store.set_state(visit.id, State::Solved(facts));
        facts
    }

    /// Leaves the store fit for another walk. A limit that was met on a board larger than the start
    /// most likely means that the game has no end, and the error says so.
    fn abandon(&mut self, error: BoardError) -> BoardError {
        self.line.iter().for_each(|visit| self.store.set_state(visit.id, State::Met));
        let [first, .., last] = &self.line[..] else { return error };
        let reached = self.store.position(last.id);
        let has_grown = reached.sticks() > self.store.position(first.id).sticks();
        match error {
            BoardError::Cycle(_) | BoardError::Rule(_) | BoardError::Stopped => error,
            _ if !has_grown => error,
            _ => BoardError::Endless { moves: self.line.len() - 1, reached, limit: error.into() },
        }
    }
}
