use alloc::{vec, vec::Vec};
use core::{borrow::Borrow, fmt, iter};

use rand::Rng;

use crate::{InvalidValue, limits, random, text};

/// Rows of sticks. A row that is emptied keeps its place, so row numbers never change.
///
/// A board is written `1,3,5`. A board parses from that, from numbers between spaces, tabs or
/// semicolons, with quotes or brackets, and from a Lisp list of `X`s.
///
/// ```
/// use nim_core::Board;
///
/// let board = Board::new([1, 3, 5])?;
/// assert_eq!(board, "[(X) (X X X) (X X X X X)]".parse()?);
/// assert_eq!(board.to_string(), "1,3,5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u64>"))]
pub struct Board(Vec<u64>);

impl Board {
    /// The most rows that a board may have.
    pub const MAX_ROWS: usize = limits::BOARD_ROWS;

    /// A board with these numbers of sticks in its rows.
    ///
    /// # Errors
    ///
    /// If there are no rows, or more than [`Board::MAX_ROWS`].
    pub fn new(rows: impl IntoIterator<Item: Borrow<u64>>) -> Result<Self, InvalidValue> {
        let rows = rows.into_iter().take(Self::MAX_ROWS + 1).map(|sticks| *sticks.borrow());
        rows.collect::<Vec<_>>().try_into()
    }

    /// The number of sticks in each row. Row 1 is at index 0.
    pub fn rows(&self) -> &[u64] {
        &self.0
    }

    /// The number of sticks in all rows together.
    pub fn sticks(&self) -> u128 {
        self.0.iter().map(|&sticks| u128::from(sticks)).sum()
    }

    /// Every board whose rows each run from 0 to this board's, lazily and in ascending order.
    ///
    /// ```
    /// let board: nim_core::Board = "1,2".parse()?;
    /// let within: Vec<String> = board.sub_boards().map(|board| board.to_string()).collect();
    /// assert_eq!(within, ["0,0", "0,1", "0,2", "1,0", "1,1", "1,2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sub_boards(&self) -> impl Iterator<Item = Board> + use<> {
        let limits = self.0.clone();
        iter::successors(Some(Self(vec![0; limits.len()])), move |previous| {
            let index = iter::zip(&previous.0, &limits).rposition(|(row, full)| row < full)?;
            let mut next = previous.clone();
            next.0[index] += 1;
            next.0[index + 1..].fill(0);
            Some(next)
        })
    }

    /// How many [`sub_boards`](Self::sub_boards) there are, or `None` if that is past 2^64-1.
    pub fn sub_board_count(&self) -> Option<u64> {
        self.0.iter().try_fold(1_u64, |count, sticks| count.checked_mul(sticks.checked_add(1)?))
    }

    /// One of the [`sub_boards`](Self::sub_boards), each as likely as any other.
    pub fn random_sub_board(&self, rng: &mut dyn Rng) -> Board {
        Self(self.0.iter().map(|&sticks| random::up_to(sticks, rng)).collect())
    }

    pub(crate) fn rows_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl TryFrom<Vec<u64>> for Board {
    type Error = InvalidValue;

    fn try_from(rows: Vec<u64>) -> Result<Self, InvalidValue> {
        match rows.len() {
            0 => Err(InvalidValue::NoRows),
            1..=Self::MAX_ROWS => Ok(Self(rows)),
            _ => Err(InvalidValue::TooManyRows),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_list(f, &self.0)
    }
}
