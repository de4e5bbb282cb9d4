//! The limits on sizes. The public types state them, as constants or in their docs.

pub(crate) const BOARD_ROWS: usize = 1_000_000;
pub(crate) const GAME_ROWS: usize = 1_000;
pub(crate) const GAME_MOVES: usize = 1_000_000;
pub(crate) const SET_LEN: usize = 1_000;
pub(crate) const SET_AMOUNT: u64 = 1_000_000;

/// The largest rows under the endless sets. Each table takes well under a second to compute.
pub(crate) const FIBONACCI_ROW: u64 = 10_000_000;
pub(crate) const SQUARES_ROW: u64 = 1_000_000;
pub(crate) const PRIMES_ROW: u64 = 100_000;
