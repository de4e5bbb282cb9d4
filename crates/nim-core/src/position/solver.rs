use rand::Rng;

use super::balance::Balance;
use crate::{Board, LimitError, Outcome, Position, Rules, values::Values};

/// Prepares rules for many boards, keeping the work from one board to the next.
///
/// A set of takes needs a table of values. The solver extends it as larger rows come, and shares it
/// with its clones and its positions, on any thread. Other rules need no preparation.
///
/// ```
/// use nim_core::{Board, Ending, Outcome, Rules, Solver, Take};
///
/// let mut solver = Solver::new(Rules::new(Ending::Normal, Take::one_of([1, 3, 4])?));
/// for sticks in [7, 100, 7_000_000_000_000_000_000] {
///     let position = solver.position(Board::new([sticks])?)?;
///     assert_eq!(position.analyze().outcome(), Outcome::Loss);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    values: Values,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(rules: Rules) -> Self {
        Self { values: Values::new(rules.take()), rules }
    }

    /// The rules that this solver prepares.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position on `board`.
    ///
    /// # Errors
    ///
    /// If a set of takes meets the work limit before its values either reach the largest row or
    /// repeat. The limit is 20 million values, or 500 million divided by the number of amounts if
    /// that is fewer. The endless sets state theirs in [`Take`](crate::Take). The solver
    /// stays usable.
    pub fn position(&mut self, board: Board) -> Result<Position, LimitError> {
        self.values.prepare(&board)?;
        Ok(Position::prepared(board, self.rules.clone(), self.values.clone()))
    }

    /// A random position with `outcome` that `accept` agrees to, among the
    /// [`sub_boards`](Board::sub_boards) of `limit`. Drawing is quick on rows of any size.
    ///
    /// A won board is drawn uniformly. For a lost one the other rows are, and the row with the
    /// largest limit is given a size that makes the whole a loss. With any take that is uniform
    /// too. `None` means that many tries found no such position, so there is none or next to none.
    ///
    /// ```
    /// use nim_core::{Board, Outcome, Rules, Solver, seeded};
    ///
    /// let mut solver = Solver::new(Rules::default());
    /// let limit = Board::new([u64::MAX; 3])?;
    /// let lost = solver.random_position(&limit, Outcome::Loss, &mut seeded(7), |_| true)?;
    /// assert_eq!(lost.unwrap().analyze().nim_sum(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`position`](Self::position) on `limit`.
    pub fn random_position(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut dyn Rng,
        accept: impl Fn(&Position) -> bool,
    ) -> Result<Option<Position>, LimitError> {
        const ROWS_TO_DRAW: usize = 100_000;
        const FEWEST_TRIES: usize = 100;
        let (largest, index) = limit.rows().iter().copied().zip(0..).max().unwrap_or_default();
        self.values.prepare(limit)?;
        for _ in 0..FEWEST_TRIES.max(ROWS_TO_DRAW / limit.rows().len()) {
            let mut position = self.position(limit.random_sub_board(rng))?;
            if outcome == Outcome::Loss {
                position.set_row(index, 0);
                let value = Balance::of(&position, 1).losing_value_for(0);
                let Some(sticks) = self.values.random_size(value, largest, rng) else { continue };
                position.set_row(index, sticks);
            }
            if position.analyze().outcome() == outcome && accept(&position) {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }
}
