use crate::{Board, LimitError, Position, Rules, values::Values};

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

    /// The rules that it prepares.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position on `board`.
    ///
    /// # Errors
    ///
    /// If a set of takes meets the work limit before its values either reach the largest row or
    /// repeat. The limit is 20 million values, or 500 million divided by the number of amounts if
    /// that is fewer. The solver stays usable.
    pub fn position(&mut self, board: Board) -> Result<Position, LimitError> {
        self.values.prepare(&board)?;
        Ok(Position::prepared(board, self.rules.clone(), self.values.clone()))
    }
}
