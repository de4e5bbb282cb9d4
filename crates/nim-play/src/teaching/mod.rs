//! What is taught: the newcomer's path, the lessons, the kinds of puzzle, the coach and the hints.

pub mod advice;
pub mod coach;
pub mod lessons;
pub mod maps;
mod nim_advice;
pub mod path;
pub mod puzzles;
pub mod ready_tasks;
