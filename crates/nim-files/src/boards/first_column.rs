//! A first column that counts up, and so may only number the lines.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::numbers;

/// How many lines a column must count up over, to be taken for their numbers.
const NUMBERED_LINES: usize = 3;

#[derive(Default)]
pub struct FirstColumn {
    /// Whether neither a header nor a flag says what the column is.
    is_unknown: bool,
    /// The numbers in the column so far, for as long as they count up and are worth following.
    counted: Option<Range<u64>>,
}

impl FirstColumn {
    pub fn new(is_unknown: bool, is_left_out: bool) -> Self {
        Self { is_unknown, counted: (is_unknown || is_left_out).then_some(0..0) }
    }

    /// Whether the next line may yet show that the column is no row, after so many `lines`.
    pub fn is_in_doubt(&self, lines: usize) -> bool {
        self.is_unknown && self.counted.is_some() && lines < NUMBERED_LINES
    }

    /// Takes the column's next cell, and says whether it lacks the number that those above have, as
    /// a line of totals does. The error refuses the file.
    pub fn lacks_number(&mut self, cell: &str) -> Result<bool> {
        let Some(counted) = self.counted.take() else { return Ok(false) };
        let Ok(number) = numbers::number(cell.trim().trim_matches('"')) else {
            let has_run = !self.is_unknown && counted.end - counted.start > 1;
            self.counted = (has_run && !cell.contains(char::is_numeric)).then_some(counted);
            return Ok(self.counted.is_some());
        };
        if counted.is_empty() || number == counted.end {
            let start = if counted.is_empty() { number } else { counted.start };
            self.counted = number.checked_add(1).map(|end| start..end);
            ensure!(
                !self.is_unknown || number - start + 1 < NUMBERED_LINES as u64,
                "the first column counts up from {start}, so it may only number the lines: add \
                 --columns 2- if it does, or --columns 1- if it is a row"
            );
        }
        Ok(false)
    }
}
