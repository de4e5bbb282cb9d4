//! Finds a row's value by the sparse-space method.
//!
//! The splits with a rare part give the least common value that no move reaches. That is the row's
//! value unless a smaller rare one is not reached either, and some split soon shows that it is.

use alloc::vec::Vec;
use core::ops::Range;

use super::class_search::ClassSearch;
use super::mask::{Mask, ValueClass};
use super::row::Row;
use super::sieve::{BLOCK, RANK_BOUND};
use super::splitting::Splitting;
use super::threads;

/// The sieve has room for this many values, half in each class.
pub(super) const MAX_VALUES: usize = 2 * RANK_BOUND as usize;
/// How many guesses are handed over at a time.
const BATCH: usize = 256;
/// A guess reads only the rows of its block and of the one before.
const RECENT: usize = 2 * BLOCK;

#[derive(Clone, Debug)]
pub(super) struct Sparse {
    common: ClassSearch,
    rare: ClassSearch,
    /// The size at which a guess last failed, or would have.
    last_surprise: usize,
}

impl Sparse {
    /// Prepares for `row` and those after it.
    pub(super) fn new(mask: Mask, row: Row) -> Self {
        let mut sparse = Self {
            common: ClassSearch::new(ValueClass::Common, mask),
            rare: ClassSearch::new(ValueClass::Rare, mask),
            last_surprise: row.size,
        };
        sparse.renew(row);
        sparse
    }

    pub(super) fn mask(&self) -> Mask {
        self.common.mask
    }

    /// Keeps up with the values that have become frequent before `row`.
    pub(super) fn renew(&mut self, row: Row) {
        self.rare.choose_common_parts(row);
    }

    pub(super) fn value(&mut self, row: Row, work: &mut usize) -> u16 {
        let common = self.common.least_unreached(row, u16::MAX, work);
        let value = self.rare.least_unreached(row, common, work);
        if value != common {
            self.last_surprise = row.size;
        }
        value
    }

    /// How many rows from `size` on are worth guessing: no more than have been common in a run.
    pub(super) fn rows_to_guess(&self, size: usize) -> usize {
        (size - self.last_surprise).min(size / 16)
    }

    /// Adds up to `count` values. One thread guesses that each row is common, while the other
    /// checks each guess, and stops at the first that is wrong.
    pub(super) fn guess_and_check(
        &mut self,
        values: &mut Vec<u16>,
        count: usize,
        rules: Splitting,
        reversed: &[u16],
        work: &mut usize,
    ) {
        let end = values.len() + count;
        let guesses = Guesses {
            search: &mut self.common,
            rules,
            reversed,
            recent: values[values.len() - RECENT..].to_vec(),
            sizes: values.len()..end,
        };
        threads::ahead(guesses, |batches| {
            for (guesses, work_of_guesses) in batches {
                *work += work_of_guesses;
                for guess in guesses {
                    let row = Row::after(values, rules, reversed);
                    if self.rare.least_unreached(row, guess, work) != guess {
                        return;
                    }
                    values.push(guess);
                }
            }
        });
        if values.len() < end {
            // The search has taken in wrong guesses.
            self.common = ClassSearch::new(ValueClass::Common, self.common.mask);
            self.last_surprise = values.len();
        }
    }
}

/// Batches of the values that rows have if they are all common, each with the work that it took.
struct Guesses<'a> {
    search: &'a mut ClassSearch,
    rules: Splitting,
    reversed: &'a [u16],
    /// The values of the [`RECENT`] rows before `sizes`.
    recent: Vec<u16>,
    sizes: Range<usize>,
}

impl Iterator for Guesses<'_> {
    type Item = (Vec<u16>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let Self { rules, reversed, .. } = *self;
        let first = self.sizes.start - RECENT;
        let (mut values, mut work) = (self.recent.clone(), 0);
        for size in self.sizes.clone().take(BATCH) {
            let row = Row { rules, size, values: &values, first, reversed };
            match self.search.least_unreached(row, u16::MAX, &mut work) {
                guess if usize::from(guess) < MAX_VALUES => values.push(guess),
                _ => break,
            }
        }
        self.sizes.start = first + values.len();
        self.recent = values[values.len() - RECENT..].to_vec();
        (values.len() > RECENT).then(|| (values.split_off(RECENT), work))
    }
}
