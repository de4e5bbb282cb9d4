//! The folder that a class's results go to.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Short enough for any file system, at four bytes a character.
const MAX_STEM_CHARS: usize = 50;

pub struct Folder {
    path: PathBuf,
    /// The files of an earlier run that this one replaces.
    replaced: Vec<PathBuf>,
}

impl Folder {
    /// Makes the folder, and checks that files with these names can be written to it.
    pub fn claim(path: &Path, names: impl Iterator<Item = String>, force: bool) -> Result<Self> {
        let check = || {
            ensure!(path.is_dir() || path.symlink_metadata().is_err(), "it is not a folder");
            fs::create_dir_all(path)?;
            tempfile::tempfile_in(path).map_err(|error| io::Error::from(error.kind()))?;
            let mut replaced = Vec::new();
            for name in names {
                let Ok(existing) = path.join(&name).symlink_metadata() else { continue };
                ensure!(!existing.is_dir(), "{name} there is a folder");
                ensure!(force, "{name} exists there; choose another folder, or add --force");
                replaced.push(path.join(name));
            }
            Ok(Self { path: path.into(), replaced })
        };
        check().with_context(|| format!("cannot write to {}", path.display()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes a new file. The first call removes those that are replaced, so that none is left
    /// stale, and no link among them leads a write elsewhere.
    pub fn write(
        &mut self,
        name: &str,
        contents: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<()> {
        for earlier in self.replaced.drain(..) {
            fs::remove_file(&earlier)
                .with_context(|| format!("cannot replace {}", earlier.display()))?;
        }
        let path = self.path.join(name);
        let written = File::create_new(&path).map(BufWriter::new).and_then(|mut file| {
            contents(&mut file)?;
            file.flush()
        });
        written.with_context(|| format!("cannot write {}", path.display()))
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
        let mut stems =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}_{number}")));
        stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    names.map(stem).collect()
}
