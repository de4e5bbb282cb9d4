//! A small table as a spreadsheet saves it, whose header names the columns that are read.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result};
use regex::regex;

use crate::csv;
use crate::header::Header;

const MAX_BYTES: usize = 10_000_000;

#[derive(Debug)]
pub struct NamedColumns {
    text: String,
    /// Whether the file begins with the byte-order mark of UTF-8, which a spreadsheet may need.
    pub has_mark: bool,
    pub header: Header,
}

pub struct Record<'a> {
    pub line: u64,
    /// The cells as they are written, and the line end after them.
    pub written: Vec<&'a str>,
    pub end: &'a str,
    pub cells: Vec<String>,
}

/// A line below the header, with the cells that were asked for. An empty cell is `None`.
pub struct PickedCells<const N: usize> {
    pub line: u64,
    pub cells: [Option<String>; N],
}

impl NamedColumns {
    /// Takes for the header the first line that has the most of the `names`.
    pub fn open(path: &Path, names: &[&str]) -> Result<Self> {
        Self::open_by(path, |header| names.iter().filter(|name| header.has(name)).count())
    }

    /// Takes for the header the first line of several cells with the most `matches`. Where none has
    /// any, the widest stands in, so that an error can name its columns.
    pub fn open_by(path: &Path, matches: impl Fn(&Header) -> usize) -> Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let has_mark = file.fill_buf()?.starts_with("\u{feff}".as_bytes());
        let text = crate::text::whole(file, MAX_BYTES)?;
        let fit = |header: &Header, _: &str| {
            let width = csv::unpadded(&header.names).len();
            let matches = if width > 1 { matches(header) } else { 0 };
            let stand_in = if matches == 0 { width } else { 0 };
            (width > 0 && header.separator != ' ').then_some((matches, stand_in))
        };
        let header = Header::find(line_starts(&text), fit).context("it is empty, or no CSV")?;
        Ok(Self { text, has_mark, header })
    }

    /// The header's record, and those below it.
    pub fn records(&self) -> impl Iterator<Item = Result<Record<'_>>> {
        let mut starts = line_starts(&self.text).skip_while(|&(line, _)| line < self.header.line);
        iter::from_fn(move || {
            let (line, text) = starts.next().filter(|(_, text)| !text.is_empty())?;
            let record = self.record(line, text).with_context(|| format!("line {line}"));
            // A line break within a cell starts no record.
            let cells = record.iter().flat_map(|record| &record.written);
            starts.by_ref().take(cells.map(|cell| line_starts(cell).count() - 1).sum()).count();
            Some(record)
        })
    }

    fn record<'a>(&self, line: u64, text: &'a str) -> Result<Record<'a>> {
        let written = csv::written_cells(text, self.header.separator)?;
        let cells: Vec<_> = written.iter().map(|cell| csv::unquote(cell)).collect();
        csv::check_width(&cells, self.header.names.len())?;
        let after = &text[written.iter().map(|cell| cell.len() + 1).sum::<usize>() - 1..];
        let end = ["\r\n", "\r", "\n"].into_iter().find(|end| after.starts_with(end));
        Ok(Record { line, written, end: end.unwrap_or_default(), cells })
    }

    /// The cells in these `columns` of each line that is not empty. Past `most` lines and one more,
    /// the rest is not read.
    pub fn pick<const N: usize>(
        &self,
        columns: [Option<usize>; N],
        most: usize,
        note: impl Fn(u64, &str),
    ) -> Result<Vec<PickedCells<N>>> {
        let separator = self.header.separator;
        let pick = |Record { line, written, cells, .. }| {
            let text = written.join(&separator.to_string());
            csv::note_on_joined_lines(&text, separator).inspect(|text| note(line, text));
            let cell = |index: Option<usize>| cells.get(index?).filter(|it| !it.is_empty());
            PickedCells { line, cells: columns.map(|index| cell(index).cloned()) }
        };
        let is_empty = |record: &Record| csv::unpadded(&record.cells).is_empty();
        let below = self.records().skip(1).filter(|record| !record.as_ref().is_ok_and(is_empty));
        below.take(most + 1).map(|record| record.map(&pick)).collect()
    }
}

/// The number of each line, with all the text from there on.
fn line_starts(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let later = regex!("\r\n?|\n").find_iter(text).map(|end| &text[end.end()..]);
    (1..).zip(iter::once(text).chain(later))
}

/// A cell without the `.0` that a spreadsheet may add to a whole number.
pub fn without_zero_decimals(cell: &str) -> &str {
    let whole = regex!(r"^([0-9]+)[.,]0+$").captures(cell);
    whole.and_then(|found| found.get(1)).map_or(cell, |digits| digits.as_str())
}
