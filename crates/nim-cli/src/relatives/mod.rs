//! Nim's relatives as `analyze` and `values` give them.

mod explain;
pub mod phrases;

use std::io::{self, Write};
use std::num::NonZeroU64;

use anyhow::Result;
use nim_core::{Board, Ending, Outcome, Rules, SeededRng};
use nim_relatives::{Game, Reason, Solver};
use serde::Serialize;

use crate::listing::{Analyzer, Answer, board_columns, write_board_cells};
use crate::report::{self, progress::ProgressBar};

/// The most winning moves that JSON lists.
pub const MAX_MOVES: usize = 100;

pub struct Relative {
    pub solver: Solver,
    /// How many winning moves to find for each board, if it has so many.
    pub wanted_moves: usize,
}

pub struct Solved {
    game: Game,
    board: Board,
    outcome: Outcome,
    is_over: bool,
    reason: Reason,
    /// The boards that the first winning moves leave.
    moves: Vec<Board>,
}

/// The `rules` of JSON.
#[derive(Serialize)]
pub struct JsonRules {
    ending: Ending,
    game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_take: Option<NonZeroU64>,
}

impl From<Game> for JsonRules {
    fn from(game: Game) -> Self {
        let last_take = if let Game::FibonacciNim { last_take } = game { last_take } else { None };
        Self { ending: Ending::Normal, game: game.to_string(), last_take }
    }
}

/// Shows the share of a table of values that is done. Most boards need no work, and get no bar.
pub fn progress_bar() -> impl FnMut(f64) {
    let (mut bar, mut shown) = (None, 0);
    move |share| {
        let percent = ((share * 100.0) as u64).max(shown);
        bar.get_or_insert_with(|| ProgressBar::new(100, "of the work on values"))
            .advance(percent - shown);
        shown = percent;
    }
}

impl Analyzer for Relative {
    type Answer = Solved;

    fn nim_rules(&self) -> Option<Rules> {
        None
    }

    fn name(&self) -> String {
        self.solver.game().title()
    }

    fn rules_in_words(&self) -> String {
        phrases::rules(self.solver.game())
    }

    fn answer(&mut self, board: Board) -> Result<Solved> {
        let game = self.solver.game();
        let analysis = self.solver.analyze_with_progress(&board, progress_bar())?;
        Ok(Solved {
            game,
            outcome: analysis.outcome(),
            is_over: analysis.is_over(),
            reason: analysis.reason().clone(),
            moves: analysis.winning_moves().take(self.wanted_moves).collect(),
            board,
        })
    }

    fn random_answer(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut SeededRng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Solved>> {
        let board = self.solver.random_board(limit, outcome, rng, accept)?;
        board.map(|board| self.answer(board)).transpose()
    }

    fn explain(&mut self, out: &mut impl Write, solved: &Solved) -> io::Result<()> {
        explain::board(out, solved, &mut self.solver)
    }
}

impl Solved {
    /// The rows' values and their nim-sum, if the game has values.
    fn values(&self) -> Option<(&[u64], u64)> {
        match &self.reason {
            Reason::Values { values, nim_sum } => Some((values, *nim_sum)),
            _ => None,
        }
    }

    /// The most rows that a move can leave. The games that have values are those that split rows.
    fn rows_after_a_move(&self) -> usize {
        self.board.rows().len() + usize::from(self.game.has_values())
    }
}

impl Answer for Solved {
    fn board(&self) -> &Board {
        &self.board
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            board: &'a Board,
            rules: JsonRules,
            outcome: Outcome,
            values: Option<&'a [u64]>,
            nim_sum: Option<u64>,
            winning_moves: Vec<Move<'a>>,
            more: bool,
        }

        #[derive(Serialize)]
        struct Move<'a> {
            to: &'a Board,
        }

        let (values, nim_sum) = self.values().unzip();
        let line = Line {
            board: &self.board,
            rules: self.game.into(),
            outcome: self.outcome,
            values,
            nim_sum,
            winning_moves: self.moves.iter().take(MAX_MOVES).map(|to| Move { to }).collect(),
            more: self.moves.len() > MAX_MOVES,
        };
        report::json_line(out, &line)
    }

    fn move_columns(&self, is_wide: bool) -> String {
        board_columns(is_wide, "to", "to", self.rows_after_a_move())
    }

    fn write_answer_cells(&self, out: &mut impl Write, is_wide: bool) -> io::Result<()> {
        let nim_sum = self.values().map(|(_, nim_sum)| nim_sum.to_string());
        write!(out, "{},{},", self.outcome, nim_sum.unwrap_or_default())?;
        let best = self.moves.first();
        best.map_or(Ok(()), |to| write_board_cells(out, to, is_wide))?;
        let cells = best.map_or(1, |to| to.rows().len());
        write!(out, "{}", ",".repeat(if is_wide { self.rows_after_a_move() - cells } else { 0 }))
    }

    fn move_in_words(&self) -> Option<String> {
        self.moves.first().map(|to| format!("leave {}", nim_text::brief(to)))
    }

    fn is_over(&self) -> bool {
        self.is_over
    }
}
