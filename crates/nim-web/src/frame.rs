//! What the page's scripts are told. Their types are generated from these.

use nim_play::keys::{self, KeyHelp};
use nim_play::menu::Menu;
use nim_play::scene::Scene;
use nim_play::{App, Language, PAUSE, Place, ProgressError, View};
use serde::Serialize;

/// All that the scripts draw. Either `menu` or `scene` is there.
#[derive(Debug, Serialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Frame {
    /// The code of the language that is spoken.
    language: &'static str,
    menu: Option<Menu>,
    scene: Option<Scene>,
    /// Each of the scene's rows in words, for a screen reader.
    spoken_rows: Vec<String>,
    /// The keys that do something in the scene.
    keys: Vec<KeyHelp>,
    /// What the browser's history keeps of this screen.
    place: Place,
    /// The fragment that opens this screen.
    link: String,
    /// This count changes whenever an action has done more than select or type.
    change_count: u64,
    /// Whether there is a game's record to download from this screen.
    has_record: bool,
    /// Whether this screen can be added to a teacher's task.
    can_be_a_step: bool,
    /// Whether a task without help is open, so that no other player's screens may be reached.
    is_locked: bool,
    /// After how many milliseconds the scripts should send `EndPause`, if at all.
    pause: Option<u32>,
}

impl Frame {
    pub(crate) fn of(app: &App) -> Self {
        let (menu, scene) = match app.view() {
            View::Menu(menu) => (Some(*menu), None),
            View::Board(scene) => (None, Some(*scene)),
        };
        let place = app.place();
        Self {
            language: app.language.code(),
            spoken_rows: scene
                .as_ref()
                .map(|scene| scene.board.spoken_rows(app.language))
                .unwrap_or_default(),
            keys: scene.as_ref().map(keys::help).unwrap_or_default(),
            link: app.link(),
            change_count: app.change_count(),
            has_record: app.game().is_some() && matches!(place, Place::Game(_) | Place::Menu),
            can_be_a_step: place.can_be_a_step(),
            is_locked: app.is_in_task_without_help(),
            pause: app.is_pausing().then_some(PAUSE.as_millis() as u32),
            place,
            menu,
            scene,
        }
    }
}

/// What came of taking in the stored progress.
#[derive(Debug, Serialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Merged {
    /// Whether another tab has changed the screen that is on show.
    pub(crate) has_changed_screen: bool,
    pub(crate) unreadable: Option<Unreadable>,
}

/// Why the stored progress cannot be read.
#[derive(Debug, Serialize)]
#[cfg_attr(not(target_family = "wasm"), derive(ts_rs::TS))]
pub struct Unreadable {
    cause: String,
    /// What a newer release has stored is sound, and must be left alone.
    can_start_afresh: bool,
}

impl Unreadable {
    pub(crate) fn of(error: ProgressError, language: Language) -> Self {
        let can_start_afresh = !matches!(error, ProgressError::Newer(_));
        Self { cause: language.say(&error.text()), can_start_afresh }
    }
}
