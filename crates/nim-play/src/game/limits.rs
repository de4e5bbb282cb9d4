//! The boards that a frontend can show, and solve while a person waits.

use anyhow::{Result, ensure};
use nim_core::Board;

use crate::text;

#[derive(Clone, Copy, Debug)]
pub struct BoardLimits {
    pub rows: usize,
    /// The most pieces in any one row.
    pub sticks: u64,
    /// The work that solving a relative of Nim may take, if less than `nim-relatives` allows.
    pub work: Option<u64>,
}

impl BoardLimits {
    pub const NONE: Self = Self { rows: usize::MAX, sticks: u64::MAX, work: None };
    /// The page draws every piece, and must not freeze on a slow phone.
    pub const PAGE: Self = Self { rows: 50, sticks: 200, work: Some(8_000_000) };

    pub fn check(self, board: &Board) -> Result<()> {
        let Self { rows, sticks, .. } = self;
        ensure!(board.rows().len() <= rows, text!("too-many-rows", most = rows));
        ensure!(
            board.rows().iter().all(|&row| row <= sticks),
            text!("row-too-long", most = sticks)
        );
        Ok(())
    }
}
