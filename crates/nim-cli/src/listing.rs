//! What `analyze` needs from a game, and the listing of its answers, one line a board.

use std::io::{self, Write};

use anyhow::Result;
use nim_core::{Board, Outcome, Position, Rules, SeededRng, Solver};
use nim_play::words;

use crate::commands::Format;
use crate::report::{self, explain};

/// Answers the boards of Nim, or of one of its relatives.
pub trait Analyzer {
    type Answer: Answer;

    /// The rules, if the game is Nim.
    fn nim_rules(&self) -> Option<Rules>;

    /// The rules in a few words.
    fn name(&self) -> String;

    fn rules_in_words(&self) -> String;

    fn answer(&mut self, board: Board) -> Result<Self::Answer>;

    /// The answer for a random board up to `limit` that has `outcome` and that `accept` agrees to.
    fn random_answer(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut SeededRng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Self::Answer>>;

    /// Writes who wins, why, and with which moves.
    fn explain(&mut self, out: &mut impl Write, answer: &Self::Answer) -> io::Result<()>;
}

pub trait Answer {
    fn board(&self) -> &Board;

    fn outcome(&self) -> Outcome;

    fn write_json(&self, out: &mut impl Write) -> io::Result<()>;

    /// The names of the CSV's last columns, which hold a winning move.
    fn move_columns(&self, is_wide: bool) -> String;

    /// Writes the CSV's cells from the outcome on.
    fn write_answer_cells(&self, out: &mut impl Write, is_wide: bool) -> io::Result<()>;

    fn move_in_words(&self) -> Option<String>;

    fn is_over(&self) -> bool;
}

pub struct Listing {
    pub format: Format,
    pub is_wide: bool,
    pub only: Option<Outcome>,
    pub has_begun: bool,
}

impl Listing {
    pub fn add(&mut self, out: &mut impl Write, answer: &impl Answer) -> io::Result<()> {
        let board = answer.board();
        if !self.has_begun && self.format == Format::Csv {
            let board = board_columns(self.is_wide, "board", "row", board.rows().len());
            writeln!(out, "{board},outcome,nim_sum,{}", answer.move_columns(self.is_wide))?;
        }
        self.has_begun = true;
        if self.only.is_some_and(|wanted| wanted != answer.outcome()) {
            return Ok(());
        }
        match self.format {
            Format::Json => answer.write_json(out),
            Format::Csv => {
                write_board_cells(out, board, self.is_wide)?;
                write!(out, ",")?;
                answer.write_answer_cells(out, self.is_wide)?;
                writeln!(out)
            }
            Format::Text => {
                write!(out, "{}: {}", nim_text::brief(board), answer.outcome())?;
                match answer.move_in_words() {
                    Some(best) => writeln!(out, ", {best}"),
                    None if answer.is_over() => writeln!(out, ", no move is left"),
                    None => writeln!(out),
                }
            }
        }
    }
}

/// The column `name`, or in a wide CSV one for each of the `rows`, numbered after `row_name`.
pub fn board_columns(is_wide: bool, name: &str, row_name: &str, rows: usize) -> String {
    let numbered =
        || (1..=rows).map(|row| format!("{row_name}{row}")).collect::<Vec<_>>().join(",");
    if is_wide { numbered() } else { name.into() }
}

/// A board holds only digits and commas, so it needs no more than quotes to be one cell.
pub fn write_board_cells(out: &mut impl Write, board: &Board, is_wide: bool) -> io::Result<()> {
    let quote = if board.rows().len() > 1 && !is_wide { "\"" } else { "" };
    write!(out, "{quote}{board}{quote}")
}

impl Analyzer for Solver {
    type Answer = Position;

    fn nim_rules(&self) -> Option<Rules> {
        Some(self.rules().clone())
    }

    fn name(&self) -> String {
        self.rules().to_string()
    }

    fn rules_in_words(&self) -> String {
        words::rules(self.rules(), "stick")
    }

    fn answer(&mut self, board: Board) -> Result<Position> {
        Ok(self.position(board)?)
    }

    fn random_answer(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut SeededRng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Position>> {
        Ok(self.random_position(limit, outcome, rng, |position| accept(position.board()))?)
    }

    fn explain(&mut self, out: &mut impl Write, position: &Position) -> io::Result<()> {
        explain::position(out, position)
    }
}

impl Answer for Position {
    fn board(&self) -> &Board {
        Position::board(self)
    }

    fn outcome(&self) -> Outcome {
        self.analyze().outcome()
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        report::json_line(out, &self.analyze())
    }

    fn move_columns(&self, _is_wide: bool) -> String {
        "row,take".into()
    }

    fn write_answer_cells(&self, out: &mut impl Write, _is_wide: bool) -> io::Result<()> {
        let analysis = self.analyze();
        write!(out, "{},{},", analysis.outcome(), analysis.nim_sum())?;
        match analysis.winning_move() {
            Some(best) => write!(out, "{},{}", best.row(), best.take()),
            None => write!(out, ","),
        }
    }

    fn move_in_words(&self) -> Option<String> {
        self.analyze().winning_move().map(|best| format!("take {}", words::taking(best)))
    }

    fn is_over(&self) -> bool {
        Position::is_over(self)
    }
}
