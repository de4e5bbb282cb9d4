//! Which screen is showing, and what a frontend can ask of it.
//!
//! The screen on show is written into the progress before it is left, and whenever the progress is
//! asked for. Any screen can be read back from there, apart from a game that cannot be stored.

mod games;
mod opening;
mod stored_games;
mod storing;
mod tasks;

use std::time::Duration;

use anyhow::Result;
use chrono::NaiveDate;

use crate::game::{BoardLimits, Dice};
use crate::language::{Language, Text};
use crate::link::write;
use crate::screens::attempt::{Attempt, Phase};
use crate::screens::game::GameScreen;
use crate::screens::screen::{AppAccess, Screen, Share, Viewer};
use crate::screens::{draft, form, menu};
use crate::stored::entry::Change;
use crate::stored::progress::Progress;
use crate::stored::settings::{FieldError, Settings};
use crate::text;
use crate::view::View;
use crate::view::action::{Action, Choice, Field};
use crate::view::menu::{Menu, Refusal};
use crate::view::place::Place;
use crate::view::scene::Offer;

/// How long a computer's move stays on show before the frontend sends [`Action::EndPause`].
pub const PAUSE: Duration = Duration::from_millis(900);
/// Two presses in one place within this time are a double tap. See [`App::change_count`].
pub const DOUBLE_TAP: Duration = Duration::from_millis(350);

/// Everything that a person can do on a screen.
#[derive(Debug)]
pub struct App {
    /// The local date, which the frontend keeps current.
    pub today: NaiveDate,
    pub language: Language,
    /// The source of each new game's board and seed, so that one seed repeats a whole run.
    pub dice: Dice,
    /// Whether every screen of this window comes without hints, coach, review and verdicts.
    pub no_help: bool,
    frontend: Frontend,
    /// What the form shows. The settings join the progress once the player changes them.
    settings: Settings,
    progress: Progress,
    current: CurrentScreen,
    /// The number of the draft for which a teacher is looking for a step.
    picking_for: Option<usize>,
    /// The latest game comes last. Before it are unfinished games that the progress cannot hold.
    games: Vec<GameScreen>,
    /// What has happened on the screen since it was written into the progress. An idle window must
    /// write nothing, or two windows would answer each other's writes for ever.
    unkept: Option<Change>,
    /// Why the last action came to nothing, and the field that is at fault.
    refusal: Option<(Text, Option<Field>)>,
    /// Whether another window has changed the screen since the last action.
    has_changed_elsewhere: bool,
    change_count: u64,
}

/// How one frontend differs from another.
#[derive(Clone, Copy, Debug)]
pub struct Frontend {
    pub limits: BoardLimits,
    /// Whether a turn of Nim begins with the smallest move selected, which saves a key.
    pub selects_a_move: bool,
    /// Whether the frontend can carry out [`Action::Share`].
    pub sends_links: bool,
}

impl Frontend {
    /// A terminal shows any board, and has no links to send.
    pub const TERMINAL: Self =
        Self { limits: BoardLimits::NONE, selects_a_move: true, sends_links: false };
    /// On a page nothing is selected until the player selects it, since a tap is easily repeated.
    pub const PAGE: Self =
        Self { limits: BoardLimits::PAGE, selects_a_move: false, sends_links: true };
}

#[derive(Debug)]
enum CurrentScreen {
    /// A place whose choices the app lists itself, such as the menu.
    List(Place),
    /// The latest game, which goes on behind the other screens.
    Game,
    Other(Box<dyn Screen>),
}

impl App {
    /// An app that shows the menu, in English.
    pub fn new(seed: u64, today: NaiveDate, frontend: Frontend, progress: Progress) -> Self {
        Self {
            today,
            language: Language::default(),
            dice: Dice::new(seed, 3),
            no_help: false,
            frontend,
            settings: storing::settings_of(&progress),
            progress,
            current: CurrentScreen::List(Place::Menu),
            picking_for: None,
            games: Vec::new(),
            unkept: None,
            refusal: None,
            has_changed_elsewhere: false,
            change_count: 0,
        }
    }

    /// Carries out `action`. If it is refused, the next view says why. An error means that the game
    /// on the screen cannot go on.
    pub fn act(&mut self, action: &Action) -> Result<()> {
        let turn = |app: &Self| {
            (app.place(), app.attempt().map(|attempt| (attempt.phase(), attempt.move_count())))
        };
        let turn_before = turn(self);
        self.refusal = None;
        self.has_changed_elsewhere = false;
        match action {
            _ if action.is_help() && self.withholds_help() => return Ok(()),
            &Action::SetOption(Field::Language, index) => {
                self.language = Language::all().nth(index).unwrap_or(self.language);
            }
            Action::Open(place) => self.leave_for(|app| app.open(place)),
            Action::AddStep => self.leave_for(Self::add_step),
            Action::Play => self.leave_for(Self::play_settings),
            &Action::PlayCard(index) => self.leave_for(|app| app.play_card(index)),
            Action::NextStep if self.screen().is_none() => self.leave_for(Self::take_next_step),
            _ => self.act_on_screen(action)?,
        }
        let change = match action {
            // Where no game is on show, a tap marks a map.
            Action::Choose(Choice::Tap(_)) if turn_before.1.is_none() => Change::Work,
            Action::Choose(_) if turn(self) == turn_before => Change::Slight,
            Action::SetText(..) | Action::SetOption(..) => Change::Slight,
            _ => Change::Work,
        };
        self.unkept = self.unkept.max(Some(change));
        self.change_count += u64::from(change == Change::Work);
        Ok(())
    }

    fn act_on_screen(&mut self, action: &Action) -> Result<()> {
        let (Some(screen), mut app) = self.screen_and_access() else {
            self.change_settings(action);
            return Ok(());
        };
        for request in screen.act(action, &mut app)? {
            self.unkept = Some(Change::Work);
            self.leave_for(|app| app.grant(request));
        }
        Ok(())
    }

    fn access(&mut self) -> AppAccess<'_> {
        self.screen_and_access().1
    }

    fn screen_and_access(&mut self) -> (Option<&mut dyn Screen>, AppAccess<'_>) {
        let Viewer { today, language, limits, no_help, .. } = self.viewer();
        let screen: Option<&mut dyn Screen> = match (&mut self.current, self.games.last_mut()) {
            (CurrentScreen::Other(screen), _) => Some(screen.as_mut()),
            (CurrentScreen::Game, Some(game)) => Some(game),
            _ => None,
        };
        let (progress, dice) = (&mut self.progress, &mut self.dice);
        (screen, AppAccess { progress, dice, today, language, limits, no_help })
    }

    fn viewer(&self) -> Viewer<'_> {
        let (today, language, limits) = (self.today, self.language, self.frontend.limits);
        Viewer { progress: &self.progress, today, language, limits, no_help: self.withholds_help() }
    }

    fn change_settings(&mut self, action: &Action) {
        let before = self.settings.clone();
        match self.settings.change(action) {
            Err(error) => self.refuse_setting(error),
            Ok(()) if self.settings != before => self.keep_settings(),
            Ok(()) => {}
        }
    }

    /// Shows the menu, with the reason why something could not be opened. Any other list of choices stays on show.
    pub fn refuse(&mut self, error: &anyhow::Error) {
        self.keep_screen();
        self.refusal = Some((Text::cause_of(error), None));
        if !matches!(
            self.place(),
            Place::Custom | Place::Draft(_) | Place::Class | Place::Task { step: None, .. }
        ) {
            self.current = CurrentScreen::List(Place::Menu);
        }
    }

    /// Shows the form of settings, with the reason beside the field that is wrong.
    fn refuse_setting(&mut self, FieldError { field, cause }: FieldError) {
        self.keep_screen();
        self.refusal = Some((Text::cause_of(&cause), Some(field)));
        self.current = CurrentScreen::List(Place::Custom);
    }

    /// The screen on show, unless that is one of the app's own lists.
    fn screen(&self) -> Option<&dyn Screen> {
        match &self.current {
            CurrentScreen::List(_) => None,
            CurrentScreen::Game => Some(self.games.last()?),
            CurrentScreen::Other(screen) => Some(screen.as_ref()),
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.screen()?.attempt()
    }

    pub fn view(&self) -> View {
        let viewer = self.viewer();
        let mut view = self
            .screen()
            .map_or_else(|| View::Menu(self.list(viewer).into()), |screen| screen.view(viewer));
        match &mut view {
            View::Menu(menu) => {
                if let Some((cause, field)) = self.refusal.clone() {
                    menu.refusal =
                        Some(Refusal { text: self.language.say(&text!("sorry", cause)), field });
                }
            }
            View::Board(scene) => {
                if self.picking_for.is_some() && self.place().can_be_a_step() {
                    scene.offers.insert(
                        0,
                        Offer::new(Action::AddStep, &text!("add-to-task"), self.language),
                    );
                }
                if self.has_changed_elsewhere {
                    scene.begin_detail_with(&text!("changed-elsewhere"));
                }
                scene
                    .offers
                    .retain(|offer| offer.action != Action::Share || self.frontend.sends_links);
            }
        }
        view
    }

    fn list(&self, viewer: Viewer) -> Menu {
        match self.place() {
            Place::Custom => form::custom(&self.settings, viewer),
            Place::Teachers => draft::for_teachers(self.language),
            Place::Class => draft::around_the_class(self.language),
            _ => {
                let (games, has_tasks) = (self.games_to_list(), self.frontend.sends_links);
                menu::main(
                    &self.settings,
                    menu::Extras { games, has_tasks, picking_for: self.picking_for },
                    viewer,
                )
            }
        }
    }

    /// What is on show, for [`return_to`](Self::return_to).
    pub fn place(&self) -> Place {
        match (self.screen(), &self.current) {
            (Some(screen), _) => screen.place(),
            (None, CurrentScreen::List(place)) => place.clone(),
            (None, _) => Place::Menu,
        }
    }

    /// The fragment for the address bar. Once help is off, it stays off through a reload.
    pub fn link(&self) -> String {
        let link = self.screen().map_or_else(
            || if self.place() == Place::Class { "class" } else { "menu" }.into(),
            Screen::link,
        );
        let is_unsaid = self.no_help && !link.split('&').any(|part| part == "no-help");
        if is_unsaid { link + "&no-help" } else { link }
    }

    /// What can be sent from this screen, with the obvious thing first.
    pub fn shares(&self, with_names: bool) -> Vec<Share> {
        let mut shares = self.screen().map_or(Vec::new(), |screen| screen.shares(self.viewer()));
        if !with_names {
            shares.iter_mut().for_each(|share| share.link = write::without_names(&share.link));
        }
        shares
    }

    /// Whether a computer's move is on show, so that the frontend should time the [`PAUSE`].
    pub fn is_pausing(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.phase() == Phase::Showing)
    }

    /// A number that changes whenever an action does more than select or type. A frontend drops the
    /// second press of a [`DOUBLE_TAP`] if the first changed this number, since nobody has seen
    /// what the second would act on.
    pub fn change_count(&self) -> u64 {
        self.change_count
    }

    /// The settings, for a frontend whose flags win over what is remembered.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }
}
