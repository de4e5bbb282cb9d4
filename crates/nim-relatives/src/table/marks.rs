//! What is known about the splits of one number of sticks.

use alloc::vec::Vec;

use super::row::Row;
use super::window::{self, WINDOW};
use crate::code::Leaves;

/// Before a window is searched, this many splits for each possible value are marked. Until then
/// too many are finds.
const MARKS_PER_VALUE: usize = 2;

/// How missing values are searched for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lookup {
    /// One value at a time, which is the quicker where few are missing.
    OneValue,
    /// All those of a window at once.
    Window,
}

/// Splits are read from the most uneven on, so each count below is of the most even.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    sticks: usize,
    /// For each value, whether some split is known to have it.
    pub(super) found: Vec<bool>,
    /// How many splits had two known parts at the last update.
    known: usize,
    unmarked: usize,
    /// The last value that the unmarked splits were searched for in vain.
    absent: Option<u16>,
    /// For each window of values, how many splits have not been searched for it.
    unsearched: Vec<usize>,
}

impl Marks {
    /// Starts afresh for another number of `sticks`, or else marks the splits that have become
    /// known. Their values are below `bound`.
    pub(super) fn update(&mut self, row: Row, sticks: usize, bound: usize, work: &mut usize) {
        let splits = row.splits(sticks);
        if self.sticks != sticks {
            self.sticks = sticks;
            self.found.clear();
            self.known = splits.len();
            self.unmarked = splits.len();
            self.absent = None;
            self.unsearched.clear();
        }
        self.found.resize(bound, false);
        if self.known < splits.len() {
            let [new, _] = splits.divide(splits.len() - self.known);
            new.mark(&mut self.found, work);
            self.known = splits.len();
        }
    }

    /// Whether some split has `value`.
    pub(super) fn search(
        &mut self,
        row: Row,
        value: u16,
        lookup: Lookup,
        work: &mut usize,
    ) -> bool {
        *work += 10;
        if self.found[usize::from(value)] || self.unmarked == 0 {
            return self.found[usize::from(value)];
        }
        let by_window = (lookup == Lookup::Window).then(|| self.search_window(row, value, work));
        by_window.flatten().unwrap_or_else(|| self.search_value(row, value, work))
    }

    /// Goes on with the search for the window of `value`, if this processor can.
    fn search_window(&mut self, row: Row, value: u16, work: &mut usize) -> Option<bool> {
        if self.unsearched.is_empty() {
            self.mark(row, MARKS_PER_VALUE * self.found.len(), work);
        }
        self.unsearched.resize(self.found.len() / WINDOW, self.unmarked);
        let unsearched = &mut self.unsearched[usize::from(value) / WINDOW];
        if !self.found[usize::from(value)] && *unsearched > 0 {
            let splits = row.splits(self.sticks).most_even(*unsearched);
            *unsearched -= window::mark_until(splits, value, &mut self.found, work)?;
        }
        Some(self.found[usize::from(value)])
    }

    /// Searches for `value`, and then marks for about as long as that took. So no game takes much
    /// longer than marking all splits would.
    fn search_value(&mut self, row: Row, value: u16, work: &mut usize) -> bool {
        if self.absent == Some(value) {
            return false;
        }
        let work_before = *work;
        let is_found = row.splits(self.sticks).most_even(self.unmarked).contains(value, work);
        // With one take, a failed search ends the row and no later row uses these marks.
        if is_found || row.remainders(Leaves::TwoRows).nth(1).is_some() {
            self.mark(row, *work - work_before, work);
        }
        // A row that is searched ahead asks again, and must not search again.
        if is_found {
            self.found[usize::from(value)] = true;
        } else {
            self.absent = Some(value);
        }
        is_found
    }

    /// Marks up to `count` more splits.
    fn mark(&mut self, row: Row, count: usize, work: &mut usize) {
        let [next, rest] = row.splits(self.sticks).most_even(self.unmarked).divide(count);
        next.mark(&mut self.found, work);
        self.unmarked = rest.len();
    }
}
