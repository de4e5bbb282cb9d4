//! A file for each game of a run: the first game's, and then others beside it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use nim_play::{App, Sitting};

use crate::files::saves::Autosave;

/// It holds no file if the run saves nothing.
#[derive(Debug, Default)]
pub struct GameFiles {
    /// The file for the first game, until that game begins.
    unused: Option<Autosave>,
    /// The path that later games' files are named after.
    first_path: Option<PathBuf>,
    used: Vec<Autosave>,
    /// The number of the game that the last of the used files holds.
    game: u64,
}

impl GameFiles {
    pub fn new(first: Option<Autosave>, first_path: Option<PathBuf>) -> Self {
        Self { unused: first, first_path, ..Self::default() }
    }

    /// Saves the app's latest game, in a new file if it is a new game.
    pub fn save(&mut self, app: &App) -> Result<()> {
        let Some(record) = app.sitting().map(Sitting::record) else { return Ok(()) };
        if self.game != app.games_begun() {
            let file = match (self.unused.take(), &self.first_path) {
                (Some(file), _) => file,
                // A finished record that was opened for its review needs no copy.
                _ if app.games_begun() == 1 && record.game().winner().is_some() => return Ok(()),
                (_, Some(path)) => Autosave::claim(&free_neighbour(path), false)?,
                _ => return Ok(()),
            };
            self.used.push(file);
            self.game = app.games_begun();
        }
        self.used.last().map_or(Ok(()), |file| {
            file.update(record);
            file.save()
        })
    }

    /// Saves every game that is not yet on disk, and says where they all are.
    pub fn close(&mut self, app: &App) -> Result<()> {
        let latest = self.save(app);
        let earlier = self.used.iter().map(Autosave::save_and_say_where).fold(Ok(()), Result::and);
        earlier.and(latest)
    }
}

/// The first of `game-2.json`, `game-3.json` and so on that does not exist.
fn free_neighbour(path: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        path.with_file_name(name)
    };
    let free = (2..).map(numbered).find(|path| path.symlink_metadata().is_err());
    free.expect("a folder holds fewer than 2^64 files")
}
