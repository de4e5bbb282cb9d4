//! A file for each game of a run: the first game's, and then others beside it.

use std::path::PathBuf;

use anyhow::Result;
use nim_play::App;

use crate::files::free_neighbour;
use crate::files::saves::Autosave;

/// The files of a run's games. The default saves nothing.
#[derive(Debug, Default)]
pub struct GameFiles {
    /// The file for the first game, until that game begins.
    unused: Option<Autosave>,
    /// The path that later games' files are named after.
    first_path: Option<PathBuf>,
    /// Each game's id and its file, since the player can return to an earlier game.
    used: Vec<(u32, Autosave)>,
    /// The id of the run's first game.
    first_game: Option<u32>,
}

impl GameFiles {
    pub fn new(first: Option<Autosave>, first_path: Option<PathBuf>) -> Self {
        Self { unused: first, first_path, ..Self::default() }
    }

    /// Saves the app's latest game, in a new file if it is a new game.
    pub(super) fn save(&mut self, app: &App) -> Result<()> {
        let (Some(path), Some(game), Some(id)) = (&self.first_path, app.game(), app.game_id())
        else {
            return Ok(());
        };
        let is_first = *self.first_game.get_or_insert(id) == id;
        let file = match self.used.iter().find(|(used_by, _)| *used_by == id) {
            Some((_, file)) => file.clone(),
            None => {
                let file = match self.unused.take() {
                    Some(file) => file,
                    // A finished record that was opened for its review needs no copy.
                    None if is_first && game.record().winner().is_some() => return Ok(()),
                    None => Autosave::claim(&free_neighbour(path, "-", 2), false)?,
                };
                self.used.push((id, file.clone()));
                file
            }
        };
        file.copy(game.record())?;
        file.save()
    }

    /// Saves every game that is not yet on disk, and says where they all are.
    pub(super) fn close(&mut self, app: &App) -> Result<()> {
        let latest = self.save(app);
        let saved = self.used.iter().map(|(_, file)| file.save_and_say_where());
        saved.fold(Ok(()), Result::and).and(latest)
    }
}
