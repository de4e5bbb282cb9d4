//! Bytes as text. A file is UTF-8, or UTF-16 with a byte-order mark.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use thiserror::Error;

/// Why a file's text could not be had.
#[derive(Debug, Error)]
pub enum TextError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is past the limit of {0} bytes")]
    TooLarge(usize),
    #[error("it is not UTF-8 or UTF-16: save it as UTF-8, or in a spreadsheet as \"CSV UTF-8\"")]
    Encoding,
}

/// The whole text of a file, which may have `most` bytes as UTF-8.
pub fn read_text(path: &Path, most: usize) -> Result<String, TextError> {
    whole(File::open(path)?, most)
}

pub fn whole(source: impl Read, most: usize) -> Result<String, TextError> {
    // UTF-16 takes up to twice the bytes, and two for its mark.
    let mut bytes = Vec::new();
    let is_cut = source.take(2 * most as u64 + 3).read_to_end(&mut bytes)? > 2 * most + 2;
    match encoding_rs::UTF_8.decode(&bytes) {
        _ if is_cut => Err(TextError::TooLarge(most)),
        // UTF-16 without its mark passes for UTF-8 that is full of NULs.
        (text, _, is_damaged) if is_damaged || text.contains('\0') => Err(TextError::Encoding),
        (text, ..) if text.len() > most => Err(TextError::TooLarge(most)),
        (text, ..) => Ok(text.into()),
    }
}

/// A stream as UTF-8. The decoder waits for three bytes, which would keep a first line of `5` from
/// its answer, so what begins in ASCII passes it by.
pub fn stream<'a>(mut source: impl BufRead + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    let is_plain = source.fill_buf()?.first().is_none_or(u8::is_ascii);
    Ok(if is_plain { Box::new(source) } else { Box::new(DecodeReaderBytes::new(source)) })
}

/// Whether a line of a [`stream`] was in another encoding.
pub fn is_garbled(line: &str) -> bool {
    line.contains([char::REPLACEMENT_CHARACTER, '\0'])
}
