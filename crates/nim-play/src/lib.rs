#![doc = include_str!("../README.md")]
//!
//! A frontend turns input into an [`Action`], gives it to the [`App`], and draws the [`View`] that
//! the app then shows. Files, bots and timers are the frontend's. A frontend of plain questions and
//! answers needs only a [`Sitting`].
//!
//! A sentence lives in the module whose state it describes. [`words`] has the parts that sentences
//! are made of, [`explain`] the reasons for an outcome, and `advice` the hints and what is wrong
//! with a move.

mod app;
mod game;
mod screens;
mod stored;
mod teaching;
mod view;

pub use app::{App, PAUSE, Place, View};
pub use game::sitting::Sitting;
pub use game::{players, records, setup, sitting, words};
pub use screens::series::BotTurn;
use screens::{cursor, daily, learn, review, round, run, series};
pub use stored::progress;
use stored::settings;
pub use teaching::explain;
use teaching::{advice, coach, lessons, recipe};
pub use view::action::{Action, Choice};
pub use view::{menu, scene};
