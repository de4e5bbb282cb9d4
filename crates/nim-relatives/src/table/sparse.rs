//! Finds a row's value by the sparse-space method.
//!
//! The splits with a rare part give the least common value that no move reaches. That is the row's
//! value unless a smaller rare one is not reached either, and some split soon shows that it is.

use alloc::{vec, vec::Vec};
use core::{array, iter};

use super::mask::{Mask, ValueClass};
use super::row::Row;
use super::sieve::{BLOCK, Found, Parts, RANK_BOUND, RANKS_PER_PASS, Sieve};
use super::splitting::Splitting;
use super::vectors::vectorized;
use crate::{bits, code::Leaves};

/// The most common parts that are split off to reach rare values, and how many at a time.
const COMMON_PARTS: usize = 16_384;
const BATCH: usize = 128;
/// A pass for rare values ends when a batch's finds, times the batches so far, are fewer than this.
/// The longer a value has been missing, the longer a search for it would take.
const LEAST_GAIN: usize = 128;

#[derive(Clone, Debug)]
pub(super) struct Sparse {
    mask: Mask,
    /// The mask's `rare_value` of each rank, as every row needs several.
    rare_values: Vec<u16>,
    sieve: Sieve,
    /// All the rare rows.
    rare_parts: Parts,
    /// Some common rows.
    common_parts: Parts,
    /// For each class, the passes that this block's rows have needed so far.
    passes: [Vec<Found>; 2],
}

impl Sparse {
    /// Prepares for the row that follows `values`, which starts a block. The sieve of an
    /// `earlier` one with the same mask is kept.
    pub(super) fn new(rules: Splitting, mask: Mask, values: &[u16], earlier: Option<Self>) -> Self {
        let mut common_parts = Parts::default();
        for size in varied_common_sizes(mask, values) {
            for take in rules.code.takes(Leaves::TwoRows) {
                common_parts.push(size + take, ValueClass::Common, mask.rank(values[size]));
            }
        }
        if let Some(earlier) = earlier.filter(|earlier| earlier.mask == mask) {
            return Self { common_parts, ..earlier };
        }
        Self {
            mask,
            rare_values: (0..RANK_BOUND + RANKS_PER_PASS)
                .map(|rank| mask.rare_value(rank))
                .collect(),
            sieve: Sieve::new(),
            rare_parts: Parts::default(),
            common_parts,
            passes: Default::default(),
        }
    }

    /// The value of `row`, which follows the row that was last asked for.
    pub(super) fn value(&mut self, row: Row, work: &mut usize) -> u16 {
        if row.size().is_multiple_of(BLOCK) {
            self.start_block(row);
        }
        let common = self.least_unreached(row, ValueClass::Common, u16::MAX, work);
        self.least_unreached(row, ValueClass::Rare, common, work)
    }

    fn start_block(&mut self, row: Row) {
        for (size, &value) in row.values.iter().enumerate().skip(self.sieve.next_size()) {
            let class = self.mask.class(size, value);
            let rank = self.mask.rank(value);
            self.sieve.push(class, rank);
            if class == ValueClass::Rare {
                for take in row.rules.code.takes(Leaves::TwoRows) {
                    self.rare_parts.push(size + take, class, rank);
                }
            }
        }
        self.passes.iter_mut().for_each(Vec::clear);
    }

    /// The least value of `class` that no move from `row` reaches, or `end` if that is less.
    fn least_unreached(&mut self, row: Row, class: ValueClass, end: u16, work: &mut usize) -> u16 {
        // The sieve has every split with a rare part, but for those with a part smaller than a block.
        let to_search = if class == ValueClass::Common { BLOCK } else { usize::MAX };
        let shift = self.mask.shift(row.size(), class);
        for (pass, first) in (0..).step_by(RANKS_PER_PASS.into()).enumerate() {
            if self.rare_values[usize::from(first)] ^ shift >= end {
                break;
            }
            if pass == self.passes[class as usize].len() {
                let found = self.pass(row, class, first, work);
                self.passes[class as usize].push(found);
            }
            let missing = !self.passes[class as usize][pass][row.size() % BLOCK];
            for place in bits::ones(missing) {
                let value = self.rare_values[usize::from(first) + place] ^ shift;
                let has_value =
                    |sticks| row.splits(sticks).divide(to_search)[0].contains(value, work);
                if value >= end
                    || !row.shortens_to(value) && !row.remainders(Leaves::TwoRows).any(has_value)
                {
                    return value.min(end);
                }
            }
        }
        end
    }

    /// Sieves the block of `row` for the ranks of `class` from `first` on.
    fn pass(&self, row: Row, class: ValueClass, first: u16, work: &mut usize) -> Found {
        let mut found = [0; BLOCK];
        if first >= RANK_BOUND {
            return found;
        }
        if class == ValueClass::Common {
            for (place, parts) in self.rare_parts.0.iter().enumerate() {
                self.sieve.split_off(parts, place, class, first, &mut found, work);
            }
            return found;
        }
        let needs_pass = self.rows_that_may_reach(first);
        let mut known = 0;
        for batch in 0.. {
            let place = batch % 8;
            let parts = self.common_parts.0[place].chunks(BATCH).nth(batch / 8).unwrap_or_default();
            self.sieve.split_off(parts, place, class, first, &mut found, work);
            let gain = count_found(&found, &needs_pass) - known;
            known += gain;
            if gain * (batch + 1) < LEAST_GAIN {
                break;
            }
        }
        if first == 0 && !row.rules.allows_equal_parts {
            // The value 0 may have come from equal parts.
            found = found.map(|ranks| ranks & !1);
        }
        found
    }

    /// A row that misses a common value below `rank` most likely has that value, and needs no more.
    fn rows_that_may_reach(&self, rank: u16) -> [bool; BLOCK] {
        let common = &self.passes[ValueClass::Common as usize];
        let earlier = &common[..common.len().min((rank / RANKS_PER_PASS).into())];
        array::from_fn(|row| earlier.iter().all(|found| found[row] == u32::MAX))
    }
}

/// Some common rows, with each value in turn. Their splits then reach each rare value about equally
/// often, where rows as they come would seldom reach some.
fn varied_common_sizes(mask: Mask, values: &[u16]) -> Vec<usize> {
    let mut by_rank = vec![Vec::new(); RANK_BOUND.into()];
    // A search begins with the most uneven splits, so the sieve is given the most even.
    for size in (1..values.len() / 2).rev().take(COMMON_PARTS) {
        if mask.class(size, values[size]) == ValueClass::Common {
            by_rank[usize::from(mask.rank(values[size]))].push(size);
        }
    }
    let mut sizes = Vec::new();
    for turn in 0.. {
        by_rank.retain(|of_rank| turn < of_rank.len());
        if by_rank.is_empty() {
            break;
        }
        sizes.extend(by_rank.iter().map(|of_rank| of_rank[turn]));
    }
    sizes
}

/// How many ranks were found in the rows that are `counted`.
fn count_found(found: &Found, counted: &[bool; BLOCK]) -> usize {
    let count = |(ranks, &counted): (&u32, &bool)| ranks.count_ones() * u32::from(counted);
    vectorized(|| iter::zip(found, counted).map(count).sum::<u32>()) as usize
}
