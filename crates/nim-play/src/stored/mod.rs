//! What is remembered from one day to the next, and how two windows' memories are joined.

pub mod entry;
mod migration;
pub mod presets;
pub mod progress;
pub mod settings;
