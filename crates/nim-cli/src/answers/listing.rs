//! The answers of `analyze`, one line a board.

use std::io::{self, Write};

use nim_core::{Board, Outcome};
use nim_play::words;
use nim_relatives::Game;

use super::json::{self, JsonRules};
use super::{Answer, Answerer};
use crate::report::{self, Format};

pub struct Listing {
    format: Format,
    /// Whether each row has a column of the CSV.
    is_wide: bool,
    /// The outcome of the boards that are listed, unless all are.
    only: Option<Outcome>,
    /// The game, if it is a relative with a name.
    game: Option<Game>,
    /// The rules, if the game is a relative.
    rules: Option<JsonRules>,
    pub has_begun: bool,
}

impl Listing {
    pub fn new(answerer: &Answerer, format: Format, is_wide: bool, only: Option<Outcome>) -> Self {
        let rules = match answerer {
            Answerer::Nim(_) => None,
            Answerer::Relative(solver, _) => Some(JsonRules::of(solver)),
        };
        Self { format, is_wide, only, game: answerer.game(), rules, has_begun: false }
    }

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
            (Format::Json, Answer::Relative(answer)) => {
                json::write_answer(out, &self.rules, &answer)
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

    /// The columns of the board that a move leaves, where each of its rows has one. A rule's move
    /// may leave any number of rows, so it always has one column.
    fn columns_of_move(&self, rows: usize) -> Option<usize> {
        self.game.filter(|_| self.is_wide).map(|game| rows + usize::from(game.may_split()))
    }

    fn write_csv(&self, out: &mut impl Write, answer: Answer) -> io::Result<()> {
        write_board_cells(out, &answer.board(), self.is_wide)?;
        match answer {
            Answer::Nim(position) => {
                let analysis = position.analyze();
                write!(out, ",{},{},", analysis.outcome(), analysis.nim_sum())?;
                match analysis.winning_move() {
                    Some(best) => writeln!(out, "{},{}", best.row(), best.take()),
                    None => writeln!(out, ","),
                }
            }
            Answer::Relative(answer) => {
                let nim_sum = answer.value().map(|value| value.to_string());
                write!(out, ",{},{},", answer.outcome(), nim_sum.unwrap_or_default())?;
                let columns = self.columns_of_move(answer.position().rows().len());
                let best = answer.winning_moves().next().map(|left| left.board());
                best.iter().try_for_each(|to| write_board_cells(out, to, columns.is_some()))?;
                let filled = best.map_or(1, |to| to.rows().len());
                writeln!(out, "{}", ",".repeat(columns.map_or(0, |columns| columns - filled)))
            }
        }
    }
}

fn write_text(out: &mut impl Write, answer: Answer) -> io::Result<()> {
    write!(out, "{}: {}", nim_text::brief(&answer.board()), answer.outcome())?;
    let best = match answer {
        Answer::Nim(position) if !position.is_over() => {
            position.analyze().winning_move().map(|best| format!("take {}", words::taking(best)))
        }
        Answer::Relative(answer) if !answer.is_over() => {
            answer.winning_moves().next().map(|to| format!("leave {to}"))
        }
        _ => Some("no move is left".into()),
    };
    match best {
        Some(best) => writeln!(out, ", {best}"),
        None => writeln!(out),
    }
}

/// The brackets keep a spreadsheet from taking `113,152,233` for one number.
fn write_board_cells(out: &mut impl Write, board: &Board, is_wide: bool) -> io::Result<()> {
    match board.rows() {
        _ if is_wide => write!(out, "{board}"),
        [only] => write!(out, "[{only}]"),
        _ => write!(out, "\"[{board}]\""),
    }
}
