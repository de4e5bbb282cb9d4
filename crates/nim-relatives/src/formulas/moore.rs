//! Moore's Nim. If a move may take from K rows, a board is lost when the number of 1s in every
//! binary column is a multiple of K+1.

use alloc::vec::Vec;
use core::{iter, num::NonZeroU64};

/// How many rows have a 1 in each column, from the ones' column to the highest that is in use.
pub(crate) fn column_counts(rows: &[u64]) -> Vec<u64> {
    let count = |column| rows.iter().map(|sticks| sticks >> column & 1).sum();
    (0..width(rows)).map(count).collect()
}

fn width(rows: &[u64]) -> u32 {
    u64::BITS - rows.iter().fold(0, |all, sticks| all | sticks).leading_zeros()
}

/// The winning moves of a board that is won.
///
/// A move is settled a column at a time, from the highest. By Moore's proof every choice can be
/// completed, so the next move is the next choice in the lowest column that has one.
pub(crate) fn winning_moves(rows: &[u64], most_rows: NonZeroU64) -> impl Iterator<Item = Vec<u64>> {
    let most_rows = most_rows.get().min(rows.len() as u64) as usize;
    let mut last: Option<Move> = None;
    iter::from_fn(move || {
        let (next, unsettled) = match &mut last {
            Some(last) => {
                let column = (0..width(rows)).find(|&column| last.choose_again(column))?;
                (last, column)
            }
            None => (last.insert(Move { rows, left: rows.into(), most_rows }), width(rows)),
        };
        next.settle_below(unsettled);
        Some(next.left.clone())
    })
    .fuse()
}

struct Move<'a> {
    rows: &'a [u64],
    left: Vec<u64>,
    most_rows: usize,
}

/// The indices of the rows whose bit in one column a move may choose.
struct Choices {
    column: u32,
    /// The whole rows that have a 1 here. Clearing it reduces one more row.
    ones: Vec<usize>,
    /// The rows that have lost a 1 in a higher column, so that this bit may be anything.
    reduced: Vec<usize>,
}

impl Move<'_> {
    /// Makes the first choice in each of the lowest `columns` columns.
    fn settle_below(&mut self, columns: u32) {
        let below = u64::MAX.checked_shr(u64::BITS - columns).unwrap_or(0);
        for (left, &row) in iter::zip(&mut self.left, self.rows) {
            let is_whole = (*left ^ row) & !below == 0;
            *left = if is_whole { row } else { *left & !below };
        }
        for column in (0..columns).rev() {
            let choices = self.choices(column);
            self.choose_first(&choices, 0);
        }
    }

    /// Makes the next choice in `column`, if there is one.
    fn choose_again(&mut self, column: u32) -> bool {
        let choices = self.choices(column);
        if self.next_subset(&choices.reduced, column, true) {
            return true;
        }
        let has_more_ones = self.next_subset(&choices.ones, column, false);
        let count =
            |rows: &[usize], bit| rows.iter().filter(|&&at| self.bit(at, column) == bit).count();
        if has_more_ones {
            self.write_first(&choices.reduced, column, true, count(&choices.reduced, true));
            return true;
        }
        self.choose_first(&choices, count(&choices.ones, false) + 1)
    }

    fn choices(&self, column: u32) -> Choices {
        let lost_above = |index: usize| (self.left[index] ^ self.rows[index]) >> column >> 1;
        let mut choices = Choices { column, ones: Vec::new(), reduced: Vec::new() };
        for (index, row) in self.rows.iter().enumerate() {
            if lost_above(index) != 0 {
                choices.reduced.push(index);
            } else if row >> column & 1 == 1 {
                choices.ones.push(index);
            }
        }
        choices.reduced.sort_unstable_by_key(|&index| (lost_above(index).leading_zeros(), index));
        choices
    }

    /// Makes the first choice that clears at least `fewest` of the ones, if there is one.
    fn choose_first(&mut self, choices: &Choices, fewest: usize) -> bool {
        let Choices { column, ones, reduced } = choices;
        let modulus = self.most_rows + 1;
        let to_set = |cleared: usize| (modulus - (ones.len() - cleared) % modulus) % modulus;
        let most = ones.len().min(self.most_rows - reduced.len());
        let Some(cleared) = (fewest..=most).find(|&cleared| to_set(cleared) <= reduced.len())
        else {
            return false;
        };
        self.write_first(ones, *column, false, cleared);
        self.write_first(reduced, *column, true, to_set(cleared));
        true
    }

    /// Passes to the next subset of the same size, among the `rows`, that has `bit` in `column`.
    fn next_subset(&mut self, rows: &[usize], column: u32, bit: bool) -> bool {
        let has_bit = |index: usize| self.bit(index, column) == bit;
        let can_shift = |pair: &[usize]| has_bit(pair[0]) && !has_bit(pair[1]);
        let Some(place) = rows.windows(2).rposition(can_shift) else { return false };
        let count = rows[place..].iter().filter(|&&index| has_bit(index)).count();
        self.write_first(&rows[place..=place], column, bit, 0);
        self.write_first(&rows[place + 1..], column, bit, count);
        true
    }

    /// Gives the first `count` of the `rows` `bit` in `column`, and the rest the other bit.
    fn write_first(&mut self, rows: &[usize], column: u32, bit: bool, count: usize) {
        for (place, &index) in rows.iter().enumerate() {
            let is_set = (place < count) == bit;
            self.left[index] = self.left[index] & !(1 << column) | u64::from(is_set) << column;
        }
    }

    fn bit(&self, index: usize, column: u32) -> bool {
        self.left[index] >> column & 1 == 1
    }
}
