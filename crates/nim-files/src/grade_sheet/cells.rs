//! CSV as places in a file, so that one cell can be replaced and every other byte kept.

use std::ops::Range;

use anyhow::{Result, bail};

use crate::csv::{MAX_CELLS, Malformed};

/// The cells of one record, each with its quotes.
pub struct CellPlaces {
    pub line: u64,
    pub cells: Vec<Range<usize>>,
}

/// The records of `bytes`, which may be in any encoding that has ASCII in it. The first error ends
/// the records.
pub fn records(bytes: &[u8], separator: u8) -> impl Iterator<Item = Result<CellPlaces>> {
    let mut start = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
    let mut line = 1;
    std::iter::from_fn(move || {
        if start >= bytes.len() {
            return None;
        }
        let record = record_at(bytes, start, separator, line);
        let end =
            record.as_ref().ok().and_then(|own| own.cells.last()).map_or(bytes.len(), |it| it.end);
        line += 1 + bytes[start..end].iter().filter(|&&byte| byte == b'\n').count() as u64;
        start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(record)
    })
}

fn record_at(bytes: &[u8], mut start: usize, separator: u8, line: u64) -> Result<CellPlaces> {
    let ends_cell = |byte: &u8| [separator, b'\r', b'\n'].contains(byte);
    let mut cells = Vec::new();
    while cells.len() < MAX_CELLS {
        let rest = &bytes[start..];
        let quoted = match regex::bytes::regex!(r#"(?-u)^"([^"]|"")*""#).find(rest) {
            None if rest.starts_with(b"\"") => bail!("line {line}: {}", Malformed::UnclosedQuote),
            found => found.map_or(0, |found| found.len()),
        };
        let unquoted = rest[quoted..].split(ends_cell).next().unwrap_or_default();
        if quoted > 0 && !unquoted.trim_ascii().is_empty() {
            bail!("line {line}: {}", Malformed::TextAfterQuote);
        }
        let end = start + quoted + unquoted.len();
        cells.push(start..end);
        if bytes.get(end) != Some(&separator) {
            return Ok(CellPlaces { line, cells });
        }
        start = end + 1;
    }
    bail!("line {line}: {}", Malformed::TooManyCells)
}

impl CellPlaces {
    /// The text of a cell, trimmed and without its quotes. A cell that the record lacks is empty.
    pub fn text(&self, bytes: &[u8], column: usize) -> String {
        let cell = self.cells.get(column).map_or(&[][..], |place| &bytes[place.clone()]);
        let cell = String::from_utf8_lossy(cell);
        match cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) => inside.trim().replace("\"\"", "\""),
            None => cell.trim().into(),
        }
    }

    pub fn texts(&self, bytes: &[u8]) -> Vec<String> {
        (0..self.cells.len()).map(|column| self.text(bytes, column)).collect()
    }
}
