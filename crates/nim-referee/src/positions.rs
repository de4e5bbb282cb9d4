//! Positions that are held in memory, to be asked after a check or more than once.

use anyhow::{Result, ensure};
use nim_core::Position;

const MAX_BOARDS: usize = 1_000_000;
const MAX_ROWS: usize = 5_000_000;

#[derive(Default)]
pub struct HeldPositions {
    pub all: Vec<Position>,
    rows: usize,
}

impl HeldPositions {
    pub fn has_room_for(&self, position: &Position) -> bool {
        self.all.len() < MAX_BOARDS && self.rows + position.board().rows().len() <= MAX_ROWS
    }

    pub fn push(&mut self, position: Position) -> Result<()> {
        ensure!(
            self.has_room_for(&position),
            "the boards to ask are past the limit of {MAX_BOARDS} boards and {MAX_ROWS} rows in all"
        );
        self.rows += position.board().rows().len();
        self.all.push(position);
        Ok(())
    }
}
