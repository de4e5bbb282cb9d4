//! The moves of each named game, as its rules state them.

use core::num::NonZeroU64;

use itertools::Itertools;

use crate::code::Leaves;
use crate::formulas::fibonacci;
use crate::{BoardError, Code, Game, Leave, Moves, Position, chomp};

impl Moves for Game {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        let rows = from.rows();
        let first = rows.first().copied().unwrap_or(0);
        match *self {
            Self::Octal(code) => octal(code, first, leave),
            Self::Grundy => splits(first, first.saturating_sub(1) / 2, leave),
            Self::Nim | Self::Rook => takes(first, leave),
            Self::Lasker => takes(first, leave).and_then(|()| splits(first, first / 2, leave)),
            Self::Wythoff => wythoff(rows, leave),
            Self::Moore(most_rows) => moore(rows, most_rows, leave),
            Self::Staircase => staircase(rows, leave),
            Self::Chomp => chomp::bites(rows, leave),
            Self::FibonacciNim { last_take } => {
                (1..=fibonacci::largest_take(first, from.last_take().or(last_take)))
                    .try_for_each(|take| leave.rows_after(&[first - take], NonZeroU64::new(take)))
            }
        }
    }

    fn has_separate_rows(&self) -> bool {
        self.has_values()
    }

    fn named(&self) -> Option<Game> {
        Some(*self)
    }
}

impl Game {
    /// Whether a checked position has a move, which is quick to tell on rows of any size.
    pub(crate) fn has_move(self, from: &Position) -> bool {
        from.rows().iter().enumerate().any(|(index, &row)| match self {
            Self::Octal(code) => code.has_move(row),
            Self::Grundy => row > 2,
            Self::Chomp => row > u64::from(index == 0),
            Self::FibonacciNim { .. } => fibonacci::largest_take(row, from.last_take()) > 0,
            Self::Lasker
            | Self::Wythoff
            | Self::Moore(_)
            | Self::Staircase
            | Self::Rook
            | Self::Nim => row > 0,
        })
    }
}

fn takes(sticks: u64, leave: &mut Leave) -> Result<(), BoardError> {
    (0..sticks).rev().try_for_each(|left| leave.rows(&[left]))
}

fn splits(sticks: u64, largest_smaller_part: u64, leave: &mut Leave) -> Result<(), BoardError> {
    (1..=largest_smaller_part).try_for_each(|part| leave.rows(&[part, sticks - part]))
}

fn octal(code: Code, sticks: u64, leave: &mut Leave) -> Result<(), BoardError> {
    for (take, left) in (0..=code.largest_take()).zip((0..=sticks).rev()) {
        if code.allows(take, if left == 0 { Leaves::Nothing } else { Leaves::OneRow }) {
            leave.rows(&[left])?;
        }
        if code.allows(take, Leaves::TwoRows) {
            splits(left, left / 2, leave)?;
        }
    }
    Ok(())
}

fn wythoff(rows: &[u64], leave: &mut Leave) -> Result<(), BoardError> {
    let &[first, second] = rows else { return Err(BoardError::NotTwoRows(rows.len())) };
    (1..=first).try_for_each(|take| leave.rows(&[first - take, second]))?;
    (1..=second).try_for_each(|take| leave.rows(&[first, second - take]))?;
    (1..=first.min(second)).try_for_each(|take| leave.rows(&[first - take, second - take]))
}

fn moore(rows: &[u64], most_rows: NonZeroU64, leave: &mut Leave) -> Result<(), BoardError> {
    // The takes count up like the digits of a number, past those that touch too many rows.
    let mut left = rows.to_vec();
    loop {
        let touched = || (0..rows.len()).filter(|&index| left[index] < rows[index]);
        let is_full = touched().count() as u64 == most_rows.get();
        let lowest = touched().next().filter(|_| is_full).unwrap_or(0);
        let Some((index, _)) = left.iter().enumerate().skip(lowest).find(|(_, left)| **left > 0)
        else {
            return Ok(());
        };
        left[index] -= 1;
        left[..index].copy_from_slice(&rows[..index]);
        leave.rows(&left)?;
    }
}

fn staircase(rows: &[u64], leave: &mut Leave) -> Result<(), BoardError> {
    for index in rows.iter().positions(|&sticks| sticks > 0) {
        let mut left = rows.to_vec();
        while left[index] > 0 {
            left[index] -= 1;
            if let Some(below) = left[..index].last_mut() {
                *below = below.checked_add(1).ok_or(BoardError::TooManySticks)?;
            }
            leave.rows(&left)?;
        }
    }
    Ok(())
}
