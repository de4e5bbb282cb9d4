#![doc = include_str!("../README.md")]
#![allow(missing_debug_implementations, reason = "most types here hold processes or open files")]

pub mod bot;
mod class;
mod conduct;
mod entrant;
mod exam;
pub mod faults;
pub mod grading;
mod names;
mod observer;
mod positions;
mod questions;
pub mod repeat;
mod review;
pub mod sampling;
pub mod schedule;
mod stop;
pub mod streak;
pub mod submissions;
pub mod sync;
pub mod threads;
pub mod tournament;
pub mod upload;

pub use class::Class;
pub use conduct::Conduct;
pub use entrant::{Conditions, Entrant, Source};
pub use exam::Exam;
pub use observer::Observer;
pub use positions::Positions;
pub use questions::Questions;
pub use review::ReviewCause;
pub use stop::Stop;

/// The most bots that a gradebook or a tournament runs at once, whatever `--jobs` is.
const MAX_LIVE_BOTS: usize = 32;
