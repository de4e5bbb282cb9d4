//! The lines of a stream, with any line ends.

use std::io::{self, BufRead, BufReader, Read};
use std::string::FromUtf8Error;

use thiserror::Error;

/// A line this long is taken to have no end, so it stops the reading.
const ENDLESS_LINE: usize = 256_000_000;

#[derive(Debug, Error)]
#[error("the line is past the limit of {0} bytes")]
pub struct TooLong(usize);

/// A line without its end. Bytes that are not UTF-8 have become U+FFFD, which no parser accepts.
pub type Line = Result<String, TooLong>;

/// Reads lines that end in LF, CRLF or CR, in bounded memory.
#[derive(Debug)]
pub struct Lines<R> {
    source: BufReader<R>,
    limit: usize,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, limit: usize) -> Self {
        Self { source: BufReader::new(source), limit, after_cr: false }
    }

    /// Whether reading the next line might have to wait for whoever writes it.
    pub fn may_wait(&self) -> bool {
        !self.source.buffer().iter().skip(1).any(is_line_end)
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if self.after_cr && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = Vec::new();
        let mut length = 0;
        let end = loop {
            let buffer = self.source.fill_buf()?;
            let text = buffer.split(is_line_end).next().unwrap_or_default();
            let used = text.len();
            let end = buffer.get(used).copied();
            length += used;
            if length <= self.limit {
                line.extend_from_slice(text);
            } else if length > ENDLESS_LINE {
                return Err(io::Error::other(TooLong(self.limit)));
            }
            self.source.consume(used + usize::from(end.is_some()));
            if end.is_some() || used == 0 {
                break end;
            }
        };
        self.after_cr = end == Some(b'\r');
        Ok(match length {
            0 if end.is_none() => None,
            _ if length > self.limit => Some(Err(TooLong(self.limit))),
            _ => Some(Ok(into_text(line))),
        })
    }
}

/// The line without any byte-order mark, of which files that were joined have several.
fn into_text(line: Vec<u8>) -> String {
    let lossy = |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into();
    let text = String::from_utf8(line).unwrap_or_else(lossy);
    if text.starts_with('\u{feff}') { text.trim_start_matches('\u{feff}').into() } else { text }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
