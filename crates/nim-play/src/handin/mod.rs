//! A pupil's work on a task, as they hand it in. It holds what they did and no verdict, since
//! [`marking`] works each of those out again.

pub mod code;
pub mod marking;
pub mod replay;
mod shorten;

use serde::{Deserialize, Serialize};

use crate::game::Selection;
use crate::link::task::Task;
use crate::view::board::Span;

/// The order and the types of all these fields are version 1 of a hand-in, and must not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// The name comes first, so that a link which has been cut short still says whose it is.
    pub name: String,
    /// A number that tells this pupil's go at the task from every other.
    pub run: u32,
    /// A count that grows with the work, and so tells a later hand-in from an earlier one.
    pub revision: u32,
    /// Whether the pupil left a task without help, and then came back to it.
    pub has_left: bool,
    pub task: Task,
    pub steps: Vec<StepWork>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepWork {
    pub tries: Vec<Try>,
    /// The boxes of a map that are marked now, and those that were marked at any of its tests.
    pub marks: Marks,
    pub tested_marks: Marks,
    pub help: Help,
    /// A map's tests, and the games for which the link had no room.
    pub unlisted_tries: u32,
    /// The mistakes in those games.
    pub unlisted_mistakes: u32,
}

/// One line of play. A wrong move in a puzzle ends a try, and so does an undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    /// The rules and the first board, as a link has them.
    pub start: String,
    /// Whether the pupil has the first seat.
    pub is_first: bool,
    /// Whether the game had had help or a wrong move, and so earns nothing.
    pub is_practice: bool,
    /// Each move as it is chosen on the screen: its row, the places before it, and its pieces.
    pub moves: Vec<(usize, u64, u64)>,
}

/// How often each kind of help was asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Help {
    pub hints: u32,
    pub coach: u32,
    pub undos: u32,
    pub reviews: u32,
}

/// A bit for each box of a map, in the order of the boards' sizes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks(Vec<u8>);

impl Marks {
    pub fn has(&self, index: usize) -> bool {
        self.0.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            self.0.resize(self.0.len().max(index / 8 + 1), 0);
            self.0[index / 8] |= 1 << (index % 8);
        }
    }
}

impl Help {
    pub fn total(self) -> u32 {
        [self.coach, self.undos, self.reviews].into_iter().fold(self.hints, u32::saturating_add)
    }
}

impl Try {
    pub fn selections(&self) -> impl Iterator<Item = Selection> + '_ {
        self.moves.iter().map(|&(row, start, count)| Selection { row, span: Span { start, count } })
    }
}

impl StepWork {
    pub fn is_begun(&self) -> bool {
        !self.tries.is_empty() || !self.marks.is_empty() || !self.tested_marks.is_empty()
    }

    /// Takes in the game as it stands `now`. Unless it `is_new`, it may go on with the latest try on
    /// its board.
    pub fn note(&mut self, now: Try, is_new: bool) {
        let is_alike = |one: &&mut Try| (&one.start, one.is_first) == (&now.start, now.is_first);
        match self.tries.iter_mut().rev().find(is_alike).filter(|_| !is_new) {
            // A move has been taken back, and the next one will begin another try.
            Some(latest) if latest.moves.starts_with(&now.moves) => {}
            Some(latest) if now.moves.starts_with(&latest.moves) => *latest = now,
            _ => self.tries.push(now),
        }
    }
}
