#![doc = include_str!("../README.md")]

pub mod boards;
mod csv;
pub mod csv_writer;
mod draft;
pub mod exceptions;
pub mod folder;
pub mod grade_sheet;
mod header;
pub mod lines;
mod named_columns;
pub mod roster;
pub mod save_file;
mod text;

use std::io;
use std::path::Path;

pub use text::{TextError, read_text};

/// Puts `bytes` at `path` atomically: after a crash it holds the old file or the new one, whole.
/// An existing file's permissions are kept. A link is replaced, and not followed.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.symlink_metadata().ok().filter(|existing| existing.is_file());
    draft::Draft::new(path, bytes, existing.as_ref())?.publish(true)
}
