//! The files that a game in progress is saved to.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use nim_core::Record;
use nim_play::{records, sitting};

use crate::output;
use nim_files::save_file::{SaveFile, same_file};
use nim_referee::sync::lock;

#[derive(Debug)]
pub struct Saves {
    pub automatic: Option<Autosave>,
    /// The files that `save FILE` has written, which it may write again.
    snapshots: Vec<SaveFile>,
    force: bool,
}

/// The file that is kept current. It has its own copy of the record, so that any thread can save
/// it, even while the game waits for a bot or for a reader of its output.
#[derive(Clone, Debug)]
pub struct Autosave(Arc<Mutex<KeptFile>>);

#[derive(Debug)]
struct KeptFile {
    file: SaveFile,
    record: Option<Record>,
    /// Whether the file has the record's moves.
    is_current: bool,
}

impl Autosave {
    pub fn claim(path: &Path, may_replace: bool) -> Result<Self> {
        let file = SaveFile::claim(path, may_replace)?;
        Ok(Self(Arc::new(KeptFile { file, record: None, is_current: false }.into())))
    }

    pub fn path(&self) -> PathBuf {
        lock(&self.0).file.name().into()
    }

    /// Copies the record's new moves or undos. Nothing is written yet.
    pub fn update(&self, record: &Record) {
        let kept = &mut *lock(&self.0);
        let moves = record.game().moves();
        let copy = kept.record.get_or_insert_with(|| record.clone()).game_mut();
        kept.is_current &= copy.moves().len() == moves.len();
        sitting::set_moves(copy, moves);
    }

    pub fn save_and_say_where(&self) -> Result<()> {
        self.save()?;
        output::note(format_args!("The game is saved in {}.", self.path().display()));
        Ok(())
    }

    /// Writes the record, unless the file has it already.
    pub fn save(&self) -> Result<()> {
        let KeptFile { file, record, is_current } = &mut *lock(&self.0);
        if let Some(record) = record
            && !(*is_current && file.is_intact()?)
        {
            write_record(file, record)?;
            *is_current = true;
        }
        Ok(())
    }
}

impl Saves {
    /// Checks the file to keep current: the one in `--save`, or else the one that is resumed.
    pub fn new(save: Option<&Path>, resumed: Option<&Path>, force: bool) -> Result<Self> {
        let claim = |path| {
            let is_current = resumed.is_some_and(|file| same_file(file, path));
            let autosave = Autosave::claim(path, force || is_current)?;
            lock(&autosave.0).is_current = is_current;
            anyhow::Ok(autosave)
        };
        Ok(Self {
            automatic: save.or(resumed).map(claim).transpose()?,
            snapshots: Vec::new(),
            force,
        })
    }

    /// Carries out the command `save NAME`.
    pub fn save_as(&mut self, name: &str, record: &Record) -> Result<()> {
        ensure!(!name.is_empty(), "save needs a file name, such as: save game.json");
        let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        ensure!(!name.contains(is_garbled), "{name:?} is not plain text, so nothing was saved");

        // No shell has expanded a `~` that was typed at our prompt.
        let path =
            match name.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with('/')) {
                Some(rest) => env::home_dir()
                    .context("there is no home folder")?
                    .join(rest.trim_start_matches('/')),
                None => name.into(),
            };
        let mut automatic = self.automatic.as_ref().map(|Autosave(kept)| lock(kept));
        let mut ours = automatic.iter_mut().map(|kept| &mut kept.file).chain(&mut self.snapshots);
        if let Some(file) = ours.find(|file| file.is_at(&path)) {
            return write_record(file, record);
        }
        let mut file = SaveFile::claim(&path, self.force)?;
        write_record(&mut file, record)?;
        self.snapshots.push(file);
        Ok(())
    }
}

/// Saves `record`, unless it is too large to be opened again.
fn write_record(file: &mut SaveFile, record: &Record) -> Result<()> {
    let json = record.to_json() + "\n";
    records::check_byte_limits(&json).with_context(|| file.failure())?;
    file.write(json.as_bytes())
}
