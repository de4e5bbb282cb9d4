//! A row's normal-play Grundy value: the least number that is not the value of a row one move away.

mod halves;
pub(crate) mod period;
mod table;
pub(crate) mod words;

use alloc::sync::Arc;
use core::{iter, num::NonZeroU64};

use rand::Rng;

use crate::{Board, LimitError, Take, limits, random};
use halves::Half;
use period::Period;
use table::Table;

/// How a row's size gives its value.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Size,
    /// The size modulo one more than the bound.
    Remainder(NonZeroU64),
    /// The size modulo 3, which several powers of two can change in the same way.
    ModThree,
    Half(Half),
    Table(Arc<Table>),
}

impl Values {
    pub(crate) fn new(take: &Take) -> Self {
        let endless = |reach| Self::Table(Arc::new(Table::endless(take.clone(), reach)));
        match take {
            Take::Any => Self::Size,
            // No row is larger than a bound of 2^64-1, so that is no bound at all.
            Take::Max(max) => max.checked_add(1).map_or(Self::Size, Self::Remainder),
            Take::Set(set) => Self::Table(Arc::new(Table::finite(set))),
            Take::Half => Self::Half(Half::Plain),
            Take::HalfDown => Self::Half(Half::Down),
            Take::HalfUp => Self::Half(Half::Up),
            Take::PowersOfTwo => Self::ModThree,
            Take::Fibonacci => endless(limits::FIBONACCI_ROW),
            Take::Squares => endless(limits::SQUARES_ROW),
            Take::Primes => endless(limits::PRIMES_ROW),
        }
    }

    /// Makes sure that every row of `board` is covered, and so every row that play can leave.
    pub(crate) fn prepare(&mut self, board: &Board) -> Result<(), LimitError> {
        let Self::Table(table) = self else { return Ok(()) };
        let sticks = board.rows().iter().copied().max().unwrap_or(0);
        if table.can_grow_towards(sticks) {
            Arc::make_mut(table).grow(sticks);
        }
        let largest = table.reach();
        if table.covers(sticks) { Ok(()) } else { Err(LimitError::Values { sticks, largest }) }
    }

    pub(crate) fn covers(&self, sticks: u64) -> bool {
        !matches!(self, Self::Table(table) if !table.covers(sticks))
    }

    /// Runs a pass over the rows. The pass is compiled apart for no bound and for a bound, so that
    /// these have no `match` in their loops.
    #[inline(always)]
    pub(crate) fn specialised<T>(&self, pass: impl Fn(&Self) -> T) -> T {
        #[inline(never)]
        fn apart<T>(values: &Values, pass: impl Fn(&Values) -> T) -> T {
            if let &Values::Remainder(modulus) = values {
                pass(&Values::Remainder(modulus))
            } else {
                pass(values)
            }
        }
        if let Self::Size = self { pass(&Self::Size) } else { apart(self, pass) }
    }

    /// The value of a row that is covered.
    #[inline]
    pub(crate) fn of(&self, sticks: u64) -> u64 {
        match self {
            Self::Size => sticks,
            Self::Remainder(modulus) => sticks % *modulus,
            Self::ModThree => sticks % 3,
            Self::Half(half) => half.value(sticks),
            Self::Table(table) => table.value(sticks),
        }
    }

    /// The smallest take above `floor` that changes a row of `sticks` from `value` to `target`.
    #[inline(always)]
    pub(crate) fn take_to(
        &self,
        take: &Take,
        sticks: u64,
        (value, target): (u64, u64),
        floor: u64,
    ) -> Option<u64> {
        let only = match self {
            Self::Size | Self::Remainder(_) if target < value => value - target,
            Self::Remainder(modulus) if value < target && target < modulus.get() => {
                Some(modulus.get() - (target - value)).filter(|&amount| amount <= sticks)?
            }
            Self::Size | Self::Remainder(_) => return None,
            Self::Half(half) => Some(sticks - half.size_below(sticks, target)?)
                .filter(|&amount| take.amounts(sticks).contains(amount))?,
            Self::ModThree | Self::Table(_) => return self.search(take, sticks, target, floor),
        };
        (only > floor).then_some(only)
    }

    fn search(&self, take: &Take, sticks: u64, target: u64, floor: u64) -> Option<u64> {
        take.amounts(sticks).all_above(floor).find(|amount| self.of(sticks - amount) == target)
    }

    /// The covered sizes that have `value`, in ascending order.
    pub(crate) fn sizes(&self, value: u64) -> impl Iterator<Item = u64> + '_ {
        let from = move |first| self.first_size(value, first, u64::MAX);
        iter::successors(from(0), move |size| from(size.checked_add(1)?))
    }

    /// The next size that has `value` after a random one up to `largest`, if one is found.
    pub(crate) fn random_size(&self, value: u64, largest: u64, rng: &mut dyn Rng) -> Option<u64> {
        /// A table may not hold the value at all, so it is searched only this far.
        const NEARBY: u64 = 256;
        let drawn = random::up_to(largest, rng);
        if let Self::Table(_) = self {
            return self.first_size(value, drawn, largest.min(drawn.saturating_add(NEARBY)));
        }
        self.first_size(value, drawn, largest).or_else(|| self.first_size(value, 0, largest))
    }

    /// The smallest size from `first` to `last` that has `value`.
    fn first_size(&self, value: u64, first: u64, last: u64) -> Option<u64> {
        let by_remainder = |modulus: u64| {
            let laps = first.saturating_sub(value).div_ceil(modulus);
            laps.checked_mul(modulus)?.checked_add(value).filter(|_| value < modulus)
        };
        let size = match self {
            Self::Size => Some(value),
            Self::Remainder(modulus) => by_remainder(modulus.get()),
            Self::ModThree => by_remainder(3),
            Self::Half(_) if (value, first) == (0, 0) => Some(0),
            Self::Half(half) => half.family(value).map(|(_, size)| size).find(|&n| n >= first),
            Self::Table(table) => {
                (first..=last).take_while(|&n| table.covers(n)).find(|&n| table.value(n) == value)
            }
        };
        size.filter(|size| (first..=last).contains(size))
    }

    pub(crate) fn period(&self) -> Option<Period> {
        match self {
            Self::Size | Self::Half(_) => None,
            Self::Remainder(modulus) => Some(Period { start: 0, length: modulus.get() }),
            Self::ModThree => Some(Period { start: 0, length: 3 }),
            Self::Table(table) => table.period(),
        }
    }
}
