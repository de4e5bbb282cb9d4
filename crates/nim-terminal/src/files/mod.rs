//! The files that a game keeps for its player.

pub mod progress_file;
pub mod records;
pub mod saves;
