//! Counts the games in a row that a bot has failed, to know when to give up on it.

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
