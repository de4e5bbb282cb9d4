//! Files in which some numbers are counts, as programming judges write them.

use std::mem;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use nim_core::Board;

const MAX_ROWS: u64 = Board::MAX_ROWS as u64;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Layout {
    /// A board a line
    Lines,
    /// The number of boards, then a board a line
    Counted,
    /// The number of boards, then for each its number of rows and its rows
    Cases,
    /// For each board its number of rows and its rows, up to the end or a 0
    Sized,
}

/// Turns the numbers of each line into boards.
pub struct Counter {
    layout: Layout,
    promised: Option<u64>,
    boards: u64,
    /// The board in progress, and how many rows it is to have, or 0 between boards.
    rows: Vec<u64>,
    length: u64,
    pub has_ended: bool,
}

impl Counter {
    pub fn new(layout: Layout) -> Self {
        Self { layout, promised: None, boards: 0, rows: Vec::new(), length: 0, has_ended: false }
    }

    /// The boards that this line completes. A bad line is `None`.
    pub fn feed(&mut self, line: Option<Board>) -> Result<Vec<Board>> {
        let is_counted = self.layout == Layout::Counted;
        if self.layout == Layout::Lines || is_counted && self.promised.is_some() {
            return self.count_board().map(|()| line.into_iter().collect());
        }
        let line = line.context("the counts cannot be followed past this line")?;
        let is_crowded = is_counted && line.rows().len() > 1;
        ensure!(!is_crowded, "the first line should hold only the number of boards");
        let mut boards = Vec::new();
        let began_with_a_count = self.length == 0;
        for &number in line.rows() {
            if self.length > 0 {
                self.rows.push(number);
                if self.rows.len() as u64 == self.length {
                    boards.push(mem::take(&mut self.rows).try_into()?);
                    self.length = 0;
                }
            } else if self.layout != Layout::Sized && self.promised.is_none() {
                self.promised = Some(number);
            } else if self.layout == Layout::Sized && number == 0 && began_with_a_count {
                self.has_ended = true;
                break;
            } else {
                ensure!(began_with_a_count, "the line has more numbers than its count of rows");
                let fits = (1..=MAX_ROWS).contains(&number);
                ensure!(fits, "the count {number} is not from 1 to the limit of {MAX_ROWS} rows");
                self.count_board()?;
                self.length = number;
            }
        }
        Ok(boards)
    }

    /// The number of boards, if it is as promised.
    pub fn finish(&self) -> Result<u64> {
        let (what, promised, found) = match self.length {
            0 => ("boards", self.promised.unwrap_or(self.boards), self.boards),
            length => ("the last board's rows", length, self.rows.len() as u64),
        };
        ensure!(
            found == promised,
            "the count of {what} is {promised}, but the file ends after {found}"
        );
        Ok(found)
    }

    fn count_board(&mut self) -> Result<()> {
        let count = self.boards;
        ensure!(self.promised != Some(count), "the count of boards is {count}, but there are more");
        self.boards += 1;
        Ok(())
    }
}
