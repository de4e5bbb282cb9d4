#![doc = include_str!("../README.md")]

pub mod boards;
mod csv;
pub mod csv_writer;
mod draft;
pub mod exceptions;
pub mod folder;
pub mod grade_sheet;
pub mod lines;
mod named_columns;
pub mod roster;
pub mod save_file;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file's bytes, or `None` if it has more than `most`.
pub fn read_at_most(path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

/// Puts `bytes` at `path` atomically: after a crash it holds the old file or the new one, whole.
/// An existing file's permissions are kept. A link is replaced, and not followed.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.symlink_metadata().ok().filter(|existing| existing.is_file());
    draft::Draft::new(path, bytes, existing.as_ref())?.publish(true)
}
