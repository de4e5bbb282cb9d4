//! Finds the least value of one class that no move from a row reaches.

use alloc::{vec, vec::Vec};

use super::mask::{Mask, ValueClass};
use super::row::Row;
use super::sieve::{BLOCK, Found, Parts, RANK_BOUND, RANKS_PER_PASS, Sieve};
use super::vectors::vectorized;
use crate::{bits, code::Leaves};

/// The most common parts that are split off to reach rare values, and how many at a time.
const COMMON_PARTS: usize = 16_384;
const BATCH: usize = 64;
/// A pass for rare values ends when a batch's useful finds, times the batches so far, are fewer than
/// this. The longer a value has been missing, the longer a search for it would take.
const LEAST_GAIN: usize = 48;

#[derive(Clone, Debug)]
pub(super) struct ClassSearch {
    class: ValueClass,
    pub(super) mask: Mask,
    /// The mask's `rare_value` of each rank, as every row needs several.
    rare_values: Vec<u16>,
    sieve: Sieve,
    /// All the rare rows in a search for common values, and some common rows in one for rare values.
    parts: Parts,
    /// The size of the first row after the block.
    block_end: usize,
    /// The passes that the block's rows have needed so far.
    passes: Vec<Pass>,
    /// How many rows of the block before needed each pass.
    demand: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Pass {
    found: Found,
    /// How many rows have needed it.
    rows: usize,
}

impl ClassSearch {
    pub(super) fn new(class: ValueClass, mask: Mask) -> Self {
        let ranks = 0..RANK_BOUND + RANKS_PER_PASS;
        Self {
            class,
            mask,
            rare_values: ranks.map(|rank| mask.rare_value(rank)).collect(),
            sieve: Sieve::new(),
            parts: Parts::default(),
            block_end: 0,
            passes: Vec::new(),
            demand: Vec::new(),
        }
    }

    /// Chooses the common rows that are split off `row` and later ones to reach rare values.
    pub(super) fn choose_common_parts(&mut self, row: Row) {
        self.parts = Parts::default();
        for size in varied_common_sizes(self.mask, row.values) {
            self.add_part(row, size, ValueClass::Common, self.mask.rank(row.values[size]));
        }
    }

    fn add_part(&mut self, row: Row, size: usize, class: ValueClass, rank: u16) {
        for take in row.rules.code.takes(Leaves::TwoRows) {
            self.parts.push(size + take, class, rank);
        }
    }

    /// The least value of the class that no move from `row` reaches, or `end` if that is less.
    /// Rows are asked for in ascending order.
    pub(super) fn least_unreached(&mut self, row: Row, end: u16, work: &mut usize) -> u16 {
        if row.size >= self.block_end {
            self.start_block(row);
        }
        // The sieve has every split with a rare part, but for those with a part smaller than a block.
        let to_search = if self.class == ValueClass::Common { BLOCK } else { usize::MAX };
        let shift = self.mask.shift(row.size, self.class);
        for (pass, first) in (0..).step_by(RANKS_PER_PASS.into()).enumerate() {
            if self.rare_values[usize::from(first)] ^ shift >= end {
                break;
            }
            if pass == self.passes.len() {
                self.passes.push(Pass { found: self.pass(row, first, work), rows: 0 });
            }
            self.passes[pass].rows += 1;
            for place in bits::ones(!self.passes[pass].found[row.size + BLOCK - self.block_end]) {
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

    fn start_block(&mut self, row: Row) {
        for size in self.sieve.next_size()..row.size {
            let value = row.values[size - row.first];
            let (class, rank) = (self.mask.class(size, value), self.mask.rank(value));
            self.sieve.push(class, rank);
            if (class, self.class) == (ValueClass::Rare, ValueClass::Common) {
                self.add_part(row, size, class, rank);
            }
        }
        self.block_end = row.size + BLOCK;
        self.demand.clear();
        self.demand.extend(self.passes.drain(..).map(|pass| pass.rows));
    }

    /// Sieves the block of `row` for the ranks from `first` on.
    fn pass(&self, row: Row, first: u16, work: &mut usize) -> Found {
        let mut found = [0; BLOCK];
        if first >= RANK_BOUND {
            return found;
        }
        match self.class {
            ValueClass::Common => self.split_off_all(first, &mut found, work),
            ValueClass::Rare => self.split_off_while_it_pays(first, &mut found, work),
        }
        if self.class == ValueClass::Rare && first == 0 && !row.rules.allows_equal_parts {
            // The value 0 may have come from equal parts.
            found = found.map(|ranks| ranks & !1);
        }
        found
    }

    fn split_off_all(&self, first: u16, found: &mut Found, work: &mut usize) {
        for (place, parts) in self.parts.0.iter().enumerate() {
            self.sieve.split_off(parts, place, self.class, first, found, work);
        }
    }

    fn split_off_while_it_pays(&self, first: u16, found: &mut Found, work: &mut usize) {
        // A find is of use only in a row that needs this pass. The first block has no count of those.
        let unknown = if self.demand.is_empty() { BLOCK } else { 1 };
        let rows = self.demand.get(self.passes.len()).copied().unwrap_or(unknown);
        let mut known = 0;
        for batch in 0.. {
            let place = batch % 8;
            let parts = self.parts.0[place].chunks(BATCH).nth(batch / 8).unwrap_or_default();
            self.sieve.split_off(parts, place, self.class, first, found, work);
            let gain = count_found(found) - known;
            known += gain;
            if gain * rows / BLOCK * (batch + 1) < LEAST_GAIN {
                break;
            }
        }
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

fn count_found(found: &Found) -> usize {
    vectorized(|| found.iter().map(|ranks| ranks.count_ones()).sum::<u32>()) as usize
}
