//! The files that a game keeps: its records, and the player's progress.

pub mod progress_file;
pub mod records;
pub mod saves;

use std::path::{Path, PathBuf};

/// For `game.json` and the label `-`, the first of `game-2.json`, `game-3.json` and so on that does
/// not exist. The numbers begin at `first`.
pub(crate) fn free_neighbour(path: &Path, label: &str, first: u64) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("{label}{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        path.with_file_name(name)
    };
    let free = (first..).map(numbered).find(|path| path.symlink_metadata().is_err());
    free.expect("a folder holds fewer than 2^64 files")
}
