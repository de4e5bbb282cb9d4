//! Kinds of puzzle, from each of which any number of boards can be drawn.

use anyhow::{Context, Result};
use chrono::{Datelike, NaiveDate};
use nim_core::{Board, Ending, Outcome, Solver};

use crate::game::{BoardLimits, Dice, Position, Rules, rows_differ};
use crate::text;

/// How many boards of a relative of Nim are drawn in search of one that suits.
const TRIES: usize = 1000;

#[derive(Debug)]
pub struct PuzzleKind {
    /// The game's name, as it is typed in the menu.
    pub game: &'static str,
    pub ending: Ending,
    /// Nim's take, as it is typed in the menu.
    pub take: &'static str,
    /// The fewest pieces in any row.
    pub smallest: u64,
    /// The most pieces in each row.
    pub largest: &'static [u64],
    /// Whether a board of Nim makes a good puzzle of this kind.
    pub suits: fn(&nim_core::Position) -> bool,
}

/// The daily puzzles from Monday to Sunday. Links name a date's puzzle, so these must not change.
pub const WEEK: [PuzzleKind; 7] = [
    PuzzleKind::rows(2, &[7, 7, 7]),
    PuzzleKind::rows(17, &[29]).taking("4").misere(),
    PuzzleKind::rows(1, &[9, 9, 9, 9]),
    PuzzleKind::rows(2, &[8, 8, 8]).misere(),
    PuzzleKind::rows(3, &[11, 11, 11]).taking("3"),
    PuzzleKind::rows(1, &[12, 12, 12, 12, 12]),
    PuzzleKind::rows(4, &[12, 12]).taking("1,3,4"),
];

/// The puzzles of a run, from the easiest to the hardest.
pub const STAGES: [PuzzleKind; 16] = [
    PuzzleKind::rows(2, &[6, 6]),
    PuzzleKind::rows(9, &[15]).taking("3"),
    PuzzleKind::rows(1, &[5, 5, 5]),
    PuzzleKind::rows(2, &[7, 7]).misere(),
    PuzzleKind::rows(2, &[7, 7, 7]),
    PuzzleKind::rows(12, &[24]).taking("4").misere(),
    PuzzleKind::rows(1, &[6, 6, 6]).misere(),
    PuzzleKind::rows(8, &[14]).taking("1,3,4"),
    PuzzleKind::rows(1, &[9, 9, 9, 9]),
    PuzzleKind::rows(4, &[11, 11]).taking("3"),
    PuzzleKind::rows(1, &[9, 9, 9, 9]).misere(),
    PuzzleKind::rows(1, &[11, 11, 11, 11, 11]),
    PuzzleKind::rows(3, &[12, 12, 12]).taking("4"),
    PuzzleKind::rows(3, &[11, 11]).taking("1,3,4"),
    PuzzleKind::rows(2, &[15, 15, 15, 15, 15]).misere(),
    PuzzleKind::rows(4, &[13, 13, 13]).taking("2,3"),
];

impl PuzzleKind {
    /// Plain Nim on rows of different sizes.
    pub const fn rows(smallest: u64, largest: &'static [u64]) -> Self {
        Self {
            game: "nim",
            ending: Ending::Normal,
            take: "any",
            smallest,
            largest,
            suits: rows_differ,
        }
    }

    pub const fn taking(self, take: &'static str) -> Self {
        Self { take, ..self }
    }

    pub const fn misere(self) -> Self {
        Self { ending: Ending::Misere, ..self }
    }

    pub fn rules(&self) -> Result<Rules> {
        Rules::typed(self.game, self.take, self.ending)
    }

    pub fn has_rules(&self, rules: &Rules) -> bool {
        self.rules().is_ok_and(|own| own.options() == rules.options())
    }

    /// Whether a puzzle of this kind can be under these `rules`, and as large as `board`.
    pub fn could_draw(&self, rules: &Rules, board: &Board) -> bool {
        let fits = |(row, largest): (&u64, &u64)| (self.smallest..=*largest).contains(row);
        board.rows().len() == self.largest.len()
            && board.rows().iter().zip(self.largest).all(fits)
            && self.has_rules(rules)
    }

    /// A start that the player can win, on none of the boards that they have `seen`, in any order
    /// of their rows.
    pub fn draw(&self, seen: &[Board], dice: &mut Dice) -> Result<Position> {
        let is_wanted = |drawn: &Board| {
            drawn.rows().iter().all(|&row| row >= self.smallest)
                && !seen.iter().any(|board| sorted(board) == sorted(drawn))
        };
        let largest = Board::new(self.largest)?;
        let drawn = match self.rules()? {
            Rules::Nim(rules) => {
                let suits =
                    |drawn: &nim_core::Position| is_wanted(drawn.board()) && (self.suits)(drawn);
                let drawn = Solver::new(rules).random_position(
                    &largest,
                    Outcome::Win,
                    dice.rng(),
                    suits,
                )?;
                drawn.map(Position::from)
            }
            rules => {
                let boards =
                    (0..TRIES).map(|_| largest.random_sub_board(dice.rng())).filter(is_wanted);
                let mut starts =
                    boards.flat_map(|board| Position::new(&rules, board, BoardLimits::NONE));
                starts.find(|start| start.outcome() == Outcome::Win)
            }
        };
        drawn.with_context(|| text!("no-random-board"))
    }
}

/// The start of the daily puzzle of `date`, and the seed of its opponent.
pub fn daily_start(date: NaiveDate) -> Result<(Position, u64)> {
    let mut dice = Dice::new(date.num_days_from_ce().unsigned_abs().into(), 4);
    let start = WEEK[date.weekday().num_days_from_monday() as usize].draw(&[], &mut dice)?;
    Ok((start, dice.draw_seed()))
}

fn sorted(board: &Board) -> Vec<u64> {
    let mut rows = board.rows().to_vec();
    rows.sort_unstable();
    rows
}
