//! Computes one value after another, by whichever method is quicker for the game.

use alloc::{vec, vec::Vec};

use super::Rules;
use super::mask::Mask;
use super::plain::Plain;
use super::row::Row;
use super::sieve::{BLOCK, RANK_BOUND};
use super::sparse::Sparse;

/// The work of a row besides its splits.
const WORK_PER_ROW: usize = 100;
/// The sieve has room for this many values, half in each class.
const MAX_SPARSE_VALUES: usize = 2 * RANK_BOUND as usize;

#[derive(Clone, Debug)]
pub(super) struct Builder {
    rules: Rules,
    /// How many rows of an even and of an odd size have each value. Its length is a power of two,
    /// so every nim-sum is below it too.
    counts: Vec<[u32; 2]>,
    /// The values of the smaller rows, from the largest down to size 1.
    reversed: Vec<u16>,
    plain: Plain,
    /// It is there while it is the quicker method.
    sparse: Option<Sparse>,
    /// The size at which the method is next chosen.
    next_choice: usize,
    /// The work so far, in units of about one processor cycle.
    pub(super) work: u64,
}

impl Builder {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            counts: vec![[0; 2]],
            reversed: Vec::new(),
            plain: Plain::new(rules.code.largest_take()),
            sparse: None,
            next_choice: 4 * BLOCK,
            work: 0,
        }
    }

    /// The value of the row that follows `values`, unless it is too large to store.
    pub(super) fn next_value(&mut self, values: &[u16]) -> Option<u16> {
        let size = values.len();
        if self.reversed.len() < size / 2 {
            // It gets more than is needed, so that this is seldom done.
            self.reversed.clear();
            self.reversed.extend(values[1..=size / 2 + size / 8].iter().rev());
        }
        if size == self.next_choice {
            self.next_choice = (size + size / 2).next_multiple_of(BLOCK);
            self.choose_method(values);
        }
        let row = Row { rules: self.rules, values, reversed: &self.reversed };
        let mut work = WORK_PER_ROW;
        let value = match &mut self.sparse {
            Some(sparse) => sparse.value(row, &mut work),
            None => self.plain.value(row, self.counts.len(), &mut work)?,
        };
        self.work += work as u64;
        if usize::from(value) >= self.counts.len() {
            self.counts.resize((usize::from(value) + 1).next_power_of_two(), [0; 2]);
            self.sparse.take_if(|_| self.counts.len() > MAX_SPARSE_VALUES);
        }
        self.counts[usize::from(value)][size % 2] += 1;
        Some(value)
    }

    /// Finds the best mask, and computes the last block again with it and without it.
    fn choose_method(&mut self, values: &[u16]) {
        self.sparse = None;
        let mask = Mask::find(self.rules, &self.counts);
        let Some(mask) = mask.filter(|_| self.counts.len() <= MAX_SPARSE_VALUES) else { return };
        let first = values.len() - BLOCK;
        let mut sparse = Sparse::new(self.rules, mask, &values[..first]);
        let mut plain = Plain::new(self.rules.code.largest_take());
        let mut with_mask = 0;
        let mut without = 0;
        for size in first..values.len() {
            let row = Row { rules: self.rules, values: &values[..size], reversed: &self.reversed };
            sparse.value(row, &mut with_mask);
            plain.value(row, self.counts.len(), &mut without);
        }
        self.sparse = (with_mask < without).then_some(sparse);
    }
}
