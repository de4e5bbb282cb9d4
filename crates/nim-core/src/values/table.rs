//! The Grundy values of a set of takes. A row's value is the least number that is not the value
//! of a row one move away.

use alloc::{vec, vec::Vec};
use core::{fmt, iter};

use crate::{Amounts, Period, TakeSet};

/// The work limit: a table holds at most this many values...
const MAX_VALUES: usize = 20_000_000;
/// ...and costs at most this many steps, where a value costs one for each amount in the set.
const MAX_STEPS: usize = 500_000_000;
/// The fewest values worth computing. It is enough to show most small sets' periods.
const MIN_VALUES: usize = 256;
/// How many sizes are worked on together. Their masks fit in vector registers.
const BLOCK: usize = 16;

/// The values of the row sizes from 0 on, as far as they have been needed.
#[derive(Clone)]
pub(crate) struct Table {
    set: TakeSet,
    values: Vec<u16>,
    period: Option<Period>,
}

impl Table {
    pub(crate) fn new(set: TakeSet) -> Self {
        Self { set, values: Vec::new(), period: None }
    }

    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    pub(crate) fn covers(&self, sticks: u64) -> bool {
        self.period.is_some() || sticks < self.values.len() as u64
    }

    /// The largest row that the work limit allows, unless the values repeat.
    pub(crate) fn reach(&self) -> u64 {
        MAX_VALUES.min(MAX_STEPS / self.set.amounts().len()) as u64 - 1
    }

    /// The value of a row that the table covers.
    pub(crate) fn value(&self, sticks: u64) -> u64 {
        let size = match self.period {
            Some(Period { start, length }) if sticks >= start => start + (sticks - start) % length,
            _ => sticks,
        };
        self.values[size as usize].into()
    }

    /// The smallest take above `floor` that leaves a covered row with the value `target`.
    pub(crate) fn take_to(&self, sticks: u64, target: u64, floor: u64) -> Option<u64> {
        let amounts = Amounts::listed(self.set.amounts()).within(sticks);
        amounts.all_above(floor).find(|take| self.value(sticks - take) == target)
    }

    /// Adds values until they cover `sticks`, repeat, or meet the work limit.
    pub(crate) fn grow(&mut self, sticks: u64) {
        let doubled = |values: &[u16]| (2 * values.len()).max(MIN_VALUES);
        // Growing at least twofold keeps a series of ever larger boards linear in time.
        let goal = sticks.max(doubled(&self.values) as u64 - 1).min(self.reach()) as usize + 1;
        let amounts: Vec<usize> = self.set.amounts().iter().map(|&take| take as usize).collect();
        while self.period.is_none() && self.values.len() < goal {
            let len = doubled(&self.values).min(goal);
            extend(&mut self.values, &amounts[..amounts.partition_point(|&take| take < len)], len);
            self.period = amounts.last().and_then(|&largest| Period::find(&self.values, largest));
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = f.debug_struct("Table");
        table.field("len", &self.values.len()).field("period", &self.period).finish_non_exhaustive()
    }
}

/// Extends `values` to `len` entries.
///
/// Each value is also kept as one bit, so the values one move away are an OR and the least missing
/// one is the lowest zero. Takes of a block or more reach only finished sizes, so they are ORed for
/// a whole block at once, which the compiler vectorises. Values above 31 are rare in most sets, so
/// narrow masks with a slow path for those beat wide ones.
fn extend(values: &mut Vec<u16>, amounts: &[usize], len: usize) {
    let bit = |value: u16| 1_u32.checked_shl(value.into()).unwrap_or(0);
    let (near, far) = amounts.split_at(amounts.partition_point(|&take| take < BLOCK));
    let window = amounts.last().copied().unwrap_or(0);
    // The bits of the latest sizes. Sizes below 0 have none, since no move leads there.
    let mut bits = vec![0; window.saturating_sub(values.len())];
    bits.extend(values[values.len().saturating_sub(window)..].iter().map(|&value| bit(value)));
    values.reserve_exact(len - values.len());

    while values.len() < len {
        if bits.len() > 2 * window + MIN_VALUES {
            bits.drain(..bits.len() - window);
        }
        for &mask in reached_by(far, &bits).iter().take(len - values.len()) {
            let mask = near.iter().fold(mask, |mask, take| mask | bits[bits.len() - take]);
            bits.push(!mask & mask.wrapping_add(1));
            values.push(match mask {
                u32::MAX => next_large_value(values, amounts),
                _ => mask.trailing_ones() as u16,
            });
        }
    }
}

/// For each size in the block that follows `bits`, the values that these takes reach.
// Inlined, the masks end up in scalar registers and the loop is not vectorised.
#[inline(never)]
fn reached_by(takes: &[usize], bits: &[u32]) -> [u32; BLOCK] {
    let mut masks = [0; BLOCK];
    for take in takes {
        let reached = &bits[bits.len() - take..][..BLOCK];
        iter::zip(&mut masks, reached).for_each(|(mask, bit)| *mask |= bit);
    }
    masks
}

/// The next value by the plain definition, for when it is too large for a mask.
fn next_large_value(values: &[u16], amounts: &[usize]) -> u16 {
    let mut reached = [false; TakeSet::MAX_LEN + 1];
    for take in amounts.iter().take_while(|&&take| take <= values.len()) {
        reached[usize::from(values[values.len() - take])] = true;
    }
    reached.iter().take_while(|&&reached| reached).count() as u16
}
