use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use nim_core::Outcome;

use crate::Position;

/// The answer for one position, from a [`Search`](crate::Search) or an
/// [`Analyzer`](crate::Analyzer).
pub struct Solution<'a> {
    pub(crate) outcome: Outcome,
    pub(crate) is_over: bool,
    pub(crate) value: Option<u64>,
    pub(crate) row_values: Option<Vec<u64>>,
    pub(crate) winning_moves: Box<dyn Iterator<Item = Position> + 'a>,
}

impl<'a> Solution<'a> {
    /// What perfect play on both sides brings the player to move.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The position's value in normal play, whatever the ending. The formulas for Wythoff's game
    /// and for Moore's, staircase and Fibonacci Nim give none.
    pub fn value(&self) -> Option<u64> {
        self.value
    }

    /// Each row's value in normal play, if the game has separate rows.
    pub fn row_values(&self) -> Option<&[u64]> {
        self.row_values.as_deref()
    }

    /// The position that each winning move leaves, each once. The moves are made as they are asked for.
    pub fn winning_moves(self) -> impl Iterator<Item = Position> + 'a {
        self.winning_moves
    }
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solution");
        fields.field("outcome", &self.outcome).field("value", &self.value).finish_non_exhaustive()
    }
}
