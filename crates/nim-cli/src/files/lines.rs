//! Text from files and standard input, in any encoding and with any line ends that we accept.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use thiserror::Error;

/// A line this long is taken to have no end, so it stops the reading.
const ENDLESS_LINE: usize = 256_000_000;

/// A file's bytes, turned into UTF-8 if a byte-order mark says that they are UTF-16.
pub fn decoded(file: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    // Looking at one byte only, unlike the decoder, never waits for a second line to be typed.
    let mut file = BufReader::new(file);
    Ok(match file.fill_buf()? {
        [0xfe | 0xff, ..] => Box::new(DecodeReaderBytes::new(file)),
        _ => Box::new(file),
    })
}

#[derive(Debug, Error)]
#[error("the line is past the limit of {0} bytes")]
pub struct TooLong(usize);

/// A line without its end. Bytes that are not UTF-8 have become U+FFFD, which no parser accepts.
pub type Line = Result<String, TooLong>;

/// Reads lines that end in LF, CRLF or CR, in bounded memory.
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
        let (mut line, mut length) = (Vec::new(), 0);
        let end = loop {
            let buffer = self.source.fill_buf()?;
            let text = buffer.split(is_line_end).next().unwrap_or_default();
            let (used, end) = (text.len(), buffer.get(text.len()).copied());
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
            _ => Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into())),
        })
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
