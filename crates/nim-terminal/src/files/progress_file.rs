//! The file in which the full-screen game keeps a player's progress.
//!
//! Several windows may share the file. Each reads, merges and writes under a lock, and since a merge
//! loses nothing, none undoes another's work.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nim_files::{TextError, read_text};
use nim_play::{Progress, ProgressError};

#[derive(Debug)]
pub struct ProgressFile {
    pub(crate) path: PathBuf,
    /// Whether this run goes on from what is stored. Any other run stores only what it earns.
    recalls: bool,
    /// The file's text when this run last had all of it.
    known_text: Option<String>,
    /// What this run last stored, as JSON, so that an idle window writes nothing.
    last_offered_json: String,
}

impl ProgressFile {
    /// The file in the platform's folder for a program's state, or for its data where there is none.
    pub fn of_this_user(recalls: bool) -> Result<Self> {
        let folder = dirs::state_dir().or_else(dirs::data_local_dir);
        let folder = folder.context("there is no home folder to keep progress in")?;
        Ok(Self::at(folder.join("nim-game/progress.json"), recalls))
    }

    pub(crate) fn at(path: PathBuf, recalls: bool) -> Self {
        let last_offered_json = Progress::default().to_json().unwrap_or_default();
        Self { path, recalls, known_text: None, last_offered_json }
    }

    /// The stored progress, if this run recalls it and it has changed since the last call.
    pub(crate) fn fetch(&mut self) -> Result<Option<Progress>> {
        let text = self.read().with_context(|| self.failure())?;
        if text == self.known_text {
            return Ok(None);
        }
        let stored = parse(text.as_deref()).with_context(|| self.failure())?;
        self.known_text = text;
        Ok(self.recalls.then_some(stored))
    }

    /// Adds `progress` to whatever the file holds by now.
    pub(crate) fn store(&mut self, progress: &Progress) -> Result<()> {
        let ours = if self.recalls { progress.clone() } else { progress.earned() };
        self.merge(ours).with_context(|| self.failure())
    }

    /// Copies a damaged file to a new name, which is returned, and then begins a blank one. If
    /// another window has mended the file meanwhile, nothing is done.
    pub(crate) fn start_afresh(&mut self) -> Result<Option<PathBuf>> {
        let set_aside = || {
            if !self.read().and_then(|text| parse(text.as_deref())).is_err_and(|e| is_damage(&e)) {
                return Ok(None);
            }
            let copy = super::free_neighbour(&self.path, "-damaged-", 1);
            fs::copy(&self.path, &copy)?;
            self.write(&Progress::default().to_json()?)?;
            Ok(Some(copy))
        };
        self.locked(set_aside).with_context(|| self.failure())
    }

    fn merge(&mut self, mut progress: Progress) -> Result<()> {
        let our_json = progress.to_json()?;
        if our_json == self.last_offered_json {
            return Ok(());
        }
        self.known_text = self.locked(|| {
            let text = self.read()?;
            progress.merge(parse(text.as_deref())?);
            let written = self.write(&progress.to_json()?)?;
            // Another window's work is yet to be fetched.
            Ok((text == self.known_text).then_some(written))
        })?;
        self.last_offered_json = our_json;
        Ok(())
    }

    /// Keeps other windows from writing while `work` runs. A file system without locks is no reason
    /// not to save.
    fn locked<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut lock = fd_lock::RwLock::new(File::create(self.path.with_extension("lock"))?);
        let _held = lock.write();
        work()
    }

    fn read(&self) -> Result<Option<String>> {
        match read_text(&self.path, Progress::MAX_BYTES) {
            Err(TextError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
            text => Ok(Some(text?)),
        }
    }

    /// Replaces the file, or what it is a link to, and returns its new text.
    fn write(&self, json: &str) -> Result<String> {
        let is_read_only = self.path.metadata().is_ok_and(|file| file.permissions().readonly());
        ensure!(!is_read_only, "it is read-only");
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let text = format!("{json}\n");
        nim_files::replace(&target, text.as_bytes())?;
        Ok(text)
    }

    fn failure(&self) -> String {
        format!("progress is not kept, and {} is left alone", self.path.display())
    }
}

/// Whether `error` is about a file that no release can read, so that starting afresh would help.
pub(crate) fn is_damage(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(ProgressError::Damaged | ProgressError::TooLarge))
        || matches!(error.downcast_ref(), Some(TextError::Encoding | TextError::TooLarge(_)))
}

fn parse(text: Option<&str>) -> Result<Progress> {
    Ok(text.map(Progress::from_json).transpose()?.unwrap_or_default())
}
