//! The values of lone rows, and what is known about all of them.

use alloc::{format, string::String, vec::Vec};

use nim_core::Ending;

use crate::list::{SHOWN, list};
use crate::table::Table;
use crate::{Analyzer, BoardError, Game, Moves, Period, words};

/// The value and the outcome of a lone row of each size up to a last one, from [`Analyzer::sizes`].
///
/// ```
/// use nim_relatives::{Analyzer, Ending, Game};
///
/// let mut analyzer = Analyzer::new("kayles".parse::<Game>()?, Ending::Misere);
/// let sizes = analyzer.sizes(12, |_| {})?;
/// assert_eq!(sizes.value(11), Some(6));
/// assert!((0..=12).filter(|&size| sizes.loses(size)).eq([1, 4, 9, 12]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Sizes<'a> {
    analyzer: &'a Analyzer,
    period: Option<Period>,
}

impl Analyzer {
    /// Solves a lone row of each size up to `last`, and looks for a period of the values as
    /// [`Solver::period`](crate::Solver::period) does. `progress` is told the share that is done.
    ///
    /// # Errors
    ///
    /// If the game has no separate rows, or as for [`solve`](Self::solve).
    pub fn sizes(
        &mut self,
        last: u64,
        mut progress: impl FnMut(f64),
    ) -> Result<Sizes<'_>, BoardError> {
        if !self.ruleset().has_separate_rows() {
            return Err(BoardError::NoSeparateRows);
        }
        if self.solver.is_none() || self.searches_misere() {
            self.search.solve_sizes(last, &mut progress)?;
        }
        let mut period = None;
        if let Some(solver) = &mut self.solver {
            solver.prepare(last, progress)?;
            period = solver.period();
        }
        Ok(Sizes { analyzer: self, period })
    }
}

impl Sizes<'_> {
    /// The value of a row in normal play. Past the last size it may be unknown.
    pub fn value(&self, size: u64) -> Option<u64> {
        self.analyzer.known_value(&[size])
    }

    /// Whether a lone row of up to the last size is lost under the analyzer's ending.
    pub fn loses(&self, size: u64) -> bool {
        match self.analyzer.ending() {
            Ending::Normal => self.value(size) == Some(0),
            Ending::Misere if self.analyzer.searches_misere() => {
                self.analyzer.search.is_known_misere_loss(size)
            }
            Ending::Misere => size == 1,
        }
    }

    /// The period of the values, if one is proven. None is claimed for a script.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Where no period is proven but the values seem to repeat, the last size that would prove it.
    pub fn size_for_proof(&self) -> Option<u64> {
        let table = self.table()?;
        table.likely_period().map(|period| table.size_for_proof(period))
    }

    /// Whether no period is proven, but larger sizes might prove one.
    pub fn may_find_period(&self) -> bool {
        self.table().is_some_and(Table::may_find_period)
    }

    fn table(&self) -> Option<&Table> {
        self.analyzer.solver.as_ref()?.table.as_ref()
    }

    /// Sentences on the formula or the period of all values, or on how far none was found.
    pub fn value_pattern(&self) -> Option<String> {
        let solver = self.analyzer.solver.as_ref()?;
        let Some(table) = &solver.table else { return words::value_formula(solver.game()) };
        if let Some(period) = self.period {
            return Some(words::period(period));
        }
        let unproven = format!("No period was proved up to size {}.", table.last_size());
        Some(match (solver.game(), table.likely_period()) {
            (Game::Grundy, _) => "No period is proved for this game.".into(),
            (_, None) => unproven,
            (_, Some(Period { start, length })) => {
                format!(
                    "{unproven} From size {start} to there, the values repeat with period {length}."
                )
            }
        })
    }

    /// Sentences on all the sizes that lose, if that is proven.
    pub fn losing_pattern(&self) -> Option<String> {
        match (self.analyzer.ruleset().game()?, self.analyzer.ending()) {
            (Game::Lasker | Game::Nim | Game::Rook, Ending::Normal) => {
                Some("Only the empty row loses.".into())
            }
            (Game::Nim | Game::Rook, Ending::Misere) => Some("Only a row of 1 loses.".into()),
            (_, Ending::Normal) => Some(self.repeating_losses(self.period_of_losses()?)),
            (_, Ending::Misere) => None,
        }
    }

    /// The losing sizes can repeat sooner than the values do, and from an earlier start.
    fn period_of_losses(&self) -> Option<Period> {
        let Period { start, length } = self.period?;
        let repeats = |size: u64, distance: u64| self.loses(size) == self.loses(size + distance);
        let mut divisors = (1..=length).filter(|&divisor| length.is_multiple_of(divisor));
        let length =
            divisors.find(|&divisor| (start..start + length).all(|size| repeats(size, divisor)))?;
        let last_exception = (0..start).rfind(|&size| !repeats(size, length));
        Some(Period { start: last_exception.map_or(0, |size| size + 1), length })
    }

    fn repeating_losses(&self, Period { start, length }: Period) -> String {
        let losing = (start..start + length).filter(|&size| self.loses(size));
        let mut remainders: Vec<u64> = losing.map(|size| size % length).collect();
        remainders.sort_unstable();
        let later = match remainders.len() {
            0 => "no size loses".into(),
            all if all as u64 == length => "every size loses".into(),
            many if many > SHOWN => format!("{many} of every {length} sizes lose"),
            _ => {
                format!("a size n loses when n mod {length} is {}", list(&remainders, "or"))
            }
        };
        let earlier: Vec<u64> = (0..start).filter(|&size| self.loses(size)).collect();
        let earlier = match earlier[..] {
            [] => String::new(),
            [only] => format!(" Below that, only {only} loses."),
            [.., last] if earlier.len() > SHOWN => {
                format!(" Below that, {} sizes lose, and the last is {last}.", earlier.len())
            }
            _ => format!(" Below that, {} lose.", list(&earlier, "and")),
        };
        format!("From size {start} on, {later}.{earlier}")
    }
}
