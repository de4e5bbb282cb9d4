//! The full-screen game. Keys and clicks become [`Action`]s for `nim-play`'s [`App`], and `view`
//! draws what the app shows. So all but `terminal` is tested in memory.

mod event;
mod game_files;
mod input;
#[cfg(unix)]
mod job_control;
mod menu;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

#[cfg(not(unix))]
mod job_control {
    pub fn watch(_: impl Fn(super::event::Event)) -> std::io::Result<()> {
        Ok(())
    }
    pub fn is_closed() -> bool {
        false
    }
    pub fn ask_to_stop() {}
    pub fn stop() {}
    pub fn abort() {}
}

use anyhow::Result;
use chrono::{Local, NaiveDate};
use nim_play::{Action, App, Choice, View};
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};

pub use game_files::GameFiles;
use input::{Click, INTERRUPT, Targets};
use menu::MenuCursor;
pub use terminal::run;

use crate::files::progress_file::ProgressFile;

/// The app, and the state that only a terminal needs.
#[derive(Debug)]
pub struct Screen {
    app: App,
    /// It repeats the whole run.
    seed: u64,
    files: GameFiles,
    progress_file: Option<ProgressFile>,
    /// Why progress is not being kept. It is shown once, and again on leaving.
    progress_failure: Option<String>,
    /// It is shown until the next action.
    warning: Option<String>,
    menu_cursor: MenuCursor,
    shows_keys: bool,
    has_quit: bool,
}

impl Screen {
    /// Fails if the app has a game that cannot be saved.
    pub fn new(
        app: App,
        seed: u64,
        mut files: GameFiles,
        progress_file: Result<Option<ProgressFile>>,
    ) -> Result<Self> {
        files.save(&app)?;
        let progress_failure = progress_file.as_ref().err().map(|error| format!("{error:#}"));
        Ok(Self {
            app,
            seed,
            files,
            progress_file: progress_file.unwrap_or_default(),
            warning: progress_failure.clone(),
            progress_failure,
            menu_cursor: MenuCursor::default(),
            shows_keys: false,
            has_quit: false,
        })
    }

    /// An error ends the program.
    fn handle(&mut self, event: &Event, targets: &Targets) -> Result<()> {
        match event {
            Event::Key(key) if !key.is_release() => {
                input::plain(*key).map_or(Ok(()), |key| self.press(key))
            }
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => self.use_mouse(mouse, targets),
            _ => Ok(()),
        }
    }

    fn press(&mut self, key: KeyCode) -> Result<()> {
        let view = self.app.view();
        let is_typing = matches!(&view, View::Menu(menu) if self.menu_cursor.is_typing(menu));
        match (key, view) {
            (INTERRUPT, _) => self.has_quit = true,
            (KeyCode::Char('q' | 'Q'), _) if !is_typing => self.has_quit = true,
            _ if self.shows_keys => self.shows_keys = false,
            (KeyCode::Char('?'), _) if !is_typing => self.shows_keys = true,
            (_, View::Board(scene)) => {
                self.menu_cursor = MenuCursor::default();
                self.act(&input::action_for(key, &scene))?;
            }
            (_, View::Menu(menu)) => {
                // Any action clears a refusal, and this one does nothing else in the menu.
                let action = self.menu_cursor.press(key, &menu).unwrap_or(Action::Menu);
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

    fn use_mouse(&mut self, mouse: &MouseEvent, targets: &Targets) -> Result<()> {
        const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
        let under =
            targets.iter().find(|(area, _)| area.contains((mouse.column, mouse.row).into()));
        match (mouse.kind, under.map(|(_, click)| click)) {
            (MouseEventKind::ScrollUp, _) => self.press(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => self.press(KeyCode::Down),
            (MouseEventKind::Moved, Some(&Click::Piece { row, pieces })) => {
                self.act(&Action::Choose(Choice::Point { row, pieces }))
            }
            (CLICK, Some(&Click::Piece { row, pieces })) => {
                self.act(&Action::Choose(Choice::Click { row, pieces }))
            }
            (CLICK, Some(&Click::Key(key))) => self.press(key),
            (CLICK, Some(&Click::Line(line, key))) => {
                self.menu_cursor = MenuCursor::on(line);
                self.press(key)
            }
            _ => Ok(()),
        }
    }

    fn act(&mut self, action: &Action) -> Result<()> {
        self.app.today = today();
        self.app.act(action)?;
        self.save();
        Ok(())
    }

    /// Saves the game and the progress. If either fails, the game goes on.
    fn save(&mut self) {
        let progress = self.progress_file.as_mut().map(|file| file.save(self.app.progress()));
        self.warning = self.files.save(&self.app).err().map(|error| format!("{error:#}"));
        if let Some(saved) = progress {
            let failure = saved.err().map(|error| format!("{error:#}"));
            if failure != self.progress_failure {
                self.warning = self.warning.take().or(failure.clone());
            }
            self.progress_failure = failure;
        }
    }
}

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}
