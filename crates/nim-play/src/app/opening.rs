//! How an action, a link or another screen opens a screen.

use anyhow::{Context, Result, bail};

use super::{App, CurrentScreen};
use crate::game::{Dice, Setup, Terms};
use crate::link::read::{self, Address, Link, Occasion};
use crate::screens::attempt::Attempt;
use crate::screens::screen::{Request, Screen};
use crate::screens::{menu, places};
use crate::stored::entry::Change;
use crate::stored::presets::PRESETS;
use crate::stored::settings::{FieldError, Settings};
use crate::teaching::path::Step;
use crate::text;
use crate::view::action::Field;
use crate::view::place::Place;

impl App {
    /// Opens an address, given its `fragment` and its `query` without their `#` and `?`. A game that
    /// names no seed gets `seed`. A bad link leads to the menu, which gives the cause.
    ///
    /// If the window has been at that address before, it goes back to the `place` that it showed.
    pub fn open_address(&mut self, fragment: &str, query: &str, seed: u64, place: Option<&Place>) {
        self.keep_screen();
        self.refusal = None;
        // A `lang` that stays in the address must not undo the picker at every reload.
        if place.is_none() {
            self.language = read::language(fragment, query).unwrap_or(self.language);
        }
        let occasion = Occasion { seed, today: self.today, limits: self.frontend.limits };
        let opened = Address::new(fragment, query, occasion).and_then(|address| {
            self.no_help = address.has_no_help();
            if place.is_some_and(|place| self.return_to(place)) {
                return Ok(());
            }
            self.open_link(address.link(occasion)?, seed)
        });
        if let Err(error) = opened {
            self.current = CurrentScreen::List(Place::Menu);
            self.refuse(&text!("link-cannot-be-opened").because(error));
        }
    }

    fn open_link(&mut self, link: Link, seed: u64) -> Result<()> {
        match link {
            Link::Bare if self.return_to_latest() => Ok(()),
            Link::Bare => self.take_next_step(),
            Link::Lessons => self.open(&menu::lesson_to_open(&self.progress)),
            Link::Place(place) => self.open(&place),
            Link::Task(task) => self.begin_task(task, None, Place::Menu, seed),
            Link::Game(game) => self.open_linked_game(*game, seed),
        }
    }

    /// Leaves the screen on show for the one that `open` opens, or for the menu if that is refused.
    pub(super) fn leave_for(&mut self, open: impl FnOnce(&mut Self) -> Result<()>) {
        self.keep_screen();
        if let Err(error) = open(self) {
            self.refuse(&error);
        }
    }

    /// Shows `place` as it was left, or else afresh.
    pub(super) fn open(&mut self, place: &Place) -> Result<()> {
        match place {
            _ if place.is_a_list() => self.current = CurrentScreen::List(place.clone()),
            _ if self.is_withheld(place) => bail!(text!("help-is-off")),
            &Place::Game(id) => self.resume(id)?,
            _ => {
                let screen = places::open(place, &mut self.access())?;
                self.show(screen);
            }
        }
        Ok(())
    }

    pub(super) fn grant(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Open(place) => self.open(&place),
            Request::Task { task, step, from } => {
                let seed = self.dice.draw_seed();
                self.begin_task(task, step, from, seed)
            }
            Request::Game { setup, no_help } => {
                self.begin_game(*setup, no_help, false)?;
                self.games.last_mut().into_iter().for_each(|game| game.attempt.clear_selection());
                Ok(())
            }
        }
    }

    pub(super) fn show(&mut self, screen: Box<dyn Screen>) {
        self.picking_for
            .take_if(|_| matches!(screen.place(), Place::Draft(_) | Place::Task { .. }));
        self.current = CurrentScreen::Other(screen);
        self.unkept = Some(Change::Slight);
        self.has_changed_elsewhere = false;
    }

    /// Opens the next step of the newcomer's path, or past its end the menu.
    pub(super) fn take_next_step(&mut self) -> Result<()> {
        let step = Step::next(&self.progress);
        match step.and_then(Step::setup) {
            Some(setup) => self.begin_game(setup, false, false),
            None => self.open(&step.and_then(Step::place).unwrap_or(Place::Menu)),
        }
    }

    pub(super) fn play_settings(&mut self) -> Result<()> {
        self.play(&self.settings.clone()).unwrap_or_else(|error| self.refuse_setting(error));
        Ok(())
    }

    /// Starts the game on a card, between the players of the settings.
    pub(super) fn play_card(&mut self, index: usize) -> Result<()> {
        let preset = PRESETS.get(index).with_context(|| text!("no-such-game"))?;
        let mut settings = self.settings.with_preset(preset);
        settings.first = settings.usual_first();
        settings.no_help = false;
        self.play(&settings).map_err(|error| error.cause)
    }

    /// Starts the game that `settings` describe.
    fn play(&mut self, settings: &Settings) -> Result<(), FieldError> {
        let has_friend = settings.is_against_a_friend();
        if has_friend && !self.frontend.sends_links {
            return Err(FieldError {
                field: Field::Opponent,
                cause: text!("links-need-the-page").into(),
            });
        }
        let setup = settings.setup()?;
        let field = if setup.rules.look().is_some() { Field::Board } else { Field::Game };
        self.begin_game(setup, settings.no_help, has_friend)
            .map_err(|cause| FieldError { field, cause })
    }

    fn begin_game(&mut self, setup: Setup, no_help: bool, has_friend: bool) -> Result<()> {
        setup.check_drawable()?;
        let friend = has_friend.then(|| setup.opponent_seat(&self.dice));
        let game = setup.draw(self.frontend.limits, &mut self.dice, Dice::draw_seed)?;
        let terms = Terms { no_help: no_help || self.no_help, friend, series: None };
        self.show_new_game(Attempt::new(game, terms))
    }
}
