//! Files in which some numbers are counts, as programming judges write them.

use std::{fmt, mem};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use nim_core::Board;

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

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// Turns the numbers of each line into boards.
pub struct Counter {
    layout: Layout,
    promised: Option<u64>,
    boards: u64,
    /// The board in progress, and how many rows it is to have, or 0 between boards.
    rows: Vec<u64>,
    length: usize,
    has_ended: bool,
}

impl Counter {
    pub fn new(layout: Layout) -> Self {
        Self { layout, promised: None, boards: 0, rows: Vec::new(), length: 0, has_ended: false }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The boards that this line completes.
    pub fn feed(&mut self, line: Board) -> Result<Vec<Board>> {
        match (self.layout, self.promised, line.rows()) {
            (Layout::Counted, None, &[count]) => self.promised = Some(count),
            (Layout::Counted, None, _) => {
                bail!("the first line should hold only the number of boards")
            }
            (Layout::Lines | Layout::Counted, ..) => {
                return self.count_board().map(|()| vec![line]);
            }
            (Layout::Cases | Layout::Sized, _, numbers) => return self.feed_numbers(numbers),
        }
        Ok(Vec::new())
    }

    /// Passes over a line that could not be read.
    pub fn skip(&mut self) -> Result<()> {
        let is_one_board = self.layout == Layout::Lines
            || self.layout == Layout::Counted && self.promised.is_some();
        ensure!(is_one_board, "the counts cannot be followed past this line");
        self.count_board()
    }

    pub fn finish(&self) -> Result<()> {
        let (found, length) = (self.rows.len(), self.length);
        ensure!(
            length == 0,
            "the count of the last board's rows is {length}, but the file ends after {found}"
        );
        let (found, promised) = (self.boards, self.promised.unwrap_or(self.boards));
        ensure!(
            found == promised,
            "the count of boards is {promised}, but the file ends after {found}"
        );
        Ok(())
    }

    fn feed_numbers(&mut self, numbers: &[u64]) -> Result<Vec<Board>> {
        let (mut boards, began_with_a_count) = (Vec::new(), self.length == 0);
        for &number in numbers {
            if self.has_ended {
                break;
            } else if self.length > 0 {
                self.rows.push(number);
                if self.rows.len() == self.length {
                    boards.push(mem::take(&mut self.rows).try_into()?);
                    self.length = 0;
                }
            } else if self.layout == Layout::Cases && self.promised.is_none() {
                self.promised = Some(number);
            } else if self.layout == Layout::Sized && number == 0 && began_with_a_count {
                self.has_ended = true;
            } else {
                ensure!(
                    began_with_a_count,
                    "the line has more numbers than its board's count of rows"
                );
                self.count_board()?;
                let most = Board::MAX_ROWS;
                ensure!(
                    (1..=most as u64).contains(&number),
                    "a count of {number} rows is not from 1 to the limit of {most}"
                );
                self.length = number as usize;
            }
        }
        Ok(boards)
    }

    fn count_board(&mut self) -> Result<()> {
        ensure!(
            self.promised != Some(self.boards),
            "the count of boards is {}, but there are more",
            self.boards
        );
        self.boards += 1;
        Ok(())
    }
}

/// Follows a file that is read a board a line, to see whether another layout fits it exactly.
pub struct Detector {
    fitting: Vec<Counter>,
    has_lone_number: bool,
}

impl Detector {
    pub fn new() -> Self {
        let layouts = [Layout::Cases, Layout::Counted, Layout::Sized];
        Self { fitting: layouts.map(Counter::new).into(), has_lone_number: false }
    }

    pub fn feed(&mut self, line: &Board) {
        self.has_lone_number |= line.rows().len() == 1;
        self.fitting.retain_mut(|counter| !counter.has_ended && counter.feed(line.clone()).is_ok());
    }

    pub fn fitting(&self) -> Option<Layout> {
        // Without a count on a line of its own, a board or two fit too easily by chance.
        let fewest = if self.has_lone_number { 1 } else { 3 };
        let fits = |counter: &&Counter| counter.boards >= fewest && counter.finish().is_ok();
        self.fitting.iter().find(fits).map(|counter| counter.layout)
    }
}
