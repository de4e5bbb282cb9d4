//! The limits on sizes. Each is public as a constant of the type that it bounds.

pub(crate) const BOARD_ROWS: usize = 1_000_000;
pub(crate) const GAME_ROWS: usize = 1_000;
pub(crate) const GAME_MOVES: usize = 1_000_000;
pub(crate) const SET_LEN: usize = 1_000;
pub(crate) const SET_AMOUNT: u64 = 1_000_000;
