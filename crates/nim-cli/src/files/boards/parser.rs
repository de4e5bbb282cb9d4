//! What each line of a file means, given the lines before it.

use anyhow::{Context, Result, anyhow, ensure};
use nim_core::{Board, ParseError, Rules};
use serde::Deserialize;

use super::cells::{Splitter, unpadded};
use super::header::{self, Reading};
use super::{Columns, text, values};

/// How many lines above the first board are looked at for a header.
const KEPT_LINES: usize = 8;

pub enum Meaning {
    Nothing,
    Numbers(Board),
    Bad(anyhow::Error),
}

pub struct Parser<'a> {
    columns: Option<&'a Columns>,
    /// The rules in force, until a line has been noted for having others.
    rules: Option<Rules>,
    /// The lines that may be a header, the likeliest last. `None` from the first board on.
    above: Option<Vec<String>>,
    reading: Reading,
    splitter: Splitter,
    /// What the user should know about the latest line.
    pub notes: Vec<String>,
}

impl<'a> Parser<'a> {
    pub fn new(columns: Option<&'a Columns>, rules: Rules) -> Self {
        let (above, splitter) = (Some(Vec::new()), Splitter::suiting("", ""));
        Self {
            columns,
            rules: Some(rules),
            above,
            reading: Reading::default(),
            splitter,
            notes: Vec::new(),
        }
    }

    /// Whether the line stops within a quoted cell of a table, such as a note with a line break.
    pub fn goes_on(&self, line: &str) -> bool {
        self.picks_columns()
            && line.matches('"').count() % 2 == 1
            && Splitter::suiting(line, "").split(line).is_err()
    }

    pub fn picks_columns(&self) -> bool {
        self.columns.is_some() || self.reading.columns.is_some()
    }

    /// An error means that no line of the file can be read rightly.
    pub fn read(&mut self, whole_line: &str) -> Result<Meaning> {
        if whole_line.trim_start().starts_with('{') {
            self.above = None;
            return Ok(self.json(whole_line).map_or_else(Meaning::Bad, Meaning::Numbers));
        }
        let line = text::without_comment(whole_line);
        let is_blank = text::first_character(line).is_none();
        if let Some(above) = &mut self.above {
            if is_blank {
                let comment =
                    text::header_in_comment(whole_line).filter(|_| above.len() < KEPT_LINES);
                above.splice(..0, comment.map(Into::into));
            } else if text::is_text(line, above.last().map(String::as_str)) {
                above.drain(..(above.len() + 1).saturating_sub(KEPT_LINES));
                above.push(line.into());
                self.notes.push("skipped a title or header".into());
                return Ok(Meaning::Nothing);
            } else {
                self.splitter = Splitter::suiting(line, above.last().map_or("", String::as_str));
                self.reading = header::reading(above, line, &mut self.splitter, self.columns)?;
            }
        }
        if is_blank {
            return Ok(Meaning::Nothing);
        }
        let numbers = self.numbers(line);
        if numbers.is_ok() && self.above.take().is_some() {
            self.notes.extend(self.reading.note.take());
        }
        Ok(numbers.map_or_else(Meaning::Bad, Meaning::Numbers))
    }

    fn numbers(&mut self, line: &str) -> Result<Board> {
        if let Some(columns) = &self.reading.columns {
            let cells = self.splitter.split(line)?;
            ensure!(
                !cells.first().is_some_and(|cell| text::is_summary(cell)),
                "a line of totals is no board"
            );
            return values::from_cells(&columns.pick(&cells)?, self.reading.is_a_board);
        }
        let board = values::board(line).or_else(|error| {
            if !line.contains('"') {
                return Err(error);
            }
            let cells = Splitter::suiting(line, "").split(line)?;
            let cells: Vec<&str> = unpadded(&cells).iter().map(String::as_str).collect();
            values::from_cells(&cells, self.reading.is_a_board)
        });
        board.map_err(|error| match error.downcast_ref() {
            Some(ParseError::NotANumber(word))
                if word.starts_with(char::is_alphabetic)
                    && word != line.trim()
                    && !text::is_missing(word) =>
            {
                anyhow!("{error}; if its column is no row, pick the others with --columns")
            }
            _ => error,
        })
    }

    /// A line of our own JSON.
    fn json(&mut self, line: &str) -> Result<Board> {
        #[derive(Deserialize)]
        struct Fields {
            board: Board,
            rules: Option<Rules>,
        }

        let Fields { board, rules } =
            serde_json::from_str(line).context("it is no JSON with a board")?;
        if let Some(own) = rules
            && let Some(used) = self.rules.take_if(|used| *used != own)
        {
            self.notes.push(format!(
                "the line's rules are {own}, but those of the flags were used: {used}"
            ));
        }
        Ok(board)
    }
}
