//! Plays a try through again, to find who won it and where the pupil went wrong.

use anyhow::{Result, ensure};
use nim_core::{Ending, Outcome, Seat};

use super::Try;
use crate::game::{Move, Position};
use crate::text;

/// What a try's moves come to.
pub struct Replay {
    pub moves: Vec<Move>,
    /// Whether the pupil won, if the game was played to its end.
    pub has_won: Option<bool>,
    /// Each move with which the pupil threw a win away: its index, and the position before it.
    pub mistakes: Vec<(usize, Position)>,
}

/// Who sat opposite the pupil.
#[derive(Clone, Copy, PartialEq)]
pub enum Opposite {
    /// A computer that makes no mistake, so a try in which it makes one was never played.
    Perfect,
    Fallible,
    /// Another person at the same device, whose moves count as the pupil's.
    Person,
}

impl Try {
    pub fn seat(&self) -> Seat {
        if self.is_first { Seat::First } else { Seat::Second }
    }

    /// Replays the try from `start`. The first `given` moves were the teacher's.
    pub fn replay(&self, start: &Position, opposite: Opposite, given: usize) -> Result<Replay> {
        let is_own =
            |index: usize| opposite == Opposite::Person || index % 2 == self.seat().index();
        let mut position = start.clone();
        let mut replay = Replay { moves: Vec::new(), has_won: None, mistakes: Vec::new() };
        for (index, selection) in self.selections().enumerate() {
            let played = position.move_at(selection)?;
            let left = position.after(&played)?;
            if index >= given
                && position.outcome() == Outcome::Win
                && left.outcome() == Outcome::Win
            {
                ensure!(
                    is_own(index) || opposite != Opposite::Perfect,
                    text!("work-is-impossible")
                );
                replay.mistakes.extend(is_own(index).then_some((index, position)));
            }
            replay.moves.push(played);
            position = left;
        }
        let moves_to_win = self.moves.len() + usize::from(start.rules().ending() == Ending::Normal);
        replay.has_won = position.is_over().then(|| is_own(moves_to_win));
        Ok(replay)
    }
}
