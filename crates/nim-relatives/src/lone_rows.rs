//! The values of lone rows, and how they repeat.

use alloc::vec::Vec;

use crate::formulas::{Formula, row_values::RowValues};
use crate::table::Table;
use crate::{BoardError, Ending, Moves, Period, Solver};

/// So few values stand again by chance too often to be worth a word.
const SHORTEST_REPEAT: usize = 8;

impl<G: Moves> Solver<G> {
    /// Solves a lone row of each size up to `last`, or stops sooner when a period is proven.
    ///
    /// ```
    /// use nim_relatives::{Ending, Game, Solver};
    ///
    /// let mut solver = Solver::of("kayles".parse::<Game>()?, Ending::Misere);
    /// solver.prepare(12)?;
    /// assert_eq!(solver.value(11), Some(6));
    /// assert!((0..=12).filter(|&size| solver.loses(size)).eq([1, 4, 9, 12]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has no separate rows, or as for [`solve`](Self::solve).
    pub fn prepare(&mut self, last: u64) -> Result<(), BoardError> {
        let result = self.solve_sizes(last);
        self.progress.finish();
        result
    }

    /// The value of a row in normal play: the least number that is not the value of what one move
    /// leaves of it. Past the size that is [prepared](Self::prepare), the value may be unknown.
    pub fn value(&self, size: u64) -> Option<u64> {
        match self.row_values() {
            Some(values) => values.get(size),
            None => self.searcher.known_value(&[size]).filter(|_| self.game.has_separate_rows()),
        }
    }

    /// Whether a lone row of a [prepared](Self::prepare) size is lost under the solver's ending.
    pub fn loses(&self, size: u64) -> bool {
        match self.ending {
            Ending::Normal => self.value(size) == Some(0),
            Ending::Misere if self.is_by_formula() => size == 1,
            Ending::Misere => self.searcher.is_known_misere_loss(size),
        }
    }

    /// The period of an octal game's values, if the Guy–Smith theorem proves one.
    ///
    /// A solver that has done little work first looks further, for a fraction of a second. To look
    /// as far as it may, [`prepare`](Self::prepare) it for `u64::MAX`.
    pub fn period(&mut self) -> Option<Period> {
        let Some(Formula::Rows(values)) = &mut self.formula else { return None };
        values.look_for_period()
    }

    /// How the sizes that lose repeat, if that is proven. They can repeat sooner than the values
    /// do, and from an earlier start.
    pub fn period_of_losses(&mut self) -> Option<Period> {
        let Period { start, length } = self.period().filter(|_| self.ending == Ending::Normal)?;
        let repeats = |size: u64, distance: u64| self.loses(size) == self.loses(size + distance);
        let mut divisors = (1..=length).filter(|&divisor| length.is_multiple_of(divisor));
        let length =
            divisors.find(|&divisor| (start..start + length).all(|size| repeats(size, divisor)))?;
        let last_exception = (0..start).rfind(|&size| !repeats(size, length));
        Some(Period { start: last_exception.map_or(0, |size| size + 1), length })
    }

    /// How the values up to [`last_size`](Self::last_size) seem to repeat, where nothing proves
    /// that they go on so. In a searched game, the later half of them must have stood before.
    pub fn seems_to_repeat(&self) -> Option<Period> {
        if self.formula.is_some() {
            return self.table()?.likely_period();
        }
        let values = (0..=self.last_size()?).map(|size| self.value(size)?.try_into().ok());
        let values: Vec<u16> = values.collect::<Option<_>>()?;
        Period::of_last(&values, (values.len() / 2).max(SHORTEST_REPEAT))
    }

    /// The size up to which all values have been computed, unless a formula gives each at once.
    pub fn last_size(&self) -> Option<u64> {
        match self.formula {
            Some(_) => self.table().map(Table::last_size),
            None => (0..).take_while(|&size| self.value(size).is_some()).last(),
        }
    }

    /// Where an octal game's values seem to repeat, the size to prepare for a proof.
    pub fn size_for_proof(&self) -> Option<u64> {
        Some(self.table()?.size_for_proof(self.seems_to_repeat()?))
    }

    /// Whether no period is proven, but larger sizes might prove one.
    pub fn may_find_period(&self) -> bool {
        self.table().is_some_and(Table::may_find_period)
    }

    fn solve_sizes(&mut self, last: u64) -> Result<(), BoardError> {
        if !self.game.has_separate_rows() {
            return Err(BoardError::NoSeparateRows);
        }
        if !self.is_by_formula() {
            self.searcher.solve_sizes(&self.game, last, self.ending, &mut self.progress)?;
        }
        match &mut self.formula {
            Some(Formula::Rows(values)) => values.prepare(last, &mut self.progress),
            _ => Ok(()),
        }
    }

    fn row_values(&self) -> Option<&RowValues> {
        if let Some(Formula::Rows(values)) = &self.formula { Some(values) } else { None }
    }

    fn table(&self) -> Option<&Table> {
        self.row_values()?.table()
    }
}
