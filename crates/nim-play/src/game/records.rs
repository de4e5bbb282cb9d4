//! Game records from text that may be anything, and their limits.

use anyhow::{Result, ensure};
use nim_core::{Board, Record};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::setup::Limits;

/// Room for the most moves at their largest.
pub const MAX_BYTES: usize = 50_000_000;
/// Unknown fields are kept, and can take a hundred times more memory than their text.
const MAX_BYTES_BESIDES_MOVES: usize = 1_000_000;

/// Reads a record. A board past the `limits` is refused before its rules are prepared.
pub fn parse(json: &str, limits: Limits) -> Result<Record> {
    #[derive(Deserialize)]
    struct Outline {
        board: Board,
    }

    check_byte_limits(json)?;
    if let Ok(Outline { board }) = serde_json::from_str(json) {
        limits.check(&board)?;
    }
    Ok(Record::from_json(json)?)
}

/// Both loading and saving pass through here, so that whatever is saved opens again.
pub fn check_byte_limits(json: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Outline<'a> {
        #[serde(borrow)]
        moves: &'a RawValue,
    }

    ensure!(json.len() <= MAX_BYTES, too_large());
    let besides_moves = match serde_json::from_str(json.trim_start_matches('\u{feff}')) {
        Ok(Outline { moves }) => json.len() - moves.get().len(),
        Err(error) if error.is_data() => json.len(),
        // The loader names the damage in broken JSON, and keeps none of it.
        Err(_) => 0,
    };
    ensure!(
        besides_moves <= MAX_BYTES_BESIDES_MOVES,
        "the record is past the limit of {MAX_BYTES_BESIDES_MOVES} bytes besides its moves"
    );
    Ok(())
}

pub fn too_large() -> String {
    format!("the record is past the limit of {MAX_BYTES} bytes")
}
