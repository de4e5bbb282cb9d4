#![doc = include_str!("../README.md")]
#![allow(missing_debug_implementations, reason = "most types here hold processes or open files")]

pub mod bot;
pub mod contestant;
pub mod entrants;
pub mod faults;
pub mod grading;
mod observer;
pub mod positions;
pub mod sampling;
pub mod schedule;
mod stop;
pub mod streak;
pub mod submissions;
pub mod sync;
pub mod threads;
pub mod tournament;

pub use observer::Observer;
pub use stop::Stop;

/// The most bots that a gradebook or a tournament runs at once, whatever `--jobs` is.
const MAX_LIVE_BOTS: usize = 32;
