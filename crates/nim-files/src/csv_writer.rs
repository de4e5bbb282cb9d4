//! CSV in which foreign text stays text.

use std::io::{self, Write};

use nim_text::inert_in_spreadsheet;

#[derive(Debug)]
pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, header: &[&str]) -> io::Result<Self> {
        let mut csv = Self(csv::Writer::from_writer(out));
        csv.row(header)?;
        Ok(csv)
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) -> io::Result<()> {
        let written =
            self.0.write_record(cells.into_iter().map(|cell| inert_in_spreadsheet(cell.as_ref())));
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
