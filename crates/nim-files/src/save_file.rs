//! A save replaces its file whole, or leaves it as it was.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};

use super::draft::{Draft, folder_of};

const EXISTS: &str = "it exists; choose another name, or start with --force";

/// A place that a game may be saved to.
#[derive(Debug)]
pub struct SaveFile {
    /// The path as the user gave it.
    name: PathBuf,
    /// The path with links followed, so that saving replaces a link's target and not the link.
    target: PathBuf,
    /// The file as we last saw it. Any other file there is somebody else's work.
    seen: Option<Version>,
}

/// Enough of a file's metadata to tell whether a file has changed.
#[derive(Debug, PartialEq)]
struct Version {
    size: u64,
    modified: Option<SystemTime>,
}

impl Version {
    fn of(file: &Metadata) -> Self {
        Self { size: file.len(), modified: file.modified().ok() }
    }
}

impl SaveFile {
    /// Checks that `path` can be saved to, without changing anything there.
    pub fn claim(path: &Path, may_replace: bool) -> Result<Self> {
        let mut file = Self { name: path.into(), target: path.into(), seen: None };
        file.check(may_replace).with_context(|| file.failure())?;
        Ok(file)
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    pub fn is_at(&self, path: &Path) -> bool {
        same_file(&self.target, path)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.replace(bytes).with_context(|| self.failure())
    }

    /// Fails if the file is no longer as we last saw it, and says whether it is there.
    pub fn exists_unchanged(&self) -> Result<bool> {
        self.existing().map(|file| file.is_some()).with_context(|| self.failure())
    }

    fn check(&mut self, may_replace: bool) -> Result<()> {
        let names_a_folder = self.name.to_string_lossy().ends_with(path::is_separator);
        ensure!(!names_a_folder, "it names a folder; add the name of a file");
        if let Ok(destination) = self.name.read_link() {
            ensure!(
                self.name.exists(),
                "it is a link to {}, which does not exist",
                destination.display()
            );
        }
        ensure!(self.name.parent().is_some(), "it is not a file name");
        self.check_folder()?;
        match self.name.metadata() {
            Ok(existing) => {
                ensure!(existing.is_file(), "it is not a regular file");
                ensure!(may_replace, EXISTS);
                self.check_rights(&existing)?;
                self.target = self.name.canonicalize()?;
                self.seen = Some(Version::of(&existing));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        Ok(try_saving_in(folder_of(&self.target))?)
    }

    fn check_folder(&self) -> Result<()> {
        let folder = folder_of(&self.target);
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        Ok(())
    }

    /// A rename needs no right to the file that it replaces, so that is tried out.
    fn check_rights(&self, existing: &Metadata) -> Result<()> {
        ensure!(!existing.permissions().readonly(), "it is read-only");
        File::options().write(true).open(&self.target).map(drop).context("you may not write to it")
    }

    fn existing(&self) -> Result<Option<Metadata>> {
        let Ok(existing) = self.target.metadata() else { return Ok(None) };
        ensure!(self.seen.is_some(), EXISTS);
        ensure!(self.seen == Some(Version::of(&existing)), "something else has changed it");
        Ok(Some(existing))
    }

    fn replace(&mut self, bytes: &[u8]) -> Result<()> {
        self.check_folder()?;
        let earlier = self.existing()?;
        let draft = Draft::new(&self.target, bytes, earlier.as_ref())?;
        // The slow part is done, so little time is left for the file to change after this look.
        let existing = self.existing()?;
        existing.iter().try_for_each(|existing| self.check_rights(existing))?;
        match draft.publish(existing.is_some()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(EXISTS),
            published => published?,
        }
        // Some file systems set the time of a file only when it is closed, as it is by now.
        self.seen = Some(Version::of(&self.target.metadata()?));
        Ok(())
    }

    /// The start of any error about this file.
    pub fn failure(&self) -> String {
        format!("cannot save to {}", self.name.display())
    }
}

/// Takes the steps of a first save and of a later one, on a temporary file.
fn try_saving_in(folder: &Path) -> io::Result<()> {
    let trial = folder.join(format!(".tmp{:016x}", rand::random::<u64>()));
    Draft::new(&trial, b"{}", None)?.publish(false)?;
    let replaced = super::replace(&trial, b"{}");
    // A real save removes nothing, so it does not depend on this.
    let _ = fs::remove_file(&trial);
    replaced
}

pub fn same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
