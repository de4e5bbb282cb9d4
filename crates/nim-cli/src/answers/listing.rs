//! The answers of `analyze`, one line a board.

use std::io::{self, Write};

use nim_core::{Board, Outcome};
use nim_play::words;
use nim_relatives::Game;

use super::{Answer, json};
use crate::report::{self, Format};

pub struct Listing {
    pub format: Format,
    /// Whether each row has a column of the CSV.
    pub is_wide: bool,
    /// The game, if it is a relative with a name.
    pub game: Option<Game>,
    /// The outcome of the boards that are listed, unless all are.
    pub only: Option<Outcome>,
    pub has_begun: bool,
}

impl Listing {
    pub fn add(&mut self, out: &mut impl Write, answer: Answer) -> io::Result<()> {
        if !self.has_begun && self.format == Format::Csv {
            self.write_header(out, &answer)?;
        }
        self.has_begun = true;
        if self.only.is_some_and(|wanted| wanted != answer.outcome()) {
            return Ok(());
        }
        match (self.format, answer) {
            (Format::Text, answer) => write_text(out, answer),
            (Format::Csv, answer) => self.write_csv(out, answer),
            (Format::Json, Answer::Nim(position)) => report::json_line(out, &position.analyze()),
            (Format::Json, Answer::Relative { board, rules, solution }) => {
                json::write_answer(out, &board, rules, solution)
            }
        }
    }

    fn write_header(&self, out: &mut impl Write, answer: &Answer) -> io::Result<()> {
        let numbered = |name: &str, count: usize| {
            (1..=count).map(|row| format!("{name}{row}")).collect::<Vec<_>>().join(",")
        };
        let rows = answer.board().rows().len();
        let board = if self.is_wide { numbered("row", rows) } else { "board".into() };
        let winning_move = match (answer, self.columns_of_move(rows)) {
            (Answer::Nim(_), _) => "row,take".into(),
            (_, Some(count)) => numbered("to", count),
            (_, None) => "to".into(),
        };
        writeln!(out, "{board},outcome,nim_sum,{winning_move}")
    }

    /// The columns of the board that a move leaves, where each of its rows has one. A script's move
    /// may leave any number of rows, so it always has one column.
    fn columns_of_move(&self, rows: usize) -> Option<usize> {
        self.game.filter(|_| self.is_wide).map(|game| rows + usize::from(game.may_split()))
    }

    fn write_csv(&self, out: &mut impl Write, answer: Answer) -> io::Result<()> {
        write_board_cells(out, answer.board(), self.is_wide)?;
        match answer {
            Answer::Nim(position) => {
                let analysis = position.analyze();
                write!(out, ",{},{},", analysis.outcome(), analysis.nim_sum())?;
                match analysis.winning_move() {
                    Some(best) => writeln!(out, "{},{}", best.row(), best.take()),
                    None => writeln!(out, ","),
                }
            }
            Answer::Relative { board, solution, .. } => {
                let nim_sum = solution.value().map(|value| value.to_string());
                write!(out, ",{},{},", solution.outcome(), nim_sum.unwrap_or_default())?;
                let columns = self.columns_of_move(board.rows().len());
                let best = solution.winning_moves().next().map(|left| left.board());
                best.iter().try_for_each(|to| write_board_cells(out, to, columns.is_some()))?;
                let filled = best.map_or(1, |to| to.rows().len());
                writeln!(out, "{}", ",".repeat(columns.map_or(0, |columns| columns - filled)))
            }
        }
    }
}

fn write_text(out: &mut impl Write, answer: Answer) -> io::Result<()> {
    write!(out, "{}: {}", nim_text::brief(answer.board()), answer.outcome())?;
    let best = match answer {
        Answer::Nim(position) if !position.is_over() => {
            position.analyze().winning_move().map(|best| format!("take {}", words::taking(best)))
        }
        Answer::Relative { solution, .. } if !solution.is_over() => {
            solution.winning_moves().next().map(|to| format!("leave {to}"))
        }
        _ => Some("no move is left".into()),
    };
    match best {
        Some(best) => writeln!(out, ", {best}"),
        None => writeln!(out),
    }
}

/// A board holds only digits and commas, so it needs no more than quotes to be one cell.
fn write_board_cells(out: &mut impl Write, board: &Board, is_wide: bool) -> io::Result<()> {
    let quote = if board.rows().len() > 1 && !is_wide { "\"" } else { "" };
    write!(out, "{quote}{board}{quote}")
}
