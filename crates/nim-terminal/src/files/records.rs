//! Game records on disk.

use std::path::Path;

use anyhow::{Context, Result};
use nim_files::read_text;
use nim_play::game::{BoardLimits, Record};

/// Opens a record of either version, and checks each of its moves.
pub fn load(path: &Path) -> Result<Record> {
    let read = || Record::parse(&read_text(path, Record::MAX_BYTES)?, BoardLimits::NONE);
    read().with_context(|| format!("cannot open {}", path.display()))
}
