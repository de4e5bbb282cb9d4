//! Solves any game from its moves alone.

mod row_moves;
mod store;
mod sums;
mod walk;
mod work;

use alloc::{boxed::Box, vec::Vec};

use nim_core::{Ending, Outcome};

use crate::moves::replaced;
use crate::numbering::Numbering;
use crate::position::Left;
use crate::{BoardError, Leave, Moves, Position, Solution, limits};
use row_moves::RowMoves;
use store::{Facts, Store};
use sums::Sums;
use work::Work;

/// Solves any game that has [`Moves`], and keeps what it finds from one position to the next.
///
/// ```
/// use nim_relatives::{Board, BoardError, Ending, Leave, Moves, Outcome, Position, Search};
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
/// let solution = Search::new(Divisors, Ending::Normal).solve(&Board::new([12])?.into())?;
/// assert_eq!((solution.outcome(), solution.value()), (Outcome::Win, Some(2)));
/// assert!(solution.winning_moves().map(|left| left.rows()[0]).eq([11, 9]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A search solves every position that play can reach, so later questions about them cost only
/// their own moves. The search follows games of up to 1,000,000 moves, in up to 300 MB.
#[derive(Clone, Debug)]
pub struct Search<G> {
    game: G,
    ending: Ending,
    budget: u64,
    /// Whole positions or, in a game of separate rows, single rows.
    store: Store,
    sums: Sums,
}

impl<G: Moves> Search<G> {
    /// A search that has done no work yet. The budget is 1,500,000,000, or about ten seconds.
    pub fn new(game: G, ending: Ending) -> Self {
        Self { game, ending, budget: limits::WORK, store: Store::default(), sums: Sums::default() }
    }

    /// Sets the most work that one position may take. A move counts 6, and 1 for each row that it
    /// leaves, and 16 more once 100,000 positions are kept. Work is counted, not timed, so that
    /// every machine gives the same answers.
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// The game that is searched.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Who wins when no move is left.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The most work that one position may take.
    pub(crate) fn budget(&self) -> u64 {
        self.budget
    }

    /// How many positions are kept.
    pub fn positions(&self) -> usize {
        self.store.len() + self.sums.store.len()
    }

    /// About how many bytes those positions take.
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.sums.store.bytes()
    }

    /// Who wins `position`, its value, and its winning moves.
    ///
    /// # Errors
    ///
    /// If the position is past a limit, play can return to a position, or the game fails. The
    /// search stays usable.
    pub fn solve(&mut self, position: &Position) -> Result<Solution<'static>, BoardError> {
        self.solve_with_progress(position, |_| {})
    }

    /// The same as [`solve`](Self::solve). `progress` is told the share of the budget that is spent.
    pub fn solve_with_progress(
        &mut self,
        position: &Position,
        mut progress: impl FnMut(f64),
    ) -> Result<Solution<'static>, BoardError> {
        if position.rows.len() > limits::LISTED_ROWS {
            return Err(BoardError::TooManyRowsToSearch);
        }
        let work = &mut Work::new(self.budget, &mut progress);
        let solution = match self.game.has_separate_rows() {
            true => self.solve_rows(&position.rows, work),
            false => self.solve_whole(position, work),
        };
        // What a refused position left behind must not put the next one out of reach.
        solution.inspect_err(|_| {
            walk::make_room(&mut self.store);
            walk::make_room(&mut self.sums.store);
        })
    }

    /// Solves a lone row of every size up to `last`, within one budget.
    pub(crate) fn solve_sizes(
        &mut self,
        last: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<(), BoardError> {
        let work = &mut Work::new(self.budget, progress);
        for size in 0..=last {
            self.facts(Left::new(&[size]), work)?;
            if self.ending == Ending::Misere {
                self.is_misere_loss(&[size], work)?;
            }
        }
        Ok(())
    }

    /// The normal-play value of a whole board, or of one separate row, if it is solved.
    pub(crate) fn known_value(&self, rows: &[u64]) -> Option<u64> {
        self.store.facts(Left::new(rows)).map(|facts| facts.value.into())
    }

    /// Whether a lone separate row is solved, and is lost in misère play.
    pub(crate) fn is_known_misere_loss(&self, size: u64) -> bool {
        self.sums.store.facts(Left::new(&[size])).is_some_and(|facts| facts.is_misere_loss)
    }

    fn facts(&mut self, position: Left, work: &mut Work) -> Result<Facts, BoardError> {
        let mut list_moves = |from: &Position, leave: &mut Leave| leave.list(&self.game, from);
        walk::solve(&mut self.store, position, self.game.has_separate_rows(), &mut list_moves, work)
    }

    /// The moves from `from` that leave something which `is_lost`.
    fn moves_to_losses(
        &mut self,
        from: &Position,
        work: &mut Work,
        mut is_lost: impl FnMut(&mut Self, Left, &mut Work) -> Result<bool, BoardError>,
    ) -> Result<Vec<Position>, BoardError> {
        let mut all = Leave::default();
        all.list(&self.game, from)?;
        let mut winning = Leave::default();
        for left in all.iter() {
            if is_lost(self, left, work)? {
                winning.rows_after(left.rows, left.last_take)?;
            }
        }
        Ok(winning.distinct().map(Left::position).collect())
    }

    fn solve_whole(
        &mut self,
        position: &Position,
        work: &mut Work,
    ) -> Result<Solution<'static>, BoardError> {
        let facts = self.facts(Left::of(position), work)?;
        let is_lost = |search: &mut Self, left: Left, work: &mut Work| {
            let facts = search.facts(left, work)?;
            Ok(if search.ending == Ending::Normal {
                facts.value == 0
            } else {
                facts.is_misere_loss
            })
        };
        let is_loss = is_lost(self, Left::of(position), work)?;
        let moves =
            if is_loss { Vec::new() } else { self.moves_to_losses(position, work, is_lost)? };
        Ok(Solution {
            outcome: if is_loss { Outcome::Loss } else { Outcome::Win },
            is_over: facts.is_over,
            value: Some(facts.value.into()),
            row_values: None,
            winning_moves: Box::new(moves.into_iter()),
        })
    }

    fn solve_rows(
        &mut self,
        rows: &[u64],
        work: &mut Work,
    ) -> Result<Solution<'static>, BoardError> {
        let facts = rows.iter().map(|&row| self.facts(Left::new(&[row]), work));
        let facts: Vec<Facts> = facts.collect::<Result<_, _>>()?;
        let nim_sum = facts.iter().fold(0, |sum, row| sum ^ row.value);
        let is_loss = match self.ending {
            Ending::Normal => nim_sum == 0,
            Ending::Misere => self.is_misere_loss(rows, work)?,
        };
        // Rows of one size have the same winning moves.
        let mut sizes = Numbering::default();
        let mut moves_by_size = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            if is_loss || !sizes.insert(Left::new(&[row])) {
                continue;
            }
            let is_lost = |search: &mut Self, left: Left, work: &mut Work| match search.ending {
                Ending::Normal => {
                    Ok(search.nim_sum(left.rows, work)? == nim_sum ^ facts[index].value)
                }
                Ending::Misere => search.is_misere_loss(&replaced(rows, index, left.rows), work),
            };
            moves_by_size.push(self.moves_to_losses(&Position::new([row]), work, is_lost)?);
        }
        Ok(Solution {
            outcome: if is_loss { Outcome::Loss } else { Outcome::Win },
            is_over: facts.iter().all(|row| row.is_over),
            value: Some(nim_sum.into()),
            row_values: Some(facts.iter().map(|row| row.value.into()).collect()),
            winning_moves: Box::new(RowMoves::new(rows.into(), sizes, moves_by_size)),
        })
    }

    fn nim_sum(&mut self, rows: &[u64], work: &mut Work) -> Result<u32, BoardError> {
        rows.iter().try_fold(0, |sum, &row| Ok(sum ^ self.facts(Left::new(&[row]), work)?.value))
    }

    fn is_misere_loss(&mut self, rows: &[u64], work: &mut Work) -> Result<bool, BoardError> {
        Ok(self.sums.solve(&self.game, &self.store, rows, work)?.is_misere_loss)
    }
}
