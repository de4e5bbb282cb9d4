//! Computes one value after another, by whichever method is quicker for the game.

use alloc::{vec, vec::Vec};

use super::mask::Mask;
use super::plain::{Lookup, Plain};
use super::row::Row;
use super::sieve::{BLOCK, RANK_BOUND};
use super::sparse::Sparse;
use super::splitting::Splitting;

/// The work of a row besides its splits.
const WORK_PER_ROW: usize = 100;
/// With no more values than this, a search for a whole window of them gains nothing.
const FEW_VALUES: usize = 32;
/// The sieve has room for this many values, half in each class.
const MAX_SPARSE_VALUES: usize = 2 * RANK_BOUND as usize;

#[derive(Clone, Debug)]
pub(super) struct Builder {
    rules: Splitting,
    /// How many rows of an even and of an odd size have each value. The length is a power of two,
    /// so every nim-sum is below it too.
    counts: Vec<[u32; 2]>,
    /// The values of the smaller rows, from the largest down to size 1.
    reversed: Vec<u16>,
    plain: Plain,
    /// The sparse-space method, while it is the quickest.
    sparse: Option<Sparse>,
    /// The size at which the method is next chosen.
    next_choice: usize,
    /// The work so far, in units of about one processor cycle.
    pub(super) work: u64,
}

impl Builder {
    pub(super) fn new(rules: Splitting) -> Self {
        Self {
            rules,
            counts: vec![[0; 2]],
            reversed: Vec::new(),
            plain: Plain::new(rules.code.largest_take(), Lookup::OneValue),
            sparse: None,
            next_choice: 4 * BLOCK,
            work: 0,
        }
    }

    /// The value of the row that follows `values`, unless it is too large to store.
    pub(super) fn next_value(&mut self, values: &[u16]) -> Option<u16> {
        let size = values.len();
        if self.reversed.len() < size / 2 {
            // The list gets more than is needed, so that this is seldom done.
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

    /// Computes the last block again by each method, and keeps the one that takes the least work.
    fn choose_method(&mut self, values: &[u16]) {
        let earlier = self.sparse.take();
        let first = values.len() - BLOCK;
        let work_of = |method: &mut dyn FnMut(Row, &mut usize)| {
            let mut work = 0;
            for size in first..values.len() {
                let values = &values[..size];
                method(Row { rules: self.rules, values, reversed: &self.reversed }, &mut work);
            }
            work
        };
        let new_plain = |lookup| Plain::new(self.rules.code.largest_take(), lookup);
        let plain_work = |lookup| {
            let mut plain = new_plain(lookup);
            work_of(&mut |row, work| _ = plain.value(row, self.counts.len(), work))
        };
        let by_value = plain_work(Lookup::OneValue);
        let has_many_values = self.counts.len() > FEW_VALUES;
        let by_window = if has_many_values { plain_work(Lookup::Window) } else { usize::MAX };
        let mask = Mask::find(self.rules, &self.counts);
        let mask = mask.filter(|_| self.counts.len() <= MAX_SPARSE_VALUES);
        let mut sparse = mask.map(|mask| Sparse::new(self.rules, mask, &values[..first], earlier));
        sparse.take_if(|sparse| {
            work_of(&mut |row, work| _ = sparse.value(row, work)) >= by_value.min(by_window)
        });
        self.plain =
            new_plain(if by_window < by_value { Lookup::Window } else { Lookup::OneValue });
        self.sparse = sparse;
    }
}
