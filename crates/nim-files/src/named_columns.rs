//! A small table as a spreadsheet saves it, whose header names the columns that are read.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nim_text::quoted;

use crate::csv::{self, Malformed};

const MAX_BYTES: usize = 10_000_000;
/// How far down a header is looked for, which is more lines than any title has.
pub const HEADER_SEARCH_LINES: usize = 100;

pub struct NamedColumns {
    bytes: Vec<u8>,
    separator: char,
    pub header: Vec<String>,
    pub header_line: u64,
}

/// A line below the header, with the cells that were asked for. An empty cell is `None`.
pub struct PickedCells<const N: usize> {
    pub line: u64,
    pub cells: [Option<String>; N],
}

struct CsvRecord {
    line: u64,
    separator: char,
    text: String,
    cells: Result<Vec<String>, Malformed>,
}

impl NamedColumns {
    /// Takes for the header the first record that has the most of the `names`, under whichever
    /// separator does that.
    pub fn open(path: &Path, names: &[&str]) -> Result<Self> {
        let bytes = read_table(path)?;
        let missing = |record: &CsvRecord| {
            let has = |name| record.cells.iter().flatten().any(|cell| is_named(cell, name));
            names.iter().filter(|name| !has(name)).count()
        };
        // Of equals the first wins, and that should be the comma.
        let separators = csv::SEPARATORS.into_iter().rev();
        let candidates = separators.flat_map(|own| records(&bytes, own).take(HEADER_SEARCH_LINES));
        let best = candidates.min_by_key(|record| (missing(record), record.line));
        let CsvRecord { line, separator, cells, .. } = best.context("it is empty")?;
        let header = cells.with_context(|| format!("line {line}"))?;
        Ok(Self { bytes, separator, header, header_line: line })
    }

    /// The index of the column with this name, in any letter case.
    pub fn column(&self, name: &str) -> Result<Option<usize>> {
        let mut columns =
            (0..self.header.len()).filter(|&index| is_named(&self.header[index], name));
        let first = columns.next();
        let line = self.header_line;
        ensure!(
            columns.next().is_none(),
            "line {line}: the header has more than one column {name:?}"
        );
        Ok(first)
    }

    /// The words for a column that the header lacks.
    pub fn lacks(&self, name: &str) -> String {
        format!("line {}: the header has no column {}", self.header_line, quoted(name))
    }

    /// The cells in these `columns` of each line that is not empty. Past `most` lines and one more,
    /// the rest is not read.
    pub fn pick<const N: usize>(
        &self,
        columns: [Option<usize>; N],
        most: usize,
        note: impl Fn(u64, &str),
    ) -> Result<Vec<PickedCells<N>>> {
        let pick = |CsvRecord { line, text, cells, .. }| {
            let cells =
                cells.and_then(|own| csv::check_width(&own, self.header.len()).map(|()| own));
            let cells = cells.with_context(|| format!("line {line}"))?;
            csv::note_on_joined_lines(&text, self.separator).inspect(|text| note(line, text));
            let cells =
                columns.map(|index| cells.get(index?).filter(|own| !own.is_empty()).cloned());
            ensure!(
                !cells.iter().flatten().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)),
                "line {line} is in another encoding than UTF-8 or UTF-16: save the file as CSV UTF-8"
            );
            Ok(PickedCells { line, cells })
        };
        let below = records(&self.bytes, self.separator).filter(|own| own.line > self.header_line);
        below.take(most + 1).map(pick).collect()
    }
}

/// The bytes of a table that is read whole.
pub fn read_table(path: &Path) -> Result<Vec<u8>> {
    crate::read_at_most(path, MAX_BYTES)?
        .with_context(|| format!("it is past the limit of {MAX_BYTES} bytes"))
}

pub fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase() == name.to_lowercase()
}

/// A cell without the `.0` that a spreadsheet may add to a whole number.
pub fn without_zero_decimals(cell: &str) -> &str {
    let whole = regex::regex!(r"^([0-9]+)[.,]0+$").captures(cell);
    whole.and_then(|found| found.get(1)).map_or(cell, |digits| digits.as_str())
}

/// The records that are not empty. The bytes are in memory and within a line's limit, so reading
/// cannot fail.
fn records(bytes: &[u8], separator: char) -> impl Iterator<Item = CsvRecord> {
    let mut reader = csv::Reader::new(bytes);
    let all = std::iter::from_fn(move || {
        let first_line = reader.next_line().ok()??.ok()?;
        let line = reader.line_number();
        let text = reader.complete_record(&first_line, separator).ok()?;
        Some(CsvRecord { line, separator, cells: csv::split(&text, separator), text })
    });
    all.filter(|record| !record.cells.as_ref().is_ok_and(|cells| csv::unpadded(cells).is_empty()))
}
