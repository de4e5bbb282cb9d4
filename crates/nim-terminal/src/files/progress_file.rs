//! The file in which the full-screen game keeps a player's progress.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nim_play::progress::{self, Progress};

#[derive(Debug)]
pub struct ProgressFile {
    path: PathBuf,
    /// The app's progress at the last save, from which its changes are told.
    saved: Progress,
    /// A run that has recalled nothing stores only what it earns, and so replaces nothing.
    has_recalled: bool,
}

impl ProgressFile {
    /// In the platform's folder for a program's state, or for its data where there is none.
    pub fn default_path() -> Result<PathBuf> {
        let folder = dirs::state_dir().or_else(dirs::data_local_dir);
        Ok(folder
            .context("there is no home folder to keep progress in")?
            .join("nim-game/progress.json"))
    }

    /// The file, and the progress to start from. That is blank unless the run is to `recall` it.
    pub fn open(path: PathBuf, recall: bool) -> Result<(Self, Progress)> {
        let parse = |json: Option<String>| json.as_deref().map(Progress::from_json).transpose();
        let stored = read(&path).and_then(parse).with_context(|| failure(&path))?;
        let saved = stored.filter(|_| recall).unwrap_or_default();
        Ok((Self { path, saved: saved.clone(), has_recalled: recall }, saved))
    }

    /// Adds what has changed in `progress` to whatever the file holds by now.
    pub fn save(&mut self, progress: &Progress) -> Result<()> {
        let progress = if self.has_recalled { progress } else { &progress.earned() };
        if *progress != self.saved {
            self.merge(progress).with_context(|| failure(&self.path))?;
            self.saved = progress.clone();
        }
        Ok(())
    }

    fn merge(&self, progress: &Progress) -> Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        // The lock keeps another window from saving between our read and our write. A file system
        // without locks is no reason not to save.
        let mut lock = fd_lock::RwLock::new(File::create(self.path.with_extension("lock"))?);
        let _held = lock.write();
        let json = progress.merged_into(read(&self.path)?.as_deref(), &self.saved)?;
        let is_read_only = self.path.metadata().is_ok_and(|file| file.permissions().readonly());
        ensure!(!is_read_only, "it is read-only");
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        Ok(nim_files::replace(&target, (json + "\n").as_bytes())?)
    }
}

fn read(path: &Path) -> Result<Option<String>> {
    match nim_files::read_at_most(path, progress::MAX_BYTES + 1) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => {
            let bytes = bytes?.with_context(progress::too_large)?;
            Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into()))
        }
    }
}

fn failure(path: &Path) -> String {
    format!("progress is not kept, and {} is left alone", path.display())
}
