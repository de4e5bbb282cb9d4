//! The outcome of a position, and the one place where a move is judged against perfect play.

use crate::{Ending, Move, Outcome, Position};

/// All that the outcome depends on. A balance follows a move without a pass over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Balance {
    pub(super) nim_sum: u64,
    /// In misère play, how many values are above 1. The ending matters only when at most one is.
    pub(super) large_values: usize,
}

/// Normal play is misère play with more large values than any game can use up. Counting them so
/// lets one line of code judge a move under both endings.
const INEXHAUSTIBLE: usize = usize::MAX / 2;

/// What a turn did with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// There was a winning move.
    pub(crate) chance: bool,
    /// A winning move was played.
    pub(crate) kept: bool,
}

impl Balance {
    /// The balance for the next `moves` moves. Large values are counted only as far as can matter.
    #[inline]
    pub(crate) fn of(position: &Position, moves: usize) -> Self {
        position.values().specialised(|values| {
            let values = || position.board().rows().iter().map(|&sticks| values.of(sticks));
            Self {
                nim_sum: values().fold(0, |sum, value| sum ^ value),
                large_values: match position.rules().ending() {
                    Ending::Normal => INEXHAUSTIBLE,
                    Ending::Misere => values().filter(|&value| value > 1).take(moves + 1).count(),
                },
            }
        })
    }

    pub(crate) fn outcome(self) -> Outcome {
        let losing_sum = u64::from(self.large_values == 0);
        if self.nim_sum == losing_sum { Outcome::Loss } else { Outcome::Win }
    }

    /// The one value that makes the whole a loss, for a row that now has `value`: that which
    /// cancels the other rows, or misses that by 1 where they would bring on the misère exception.
    pub(super) fn losing_value_for(self, value: u64) -> u64 {
        let others_are_small = self.large_values == usize::from(value > 1);
        self.nim_sum ^ value ^ u64::from(others_are_small)
    }

    /// The verdict on a legal move that has left `sticks` in its row, and the balance after it.
    /// `position` is any with the same rules that covers the row.
    #[inline(always)]
    pub(crate) fn judge(self, position: &Position, played: Move, sticks: u64) -> (Verdict, Self) {
        let before = sticks + played.take();
        let [old, new] =
            position.values().specialised(move |values| [values.of(before), values.of(sticks)]);
        let left = Self {
            nim_sum: self.nim_sum ^ old ^ new,
            large_values: self.large_values + usize::from(new > 1) - usize::from(old > 1),
        };
        (Verdict { kept: left.outcome() == Outcome::Loss, ..self.without_a_move() }, left)
    }

    /// The verdict on a turn without a legal move.
    pub(crate) fn without_a_move(self) -> Verdict {
        Verdict { chance: self.outcome() == Outcome::Win, kept: false }
    }
}
