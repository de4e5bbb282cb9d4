//! When to give up on a bot, other than by the budget of time that a gradebook has.

/// The limit for `grade` and `match`, where every fault counts, and someone is there to mend it.
pub const ALONE: u32 = 10;
/// The limit in a tournament for a bot that has never given a move, legal or not.
pub(crate) const BEFORE_A_MOVE: u32 = 3;
/// The limit in a tournament for a bot that has given a move.
pub(crate) const AFTER_A_MOVE: u32 = 30;
/// The limit of runs that show no position, for a program that chooses its own. A program that
/// shows one in only a quarter of its runs meets it about once in two million positions.
pub(crate) const BARREN_RUNS: u32 = 50;

/// Counts failures in a row. What a failure is, a fault or a forfeit, is for the caller to say.
pub(crate) struct Streak {
    pub limit: u32,
    in_a_row: u32,
}

impl Streak {
    pub fn new(limit: u32) -> Self {
        Self { limit, in_a_row: 0 }
    }

    pub fn record(&mut self, failed: bool) {
        self.in_a_row = if failed { self.in_a_row + 1 } else { 0 };
    }

    pub fn is_at_limit(&self) -> bool {
        self.in_a_row >= self.limit
    }
}
