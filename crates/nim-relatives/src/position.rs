use alloc::{vec, vec::Vec};
use core::{fmt, num::NonZeroU64, str::FromStr};

use itertools::Itertools;
use nim_core::{Board, ParseError};

/// All that decides the moves of a game: its rows and, in Fibonacci Nim, the last take.
///
/// ```
/// use nim_relatives::{Board, Position};
///
/// let board = Board::new([3, 5])?;
/// let position = Position::from(board.clone());
/// assert_eq!(position.rows(), [3, 5]);
/// assert_eq!(position.board(), board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) rows: Vec<u64>,
    pub(crate) last_take: Option<NonZeroU64>,
}

impl Position {
    /// A position with these `rows`, which may be none, and no last take.
    pub fn new(rows: impl Into<Vec<u64>>) -> Self {
        Self { rows: rows.into(), last_take: None }
    }

    /// The same rows, after a move that took `last_take`.
    pub fn with_last_take(self, last_take: Option<NonZeroU64>) -> Self {
        Self { last_take, ..self }
    }

    /// The number of sticks in each row. A move may leave no row at all, which ends the game.
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    /// The rows as a board, which is one row of 0 if no row is left.
    ///
    /// # Panics
    ///
    /// If the rows are more than a board may have, which no move leaves.
    pub fn board(&self) -> Board {
        let rows = if self.rows.is_empty() { vec![0] } else { self.rows.clone() };
        Board::try_from(rows).expect("no move leaves more rows than a board may have")
    }

    /// The take of the move before, in a game whose moves depend on it.
    pub fn last_take(&self) -> Option<NonZeroU64> {
        self.last_take
    }

    pub(crate) fn sticks(&self) -> u128 {
        Left::of(self).sticks()
    }
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self::new(board.rows())
    }
}

/// Reads the rows as a [`Board`] does.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse::<Board>().map(Self::from)
    }
}

/// Writes the rows as they stand within a sentence: `1,3,5`, cut short past 20 rows, or `nothing`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        let first = self.rows.iter().take(SHOWN).format(",");
        match self.rows.len() {
            0 => f.write_str("nothing"),
            1..=SHOWN => write!(f, "{first}"),
            rows => write!(f, "{first},... ({rows} rows)"),
        }
    }
}

/// What one move leaves: a [`Position`] whose rows are borrowed.
#[derive(Clone, Copy)]
pub(crate) struct Left<'a> {
    pub(crate) rows: &'a [u64],
    pub(crate) last_take: Option<NonZeroU64>,
}

impl<'a> Left<'a> {
    pub(crate) fn new(rows: &'a [u64]) -> Self {
        Self { rows, last_take: None }
    }

    pub(crate) fn of(position: &'a Position) -> Self {
        Self { rows: &position.rows, last_take: position.last_take }
    }

    pub(crate) fn sticks(self) -> u128 {
        self.rows.iter().map(|&sticks| u128::from(sticks)).sum()
    }

    pub(crate) fn position(self) -> Position {
        Position::new(self.rows).with_last_take(self.last_take)
    }
}
