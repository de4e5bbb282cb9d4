//! What is taught: the lessons, the kinds of puzzle, the coach's pictures, hints and reasons.

pub mod advice;
pub mod coach;
pub mod explain;
pub mod lessons;
mod nim_advice;
pub mod puzzles;
