//! The files that a game in progress is saved to.

use std::path::Path;

use anyhow::{Result, ensure};
use nim_core::Record;

use crate::files::save_file::{SaveFile, same_file};

#[derive(Default)]
pub struct Saves {
    /// The file that is kept current.
    automatic: Option<SaveFile>,
    /// The files that `save FILE` has written, which it may write again.
    snapshots: Vec<SaveFile>,
    force: bool,
}

impl Saves {
    /// Checks the file to keep current: the one in `--save`, or else the one that is resumed.
    pub fn new(save: Option<&Path>, resumed: Option<&Path>, force: bool) -> Result<Self> {
        let claim = |path| {
            SaveFile::claim(path, force || resumed.is_some_and(|file| same_file(file, path)))
        };
        let automatic = save.or(resumed).map(claim).transpose()?;
        Ok(Self { automatic, snapshots: Vec::new(), force })
    }

    pub fn path(&self) -> Option<&Path> {
        self.automatic.as_ref().map(SaveFile::name)
    }

    pub fn update(&mut self, record: &Record) -> Result<()> {
        self.automatic.as_mut().map_or(Ok(()), |file| file.write(record))
    }

    pub fn save_as(&mut self, name: &str, record: &Record) -> Result<()> {
        ensure!(!name.is_empty(), "save needs a file name, such as: save game.json");
        let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        ensure!(!name.contains(is_garbled), "{name:?} is not plain text, so nothing was saved");

        let path = Path::new(name);
        let mut ours = self.automatic.iter_mut().chain(&mut self.snapshots);
        if let Some(file) = ours.find(|file| file.is_at(path)) {
            return file.write(record);
        }
        let mut file = SaveFile::claim(path, self.force)?;
        file.write(record)?;
        self.snapshots.push(file);
        Ok(())
    }
}
