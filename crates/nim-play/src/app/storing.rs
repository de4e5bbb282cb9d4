//! Writing screens into the progress, reading them back, and taking in another window's work.

use serde::de::DeserializeOwned;

use super::{App, CurrentScreen};
use crate::screens::daily::DailyScreen;
use crate::screens::lesson::LessonScreen;
use crate::screens::map::MapScreen;
use crate::screens::puzzles::PuzzleScreen;
use crate::screens::screen::{Place, Screen};
use crate::stored::entry::{Change, Entry, object_of};
use crate::stored::progress::Progress;
use crate::stored::settings::Settings;

/// The remembered settings. Any that cannot be read leave the defaults.
pub(super) fn settings_of(progress: &Progress) -> Settings {
    progress.settings.read().unwrap_or_default()
}

impl App {
    /// What the frontend should store whenever it changes.
    pub fn progress(&mut self) -> &Progress {
        self.keep_screen();
        &self.progress
    }

    /// Takes in what is `stored`, which other windows may have added to. Returns whether one of
    /// them has changed the screen on show, so that an action meant for the old screen is dropped.
    pub fn merge(&mut self, stored: Progress) -> bool {
        self.keep_screen();
        let state =
            |app: &Self, key: &Option<String>| app.progress.screen(key.as_ref()?).map(Entry::text);
        let shown_key = self.screen().map(Screen::key);
        let game_key = self.games.last().map(Screen::key);
        let shown_before = state(self, &shown_key);
        let game_before = state(self, &game_key);
        let settings_before = self.progress.settings.text();
        self.progress.merge(stored);
        if self.progress.settings.text() != settings_before {
            self.settings = settings_of(&self.progress);
        }
        if state(self, &game_key) != game_before {
            self.reload_latest_game();
        }
        let has_changed = state(self, &shown_key).is_some_and(|now| Some(now) != shown_before);
        if has_changed {
            if let (CurrentScreen::Other(_), Some(key)) = (&self.current, &shown_key) {
                self.restore(key);
            }
            self.has_changed_elsewhere = true;
            self.change_count += 1;
        }
        has_changed
    }

    /// Shows `place` as it was left. Returns whether the progress still has it.
    pub fn return_to(&mut self, place: &Place) -> bool {
        self.keep_screen();
        self.refusal = None;
        self.has_changed_elsewhere = false;
        match place {
            Place::Menu | Place::Custom => {
                self.current =
                    if *place == Place::Menu { CurrentScreen::Menu } else { CurrentScreen::Custom };
                true
            }
            Place::Game(id) => self.resume(Some(*id)).is_ok(),
            Place::Lesson(number) => self.restore(&LessonScreen::key_of(*number)),
            Place::Puzzles(shared) => self.restore(&PuzzleScreen::key_of(shared.as_deref())),
            Place::Map(link) => self.restore(&MapScreen::key_of(link)),
            Place::Daily(date) => self.open_daily(*date).is_ok(),
        }
    }

    /// Shows the latest screen whose key begins with `kind`. Returns whether there is one.
    pub(super) fn return_to_latest(&mut self, kind: &str) -> bool {
        let latest = self.progress.screens(kind).first().map(|&(key, _)| key.to_owned());
        // Going by the place turns a stored daily puzzle into today's, if that was asked for.
        latest.is_some_and(|key| self.restore(&key)) && self.return_to(&self.place())
    }

    /// Shows the screen that is stored under `key`. Returns whether it could be read.
    fn restore(&mut self, key: &str) -> bool {
        match key.split_once(' ').unwrap_or((key, "")) {
            ("game", id) => id.parse().is_ok_and(|id| self.resume(Some(id)).is_ok()),
            ("lesson", _) => self.show_stored::<LessonScreen>(key),
            ("puzzles" | "puzzle", _) => self.show_stored::<PuzzleScreen>(key),
            ("daily", _) => self.show_stored::<DailyScreen>(key),
            ("map", _) => self.show_stored::<MapScreen>(key),
            _ => false,
        }
    }

    fn show_stored<S: Screen + DeserializeOwned + 'static>(&mut self, key: &str) -> bool {
        self.stored::<S>(key).map(|screen| self.show(screen)).is_some()
    }

    /// The screen that is stored under `key`, ready to show.
    pub(super) fn stored<S: Screen + DeserializeOwned>(&self, key: &str) -> Option<S> {
        let mut screen: S = self.progress.screen(key)?.read()?;
        screen.resume().ok().map(|()| screen)
    }

    /// Writes the screen on show into the progress.
    pub(super) fn keep_screen(&mut self) {
        let Some((change, screen)) = self.unkept.take().zip(self.screen()) else { return };
        let key = screen.key();
        let is_unfinished = screen.is_unfinished();
        if let Some(state) = screen.state() {
            self.progress.keep_screen(&key, state, is_unfinished, change);
        }
    }

    pub(super) fn keep_settings(&mut self) {
        let state = object_of(&self.settings).expect("the settings are plain data");
        self.progress.settings.update(state, Change::Work);
    }
}
