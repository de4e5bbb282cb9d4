//! The errors that several types share. The others sit beside the operation that returns them.

use thiserror::Error;

use crate::limits;

/// Why a board, a take rule or a percentage cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InvalidValue {
    /// A board without rows.
    #[error("a board needs at least one row")]
    NoRows,
    /// A board with more than [`Board::MAX_ROWS`](crate::Board::MAX_ROWS) rows.
    #[error("the board is past the limit of {} rows", limits::BOARD_ROWS)]
    TooManyRows,
    /// A bound of 0, or a 0 in a set.
    #[error("0 is not a take: a move takes at least 1")]
    ZeroTake,
    /// A set without amounts.
    #[error("a set of takes needs at least one amount")]
    EmptySet,
    /// A set with more than [`TakeSet::MAX_LEN`](crate::TakeSet::MAX_LEN) amounts.
    #[error("the set of takes is past the limit of {} amounts", limits::SET_LEN)]
    TooManyAmounts,
    /// A set with this amount, which is above [`TakeSet::MAX_AMOUNT`](crate::TakeSet::MAX_AMOUNT).
    #[error("a take of {0} is past the limit of {max} in a set", max = limits::SET_AMOUNT)]
    AmountTooLarge(u64),
    /// A percentage above 100.
    #[error("a percentage is at most 100, not {0}")]
    PercentTooLarge(u64),
}

/// A limit on work or memory that a valid board and rules ran into.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LimitError {
    /// A row lies beyond the work limit of a set of takes, and no period was proved up to there.
    #[error(
        "a row of {sticks} is past the work limit for this set of takes: its values are known \
         for rows of up to {largest}, and no period was proved up to that size"
    )]
    #[non_exhaustive]
    Values {
        /// The size of the row.
        sticks: u64,
        /// The largest row that this set allows.
        largest: u64,
    },
    /// A game on this many rows, which is more than [`Game::MAX_ROWS`](crate::Game::MAX_ROWS).
    #[error("a board of {0} rows is past the limit of {max} rows in a game", max = limits::GAME_ROWS)]
    GameRows(usize),
    /// An unfinished game with [`Game::MAX_MOVES`](crate::Game::MAX_MOVES) moves.
    #[error("the game has reached the limit of {} moves", limits::GAME_MOVES)]
    GameMoves,
}
