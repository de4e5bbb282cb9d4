//! Which positions are asked, and what counts as a right answer.

use std::io;

use anyhow::{Result, ensure};
use nim_core::{Board, Position, Rules, Solver, Standard};
use nim_files::boards::BoardFile;

use crate::positions::{HeldPositions, Positions};
use crate::sampling::boards_up_to;

#[derive(Clone)]
pub struct Questions {
    pub rules: Rules,
    pub standard: Standard,
    /// Whether a position counts only if some legal move in it is wrong.
    pub is_decisive: bool,
    /// The fewest sticks that each row must have.
    pub at_least: u64,
    pub seed: u64,
}

impl Questions {
    /// Whether an answer in this position is marked.
    pub fn counts(&self, position: &Position) -> bool {
        !position.is_over()
            && position.board().rows().iter().all(|&sticks| sticks >= self.at_least)
            && (!self.is_decisive || self.standard.is_decisive(position))
    }

    /// The positions that count among all those up to `limit`, or among a `sample` of so many.
    pub fn up_to(&self, limit: &Board, sample: Option<u64>) -> Result<Positions<'_>> {
        // Only what lies above the least size is drawn, so that a sample keeps its size.
        let least = self.at_least;
        ensure!(
            limit.rows().iter().all(|&sticks| sticks >= least),
            "there is nothing to grade: --up-to {} has a row below --at-least {least}",
            nim_text::brief(limit)
        );
        let spans = Board::new(limit.rows().iter().map(|sticks| sticks - least))?;
        let count = sample.or(spans.sub_board_count()).unwrap_or(u64::MAX);
        let boards = boards_up_to(&spans, sample, None, self.seed)?;
        let mut solver = Solver::new(self.rules.clone());
        // The largest board comes first, so that any refusal comes before the work.
        solver.position(limit.clone())?;
        let raise = move |board: Board| {
            Ok(solver.position(Board::new(board.rows().iter().map(|sticks| sticks + least))?)?)
        };
        Ok(self.counted(Positions { each: Box::new(boards.map(raise)), count }))
    }

    /// The positions that count in a file. It is read whole first, so that nobody is graded on a
    /// part of it.
    pub fn in_file(&self, file: &BoardFile) -> Result<Positions<'_>> {
        let mut held = HeldPositions::default();
        let mut solver = Solver::new(self.rules.clone());
        file.for_each(&mut solver, &mut io::sink(), |_, position| held.push(position))?;
        Ok(self.counted(held.into()))
    }

    /// Fails, with the reason, if no position was found to count.
    pub fn check_count(&self, positions: u64) -> Result<()> {
        let wanted = if self.is_decisive { "a legal move that is wrong" } else { "a legal move" };
        let rows = match self.at_least {
            0 => String::new(),
            least => format!(" and rows of at least {least}"),
        };
        ensure!(positions > 0, "there is nothing to grade: none of the boards has {wanted}{rows}");
        Ok(())
    }

    fn counted<'a>(&'a self, all: Positions<'a>) -> Positions<'a> {
        let each = all.each.filter(|next| next.as_ref().map_or(true, |next| self.counts(next)));
        Positions { each: Box::new(each), count: all.count }
    }
}
