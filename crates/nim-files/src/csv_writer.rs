//! CSV in which foreign text stays text.

use std::io::{self, Write};

use nim_text::escape;

#[derive(Debug)]
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, header: &[&str]) -> io::Result<Self> {
        let mut csv = Self(csv::Writer::from_writer(out));
        csv.row(header)?;
        Ok(csv)
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        let written = self.0.write_record(cells.into_iter().map(|cell| as_text(cell.as_ref())));
        // The plain conversion would hide that the reader has gone.
        written.map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Puts a `'` wherever a spreadsheet could take the text for a formula, as OWASP advises. That is at
/// the start, and after a comma or a semicolon, since the file may be split at either. Tabs and
/// line breaks are spelt out, so they cannot start a cell.
fn as_text(cell: &str) -> String {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    if !cell.contains(FORMULA_STARTS) {
        return escape(cell);
    }
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(FORMULA_STARTS) { format!("'{}", escape(part)) } else { escape(part) }
    };
    cell.split_inclusive([',', ';']).map(guard).collect()
}
