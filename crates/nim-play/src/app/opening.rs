//! How an action, a link or another screen opens a screen.

use anyhow::{Context, Result, anyhow};
use chrono::NaiveDate;
use nim_core::Board;

use super::{App, CurrentScreen};
use crate::game::{Dice, Position, Rules, Start};
use crate::link::read::{self, Link};
use crate::screens::daily::DailyScreen;
use crate::screens::lesson::LessonScreen;
use crate::screens::map::{MapScreen, usual_limit};
use crate::screens::puzzles::PuzzleScreen;
use crate::screens::screen::{Request, Screen};
use crate::stored::entry::Change;
use crate::stored::presets::PRESETS;
use crate::stored::settings::{FieldError, Settings};
use crate::view::action::{Action, Field};

impl App {
    /// Opens an address, given its `fragment` and its `query` without their `#` and `?`. A game that
    /// names no seed gets `seed`. A bad link leads to the menu, which gives the cause.
    pub fn open_address(&mut self, fragment: &str, query: &str, seed: u64) {
        self.keep_screen();
        self.refusal = None;
        let link = read::parse(fragment, query, seed, self.frontend.limits);
        if let Err(error) = link.and_then(|link| self.open_link(link, seed)) {
            self.refuse(&error.context("that link cannot be opened"));
        }
    }

    fn open_link(&mut self, link: Link, seed: u64) -> Result<()> {
        match link {
            Link::Bare => self.open_where_left(),
            Link::Screen(action) => self.open_screen_for(&action),
            Link::Puzzle(start) => self.open_shared_puzzle(start, seed),
            Link::Map { rules, limit, no_help } => {
                // Nim needs a second row to be worth a map, unless its take is limited.
                let rows = if rules.has_limited_take() { 1 } else { 2 };
                let limit = limit.unwrap_or_else(|| usual_limit(&rules, rows));
                self.open_map(&rules, limit, no_help, Vec::new())
            }
            Link::Game { game, terms, origin } => self.open_linked_game(*game, terms, origin),
        }
    }

    /// Opens the screen that was on show last, or else a new game. Settings that describe no game
    /// must not spoil a first look.
    fn open_where_left(&mut self) -> Result<()> {
        if self.return_to_latest("") || self.play(&self.settings.clone()).is_ok() {
            return Ok(());
        }
        self.play(&Settings::default()).map_err(|error| error.cause)
    }

    /// Whether `action` asks for a screen, and so is not for the screen on show to carry out.
    pub(super) fn is_opened_by_the_app(&self, action: &Action) -> bool {
        match action {
            Action::Menu
            | Action::Custom
            | Action::Play
            | Action::PlayCard(_)
            | Action::Resume(_) => true,
            Action::Learn | Action::Lesson(_) | Action::Puzzles | Action::Daily(_) => true,
            // A game knows its own map.
            Action::Explore => self.screen().is_none(),
            _ => false,
        }
    }

    fn open_screen_for(&mut self, action: &Action) -> Result<()> {
        match (action, &self.current) {
            (Action::Menu, _) => self.current = CurrentScreen::Menu,
            (Action::Custom, _) => self.current = CurrentScreen::Custom,
            (Action::Play, _) => {
                self.play(&self.settings.clone()).unwrap_or_else(|error| self.refuse_setting(error))
            }
            (&Action::PlayCard(index), _) => {
                let preset = PRESETS.get(index).context("there is no such game")?;
                let settings = Settings {
                    first: self.settings.usual_first(),
                    ..self.settings.with_preset(preset)
                };
                self.play(&settings).unwrap_or_else(|error| self.refuse_setting(error));
            }
            (&Action::Resume(id), _) => self.resume(id)?,
            (Action::Learn, _) => {
                let dice = self.new_dice();
                if !self.return_to_latest("lesson ") {
                    self.open_lesson(1, dice)?;
                }
            }
            (&Action::Lesson(number), _) => {
                let dice = self.new_dice();
                self.open_lesson(number, dice)?;
            }
            (Action::Puzzles, _) => {
                let dice = self.new_dice();
                let stored = self.stored(&PuzzleScreen::key_of(None));
                self.show(stored.map_or_else(|| PuzzleScreen::new_run(dice), Ok)?);
            }
            (&Action::Daily(date), _) => self.open_daily(date)?,
            (Action::Explore, CurrentScreen::Custom) => {
                self.explore_settings().unwrap_or_else(|error| self.refuse_setting(error))
            }
            (Action::Explore, _) => self.open_latest_map()?,
            _ => {}
        }
        Ok(())
    }

    /// Leaves the screen on show for the one in `request`, or for the menu if that is refused.
    pub(super) fn open_requested(&mut self, request: Request) {
        self.keep_screen();
        if let Err(error) = self.try_to_open(request) {
            self.refuse(&error);
        }
    }

    fn try_to_open(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Open(action) => self.open_screen_for(&action),
            Request::Lesson(number, dice) => self.open_lesson(number, *dice),
            Request::Map { rules, limit, no_help, marks } => {
                self.open_map(&rules, limit, no_help, marks)
            }
            Request::Game { setup, no_help } => {
                self.begin_game(*setup, no_help || self.no_help, false)?;
                if let Some(game) = self.games.last_mut() {
                    game.attempt.clear_selection();
                }
                Ok(())
            }
        }
    }

    pub(super) fn show(&mut self, screen: impl Screen + 'static) {
        self.current = CurrentScreen::Other(Box::new(screen));
        self.unkept = Some(Change::Slight);
        self.has_changed_elsewhere = false;
    }

    fn new_dice(&mut self) -> Dice {
        Dice::new(self.dice.draw_seed(), 0)
    }

    /// Starts the game that `settings` describe.
    fn play(&mut self, settings: &Settings) -> Result<(), FieldError> {
        if settings.is_against_a_friend() && !self.frontend.sends_links {
            let cause = anyhow!("a game by links is played on the web page");
            return Err(FieldError { field: Field::Opponent, cause });
        }
        let setup = settings.setup()?;
        let field = field_to_blame(&setup.rules);
        let begun = self.begin_game(setup, self.no_help, settings.is_against_a_friend());
        begun.map_err(|cause| FieldError { field, cause })
    }

    /// A lesson opens where it was left, or from its start if it was left at its tick.
    fn open_lesson(&mut self, number: usize, dice: Dice) -> Result<()> {
        let stored = self
            .stored::<LessonScreen>(&LessonScreen::key_of(number))
            .filter(|stored| !stored.is_passed());
        self.show(stored.map_or_else(|| LessonScreen::new(number, dice), Ok)?);
        Ok(())
    }

    pub(super) fn open_daily(&mut self, date: Option<NaiveDate>) -> Result<()> {
        let stored = self.stored(&DailyScreen::key_of(date.unwrap_or(self.today)));
        self.show(DailyScreen::open(date, self.today, stored)?);
        Ok(())
    }

    fn open_shared_puzzle(&mut self, start: Position, seed: u64) -> Result<()> {
        let fresh = PuzzleScreen::shared(start, seed)?;
        let stored = self
            .stored::<PuzzleScreen>(&fresh.key())
            .filter(|stored| stored.attempt.winner().is_none());
        self.show(stored.unwrap_or(fresh));
        Ok(())
    }

    fn open_map(
        &mut self,
        rules: &Rules,
        limit: Board,
        no_help: bool,
        marks: Vec<[u64; 2]>,
    ) -> Result<()> {
        let fresh = MapScreen::new(rules, limit, no_help, marks, self.frontend.limits)?;
        self.show(self.stored(&fresh.key()).unwrap_or(fresh));
        Ok(())
    }

    fn open_latest_map(&mut self) -> Result<()> {
        if self.return_to_latest("map ") {
            return Ok(());
        }
        let rules = Rules::of_first_map();
        self.open_map(&rules, usual_limit(&rules, 1), self.no_help, Vec::new())
    }

    /// Opens the map of the game in the form of settings, up to its board if that is given.
    fn explore_settings(&mut self) -> Result<(), FieldError> {
        let setup = self.settings.setup()?;
        let limit = match setup.start {
            Start::Given(board) => board,
            Start::RandomPile => usual_limit(&setup.rules, 1),
            Start::RandomRows => usual_limit(&setup.rules, 2),
        };
        let opened = self.open_map(&setup.rules, limit, self.no_help, Vec::new());
        opened.map_err(|cause| FieldError { field: field_to_blame(&setup.rules), cause })
    }
}

/// The setting that is wrong when valid `rules` cannot be opened.
fn field_to_blame(rules: &Rules) -> Field {
    if rules.look().is_some() { Field::Board } else { Field::Game }
}
