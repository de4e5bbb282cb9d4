//! What each line of a file means, given the lines before it.

use std::io::{Read, Write};
use std::mem;

use anyhow::{Context, Result, ensure};
use nim_core::Board;
use nim_text::quoted;
use serde::Deserialize;

use super::titles::{self, TextLine, last_title};
use super::{BoardFile, Layout, messages::Messages, names, table::Table};
use crate::csv::{self, Reader, SEPARATORS};
use crate::header::SEARCHED_LINES;
use crate::text::{TextError, is_garbled};

pub struct Parser<'a, W> {
    pub messages: Messages<'a, W>,
    pub table: Table,
    file: &'a BoardFile<'a>,
    /// The titles and comments among which a header may be. `None` from the first board on.
    above: Option<Vec<TextLine>>,
}

#[derive(Deserialize)]
struct JsonLine {
    board: Board,
}

impl<'a, W: Write> Parser<'a, W> {
    pub fn new(file: &'a BoardFile, messages: Messages<'a, W>) -> Self {
        Self { messages, table: Table::default(), file, above: Some(Vec::new()) }
    }

    /// The numbers on a line of data, or why it is bad. The outer error refuses the file.
    pub fn numbers(
        &mut self,
        line: String,
        rest: &mut Reader<impl Read>,
    ) -> Result<Option<Result<Board>>> {
        let numbers = if line.trim_start().starts_with('{') {
            let json = serde_json::from_str(&line).context("it is no JSON with a board");
            json.map(|JsonLine { board }| board)
        } else {
            let (record, is_comment) = self.record(line, rest)?;
            if is_comment || self.is_above_table(&record)? {
                self.keep_above(record, is_comment);
                return Ok(None);
            }
            self.table.read(&record)?
        };
        if numbers.is_ok() {
            self.report_titles();
        }
        Ok(Some(numbers))
    }

    /// The record that begins with `line`, and whether it is blank or a comment.
    fn record(&mut self, mut line: String, rest: &mut Reader<impl Read>) -> Result<(String, bool)> {
        let title = self.above.as_deref().map(last_title);
        let picks_columns = self.file.line_columns().is_some() || !self.table.spans.is_empty();
        let width = (title != Some("") || picks_columns).then_some(self.table.width);
        let is_comment = |first| first == '#' && !titles::starts_with_cell(&line, width);
        if titles::first_character(&line).is_none_or(is_comment) {
            return Ok((line, true));
        }
        line.truncate(titles::comment_start(&line).unwrap_or(line.len()));
        // A row has no line break, but its name or a cell beside it may.
        if picks_columns || title.is_some() && titles::starts_with_letter(&line) {
            let separator = title.map_or(self.table.separator, |it| titles::separator(&line, it));
            // A first line that is all one open cell does not show its separator.
            let others = SEPARATORS.into_iter().filter(|_| title.is_some() && separator == ' ');
            for separator in [separator].into_iter().chain(others) {
                line = rest.complete_record(line, separator)?;
                csv::note_on_joined_lines(&line, separator).inspect(|it| self.messages.note(it));
            }
        }
        Ok((line, false))
    }

    /// Whether `record` is a title or a header. If it is the first data instead, it sets up the table.
    fn is_above_table(&mut self, record: &str) -> Result<bool> {
        let Some(above) = &self.above else { return Ok(false) };
        let title = last_title(above);
        if titles::is_title(record, title) {
            return Ok(true);
        }
        self.table = Table::new(above, record, self.file)?;
        if !self.table.header.names.is_empty() || self.file.header == Some(false) {
            return Ok(false);
        }
        let is_pandas = self.file.layout() == Layout::Lines
            && names::is_numbering(record, self.table.separator);
        ensure!(
            !is_pandas || self.file.header.is_some(),
            "{} may be a header, as pandas writes one: add --header yes if it is, or --header no if \
             it is a board",
            quoted(record)
        );
        Ok(is_pandas || self.file.header.is_some() && title.is_empty())
    }

    fn keep_above(&mut self, text: String, is_comment: bool) {
        let is_blank = titles::first_character(&text).is_none();
        let Some(above) = self.above.as_mut().filter(|_| !is_blank) else { return };
        above.push(TextLine { number: self.messages.line, text, is_comment });
        let bytes: usize = above.iter().map(|line| line.text.len()).sum();
        if above.len() > SEARCHED_LINES || bytes > csv::MAX_RECORD_BYTES {
            // Comments go first, so that no number of them pushes the header out.
            let oldest = above.remove(above.iter().position(|line| line.is_comment).unwrap_or(0));
            self.report(&oldest);
        }
    }

    /// Says which lines were skipped, once it is clear that the boards begin or that there are none.
    pub fn report_titles(&mut self) {
        self.above.take().iter().flatten().for_each(|line| self.report(line));
    }

    fn report(&mut self, line: &TextLine) {
        let current = mem::replace(&mut self.messages.line, line.number);
        let skipped = format!("skipped {}", quoted(&line.text));
        if self.table.header.line == line.number && self.file.layout() == Layout::Lines {
            self.messages.note(format!("{skipped}, and read {}", self.table.describe()));
        } else if !line.is_comment {
            self.messages.note(skipped);
        }
        if is_garbled(&line.text) {
            self.messages.note(TextError::Encoding);
        }
        self.messages.line = current;
    }
}
