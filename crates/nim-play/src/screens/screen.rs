//! What the app asks of every screen with a board.

use std::fmt;

use anyhow::Result;
use chrono::NaiveDate;
use nim_core::Board;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use crate::game::{BoardLimits, Dice, Rules, Setup};
use crate::stored::entry::Object;
use crate::stored::progress::Progress;
use crate::view::action::Action;
use crate::view::scene::Scene;

pub trait Screen {
    fn place(&self) -> Place;

    /// The key of this screen's entry in the progress.
    fn key(&self) -> String;

    /// The whole state, unless it cannot be stored.
    fn state(&self) -> Option<Object>;

    /// Checks a screen that has just been read from the progress, and makes it ready to show.
    fn resume(&mut self) -> Result<()>;

    /// Whether dropping the state would lose a person's work.
    fn is_unfinished(&self) -> bool {
        false
    }

    /// Carries out `action`, and returns the screens to open next, in order.
    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>>;

    fn scene(&self, progress: &Progress, today: NaiveDate) -> Scene;

    /// The game on show, if one is.
    fn attempt(&self) -> Option<&Attempt>;

    /// The fragment for the address bar.
    fn link(&self) -> String;

    /// What can be sent from this screen.
    fn shares(&self, progress: &Progress, today: NaiveDate) -> Vec<Share>;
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
    pub limits: BoardLimits,
}

/// Another screen that a screen asks for.
pub enum Request {
    /// The screen that this action opens from the menu.
    Open(Action),
    /// The lesson with this number, whose boards come from these dice if it starts afresh.
    Lesson(usize, Box<Dice>),
    /// A new game, in which no move is selected at first.
    Game { setup: Box<Setup>, no_help: bool },
    /// The map of all boards up to `limit`. If it is new, it starts with these `marks`.
    Map { rules: Rules, limit: Board, no_help: bool, marks: Vec<[u64; 2]> },
}

/// What one window shows. The progress holds the state of each place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Place {
    Menu,
    Custom,
    /// The game with this id, its rematches and its review.
    Game(u32),
    Lesson(usize),
    /// The run of puzzles, or else the shared puzzle that has this link.
    Puzzles(Option<String>),
    /// The puzzle of this date, or else of whichever day it is.
    Daily(#[cfg_attr(feature = "typescript", ts(type = "string | null"))] Option<NaiveDate>),
    /// The map that has this link.
    Map(String),
}

/// Something that a player can send to someone else.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    pub label: &'static str,
    /// A few lines to go before the link.
    pub text: Option<String>,
    /// The link's fragment.
    pub link: String,
}

impl Share {
    pub(crate) fn new(label: &'static str, link: String) -> Self {
        Self { label, text: None, link }
    }
}
