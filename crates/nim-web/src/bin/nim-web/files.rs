//! Reads the crate's own files and writes the results, with errors that name the file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The path of a file or folder of this crate.
pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The names of the files in one of this crate's folders that have this extension, in order.
pub fn names_in(folder: &str, extension: &str) -> Result<Vec<String>> {
    let entries =
        fs::read_dir(in_crate(folder)).with_context(|| format!("cannot read {folder}"))?;
    let mut names = Vec::new();
    for entry in entries {
        names.extend(entry?.file_name().into_string());
    }
    // An editor may leave hidden files beside the one that it has open.
    names.retain(|name| name.ends_with(extension) && !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// The text of one of this crate's files.
pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(in_crate(path)).with_context(|| format!("cannot read {path}"))
}

pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}
