//! The files that people give us and that we keep for them.

pub mod boards;
mod draft;
pub mod folder;
pub mod lines;
pub mod records;
pub mod roster;
pub mod save_file;
