//! The answers of `analyze` and `values`, for Nim or for one of its relatives.

mod explanation;
pub(crate) mod json;
pub(crate) mod listing;
pub mod naming;
pub(crate) mod patterns;
pub(crate) mod value_grid;
pub(crate) mod value_table;

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use nim_core::{Board, Ending, Outcome, Rules, SeededRng};
use nim_play::words;
use nim_relatives::{Game, Moves, Ruleset, Solver};

use crate::report::{self, Format};
use explanation::Explanation;
use naming::Naming;

/// The largest row in a table of values.
pub const MAX_SIZE: u64 = 10_000_000;
/// A user's rule has no formula to fall back on, so its search may go further than a named game's.
const WORK_UNDER_A_RULE: u64 = 5_000_000_000;
/// The most moves of a user's rule that are shown from its example.
const EXAMPLE_MOVES: usize = 20;

/// Answers the boards of one game, and keeps its work from one board to the next.
#[derive(Debug)]
pub enum Answerer {
    Nim(nim_core::Solver),
    Relative(Box<Solver<Ruleset>>, Naming),
}

/// Who wins one board, and how.
#[derive(Debug)]
pub enum Answer {
    Nim(nim_core::Position),
    Relative(nim_relatives::Answer),
}

impl Answerer {
    pub fn nim(rules: Rules) -> Self {
        Self::Nim(nim_core::Solver::new(rules))
    }

    /// `watcher` follows the work, as in [`Solver::with_progress`].
    pub fn relative(
        ruleset: Ruleset,
        ending: Ending,
        naming: Naming,
        watcher: impl FnMut(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        let mut solver = Solver::of(ruleset, ending).with_progress(watcher);
        if solver.game().named().is_none() {
            solver = solver.with_budget(WORK_UNDER_A_RULE);
        }
        Self::Relative(solver.into(), naming)
    }

    /// The game, if it is a relative with a name.
    pub fn game(&self) -> Option<Game> {
        if let Self::Relative(solver, _) = self { solver.game().named() } else { None }
    }

    /// The rules in a few words.
    pub fn title(&self) -> String {
        match self {
            Self::Nim(solver) => solver.rules().to_string(),
            Self::Relative(solver, _) => solver.game().title(),
        }
    }

    /// The rules in full. A user's rule is shown at work, so that a slip in it is seen at once.
    pub fn rules_in_words(&self) -> String {
        match self {
            Self::Nim(solver) => words::rules(solver.rules(), "stick"),
            Self::Relative(solver, naming) => {
                let mut words = solver.game().in_words(solver.ending());
                let example =
                    example(solver, naming).or(self.has_given_no_move().then(|| NO_MOVE.into()));
                words.extend(example.map(|example| format!("\n{example}")));
                words
            }
        }
    }

    /// Writes the rules apart from the answers in `out`, which programs read. JSON has the rules itself.
    pub(crate) fn note_rules(&self, format: Format, out: &mut impl Write) -> Result<()> {
        out.flush()?;
        if format != Format::Json {
            self.rules_in_words().lines().for_each(report::note);
        } else if self.has_given_no_move() {
            report::note(NO_MOVE);
        }
        Ok(())
    }

    /// Whether a user's rule has been asked about boards, and gave no move from any of them.
    pub fn has_given_no_move(&self) -> bool {
        let Self::Relative(solver, _) = self else { return false };
        solver.game().named().is_none()
            && solver.example().is_none()
            && solver.largest_end().is_some()
    }

    pub fn answer(&mut self, board: Board) -> Result<Answer> {
        Ok(match self {
            Self::Nim(solver) => Answer::Nim(solver.position(board)?),
            Self::Relative(solver, _) => Answer::Relative(solver.analyze(&board)?),
        })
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
            Self::Relative(solver, _) => solver.random_board(limit, outcome, rng, accept)?,
        })
    }

    /// Writes the board and the rules, and then who wins, why, and with which moves.
    pub fn explain(&mut self, out: &mut impl Write, answer: &Answer) -> Result<()> {
        let board = match (&*self, answer) {
            (Self::Relative(_, naming @ Naming::Parts(_)), Answer::Relative(answer)) => {
                naming.of(answer.position())
            }
            _ => nim_text::brief(&answer.board()),
        };
        writeln!(out, "Board: {board}")?;
        write_rules(out, &self.rules_in_words())?;
        match (self, answer) {
            (_, Answer::Nim(position)) => Ok(explanation::of_nim(out, position)?),
            (Self::Relative(solver, naming), Answer::Relative(answer)) => {
                Explanation { out, solver, naming, answer }.write()
            }
            (Self::Nim(_), Answer::Relative(_)) => unreachable!("the answer is this answerer's"),
        }
    }
}

impl Answer {
    pub fn board(&self) -> Board {
        match self {
            Self::Nim(position) => position.board().clone(),
            Self::Relative(answer) => answer.position().board(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Nim(position) => position.analyze().outcome(),
            Self::Relative(answer) => answer.outcome(),
        }
    }

    /// The value in normal play, if the game gives one.
    pub fn value(&self) -> Option<u64> {
        match self {
            Self::Nim(position) => Some(position.analyze().nim_sum()),
            Self::Relative(answer) => answer.value(),
        }
    }
}

/// What a user's rule gave from one small board, and where it lets a game end.
fn example(solver: &Solver<Ruleset>, naming: &Naming) -> Option<String> {
    let from = solver.example().filter(|_| solver.game().named().is_none())?;
    let moves = solver.moves(from).ok()?;
    let mut left: Vec<String> =
        moves.iter().take(EXAMPLE_MOVES).map(|left| naming.of(left)).collect();
    if moves.len() > EXAMPLE_MOVES {
        left.push(format!("{} more", moves.len() - EXAMPLE_MOVES));
    }
    let mut words =
        format!("From {}, the rule lets a move leave {}.", naming.of(from), left.join(" or "));
    words.extend(
        solver.largest_end().map(|end| format!("\nIt gives no move from {}.", naming.of(end))),
    );
    Some(words)
}

/// What is said of a rule that [has given no move](Answerer::has_given_no_move).
pub const NO_MOVE: &str = "The rule gave no move at all. Is that meant?";

/// Writes the rules, which may hold the name of a user's file.
fn write_rules(out: &mut impl Write, rules: &str) -> io::Result<()> {
    rules.lines().try_for_each(|line| report::paragraph(out, &nim_text::escape(line)))
}
