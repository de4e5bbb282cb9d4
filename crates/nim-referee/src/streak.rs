//! When to give up on a bot, except in a gradebook, which has a budget of time.

/// For `grade` and `match`, where every fault counts, and someone is there to mend it.
pub const ALONE: u32 = 10;
/// In a tournament, for a bot that has never given a move. Illegal moves do not count there.
pub const BEFORE_A_MOVE: u32 = 3;
/// In a tournament, once it has.
pub const AFTER_A_MOVE: u32 = 30;

/// Counts failures in a row. What a failure is, a fault or a forfeit, is for the caller to say.
pub struct Streak {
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
