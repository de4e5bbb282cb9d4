//! The folder that a class's results go to.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use crate::save_file::same_file;

/// A stem of this length suits any file system, at four bytes a character.
const MAX_STEM_CHARS: usize = 50;

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The files of an earlier run that this one has not replaced so far.
    stale: HashSet<String>,
}

impl Folder {
    /// Makes the folder, and checks that files with these names can be written to it. Even with
    /// `force`, none of them may be one of the run's own `inputs`.
    pub fn claim(
        path: &Path,
        names: impl Iterator<Item = String>,
        inputs: &[&Path],
        force: bool,
    ) -> Result<Self> {
        let check = || {
            ensure!(path.is_dir() || path.symlink_metadata().is_err(), "it is not a folder");
            fs::create_dir_all(path)?;
            tempfile::tempfile_in(path).map_err(|error| io::Error::from(error.kind()))?;
            let mut stale = HashSet::new();
            for name in names {
                let Ok(existing) = path.join(&name).symlink_metadata() else { continue };
                ensure!(!existing.is_dir(), "{name} there is a folder");
                let is_input = inputs.iter().any(|input| same_file(input, &path.join(&name)));
                ensure!(!is_input, "{name} there is read by this run; choose another folder");
                ensure!(force, "{name} exists there; choose another folder, or add --force");
                stale.insert(name);
            }
            Ok(Self { path: path.into(), stale })
        };
        check().with_context(|| format!("cannot write to {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a file. An earlier one of that name stays until the new one is whole.
    pub fn write(
        &mut self,
        name: &str,
        contents: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
    ) -> Result<()> {
        let path = self.path.join(name);
        let mut bytes = Vec::new();
        self.stale.remove(name);
        let written = contents(&mut bytes).and_then(|()| super::replace(&path, &bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes the claimed files of an earlier run that have no successor.
    pub fn remove_stale_files(&self) -> Result<()> {
        self.stale.iter().map(|name| self.path.join(name)).try_for_each(|path| {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
        })
    }
}

/// For each name, the stem of a file name that is safe anywhere, and differs from the others even
/// where letter case does not count.
pub fn stems<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |name: &str| {
        let keep = |(index, c): (usize, char)| {
            if c.is_alphanumeric() || c == '-' && index > 0 { c } else { '_' }
        };
        let plain: String = name.chars().take(MAX_STEM_CHARS).enumerate().map(keep).collect();
        let plain = if is_device_on_windows(&plain) { plain + "_" } else { plain };
        let mut stems =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}_{number}")));
        stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    names.map(stem).collect()
}

/// Windows takes these names for devices, whatever extension follows.
fn is_device_on_windows(stem: &str) -> bool {
    let stem = stem.to_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    matches!(port, Some("com" | "lpt")) || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}
