//! A save replaces its file whole, or leaves it as it was.

use std::fs::{File, Metadata};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail, ensure};
use nim_core::Record;
use tempfile::NamedTempFile;

use super::records::text_within_limits;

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

    fn check(&mut self, may_replace: bool) -> Result<()> {
        if self.name.symlink_metadata().is_ok() {
            let existing = self.name.metadata()?;
            ensure!(existing.is_file(), "it is not a regular file");
            ensure!(may_replace, "it exists; choose another name, or start with --force");
            ensure!(!existing.permissions().readonly(), "it is read-only");
            self.target = self.name.canonicalize()?;
            self.seen = Some(stamp(&existing));
        }
        self.draft().map(drop)
    }

    fn replace(&mut self, json: &str) -> Result<()> {
        text_within_limits(json.as_bytes())?;
        let mut draft = self.draft()?;
        draft.as_file_mut().write_all(json.as_bytes())?;
        draft.as_file().sync_all()?;
        if let Ok(existing) = self.target.metadata() {
            ensure!(self.seen == Some(stamp(&existing)), "something else has changed it");
            draft.as_file().set_permissions(existing.permissions())?;
        }
        let saved = draft.persist(&self.target).map_err(|failed| failed.error)?;
        self.seen = Some(stamp(&saved.metadata()?));
        Ok(())
    }

    /// A new file beside the target, since a rename is atomic only within one file system.
    fn draft(&self) -> Result<NamedTempFile> {
        let folder = match self.target.parent() {
            Some(parent) if parent.as_os_str().is_empty() => Path::new("."),
            Some(parent) if parent.is_dir() => parent,
            Some(parent) => bail!("there is no folder {}", parent.display()),
            None => bail!("it is not a file name"),
        };
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        draft.map_err(|error| anyhow!("{}", error.kind()))
    }

    fn failure(&self) -> String {
        format!("cannot save to {}", self.name.display())
    }
}

pub fn same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
