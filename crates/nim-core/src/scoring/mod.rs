//! Exact tallies for any player. The caller owns the loop, and so the threads and when to give up.

pub(crate) mod failure;
pub(crate) mod grade;
pub(crate) mod matches;
pub(crate) mod rate;
pub(crate) mod score;
pub(crate) mod standard;
pub(crate) mod standings;
