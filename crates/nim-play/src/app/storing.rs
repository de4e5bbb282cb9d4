//! Writing screens into the progress, reading them back, and taking in another window's work.

use super::{App, CurrentScreen};
use crate::screens::places;
use crate::screens::screen::Screen;
use crate::stored::entry::{Change, Entry, object_of};
use crate::stored::progress::Progress;
use crate::stored::settings::Settings;
use crate::view::place::Place;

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
        let state = |app: &Self, place: &Place| app.progress.screen(place).map(Entry::text);
        let shown = self.place();
        let game = self.games.last().map_or(Place::Menu, Screen::place);
        let (shown_before, game_before) = (state(self, &shown), state(self, &game));
        let settings_before = self.progress.settings.text();
        self.progress.merge(stored);
        if self.progress.settings.text() != settings_before {
            self.settings = settings_of(&self.progress);
        }
        if state(self, &game) != game_before {
            self.reload_latest_game();
        }
        let has_changed = state(self, &shown).is_some_and(|now| Some(now) != shown_before);
        if has_changed {
            if let CurrentScreen::Other(_) = self.current
                && let Some(screen) = places::as_left(&shown, &mut self.access())
            {
                self.show(screen);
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
        if place.is_a_list() || matches!(place, Place::Game(_)) || self.is_withheld(place) {
            return self.open(place).is_ok();
        }
        places::as_left(place, &mut self.access()).map(|screen| self.show(screen)).is_some()
    }

    /// Shows the screen that was on show last. Returns whether there is one.
    pub(super) fn return_to_latest(&mut self) -> bool {
        let Some(latest) = self.progress.latest(|_| true) else { return false };
        // Only its stored state knows whether a daily puzzle follows today.
        let is_daily = matches!(latest, Place::Daily { .. });
        let own_place =
            is_daily.then(|| self.stored_screen(&latest)).flatten().map(|daily| daily.place());
        self.return_to(&own_place.unwrap_or(latest))
    }

    fn stored_screen(&self, place: &Place) -> Option<Box<dyn Screen>> {
        places::read(place, &self.progress.screen(place)?.state)
    }

    /// Writes the screen on show into the progress.
    pub(super) fn keep_screen(&mut self) {
        let Some((change, screen)) = self.unkept.take().zip(self.screen()) else { return };
        let (place, is_unfinished) = (screen.place(), screen.is_unfinished());
        if let Some(state) = screen.state() {
            self.progress.keep_screen(&place, state, is_unfinished, change);
        }
    }

    pub(super) fn keep_settings(&mut self) {
        let state = object_of(&self.settings).expect("the settings are plain data");
        self.progress.settings.update(state, Change::Work);
    }
}
