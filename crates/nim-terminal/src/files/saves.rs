//! The files that a game in progress is saved to.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use nim_files::save_file::{SaveFile, same_file};
use nim_play::game::Record;
use nim_referee::sync::lock;

use crate::output;

/// All the files that one game is saved to.
#[derive(Debug)]
pub struct Saves {
    /// The file that is kept current, if there is one.
    pub automatic: Option<Autosave>,
    /// The files that `save FILE` has written, which it may write again.
    snapshots: Vec<SaveFile>,
    force: bool,
}

/// A file that is kept current. An autosave has its own copy of the record, so that any thread can
/// save it, even while the game waits for a bot or for a reader of its output.
#[derive(Clone, Debug)]
pub struct Autosave(Arc<Mutex<KeptFile>>);

#[derive(Debug)]
struct KeptFile {
    file: SaveFile,
    record: Option<RecordCopy>,
    /// Whether the file has the record's moves.
    is_current: bool,
}

#[derive(Debug, PartialEq)]
enum RecordCopy {
    Json(String),
    /// A game of Nim can have a million moves, which are too many to write out after each one.
    Nim(Box<nim_core::Record>),
}

impl Autosave {
    pub(crate) fn claim(path: &Path, may_replace: bool) -> Result<Self> {
        let file = SaveFile::claim(path, may_replace)?;
        Ok(Self(Arc::new(KeptFile { file, record: None, is_current: false }.into())))
    }

    pub(crate) fn path(&self) -> PathBuf {
        lock(&self.0).file.name().into()
    }

    /// Copies `record`, however it has changed. Nothing is written yet.
    pub(crate) fn copy(&self, record: &Record) -> Result<()> {
        let copy = RecordCopy::Json(record.to_json()?);
        let mut kept = lock(&self.0);
        kept.is_current &= kept.record.as_ref().is_none_or(|earlier| *earlier == copy);
        kept.record = Some(copy);
        Ok(())
    }

    /// A quick [`copy`](Self::copy), for a record that has only gained or only lost moves since the
    /// last call.
    pub(crate) fn follow(&self, record: &Record) -> Result<()> {
        let Some(nim) = record.nim() else { return self.copy(record) };
        let KeptFile { record: copy, is_current, .. } = &mut *lock(&self.0);
        let Some(RecordCopy::Nim(copy)) = copy else {
            *copy = Some(RecordCopy::Nim(nim.clone().into()));
            return Ok(());
        };
        let game = copy.game_mut();
        let moves = nim.game().moves();
        *is_current &= game.moves().len() == moves.len();
        while game.moves().len() > moves.len() {
            game.undo();
        }
        Ok(moves[game.moves().len()..].iter().try_for_each(|&next| game.play(next))?)
    }

    pub(crate) fn save_and_say_where(&self) -> Result<()> {
        self.save()?;
        output::note(format_args!("The game is saved in {}.", self.path().display()));
        Ok(())
    }

    /// Writes the record, unless the file has it already.
    pub(crate) fn save(&self) -> Result<()> {
        let KeptFile { file, record, is_current } = &mut *lock(&self.0);
        if let Some(record) = record
            && !(*is_current && file.exists_unchanged()?)
        {
            match record {
                RecordCopy::Json(json) => write_record(file, json)?,
                RecordCopy::Nim(record) => write_record(file, &record.to_json())?,
            }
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
    pub(crate) fn save_as(&mut self, name: &str, record: &Record) -> Result<()> {
        ensure!(!name.is_empty(), "save needs a file name, such as: save game.json");
        let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        ensure!(!name.contains(is_garbled), "{name:?} is not plain text, so nothing was saved");

        let json = record.to_json()?;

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
            return write_record(file, &json);
        }
        let mut file = SaveFile::claim(&path, self.force)?;
        write_record(&mut file, &json)?;
        self.snapshots.push(file);
        Ok(())
    }
}

/// Saves a record's `json`, unless it is too large to be opened again.
fn write_record(file: &mut SaveFile, json: &str) -> Result<()> {
    let text = format!("{json}\n");
    Record::check_byte_limits(&text).with_context(|| file.failure())?;
    file.write(text.as_bytes())
}
