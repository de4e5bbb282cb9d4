//! Finds a row's value without a mask.
//!
//! To search the splits for one value is many times quicker than to mark the value of each. So
//! splits are marked only until few values are missing, and those are searched for.

use alloc::{vec, vec::Vec};
use core::iter;

use super::marks::{Lookup, Marks};
use super::row::Row;
use super::threads;
use super::window::WINDOW;
use crate::{bits, code::Leaves};

/// How many values' marks are read at once.
const CHUNK: usize = 64;

/// How many rows in a run share a lane.
const LANE_ROWS: usize = 128;
/// How many rows are searched ahead at a time.
pub(super) const ROWS_AHEAD: usize = 2 * LANE_ROWS;

#[derive(Clone, Debug)]
pub(super) struct Plain {
    /// Runs of rows take turns in these, so that two threads can each search one run.
    lanes: [Lane; 2],
}

impl Plain {
    pub(super) fn new(largest_take: usize, lookup: Lookup) -> Self {
        let lane = Lane { marks: vec![Marks::default(); LANE_ROWS + largest_take], lookup };
        Self { lanes: [lane.clone(), lane] }
    }

    /// The value of `row`, whose moves all have values below `bound`, unless it is too large.
    pub(super) fn value(&mut self, row: Row, bound: usize, work: &mut usize) -> Option<u16> {
        self.lanes[lane_of(row.size)].value(row, bound, work)
    }

    /// Searches the splits that are known already, for [`ROWS_AHEAD`] rows from `row` on. Those are
    /// nearly all their splits, so little is left to do when their values are asked for.
    pub(super) fn search_ahead(&mut self, row: Row, bound: usize, work: &mut usize) {
        let search = |lane: &mut Lane, index| {
            let mut work = 0;
            for size in (row.size..).take(ROWS_AHEAD).filter(|&size| lane_of(size) == index) {
                lane.value(Row { size, ..row }, bound, &mut work);
            }
            work
        };
        let [first, second] = &mut self.lanes;
        let mut other_work = 0;
        threads::join(|| other_work = search(first, 0), || *work += search(second, 1));
        *work += other_work;
    }
}

fn lane_of(size: usize) -> usize {
    size / LANE_ROWS % 2
}

#[derive(Clone, Debug)]
struct Lane {
    /// One for each of the last few numbers of sticks, at that number modulo the length. Rows that
    /// leave the same number by different takes share them.
    marks: Vec<Marks>,
    lookup: Lookup,
}

impl Lane {
    /// The least value that no known move from `row` reaches.
    fn value(&mut self, row: Row, bound: usize, work: &mut usize) -> Option<u16> {
        let bound = bound.max(WINDOW);
        let update = |sticks: usize| {
            let slot = sticks % self.marks.len();
            self.marks[slot].update(row, sticks, bound, work);
            slot
        };
        // The oldest marks come first, as they are the fullest.
        let mut slots: Vec<usize> = row.remainders(Leaves::TwoRows).map(update).collect();
        slots.reverse();
        for first in (0..bound).step_by(CHUNK) {
            let mut found = [false; CHUNK];
            for &slot in &slots {
                let marks = &self.marks[slot].found[first..][..CHUNK];
                iter::zip(&mut found, marks).for_each(|(found, mark)| *found |= mark);
            }
            *work += 8 * (slots.len() + 1);
            for value in bits::ones(missing(&found)).map(|place| (first + place) as u16) {
                let splits_to =
                    |&slot: &usize| self.marks[slot].search(row, value, self.lookup, work);
                if !row.shortens_to(value) && !slots.iter().any(splits_to) {
                    return Some(value);
                }
            }
        }
        bound.try_into().ok()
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
