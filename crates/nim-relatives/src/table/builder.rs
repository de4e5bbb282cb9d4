//! Computes one value after another, by whichever method is quicker for the game.

use alloc::{vec, vec::Vec};

use super::marks::Lookup;
use super::mask::Mask;
use super::plain::{Plain, ROWS_AHEAD};
use super::row::Row;
use super::sieve::BLOCK;
use super::sparse::{self, Sparse};
use super::splitting::Splitting;

/// The work of a row besides its splits.
const WORK_PER_ROW: usize = 100;
/// With no more values than this, a search for a whole window of them gains nothing.
const FEW_VALUES: usize = 32;
/// Less work than this is not worth starting a thread.
const WORK_FOR_A_THREAD: usize = 1_000_000;
/// The most rows of one step, so that progress is reported often.
const MAX_ROWS: usize = 16_384;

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
    /// The work on the splits of a recent row, on average.
    work_per_row: usize,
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
            work_per_row: 0,
            work: 0,
        }
    }

    /// Adds some values, or gives `None` at one that is too large to store.
    pub(super) fn step(&mut self, values: &mut Vec<u16>) -> Option<()> {
        let start = values.len();
        // With no more rows than this, all their smaller parts are known already.
        let most = (start / 8).clamp(1, MAX_ROWS);
        if self.reversed.len() < (start + most - 1) / 2 {
            // The list gets more than is needed, so that this is seldom done.
            self.reversed.clear();
            self.reversed.extend(values[1..=start * 5 / 8].iter().rev());
        }
        if start >= self.next_choice {
            self.next_choice = start + start / 2;
            self.choose_method(values);
        }
        let mut work = 0;
        self.work_ahead(values, most, &mut work);
        let end = (start + most).min((start + 1).next_multiple_of(ROWS_AHEAD));
        while values.len() < end {
            let row = Row::after(values, self.rules, &self.reversed);
            let value = match &mut self.sparse {
                Some(sparse) => sparse.value(row, &mut work),
                None => self.plain.value(row, self.counts.len(), &mut work)?,
            };
            self.count(row.size, value);
            values.push(value);
        }
        let rows = values.len() - start;
        // The old figure keeps some weight, so that one hard row in a short step misleads nothing.
        self.work_per_row = (work + self.work_per_row * ROWS_AHEAD) / (rows + ROWS_AHEAD);
        self.work += (work + WORK_PER_ROW * rows) as u64;
        Some(())
    }

    /// Does what two threads can share of the next `most` rows, if that is worth a thread.
    fn work_ahead(&mut self, values: &mut Vec<u16>, most: usize, work: &mut usize) {
        let start = values.len();
        let fewest = WORK_FOR_A_THREAD.div_ceil(WORK_PER_ROW + self.work_per_row);
        let pays = |rows| (fewest..=most).contains(&rows);
        if let Some(sparse) = &mut self.sparse {
            let rows = sparse.rows_to_guess(start).min(most);
            if pays(rows) {
                sparse.guess_and_check(values, rows, self.rules, &self.reversed, work);
                (start..values.len()).for_each(|size| self.count(size, values[size]));
            }
        } else if start.is_multiple_of(ROWS_AHEAD) && pays(ROWS_AHEAD) {
            let row = Row::after(values, self.rules, &self.reversed);
            self.plain.search_ahead(row, self.counts.len(), work);
        }
    }

    fn count(&mut self, size: usize, value: u16) {
        if usize::from(value) >= self.counts.len() {
            self.counts.resize((usize::from(value) + 1).next_power_of_two(), [0; 2]);
            self.sparse.take_if(|_| self.counts.len() > sparse::MAX_VALUES);
        }
        self.counts[usize::from(value)][size % 2] += 1;
    }

    /// Computes the last block again by each method, and keeps the one that takes the least work.
    /// A sieve cannot go back, so one whose mask is still the best is judged by its recent work.
    fn choose_method(&mut self, values: &[u16]) {
        let earlier = self.sparse.take();
        let first = values.len() - BLOCK;
        let row = |size| Row::after(&values[..size], self.rules, &self.reversed);
        let work_of = |method: &mut dyn FnMut(Row, &mut usize)| {
            let mut work = 0;
            (first..values.len()).for_each(|size| method(row(size), &mut work));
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
        let mask = mask.filter(|_| self.counts.len() <= sparse::MAX_VALUES);
        let sparse = mask.map(|mask| match earlier.filter(|earlier| earlier.mask() == mask) {
            Some(mut sparse) => {
                sparse.renew(row(first));
                (self.work_per_row * BLOCK, sparse)
            }
            None => {
                let mut sparse = Sparse::new(mask, row(first));
                (work_of(&mut |row, work| _ = sparse.value(row, work)), sparse)
            }
        });
        self.plain =
            new_plain(if by_window < by_value { Lookup::Window } else { Lookup::OneValue });
        self.sparse = sparse.filter(|(work, _)| *work < by_value.min(by_window)).unzip().1;
    }
}
