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
//! | `language` | what there is to say, and the catalogues that say it in each language |
//! | `view` | the plain data that passes to and from a frontend, and the table of keys |
//! | `game` | one game of Nim or a relative: its rules, moves, record and players, and its look |
//! | `stored` | the progress, the settings, and how two windows' copies are merged |
//! | `link` | reading and writing the page's links |
//! | `teaching` | the newcomer's path, the lessons, puzzles, hints and the coach |
//! | `handin` | a pupil's work on a task, its code, and the verdicts on it |
//! | `screens` | the state of each screen, and what it shows |
//! | `class` | the hand-ins that a teacher has collected, and their table |
//! | `app` | which screen is showing, and how one leads to another |

mod app;
mod class;
pub mod game;
mod handin;
mod language;
mod link;
mod screens;
mod stored;
mod teaching;
mod view;
pub mod words;

pub use app::{App, DOUBLE_TAP, Frontend, PAUSE};
pub use class::Class;
pub use class::table::{self, Table};
pub use game::{BoardLimits, SeatedGame, players};
pub use language::{Language, Text};
pub use screens::game::BotTurn;
pub use screens::screen::Share;
pub use stored::presets::Preset;
pub use stored::progress::{Progress, ProgressError};
pub use stored::settings::Settings;
pub use teaching::ready_tasks::Plan;
pub use view::action::{Action, Choice, Field, Spot};
pub use view::place::{Place, WorkPlace};
pub use view::{View, board, keys, menu, scene};
