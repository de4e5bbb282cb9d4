//! The values of a set of takes, computed upwards from an empty row.

use alloc::{vec, vec::Vec};
use core::{fmt, iter};

use crate::{Period, Take, TakeSet};

/// The most values that the table of a finite set may hold.
const MAX_VALUES: usize = 20_000_000;
/// The most steps that a finite set's table may cost. A value costs one for each amount in the set.
const MAX_STEPS: usize = 500_000_000;
/// The fewest values worth computing, which are enough to show most small sets' periods.
const MIN_VALUES: usize = 256;
/// How many sizes are worked on together: so few that their masks fit in vector registers.
const BLOCK: usize = 32;
/// Stands for a value that is yet to be found. No set has that many amounts.
const UNKNOWN: u16 = u16::MAX;

/// The values of the row sizes from 0 on, as far as they have been needed.
#[derive(Clone)]
pub(crate) struct Table {
    take: Take,
    /// The proof of a period needs a largest take, and an endless set has none.
    largest_take: Option<usize>,
    reach: u64,
    values: Vec<u16>,
    period: Option<Period>,
}

impl Table {
    pub(super) fn finite(set: &TakeSet) -> Self {
        let reach = MAX_VALUES.min(MAX_STEPS / set.amounts().len()) as u64 - 1;
        let largest_take = set.amounts().last().map(|&amount| amount as usize);
        Self { largest_take, ..Self::endless(Take::Set(set.clone()), reach) }
    }

    pub(super) fn endless(take: Take, reach: u64) -> Self {
        Self { take, largest_take: None, reach, values: Vec::new(), period: None }
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    pub(super) fn covers(&self, sticks: u64) -> bool {
        self.period.is_some() || sticks < self.values.len() as u64
    }

    /// The largest row that the work limit allows, unless the values repeat.
    pub(super) fn reach(&self) -> u64 {
        self.reach
    }

    /// The value of a row that the table covers.
    pub(super) fn value(&self, sticks: u64) -> u64 {
        let size = match self.period {
            Some(Period { start, length }) if sticks >= start => start + (sticks - start) % length,
            _ => sticks,
        };
        self.values[size as usize].into()
    }

    /// Whether more values might cover a row that is not covered yet.
    pub(super) fn can_grow_towards(&self, sticks: u64) -> bool {
        !self.covers(sticks.min(self.reach))
            && (sticks <= self.reach || self.largest_take.is_some())
    }

    /// Adds values until they cover `sticks`, repeat, or meet the work limit.
    pub(super) fn grow(&mut self, sticks: u64) {
        let doubled = |values: &[u16]| (2 * values.len()).max(MIN_VALUES);
        // Growing at least twofold keeps a series of ever larger boards linear in time.
        let goal = sticks.max(doubled(&self.values) as u64 - 1).min(self.reach) as usize + 1;
        while self.period.is_none() && self.values.len() < goal {
            let len = doubled(&self.values).min(goal);
            let amounts = self.take.amounts(len as u64 - 1).all_above(0);
            extend(&mut self.values, &amounts.map(|take| take as usize).collect::<Vec<_>>(), len);
            self.period = self.largest_take.and_then(|take| Period::find(&self.values, take));
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table.field("len", &self.values.len()).field("period", &self.period).finish_non_exhaustive()
    }
}

/// Extends `values` to `len` entries, by a sieve that finds 32 values in each pass.
fn extend(values: &mut Vec<u16>, amounts: &[usize], len: usize) {
    let mut first = values.len();
    let mut lowest = 0;
    values.reserve_exact(len - first);
    values.resize(len, UNKNOWN);
    while let Some(known) = values[first..].iter().position(|&value| value == UNKNOWN) {
        first += known;
        sieve(values, amounts, first, lowest);
        lowest += u32::BITS as u16;
    }
}

/// Fills in the sizes from `first` on whose values are among the 32 from `lowest`.
///
/// Each such value is also kept as one bit, so the values one move away are an OR and the least
/// missing one is the lowest zero. Takes of a block or more reach only finished sizes, so they are
/// ORed for a whole block at once, which the compiler vectorises.
fn sieve(values: &mut [u16], amounts: &[usize], first: usize, lowest: u16) {
    let bit = |value: u16| 1_u32.checked_shl(value.wrapping_sub(lowest).into()).unwrap_or(0);
    let (near, far) = amounts.split_at(amounts.partition_point(|&take| take < BLOCK));
    let window = amounts.last().copied().unwrap_or(0);
    // The bits of the latest sizes. Sizes below 0 have none, since no move leads there.
    let mut bits = vec![0; window.saturating_sub(first)];
    bits.extend(values[first.saturating_sub(window)..first].iter().map(|&value| bit(value)));

    for block in values[first..].chunks_mut(BLOCK) {
        if bits.len() > 2 * window + MIN_VALUES {
            bits.drain(..bits.len() - window);
        }
        if !block.contains(&UNKNOWN) {
            bits.extend([0; BLOCK]);
            continue;
        }
        for (value, mask) in iter::zip(block, reached_by(far, &bits)) {
            let mask = near.iter().fold(mask, |mask, take| mask | bits[bits.len() - take]);
            let is_found = *value == UNKNOWN && mask != u32::MAX;
            if is_found {
                *value = lowest + mask.trailing_ones() as u16;
            }
            bits.push(if is_found { !mask & (mask + 1) } else { 0 });
        }
    }
}

/// For each size in the block that follows `bits`, the values that these takes reach.
fn reached_by(takes: &[usize], bits: &[u32]) -> [u32; BLOCK] {
    let mut masks = [0; BLOCK];
    for take in takes {
        let reached = &bits[bits.len() - take..][..BLOCK];
        iter::zip(&mut masks, reached).for_each(|(mask, bit)| *mask |= bit);
    }
    masks
}
