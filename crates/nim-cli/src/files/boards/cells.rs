//! The cells of one line.

use std::io::{Cursor, SeekFrom};

use anyhow::{Result, ensure};
use csv::{Position, Reader, ReaderBuilder, StringRecord};

pub const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// Room for the most rows, and other columns beside them.
const MAX_CELLS: usize = 1_100_000;

/// Splits lines at one separator, or at spaces.
pub struct Splitter {
    separator: Option<char>,
    /// `None` between plain spaces, of which a run is one gap.
    reader: Option<Reader<Cursor<String>>>,
}

impl Splitter {
    /// For a separator that `line` has outside quotes, and if possible its `header` too. A comma
    /// comes last, as it may be decimal.
    pub fn suiting(line: &str, header: &str) -> Self {
        let is_used =
            |&separator: &char| line.split('"').step_by(2).any(|part| part.contains(separator));
        let used = SEPARATORS
            .into_iter()
            .filter(is_used)
            .min_by_key(|&separator| !header.contains(separator));
        let reader = used.or(line.contains('"').then_some(' ')).map(|separator| {
            let mut builder = ReaderBuilder::new();
            builder
                .has_headers(false)
                .flexible(true)
                .delimiter(separator as u8)
                .from_reader(Cursor::default())
        });
        Self { separator: used, reader }
    }

    pub fn splits_at_spaces(&self) -> bool {
        self.separator.is_none()
    }

    /// The cells, trimmed and without their quotes.
    pub fn split(&mut self, line: &str) -> Result<Vec<String>> {
        let pieces = match self.separator {
            Some(separator) => line.split(separator).count(),
            None => line.split(|c: char| c.is_ascii_whitespace()).count(),
        };
        ensure!(pieces <= MAX_CELLS, "the line is past the limit of {MAX_CELLS} cells");
        let Some(reader) = &mut self.reader else {
            return Ok(line.split_ascii_whitespace().map(Into::into).collect());
        };
        // A reader is slow to build, so one is used for every line.
        *reader.get_mut() = Cursor::new(format!("{line}\n"));
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        let mut record = StringRecord::new();
        reader.read_record(&mut record)?;
        ensure!(!record.as_slice().ends_with('\n'), "a quote is not closed");
        Ok(record.iter().map(|cell| cell.trim().trim_matches('"').into()).collect())
    }
}

/// The cells without the empty ones at their end, with which spreadsheets pad a short row.
pub fn unpadded<T: AsRef<str>>(cells: &[T]) -> &[T] {
    &cells[..cells.iter().rposition(|cell| !cell.as_ref().is_empty()).map_or(0, |last| last + 1)]
}

/// The first cells at any separator, for a look at a line whose own is not known yet.
pub fn rough_cells(line: &str) -> impl Iterator<Item = &str> {
    /// Enough to tell text from data, however long the line.
    const CELLS: usize = 1000;
    line.split(SEPARATORS).take(CELLS).map(|cell| cell.trim().trim_matches('"'))
}
