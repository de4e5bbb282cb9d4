//! Asks programs for their moves, many times over, and decides when to give up on one.

pub mod grading;
pub mod patience;
pub mod positions;
pub mod program;
pub mod schedule;
pub mod threads;
