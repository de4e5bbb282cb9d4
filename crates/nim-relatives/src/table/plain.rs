//! Finds a row's value without a mask.
//!
//! To search the splits for one value is many times quicker than to mark the value of each. So
//! splits are marked only until few values are missing, and those are searched for.

use alloc::{boxed::Box, vec, vec::Vec};
use core::iter;

use super::row::Row;
use super::window::{self, WINDOW};
use crate::{bits, code::Leaves};

/// How many values' marks are read at once.
const CHUNK: usize = 64;

/// How many splits are marked before a window is searched. Until then nearly every one is a find.
const MARKED_BEFORE_WINDOWS: usize = 768;

/// How missing values are searched for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lookup {
    /// One value at a time, which is the quicker where few are missing.
    OneValue,
    /// All those of a window at once.
    Window,
}

/// What is known about the splits of one number of sticks.
#[derive(Clone, Debug)]
struct Marks {
    sticks: usize,
    found: Box<[bool; 1 << 16]>,
    /// How many of the most uneven splits are marked.
    marked: usize,
    /// For each window of values, how many of the most uneven splits have been searched for it.
    searched: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Plain {
    /// One for each of the last few numbers of sticks, at that number modulo the length. Rows that
    /// leave the same number by different takes share them.
    marks: Vec<Marks>,
    lookup: Lookup,
}

impl Plain {
    pub(super) fn new(largest_take: usize, lookup: Lookup) -> Self {
        let found = vec![false; 1 << 16].try_into().expect("the vector has that length");
        Self {
            marks: vec![
                Marks { sticks: 0, found, marked: 0, searched: Vec::new() };
                largest_take + 1
            ],
            lookup,
        }
    }

    /// The value of `row`, whose moves all have values below `bound`, unless it is too large.
    pub(super) fn value(&mut self, row: Row, bound: usize, work: &mut usize) -> Option<u16> {
        let start = |sticks: usize| {
            let slot = sticks % self.marks.len();
            let marks = &mut self.marks[slot];
            if marks.sticks != sticks {
                marks.found[..bound].fill(false);
                marks.sticks = sticks;
                marks.marked = 0;
                marks.searched.clear();
            }
            slot
        };
        // The oldest marks come first, as they are the fullest.
        let mut slots: Vec<usize> = row.remainders(Leaves::TwoRows).map(start).collect();
        slots.reverse();
        for first in (0..=u16::MAX).step_by(CHUNK) {
            let mut found = [false; CHUNK];
            for &slot in &slots {
                let marks = &self.marks[slot].found[first.into()..][..CHUNK];
                iter::zip(&mut found, marks).for_each(|(found, mark)| *found |= mark);
            }
            *work += 8 * (slots.len() + 1);
            for value in bits::ones(missing(&found)).map(|place| first + place as u16) {
                let splits_to =
                    |&slot: &usize| self.marks[slot].search(row, value, self.lookup, work);
                if !row.shortens_to(value) && !slots.iter().any(splits_to) {
                    return Some(value);
                }
            }
        }
        None
    }
}

/// A bit for each of the flags that is not set.
fn missing(found: &[bool; CHUNK]) -> u64 {
    // The product gathers the lowest bit of each byte in the highest byte.
    let gather = |flags: &[bool; 8]| {
        u64::from_le_bytes(flags.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    !found.as_chunks().0.iter().rfold(0, |bits, flags| bits << 8 | gather(flags))
}

impl Marks {
    /// Whether some split has `value`.
    fn search(&mut self, row: Row, value: u16, lookup: Lookup, work: &mut usize) -> bool {
        *work += 10;
        if self.found[usize::from(value)] {
            return true;
        }
        let by_window = (lookup == Lookup::Window).then(|| self.search_window(row, value, work));
        by_window.flatten().unwrap_or_else(|| self.search_value(row, value, work))
    }

    /// Goes on with the search for the window of `value`, if this processor can.
    fn search_window(&mut self, row: Row, value: u16, work: &mut usize) -> Option<bool> {
        let splits = row.splits(self.sticks);
        if self.marked == 0 {
            let [first, _] = splits.divide(MARKED_BEFORE_WINDOWS);
            first.mark(&mut self.found, work);
            self.marked = first.len();
        }
        let window = usize::from(value) / WINDOW;
        self.searched.resize(self.searched.len().max(window + 1), self.marked);
        let [_, rest] = splits.divide(self.searched[window]);
        if !self.found[usize::from(value)] && rest.len() > 0 {
            self.searched[window] += window::mark_until(rest, value, &mut self.found, work)?;
        }
        Some(self.found[usize::from(value)])
    }

    /// Searches for `value`, and then marks for about as long as that took. So no game takes much
    /// longer than marking all splits would.
    fn search_value(&mut self, row: Row, value: u16, work: &mut usize) -> bool {
        let [_, unmarked] = row.splits(self.sticks).divide(self.marked);
        if unmarked.len() == 0 {
            return self.found[usize::from(value)];
        }
        let work_before = *work;
        let is_found = unmarked.contains(value, work);
        // With one take, a failed search ends the row and no later row uses these marks.
        if is_found || row.remainders(Leaves::TwoRows).nth(1).is_some() {
            let [next, _] = unmarked.divide(*work - work_before);
            next.mark(&mut self.found, work);
            self.marked += next.len();
        }
        is_found
    }
}
