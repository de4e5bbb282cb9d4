#![doc = include_str!("../README.md")]
//!
//! A frontend turns input into an [`Action`], gives it to the [`App`], and draws the [`View`] that
//! the app then shows. Files, bots, the date and timers are the frontend's. A frontend of plain
//! questions and answers needs only [`game`].
//!
//! Each folder uses only those above it:
//!
//! | folder | what it holds |
//! | --- | --- |
//! | `view` | the plain data that passes to and from a frontend, and the table of keys |
//! | `game` | one game of Nim or a relative: its rules, moves, record, players and words |
//! | `link` | reading and writing the page's links |
//! | `stored` | the progress, the settings, and how two windows' copies are merged |
//! | `teaching` | the lessons, puzzles, hints and the coach |
//! | `screens` | the state of each screen, and what it shows |
//! | `app` | which screen is showing, and how one leads to another |

mod app;
pub mod game;
mod link;
mod screens;
mod stored;
mod teaching;
mod view;

pub use app::{App, DOUBLE_TAP, Frontend, PAUSE, View};
pub use game::{BoardLimits, SeatedGame, players, words};
pub use screens::game::BotTurn;
pub use screens::screen::{Place, Share};
pub use stored::progress::{Progress, ProgressError};
pub use stored::settings::Settings;
pub use teaching::explain;
pub use view::action::{Action, Choice, Field, Spot};
pub use view::{board, keys, menu, scene};
