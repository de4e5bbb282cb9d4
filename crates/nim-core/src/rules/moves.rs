use core::{fmt, num::NonZeroU64};

use thiserror::Error;

use crate::{LimitError, Take};

/// Taking one or more sticks from one row. Rows count from 1.
///
/// A move is written `3 5`, row first, and parses from `3,5` and `3:5` too. Whether it is legal
/// is for a [`Position`](crate::Position) to say, even for row 0, so that a report can show a
/// player who counts from 0 what it played.
///
/// ```
/// let next: nim_core::Move = "3:5".parse()?;
/// assert_eq!((next.row(), next.take()), (3, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    row: usize,
    take: NonZeroU64,
}

impl Move {
    /// The move that takes `take` sticks from row number `row`.
    ///
    /// # Errors
    ///
    /// If `take` is 0.
    pub fn new(row: usize, take: u64) -> Result<Self, IllegalMove> {
        NonZeroU64::new(take).map(|take| Self { row, take }).ok_or(IllegalMove::ZeroTake)
    }

    /// The number of the row, from 1.
    pub fn row(self) -> usize {
        self.row
    }

    /// How many sticks are taken.
    pub fn take(self) -> u64 {
        self.take.get()
    }

    /// The move on the row at an index of the board's slice.
    pub(crate) fn at(index: usize, take: u64) -> Option<Self> {
        Some(Self { row: index + 1, take: NonZeroU64::new(take)? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.take)
    }
}

/// Why a move may not be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move takes nothing.
    #[error("a move takes at least 1")]
    ZeroTake,
    /// The board has no such row.
    #[error("there is no row {row}: rows count from 1, and the last is row {rows}")]
    #[non_exhaustive]
    NoSuchRow {
        /// The row that was asked for.
        row: usize,
        /// How many rows there are.
        rows: usize,
    },
    /// The row holds fewer sticks than the move takes.
    #[error(fmt = too_few_sticks)]
    #[non_exhaustive]
    TooFewSticks {
        /// The row that was asked for.
        row: usize,
        /// How many sticks the row holds.
        sticks: u64,
        /// How many sticks were asked for.
        take: u64,
    },
    /// The rules do not allow this amount.
    #[error("a move takes {allowed}, not {take}")]
    #[non_exhaustive]
    NotAllowed {
        /// How many sticks were asked for.
        take: u64,
        /// What the rules allow.
        allowed: Take,
    },
    /// No move is left.
    #[error("the game is over")]
    GameOver,
    /// The game has [`Game::MAX_MOVES`](crate::Game::MAX_MOVES) moves already.
    #[error("{}", LimitError::GameMoves)]
    OutOfMoves,
}

fn too_few_sticks(row: &usize, sticks: &u64, take: &u64, f: &mut fmt::Formatter) -> fmt::Result {
    match sticks {
        0 => write!(f, "row {row} is empty"),
        1 => write!(f, "row {row} has only 1 stick, not {take}"),
        _ => write!(f, "row {row} has only {sticks} sticks, not {take}"),
    }
}
