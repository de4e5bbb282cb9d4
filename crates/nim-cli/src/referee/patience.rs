//! When to give up on a bot.

/// Counts failures in a row. What a failure is, a fault or a forfeit, is for the caller to say.
#[derive(Default)]
pub struct Patience {
    in_a_row: u32,
}

impl Patience {
    pub const LIMIT: u32 = 10;

    pub fn note(&mut self, failed: bool) {
        self.in_a_row = if failed { self.in_a_row + 1 } else { 0 };
    }

    pub fn is_spent(&self) -> bool {
        self.in_a_row >= Self::LIMIT
    }
}
