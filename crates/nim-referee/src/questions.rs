//! Which positions are asked, and what counts as a right answer.

use std::io;

use anyhow::{Result, ensure};
use nim_core::{Board, Outcome, Position, Rules, Solver, Standard};
use nim_files::boards::BoardFile;

use crate::positions::HeldPositions;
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

/// The positions that a class can be asked.
#[derive(Default)]
pub struct Paper {
    pub(crate) marked: HeldPositions,
    /// Lost positions that are not marked. A program must still have a legal move in them.
    pub(crate) lost: HeldPositions,
}

impl Questions {
    /// Whether a program is expected to move in this position.
    pub(crate) fn admits(&self, position: &Position) -> bool {
        !position.is_over() && position.board().rows().iter().all(|&sticks| sticks >= self.at_least)
    }

    /// Whether an answer in this position is marked.
    pub(crate) fn counts(&self, position: &Position) -> bool {
        self.admits(position) && (!self.is_decisive || self.standard.is_decisive(position))
    }

    /// The positions among all those up to `limit`, or among a `sample` of so many.
    pub fn up_to(&self, limit: &Board, sample: Option<u64>) -> Result<Paper> {
        // Only what lies above the least size is drawn, so that a sample keeps its size.
        let least = self.at_least;
        ensure!(
            limit.rows().iter().all(|&sticks| sticks >= least),
            "there is nothing to grade: --up-to {} has a row below --at-least {least}",
            nim_text::brief(limit)
        );
        let spans = Board::new(limit.rows().iter().map(|sticks| sticks - least))?;
        let boards = boards_up_to(&spans, sample, None, self.seed)?;
        let mut solver = Solver::new(self.rules.clone());
        // The largest board comes first, so that any refusal comes before the work.
        solver.position(limit.clone())?;
        let mut paper = Paper::default();
        for board in boards {
            let board = Board::new(board.rows().iter().map(|sticks| sticks + least))?;
            self.add(solver.position(board)?, &mut paper)?;
        }
        self.checked(paper)
    }

    /// The positions in a file.
    pub fn in_file(&self, file: &BoardFile) -> Result<Paper> {
        let mut paper = Paper::default();
        let mut solver = Solver::new(self.rules.clone());
        file.for_each(&mut solver, &mut io::sink(), |_, position| self.add(position, &mut paper))?;
        self.checked(paper)
    }

    fn add(&self, position: Position, paper: &mut Paper) -> Result<()> {
        if self.counts(&position) {
            paper.marked.push(position)?;
        } else if self.admits(&position)
            && position.analyze().outcome() == Outcome::Loss
            && paper.lost.has_room_for(&position)
        {
            paper.lost.push(position)?;
        }
        Ok(())
    }

    fn checked(&self, paper: Paper) -> Result<Paper> {
        let wanted = if self.is_decisive { "a legal move that is wrong" } else { "a legal move" };
        let rows = match self.at_least {
            0 => String::new(),
            least => format!(" and rows of at least {least}"),
        };
        ensure!(
            !paper.marked.all.is_empty(),
            "there is nothing to grade: none of the boards has {wanted}{rows}"
        );
        Ok(paper)
    }
}
