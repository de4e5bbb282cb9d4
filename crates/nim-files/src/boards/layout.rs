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

/// Follows a file whose numbers are all read as rows, for signs that some are counts or an index.
pub struct Hints {
    fitting: Vec<Counter>,
    has_lone_number: bool,
    lines: u64,
    /// The numbers, of 0 and 1, from which the first column has counted up so far.
    index_starts: Vec<u64>,
}

impl Hints {
    pub fn new() -> Self {
        let fitting = [Layout::Cases, Layout::Counted, Layout::Sized].map(Counter::new).into();
        Self { fitting, has_lone_number: false, lines: 0, index_starts: vec![0, 1] }
    }

    pub fn feed(&mut self, line: &Board) {
        self.has_lone_number |= line.rows().len() == 1;
        self.fitting
            .retain_mut(|counter| !counter.has_ended && counter.feed(Some(line.clone())).is_ok());
        self.index_starts.retain(|start| line.rows()[0] == start + self.lines);
        self.lines += 1;
    }

    pub fn layout_note(&self) -> Option<String> {
        // Without a count on a line of its own, a board or two fit too easily by chance.
        let fewest = if self.has_lone_number { 1 } else { 3 };
        let fits = |counter: &&Counter| counter.finish().is_ok_and(|boards| boards >= fewest);
        let name = format!("{:?}", self.fitting.iter().find(fits)?.layout).to_lowercase();
        Some(format!("read a board a line, but the numbers fit --layout {name}, which has counts"))
    }

    /// `skips_index` says that the numbers came from the second column on.
    pub fn index_note(&self, skips_index: bool) -> Option<String> {
        let counts_up = !self.index_starts.is_empty() && self.lines > 1 && !self.has_lone_number;
        let (place, rest) = if skips_index { ("second", "3-") } else { ("first", "2-") };
        counts_up.then(|| {
            format!("the {place} column counts up and may be an index, which --columns {rest} leaves out")
        })
    }
}
