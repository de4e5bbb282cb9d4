//! What the full screen holds, and how each key, click and wait changes it.

use std::time::Instant;

use anyhow::Result;
use chrono::{Local, NaiveDate};
use nim_core::{Fault, Move, Position};
use nim_play::{Action, App, Choice, DOUBLE_TAP, Language, View};
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::input::{self, Click, INTERRUPT, START_AFRESH};
use super::menu::MenuCursor;
use super::storage::Storage;

/// The app, and the state that only a terminal needs.
#[derive(Debug)]
pub struct Screen {
    pub(super) app: App,
    /// The seed that repeats the whole run.
    pub(super) seed: u64,
    pub(super) storage: Storage,
    pub(super) menu_cursor: MenuCursor,
    pub(super) shows_keys: bool,
    pub(super) has_quit: bool,
    /// Tells the local date. Tests have a clock that stands still.
    pub(super) calendar: fn() -> NaiveDate,
    /// Whether a selection has changed since the last save. Saving each one would slow the keys.
    has_unsaved_selection: bool,
    /// Whether the latest action was to select, so that the selection is the player's own.
    has_just_chosen: bool,
    /// The latest click, if it did more than select.
    click_that_changed_screen: Option<PastClick>,
}

#[derive(Debug)]
struct PastClick {
    time: Instant,
    surroundings: Rect,
}

impl Screen {
    /// A screen that shows `app`. Fails if the app has a game that cannot be saved.
    pub fn new(app: App, seed: u64, mut storage: Storage) -> Result<Self> {
        storage.game_files.save(&app)?;
        Ok(Self {
            app,
            seed,
            storage,
            menu_cursor: MenuCursor::default(),
            shows_keys: false,
            has_quit: false,
            calendar: today,
            has_unsaved_selection: false,
            has_just_chosen: false,
            click_that_changed_screen: None,
        })
    }

    /// Acts on `event`, given the `targets` of the frame that is on show. An error ends the program.
    pub(super) fn handle(&mut self, event: &Event, targets: &[(Rect, Click)]) -> Result<()> {
        match event {
            Event::Key(key) if !key.is_release() => {
                input::plain(*key).map_or(Ok(()), |key| self.press(key))
            }
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => self.use_mouse(mouse, targets, Instant::now()),
            _ => Ok(()),
        }
    }

    pub(super) fn press(&mut self, key: KeyCode) -> Result<()> {
        let view = self.app.view();
        let is_typing = matches!(&view, View::Menu(menu) if self.menu_cursor.is_typing(menu));
        match (key, view) {
            (INTERRUPT, _) => self.has_quit = true,
            (KeyCode::Char('q' | 'Q'), _) if !is_typing => self.has_quit = true,
            _ if self.shows_keys => self.shows_keys = false,
            (KeyCode::Char('?'), _) if !is_typing => self.shows_keys = true,
            (START_AFRESH, _) => self.storage.start_afresh(&mut self.app),
            (_, View::Board(scene)) => {
                input::actions_for(key, &scene).iter().try_for_each(|action| self.act(action))?;
            }
            (_, View::Menu(menu)) => {
                // Any action clears a refusal, and this one does nothing else in a menu.
                let action = self.menu_cursor.press(key, &menu).unwrap_or(Action::EndPause);
                self.act(&action)?;
            }
        }
        Ok(())
    }

    /// Pasted text goes into the menu's text field, if one is selected, and is never taken for keys.
    fn paste(&mut self, text: &str) -> Result<()> {
        let (View::Menu(menu), false) = (self.app.view(), self.shows_keys) else { return Ok(()) };
        let words: Vec<&str> = text.split_whitespace().collect();
        self.menu_cursor.insert(&words.join(" "), &menu).map_or(Ok(()), |action| self.act(&action))
    }

    pub(super) fn use_mouse(
        &mut self,
        mouse: &MouseEvent,
        targets: &[(Rect, Click)],
        now: Instant,
    ) -> Result<()> {
        let point = (mouse.column, mouse.row).into();
        let under = targets.iter().find(|(area, _)| area.contains(point)).map(|(_, click)| click);
        match (mouse.kind, under) {
            (MouseEventKind::ScrollUp, _) => self.press(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => self.press(KeyCode::Down),
            (MouseEventKind::Down(MouseButton::Left), Some(click)) => {
                let earlier = self.click_that_changed_screen.take();
                if earlier.is_some_and(|past| {
                    now - past.time < DOUBLE_TAP && past.surroundings.contains(point)
                }) {
                    return Ok(());
                }
                let changes_before = self.app.change_count();
                self.click(click)?;
                let surroundings = Rect::new(mouse.column.saturating_sub(1), mouse.row, 3, 1);
                self.click_that_changed_screen = (self.app.change_count() != changes_before)
                    .then_some(PastClick { time: now, surroundings });
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn click(&mut self, click: &Click) -> Result<()> {
        match (click, self.app.view()) {
            (&Click::Key(key), _) => self.press(key),
            (Click::Offer(action), _) => self.act(action),
            // A move that the app has selected gives way to the first piece that is clicked.
            (&Click::Board(spot), View::Board(scene))
                if !self.has_just_chosen
                    && scene.board.rows().iter().any(|row| row.marked.is_some()) =>
            {
                self.act(&Action::Choose(Choice::Slide(spot, spot.place)))
            }
            (&Click::Board(spot), _) => self.act(&Action::Choose(Choice::Tap(spot))),
            (&Click::Line(index, key), View::Menu(menu)) if index < menu.lines.len() => {
                self.menu_cursor = MenuCursor::on(&menu.lines[index]);
                self.press(key)
            }
            (Click::Line(..), _) => Ok(()),
        }
    }

    /// Carries out `action`, unless another window has changed the screen that it was meant for.
    pub(super) fn act(&mut self, action: &Action) -> Result<()> {
        self.storage.notice.clear();
        if self.catch_up() {
            return Ok(());
        }
        let place_before = self.app.place();
        self.app.act(action)?;
        self.has_just_chosen = matches!(action, Action::Choose(_));
        if self.app.place() != place_before {
            self.menu_cursor = MenuCursor::default();
        }
        if let View::Menu(menu) = self.app.view()
            && let Some(field) = menu.refusal.as_ref().and_then(|refusal| refusal.field)
        {
            self.menu_cursor = MenuCursor::mending(field, &menu);
        }
        match action {
            Action::Choose(Choice::Tap(_)) => self.save(),
            Action::Choose(_) => self.has_unsaved_selection = true,
            _ => self.save(),
        }
        Ok(())
    }

    /// Plays a bot's answer to the position that it was `asked`, whatever screen is on show.
    pub(super) fn play_bot_answer(
        &mut self,
        asked: Position,
        answer: Result<Move, Fault>,
    ) -> Result<()> {
        self.app.play_bot_answer(asked, answer)?;
        self.save();
        Ok(())
    }

    /// Uses a moment without input to save the selection, and to show other windows' work.
    pub(super) fn idle(&mut self) {
        self.catch_up();
        if self.has_unsaved_selection {
            self.save();
        }
    }

    /// Takes in the date and what other windows have stored. Returns whether one of those windows
    /// has changed the screen on show.
    fn catch_up(&mut self) -> bool {
        self.app.today = (self.calendar)();
        self.storage.fetch().is_some_and(|stored| self.app.merge(stored))
    }

    fn save(&mut self) {
        self.has_unsaved_selection = false;
        self.storage.save(&mut self.app);
    }
}

/// The local date.
pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// The first of the user's languages that we speak, or else English. The locale `C` asks for English.
pub fn system_language() -> Language {
    let mut tags = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    tags.find_map(|tag| Language::of_tag(&tag)).unwrap_or_default()
}
