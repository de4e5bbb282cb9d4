#![doc = include_str!("../README.md")]
#![allow(missing_debug_implementations, reason = "most types here hold processes or open files")]

pub mod bot;
mod class;
mod conditions;
mod conduct;
mod entrant;
mod exam;
pub mod faults;
mod names;
mod observer;
mod positions;
mod questions;
pub mod repeat;
mod review;
mod runner;
pub mod sampling;
mod sandbox;
pub mod schedule;
mod stop;
mod streak;
pub mod submissions;
pub mod sync;
pub mod threads;
pub mod tournament;
pub mod upload;

pub use class::Class;
pub use conditions::Conditions;
pub use conduct::{Conduct, Games};
pub use entrant::{Entrant, Source};
pub use exam::Exam;
pub use observer::Observer;
pub use questions::{Paper, Questions};
pub use review::ReviewCause;
pub use runner::Runner;
pub use sandbox::Sandbox;
pub use stop::Stop;

/// The most bots that a gradebook or a tournament runs at once, whatever `--jobs` is.
const MAX_LIVE_BOTS: usize = 32;
