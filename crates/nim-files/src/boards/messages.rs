//! The notes and the bad lines of a file.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Error, Result};

#[derive(Debug)]
pub struct Messages<'a, W> {
    /// Where the answers go.
    pub out: &'a mut W,
    /// Where the notes and the errors go.
    pub show: fn(&str),
    pub file_name: &'a str,
    /// The number of the line that messages are about.
    pub line: u64,
    pub bad_lines: u64,
}

impl<W: Write> Messages<'_, W> {
    pub fn place(&self) -> String {
        format!("{}, line {}", self.file_name, self.line)
    }

    pub fn note(&mut self, text: impl Display) {
        self.print("note", text);
    }

    pub fn bad_line(&mut self, cause: Error) {
        self.bad_lines += 1;
        self.print("error", nim_text::excerpt(&format!("{cause:#}"), 400));
    }

    /// The flush keeps answers and messages in order. If it fails, so will the next one.
    fn print(&mut self, kind: &str, text: impl Display) {
        let _ = self.out.flush();
        (self.show)(&format!("{kind}: {}: {text}", self.place()));
    }
}

/// Takes the one reply to a board of a file.
#[derive(Debug)]
pub struct Reply<'a, 'out, W>(pub(super) &'a mut Messages<'out, W>);

impl<'a, W: Write> Reply<'a, '_, W> {
    /// Accepts the board, and gives the place for its answer.
    pub fn accept(self) -> &'a mut W {
        self.0.out
    }

    /// Makes the board's line a bad one. The reading goes on, and fails at the end.
    pub fn refuse(self, cause: Error) -> Result<()> {
        self.0.bad_line(cause);
        Ok(())
    }
}
