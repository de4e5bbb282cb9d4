//! The notes and the bad lines of a file. Lines that all fail alike get one message.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anyhow::{Error, Result, bail, ensure};

const MAX_HELD_ERRORS: usize = 1000;
const ADVICE: &str = "if a column is no row, pick the rows with --columns, by name or by number";

pub struct Messages<'a, W: Write> {
    /// Where the answers go.
    pub out: &'a mut W,
    /// Where the notes and the errors go.
    show: fn(&str),
    pub file_name: String,
    /// The number of the line that messages are about.
    pub line: u64,
    bad_lines: u64,
    /// The errors that are not printed yet, for as long as every line has failed alike.
    held: Option<Vec<String>>,
}

impl<'a, W: Write> Messages<'a, W> {
    pub fn new(file_name: String, out: &'a mut W, show: fn(&str)) -> Self {
        Self { out, show, file_name, line: 0, bad_lines: 0, held: Some(Vec::new()) }
    }

    pub fn place(&self) -> String {
        format!("{}, line {}", self.file_name, self.line)
    }

    pub fn note(&mut self, text: impl Display) {
        self.print(format!("note: {}: {text}", self.place()));
    }

    pub fn bad_line(&mut self, cause: Error) {
        let error = format!("{}: {}", self.place(), nim_text::excerpt(&format!("{cause:#}"), 400));
        if self.held.iter().flatten().take(1).any(|first| ending(first) != ending(&error)) {
            self.stop_holding();
        }
        self.bad_lines += 1;
        match &mut self.held {
            Some(held) => held.extend((held.len() < MAX_HELD_ERRORS).then_some(error)),
            None => self.print(format!("error: {error}")),
        }
    }

    pub fn stop_holding(&mut self) {
        let Some(held) = self.held.take() else { return };
        let more = self.bad_lines - held.len() as u64;
        let rest = (more > 0).then(|| format!("the lines after it failed alike: {more} more"));
        held.into_iter().chain(rest).for_each(|error| self.print(format!("error: {error}")));
    }

    /// Whoever sends a line at a time may be waiting for its answer or its error.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.bad_lines == 1 {
            self.stop_holding();
        }
        self.out.flush()
    }

    /// Fails if any line was bad.
    pub fn finish(&mut self, picks_columns: bool) -> Result<()> {
        self.flush()?;
        let count = nim_text::count(self.bad_lines, "bad line");
        if let Some([first, ..]) = self.held.take().as_deref() {
            bail!("{first}; all {count} fail alike; {ADVICE}");
        }
        let advice = if picks_columns { String::new() } else { format!("; {ADVICE}") };
        ensure!(self.bad_lines == 0, "{} has {count}{advice}", self.file_name);
        Ok(())
    }

    /// The flush keeps answers and messages in order. If it fails, so will the next one.
    fn print(&mut self, message: String) {
        let _ = self.out.flush();
        (self.show)(&message);
    }
}

impl<W: Write> Drop for Messages<'_, W> {
    fn drop(&mut self) {
        self.stop_holding();
    }
}

/// Takes the one reply to a board of a file.
pub struct Reply<'a, 'out, W: Write>(pub(super) &'a mut Messages<'out, W>);

impl<'a, W: Write> Reply<'a, '_, W> {
    /// Accepts the board: reports any errors that were held back, and gives the place for its answer.
    pub fn accept(self) -> &'a mut W {
        self.0.stop_holding();
        self.0.out
    }

    /// Makes the board's line a bad one. The reading goes on, and fails at the end.
    pub fn refuse(self, cause: Error) -> Result<()> {
        self.0.bad_line(cause);
        Ok(())
    }
}

impl<W: Write> fmt::Debug for Reply<'_, '_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reply").field(&self.0.place()).finish()
    }
}

/// The words of an error after its last quoted cell or number.
fn ending(error: &str) -> Option<&str> {
    error.rsplit(|c: char| c == '"' || c.is_ascii_digit()).next()
}
