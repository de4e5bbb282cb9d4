//! Keeps a run's games and progress on disk, and words what goes wrong. The game goes on regardless.

use anyhow::{Error, Result};
use nim_play::{App, Progress, ProgressError, Text, text};

use super::game_files::GameFiles;
use crate::files::progress_file::{ProgressFile, is_damage};
use crate::output;

/// All that a run stores. The default stores nothing.
#[derive(Debug, Default)]
pub struct Storage {
    pub game_files: GameFiles,
    progress_file: Option<ProgressFile>,
    /// Why progress is not being kept. The cause is shown once, and again on leaving.
    progress_failure: Option<Error>,
    /// The sentences to show until the player's next action.
    pub(super) notice: Vec<Text>,
}

impl Storage {
    /// Keeps progress in `file` from now on, and returns the progress to start from.
    pub fn keep_progress_in(&mut self, file: Result<ProgressFile>) -> Progress {
        match file {
            Ok(file) => self.progress_file = Some(file),
            Err(error) => self.fail(error),
        }
        self.fetch().unwrap_or_default()
    }

    /// The stored progress, if another window has added to it.
    pub(super) fn fetch(&mut self) -> Option<Progress> {
        match self.progress_file.as_mut()?.fetch() {
            Ok(stored) => {
                self.progress_failure.take_if(|failure| is_damage(failure));
                stored
            }
            Err(error) => {
                self.fail(error);
                None
            }
        }
    }

    pub(super) fn save(&mut self, app: &mut App) {
        match self.progress_file.as_mut().map(|file| file.store(app.progress())) {
            Some(Err(error)) => self.fail(error),
            // A damaged or newer file is not looked at while there is nothing to add to it.
            Some(Ok(())) => {
                drop(self.progress_failure.take_if(|failure| !is_about_contents(failure)))
            }
            None => {}
        }
        if let Err(error) = self.game_files.save(app) {
            self.notice = vec![text!("terminal-game-not-saved", cause = Text::cause_of(&error))];
        }
    }

    pub(super) fn can_start_afresh(&self) -> bool {
        self.progress_failure.as_ref().is_some_and(is_damage)
    }

    /// Sets a damaged file of progress aside, and keeps this run's progress in its place.
    pub(super) fn start_afresh(&mut self, app: &mut App) {
        let Some(file) = &mut self.progress_file else { return };
        self.progress_failure = None;
        match file.start_afresh() {
            Ok(copy) => {
                let file = copy.map(|copy| copy.display().to_string());
                self.notice =
                    Vec::from_iter(file.map(|file| text!("terminal-started-afresh", file)));
                self.save(app);
            }
            Err(error) => self.fail(error),
        }
    }

    /// Saves for the last time, and says where the games are and what could not be kept.
    pub(super) fn close(&mut self, app: &mut App) -> Result<()> {
        self.save(app);
        if let Some(failure) = &self.progress_failure {
            output::note(format_args!("{}", app.language.say(&self.warning_of(failure))));
        }
        self.game_files.close(app)
    }

    fn fail(&mut self, error: Error) {
        let cause = format!("{error:#}");
        if self.progress_failure.as_ref().is_none_or(|known| format!("{known:#}") != cause) {
            self.notice = vec![self.warning_of(&error)];
            self.notice.extend(is_damage(&error).then(|| text!("terminal-start-afresh-help")));
        }
        self.progress_failure = Some(error);
    }

    fn warning_of(&self, error: &Error) -> Text {
        let Some(file) = &self.progress_file else { return text!("terminal-no-home") };
        let cause = match error.downcast_ref::<ProgressError>() {
            Some(known) => known.text(),
            None if is_damage(error) => ProgressError::Damaged.text(),
            None => Text::cause_of(error),
        };
        text!("terminal-progress-not-kept", file = file.path.display().to_string(), cause)
    }
}

fn is_about_contents(failure: &Error) -> bool {
    failure.is::<ProgressError>() || is_damage(failure)
}
