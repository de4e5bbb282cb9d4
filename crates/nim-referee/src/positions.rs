//! The positions that a grade or a tournament goes through.

use anyhow::{Result, ensure};
use nim_core::Position;

/// What may be held in memory, to be asked after a check or more than once.
const MAX_HELD_BOARDS: usize = 1_000_000;
const MAX_HELD_ROWS: usize = 5_000_000;

/// Positions that are made as they are needed.
pub struct Positions<'a> {
    pub(crate) each: Box<dyn Iterator<Item = Result<Position>> + 'a>,
    /// The most that there can be, for a progress bar.
    pub count: u64,
}

impl Positions<'_> {
    pub(crate) fn hold(mut self) -> Result<Vec<Position>> {
        let mut held = HeldPositions::default();
        self.each.try_for_each(|position| held.push(position?))?;
        Ok(held.positions)
    }
}

/// Positions in memory, within a limit.
#[derive(Default)]
pub struct HeldPositions {
    positions: Vec<Position>,
    rows: usize,
}

impl HeldPositions {
    pub fn push(&mut self, position: Position) -> Result<()> {
        self.rows += position.board().rows().len();
        ensure!(
            self.positions.len() < MAX_HELD_BOARDS && self.rows <= MAX_HELD_ROWS,
            "the boards to ask are past the limit of {MAX_HELD_BOARDS} boards and {MAX_HELD_ROWS} rows in all"
        );
        self.positions.push(position);
        Ok(())
    }
}

impl From<HeldPositions> for Positions<'_> {
    fn from(HeldPositions { positions, .. }: HeldPositions) -> Self {
        Self { count: positions.len() as u64, each: Box::new(positions.into_iter().map(Ok)) }
    }
}
