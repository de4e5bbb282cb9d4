use alloc::sync::Arc;
use core::num::NonZeroU64;

use crate::{Board, LimitError, Period, Position, Rules, Take, grundy::Table};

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
        let values = match rules.take() {
            Take::Any => Values::Size,
            // No row is larger than a bound of 2^64-1, so that is no bound at all.
            Take::Max(max) => max.checked_add(1).map_or(Values::Size, Values::Remainder),
            Take::Set(set) => Values::Table(Arc::new(Table::new(set.clone()))),
        };
        Self { rules, values }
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
        if let Values::Table(table) = &mut self.values {
            let sticks = board.rows().iter().copied().max().unwrap_or(0);
            let largest = table.reach();
            if !table.covers(sticks.min(largest)) {
                Arc::make_mut(table).grow(sticks);
            }
            if !table.covers(sticks) {
                return Err(LimitError::Values { sticks, largest });
            }
        }
        Ok(Position::prepared(board, self.rules.clone(), self.values.clone()))
    }
}

/// How a row's size gives its normal-play Grundy value.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Size,
    Remainder(NonZeroU64),
    Table(Arc<Table>),
}

impl Values {
    pub(crate) fn covers(&self, sticks: u64) -> bool {
        match self {
            Self::Size | Self::Remainder(_) => true,
            Self::Table(table) => table.covers(sticks),
        }
    }

    /// Runs a loop over rows. It is compiled twice, so that with any take it needs no `match` on
    /// each row, and the code for the other rules stays out of its way.
    #[inline(always)]
    pub(crate) fn hoisted<T>(&self, pass: impl Fn(&Self) -> T) -> T {
        #[inline(never)]
        fn apart<T>(values: &Values, pass: impl Fn(&Values) -> T) -> T {
            pass(values)
        }
        if let Self::Size = self { pass(&Self::Size) } else { apart(self, pass) }
    }

    /// The value of a row that is covered.
    #[inline]
    pub(crate) fn of(&self, sticks: u64) -> u64 {
        match self {
            Self::Size => sticks,
            Self::Remainder(modulus) => sticks % *modulus,
            Self::Table(table) => table.value(sticks),
        }
    }

    /// The smallest take above `floor` that changes a row of `sticks` from `value` to `target`.
    #[inline]
    pub(crate) fn take_to(&self, sticks: u64, value: u64, target: u64, floor: u64) -> Option<u64> {
        // Without a set, no two takes from one row leave the same value.
        let take = match self {
            Self::Table(table) => return table.take_to(sticks, target, floor),
            _ if target < value => value - target,
            Self::Remainder(modulus) if value < target && target < modulus.get() => {
                Some(modulus.get() - (target - value)).filter(|&take| take <= sticks)?
            }
            _ => return None,
        };
        (take > floor).then_some(take)
    }

    pub(crate) fn period(&self) -> Option<Period> {
        match self {
            Self::Size => None,
            Self::Remainder(modulus) => Some(Period { start: 0, length: modulus.get() }),
            Self::Table(table) => table.period(),
        }
    }
}
