//! Links: a fragment whose names and values are those of `nim-game play`'s flags.

pub mod read;
pub mod task;
mod values;
pub mod write;
