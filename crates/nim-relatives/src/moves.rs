//! What a game is: the moves from each of its positions.

use alloc::vec::Vec;
use core::{num::NonZeroU64, ops::Range};

use crate::numbering::Numbering;
use crate::position::Left;
use crate::{BoardError, Game, Position, limits};

/// The work of a move, besides one unit for each row that it leaves.
pub(crate) const WORK_PER_MOVE: u64 = 6;
pub(crate) const TOO_MANY_MOVES: BoardError =
    BoardError::TooManyMoves { moves: limits::MOVES, rows: limits::ROWS_OF_MOVES };

/// The moves of a game in which both players have the same moves, and which always ends.
///
/// ```
/// use nim_relatives::{BoardError, Ending, Leave, Moves, Outcome, Position, Search};
///
/// /// A move takes a divisor of the pile, but not the whole pile.
/// struct Divisors;
///
/// impl Moves for Divisors {
///     fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
///         let pile = from.rows()[0];
///         (1..pile).filter(|take| pile % take == 0).try_for_each(|take| leave.rows(&[pile - take]))
///     }
/// }
///
/// let answer = Search::new(Divisors, Ending::Normal).solve(&"12".parse()?)?;
/// assert_eq!((answer.outcome(), answer.value()), (Outcome::Win, Some(2)));
/// assert!(answer.winning_moves().map(|left| left.rows()[0]).eq([11, 9]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Moves {
    /// Tells `leave` the rows that each move from `from` leaves. `from` has at least one row, and
    /// has just one if the game [has separate rows](Self::has_separate_rows).
    ///
    /// # Errors
    ///
    /// Passes on an error of `leave`. A game's own failure is a [`BoardError::Rule`].
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError>;

    /// Whether each row is a game of its own, so that a move replaces one row whatever the others
    /// are. A search of normal play then solves each size of row once.
    fn has_separate_rows(&self) -> bool {
        false
    }

    /// The named game that has just these moves, whose formula a solver then uses.
    fn named(&self) -> Option<Game> {
        None
    }
}

/// The positions that one move of `game` leaves of a whole board, each once.
pub(crate) fn next_positions(
    game: &dyn Moves,
    from: &Position,
) -> Result<Vec<Position>, BoardError> {
    let mut whole = Leave::default();
    if game.has_separate_rows() {
        let mut of_row = Leave::default();
        for (index, &row) in from.rows.iter().enumerate() {
            of_row.list(game, &Position::new([row]))?;
            for left in of_row.iter() {
                whole.rows(&replaced(&from.rows, index, left.rows))?;
            }
        }
    } else {
        whole.list(game, from)?;
    }
    Ok(whole.distinct().map(Left::position).collect())
}

/// Collects the moves from one position: at most 1,000,000, which leave at most 250,000 rows each
/// and 8,000,000 in all.
#[derive(Clone, Debug, Default)]
pub struct Leave {
    /// The rows of all moves, end to end.
    rows: Vec<u64>,
    moves: Vec<Listed>,
    work: u64,
}

#[derive(Clone, Debug)]
struct Listed {
    rows: Range<usize>,
    last_take: Option<NonZeroU64>,
}

impl Leave {
    /// Adds a move that leaves `rows`.
    ///
    /// # Errors
    ///
    /// If the moves are past a limit, so that a loop over countless moves ends at its `?`.
    #[inline]
    pub fn rows(&mut self, rows: &[u64]) -> Result<(), BoardError> {
        self.rows_after(rows, None)
    }

    /// The same as [`rows`](Self::rows), for a game whose next moves depend on this `last_take`.
    #[inline]
    pub fn rows_after(
        &mut self,
        rows: &[u64],
        last_take: Option<NonZeroU64>,
    ) -> Result<(), BoardError> {
        let place = self.rows.len()..self.rows.len() + rows.len();
        if rows.len() > limits::LISTED_ROWS {
            return Err(BoardError::TooManyRowsToSearch { most: limits::LISTED_ROWS });
        }
        if self.moves.len() == limits::MOVES || place.end > limits::ROWS_OF_MOVES {
            return Err(TOO_MANY_MOVES);
        }
        match rows {
            // A call to copy one number would take much of a quick rule's time.
            &[row] => self.rows.push(row),
            _ => self.rows.extend_from_slice(rows),
        }
        self.moves.push(Listed { rows: place, last_take });
        self.spend(WORK_PER_MOVE + rows.len() as u64);
        Ok(())
    }

    /// Counts `work` against a search's budget, for a game whose moves are slow to find. A unit is
    /// a few nanoseconds.
    pub fn spend(&mut self, work: u64) {
        self.work = self.work.saturating_add(work);
    }

    /// Replaces the moves with those of `game` from `from`.
    pub(crate) fn list(&mut self, game: &dyn Moves, from: &Position) -> Result<(), BoardError> {
        self.clear();
        if from.rows.is_empty() { Ok(()) } else { game.moves(from, self) }
    }

    pub(crate) fn clear(&mut self) {
        self.rows.clear();
        self.moves.clear();
        self.work = 0;
    }

    pub(crate) fn count(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Left<'_>> {
        self.moves.iter().map(|listed| Left {
            rows: &self.rows[listed.rows.clone()],
            last_take: listed.last_take,
        })
    }

    /// The moves without those that leave the same as an earlier one.
    pub(crate) fn distinct(&self) -> impl Iterator<Item = Left<'_>> {
        let mut seen = Numbering::default();
        self.iter().filter(move |&left| seen.insert(left))
    }
}

/// `rows` with `parts` in the place of the row at `index`.
pub(crate) fn replaced(rows: &[u64], index: usize, parts: &[u64]) -> Vec<u64> {
    [&rows[..index], parts, &rows[index + 1..]].concat()
}
