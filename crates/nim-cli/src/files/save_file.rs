//! A save replaces its file whole, or leaves it as it was.

use std::fs::{File, Metadata};
use std::io::{ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use nim_core::Record;

use super::{draft::Draft, records};

const EXISTS: &str = "it exists; choose another name, or start with --force";

/// A place that a record may be saved to.
pub struct SaveFile {
    /// As the user gave it.
    name: PathBuf,
    /// With links followed, so that saving replaces a link's target and not the link.
    target: PathBuf,
    /// The file as we last saw it. Any other file there is somebody else's work.
    seen: Option<Stamp>,
}

/// A file's size and time of change.
type Stamp = (u64, Option<SystemTime>);

fn stamp(file: &Metadata) -> Stamp {
    (file.len(), file.modified().ok())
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

    pub fn write(&mut self, record: &Record) -> Result<()> {
        self.replace(&(record.to_json() + "\n")).with_context(|| self.failure())
    }

    /// Fails if the file is no longer as we last saw it, and says whether it is there.
    pub fn is_intact(&self) -> Result<bool> {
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
        if let Ok(existing) = self.name.metadata() {
            ensure!(existing.is_file(), "it is not a regular file");
            ensure!(may_replace, EXISTS);
            self.check_rights(&existing)?;
            self.target = self.name.canonicalize()?;
            self.seen = Some(stamp(&existing));
        }
        self.draft(None).map(drop)
    }

    /// A rename needs no right to the file that it replaces, so that is tried out.
    fn check_rights(&self, existing: &Metadata) -> Result<()> {
        ensure!(!existing.permissions().readonly(), "it is read-only");
        File::options().write(true).open(&self.target).map(drop).context("you may not write to it")
    }

    fn existing(&self) -> Result<Option<Metadata>> {
        let Ok(existing) = self.target.metadata() else { return Ok(None) };
        ensure!(self.seen.is_some(), EXISTS);
        ensure!(self.seen == Some(stamp(&existing)), "something else has changed it");
        Ok(Some(existing))
    }

    fn replace(&mut self, json: &str) -> Result<()> {
        records::check_limits(json)?;
        let mut draft = self.draft(self.existing()?.as_ref())?;
        draft.file.write_all(json.as_bytes())?;
        draft.file.sync_all()?;
        // The slow part is done, so little time is left for the file to change after this look.
        let (existing, saved) = (self.existing()?, stamp(&draft.file.metadata()?));
        existing.iter().try_for_each(|existing| self.check_rights(existing))?;
        match draft.publish(&self.target, existing.is_some()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(EXISTS),
            published => published?,
        }
        self.seen = Some(saved);
        Ok(())
    }

    fn draft(&self, existing: Option<&Metadata>) -> Result<Draft> {
        let folder = match self.target.parent() {
            Some(folder) if folder.as_os_str().is_empty() => Path::new("."),
            Some(folder) if folder.is_dir() => folder,
            Some(folder) => bail!("there is no folder {}", folder.display()),
            None => bail!("it is not a file name"),
        };
        Ok(Draft::new(folder, existing)?)
    }

    fn failure(&self) -> String {
        format!("cannot save to {}", self.name.display())
    }
}

pub fn same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
