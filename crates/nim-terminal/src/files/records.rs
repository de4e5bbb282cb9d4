//! Game records on disk.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nim_play::game::{BoardLimits, Record};

/// Opens a record of either version, and checks each of its moves.
pub fn load(path: &Path) -> Result<Record> {
    let read = || {
        // UTF-16 takes two bytes for each of a record's, and two for its mark.
        let bytes = nim_files::read_at_most(path, 2 * Record::MAX_BYTES + 2)?;
        let bytes = bytes.with_context(Record::too_large)?;
        let (json, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_damaged, "it is not UTF-8 or UTF-16 text");
        Record::parse(&json, BoardLimits::NONE)
    };
    read().with_context(|| format!("cannot open {}", path.display()))
}
