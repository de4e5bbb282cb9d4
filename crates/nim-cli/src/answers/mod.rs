//! The answers of `analyze` and `values`, for Nim or for one of its relatives.

mod explanation;
pub mod json;
pub mod listing;
pub mod value_table;

use std::io::{self, Write};

use anyhow::Result;
use nim_core::{Board, Outcome, Rules, SeededRng, Solver};
use nim_play::words;
use nim_referee::Observer;
use nim_relatives::{Analyzer, Game, Position, Solution};

use crate::report::{self, progress::ProgressBar};
use json::JsonRules;

/// Answers the boards of one game, and keeps its work from one board to the next.
pub enum Answerer {
    Nim(Solver),
    Relative(Box<Relative>),
}

pub struct Relative {
    analyzer: Analyzer,
    rules: JsonRules,
    /// The position that the last answer borrows.
    position: Position,
}

/// Who wins one board, and how.
pub enum Answer<'a> {
    Nim(nim_core::Position),
    Relative { board: Board, rules: &'a JsonRules, solution: Solution<'a> },
}

impl Answerer {
    /// Answers the game of `analyzer` or, without one, Nim under `rules`.
    pub fn new(analyzer: Option<Analyzer>, rules: Rules) -> Self {
        let Some(analyzer) = analyzer else { return Self::Nim(Solver::new(rules)) };
        let rules = JsonRules::of(&analyzer);
        Self::Relative(Box::new(Relative { analyzer, rules, position: Position::default() }))
    }

    pub fn nim_rules(&self) -> Option<Rules> {
        if let Self::Nim(solver) = self { Some(solver.rules().clone()) } else { None }
    }

    /// The game, if it is a relative with a name.
    pub fn game(&self) -> Option<Game> {
        if let Self::Relative(relative) = self { relative.analyzer.ruleset().game() } else { None }
    }

    /// The rules in a few words.
    pub fn title(&self) -> String {
        match self {
            Self::Nim(solver) => solver.rules().to_string(),
            Self::Relative(relative) => relative.analyzer.ruleset().title(),
        }
    }

    pub fn rules_in_words(&self) -> String {
        match self {
            Self::Nim(solver) => words::rules(solver.rules(), "stick"),
            Self::Relative(relative) => {
                relative.analyzer.ruleset().in_words(relative.analyzer.ending())
            }
        }
    }

    pub fn answer(&mut self, board: Board) -> Result<Answer<'_>> {
        let Relative { analyzer, rules, position } = match self {
            Self::Nim(solver) => return Ok(Answer::Nim(solver.position(board)?)),
            Self::Relative(relative) => &mut **relative,
        };
        *position = board.clone().into();
        let solution = analyzer.solve_with_progress(position, progress_bar())?;
        Ok(Answer::Relative { board, rules, solution })
    }

    /// A random board up to `limit` that has `outcome`, and that `accept` agrees to.
    pub fn random_board(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut SeededRng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Board>> {
        Ok(match self {
            Self::Nim(solver) => solver
                .random_position(limit, outcome, rng, |position| accept(position.board()))?
                .map(|position| position.board().clone()),
            Self::Relative(relative) => {
                relative.analyzer.random_board(limit, outcome, rng, accept)?
            }
        })
    }

    /// Writes the board and the rules, and then who wins, why, and with which moves.
    pub fn explain(&mut self, out: &mut impl Write, board: Board) -> Result<()> {
        // Any refusal comes before the first line.
        self.answer(board.clone())?;
        writeln!(out, "Board: {}", nim_text::brief(&board))?;
        write_rules(out, &self.rules_in_words())?;
        match self {
            Self::Nim(solver) => Ok(explanation::of_nim(out, &solver.position(board)?)?),
            Self::Relative(relative) => {
                explanation::of_relative(out, &mut relative.analyzer, &relative.position)
            }
        }
    }
}

impl Answer<'_> {
    fn board(&self) -> &Board {
        match self {
            Self::Nim(position) => position.board(),
            Self::Relative { board, .. } => board,
        }
    }

    fn outcome(&self) -> Outcome {
        match self {
            Self::Nim(position) => position.analyze().outcome(),
            Self::Relative { solution, .. } => solution.outcome(),
        }
    }
}

/// Writes the rules, which may hold the name of a script's file.
pub fn write_rules(out: &mut impl Write, rules: &str) -> io::Result<()> {
    rules.lines().try_for_each(|line| report::paragraph(out, &nim_text::escape(line)))
}

/// Shows the share of the work that is done. Most boards need little work, and get no bar.
pub fn progress_bar() -> impl FnMut(f64) {
    let mut bar = None;
    let mut shown = 0;
    move |share| {
        let percent = ((share * 100.0) as u64).max(shown);
        bar.get_or_insert_with(|| ProgressBar::new(100, "of the most work that it may take"))
            .advance(percent - shown);
        shown = percent;
    }
}
