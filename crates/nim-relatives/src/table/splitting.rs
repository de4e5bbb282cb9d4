use crate::Code;

/// How a row may be taken from and split.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splitting {
    pub(super) code: Code,
    /// Grundy's game is the code 4.0 without its splits into equal parts.
    pub(super) allows_equal_parts: bool,
}

impl Splitting {
    pub(super) fn largest_smaller_part(self, sticks: u64) -> u64 {
        sticks.saturating_sub((!self.allows_equal_parts).into()) / 2
    }
}
