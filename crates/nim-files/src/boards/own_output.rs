//! Our own JSON and CSV, whose answers show when the rules or the boards have changed since.

use std::{io::Write, iter::zip, mem};

use anyhow::{Context, Result, bail};
use nim_core::Board;
use serde::Deserialize;
use serde_json::{Value, from_str, json};

use super::{numbers, parser::Parser};
use crate::csv;

const CAUSE: &str = "a spreadsheet may have made one number of its rows, which --wide prevents";

#[derive(Deserialize)]
struct Fields {
    board: Board,
    rules: Option<Value>,
}

impl<W: Write> Parser<'_, W> {
    pub fn json_board(&mut self, line: &str) -> Result<Board> {
        let Fields { board, rules } = from_str(line).context("it is no JSON with a board")?;
        if let Some(used) = self.rules.take_if(|used| rules.is_some_and(|own| own != json!(used))) {
            let note = format!("it has other rules, but those of the flags were used: {used}");
            self.messages.note(note);
        }
        Ok(board)
    }

    /// Checks a board's `rows` against the nim-sum and the move on its `line`.
    pub fn check_own_csv(&mut self, rows: &[u64], line: &str) -> Result<()> {
        let names = &self.table.names;
        let cells = csv::split(line, self.table.separator)?;
        let cell = |name| zip(names, &cells).find(|(own, _)| *own == name).map(|(_, cell)| cell);
        let number = |name| numbers::number(cell(name)?).ok();
        if let Some((row, take)) = number("row").zip(number("take")) {
            let fits = zip(1.., rows).any(|(at, &sticks)| at == row && take <= sticks);
            if !fits {
                let cause = if self.table.is_list { format!(": {CAUSE}") } else { String::new() };
                bail!("its move, {take} from row {row}, does not fit its board{cause}");
            }
        }
        // Other lines have no move to check, but joined rows make a number of four digits or more.
        if let &[size] = rows
            && !mem::replace(&mut self.has_had_lone_row, true)
            && self.table.is_list
            && size >= 1000
            && number("nim_sum") != Some(size)
        {
            self.messages.note(format!("read {size} as one row, but {CAUSE}"));
        }
        Ok(())
    }
}
