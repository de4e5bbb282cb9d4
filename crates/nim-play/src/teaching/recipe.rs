//! A kind of puzzle, from which any number of boards can be drawn.

use anyhow::{Context, Result};
use nim_core::{Board, Ending, Outcome, Position, Rules, SeededRng, Solver, rand::Rng};

use crate::round::Round;
use crate::setup::{parse_take, rows_differ};

#[derive(Debug)]
pub struct Recipe {
    pub ending: Ending,
    /// As it is typed in the menu.
    pub take: &'static str,
    /// The fewest pieces in any row.
    pub smallest: u64,
    /// The most pieces in each row.
    pub largest: &'static [u64],
    pub suits: fn(&Position) -> bool,
}

impl Recipe {
    /// Plain Nim on rows of different sizes.
    pub const fn rows(smallest: u64, largest: &'static [u64]) -> Self {
        Self { ending: Ending::Normal, take: "any", smallest, largest, suits: rows_differ }
    }

    pub const fn taking(self, take: &'static str) -> Self {
        Self { take, ..self }
    }

    pub const fn misere(self) -> Self {
        Self { ending: Ending::Misere, ..self }
    }

    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.ending, parse_take(self.take)?))
    }

    /// A puzzle that the player can win, on none of the boards that they have `seen`, in any order
    /// of their rows.
    pub fn draw(&self, seen: &[Board], rng: &mut SeededRng) -> Result<Round> {
        let suits = |drawn: &Position| {
            let is_large_enough = drawn.board().rows().iter().all(|&row| row >= self.smallest);
            is_large_enough
                && !seen.iter().any(|board| sorted(board) == sorted(drawn.board()))
                && (self.suits)(drawn)
        };
        let largest = Board::new(self.largest)?;
        let drawn =
            Solver::new(self.rules()?).random_position(&largest, Outcome::Win, rng, suits)?;
        Round::puzzle(drawn.context("no board suits the puzzle")?, rng.next_u32().into())
    }
}

fn sorted(board: &Board) -> Vec<u64> {
    let mut rows = board.rows().to_vec();
    rows.sort_unstable();
    rows
}
