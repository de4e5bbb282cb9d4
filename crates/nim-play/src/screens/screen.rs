//! What the app asks of every screen but its own lists of choices.

use std::fmt;

use anyhow::Result;
use chrono::NaiveDate;
use serde::Serialize;

use super::attempt::Attempt;
use crate::game::{BoardLimits, Dice, Setup};
use crate::language::{Language, Text};
use crate::link::read::Occasion;
use crate::link::task::Task;
use crate::stored::entry::Object;
use crate::stored::progress::Progress;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::Place;

pub trait Screen {
    fn place(&self) -> Place;

    /// The whole state, unless it cannot be stored.
    fn state(&self) -> Option<Object> {
        None
    }

    /// Checks a screen that has just been read from the progress, and makes it ready to show.
    fn resume(&mut self) -> Result<()> {
        Ok(())
    }

    /// Whether dropping the state would lose a person's work.
    fn is_unfinished(&self) -> bool {
        false
    }

    /// Whether the screen has nothing more to give, so that opening it again starts it afresh.
    fn is_spent(&self) -> bool {
        false
    }

    /// Carries out `action`, and returns the screens to open next, in order.
    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>>;

    fn view(&self, viewer: Viewer) -> View;

    /// The game on show, if one is.
    fn attempt(&self) -> Option<&Attempt> {
        None
    }

    /// The game that a task notes, which is not one that is played in a review.
    fn own_game(&self) -> Option<&Attempt> {
        self.attempt()
    }

    /// The index of each box that is marked, on a map.
    fn marked_boxes(&self) -> Vec<usize> {
        Vec::new()
    }

    /// How often a map's marks have been tested.
    fn test_count(&self) -> u32 {
        0
    }

    /// Whether the player has done what the screen asks, so that a task can go on.
    fn is_done(&self) -> bool {
        self.own_game().is_some_and(|game| game.winner().is_some() && game.game.has_a_person_won())
    }

    /// Whether all help is withheld while this screen is on show.
    fn withholds_help(&self) -> bool {
        false
    }

    /// The fragment for the address bar.
    fn link(&self) -> String {
        "menu".into()
    }

    /// What can be sent from this screen, with the obvious thing first.
    fn shares(&self, _: Viewer) -> Vec<Share> {
        Vec::new()
    }
}

/// As a supertrait, `Debug` would put the code that prints every screen's state into the page.
impl fmt::Debug for dyn Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.place().fmt(formatter)
    }
}

/// What a screen may use of the app while it acts.
pub struct AppAccess<'a> {
    pub progress: &'a mut Progress,
    pub dice: &'a mut Dice,
    pub today: NaiveDate,
    pub language: Language,
    pub limits: BoardLimits,
    pub no_help: bool,
}

impl AppAccess<'_> {
    pub fn viewer(&self) -> Viewer<'_> {
        let Self { today, language, limits, no_help, .. } = *self;
        Viewer { progress: self.progress, today, language, limits, no_help }
    }

    pub fn occasion(&self) -> Occasion {
        self.viewer().occasion()
    }
}

/// Whom a screen is shown to.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub progress: &'a Progress,
    pub today: NaiveDate,
    pub language: Language,
    pub limits: BoardLimits,
    /// Whether hints, the coach and the review are withheld on every screen.
    pub no_help: bool,
}

/// Another screen that a screen asks for.
pub enum Request {
    Open(Place),
    /// A new game, in which no move is selected at first.
    Game {
        setup: Box<Setup>,
        no_help: bool,
    },
    /// A new go at a task, at one `step` if that is given. It leads back to where it came `from`.
    Task {
        task: Task,
        step: Option<usize>,
        from: Place,
    },
}

/// Something that a player can send to someone else.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    pub label: String,
    /// A few lines to go before the link.
    pub text: Option<String>,
    /// The link's fragment.
    pub link: String,
    /// Whether the link holds a pupil's work, and so can be saved as a file too.
    pub is_hand_in: bool,
}

impl Viewer<'_> {
    pub fn occasion(self) -> Occasion {
        Occasion { seed: 0, today: self.today, limits: self.limits }
    }

    pub fn share(self, label: &Text, link: String) -> Share {
        Share { label: self.language.say(label), text: None, link, is_hand_in: false }
    }
}
