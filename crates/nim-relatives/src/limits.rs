//! The limits that errors name. The public types state them in their docs.

/// The most digits after a code's point, and so the largest take.
pub(crate) const TAKE: usize = 16;
/// The most rows in an octal game, Grundy's game and Lasker's Nim.
pub(crate) const ROWS: usize = 1000;
/// The most rows of a position whose moves are listed.
pub(crate) const LISTED_ROWS: usize = 250_000;
/// The most moves from one position, and the most rows that they may leave in all.
pub(crate) const MOVES: usize = 1_000_000;
pub(crate) const ROWS_OF_MOVES: usize = 8_000_000;
/// The most moves of one game that a search follows.
pub(crate) const GAME_LENGTH: usize = 1_000_000;
/// The most megabytes of one search. A list that doubles can briefly need as much again.
pub(crate) const MEGABYTES: usize = 300;
/// The work that one question may take, unless the caller sets another budget.
pub(crate) const WORK: u64 = 1_500_000_000;
