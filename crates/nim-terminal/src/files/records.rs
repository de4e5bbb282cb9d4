//! Game records on disk.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use nim_core::Record;
use nim_play::records::{MAX_BYTES, parse, too_large};
use nim_play::setup::Limits;

pub fn load(path: &Path) -> Result<Record> {
    let read = || {
        // UTF-16 takes two bytes for each of a record's, and two for its mark.
        let bytes = nim_files::read_at_most(path, 2 * MAX_BYTES + 2)?.with_context(too_large)?;
        let (json, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_damaged, "it is not UTF-8 or UTF-16 text");
        parse(&json, Limits::NONE)
    };
    read().with_context(|| format!("cannot open {}", path.display()))
}
