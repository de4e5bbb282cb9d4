//! What each line of a file means, given the lines before it.

use std::io::{self, Read, Write};
use std::{fs::File, iter, mem, path::Path};

use anyhow::{Context, Result, anyhow};
use nim_core::{Board, Rules};

use super::text::{self, TextLine, last_title};
use super::{columns::RowColumns, layout::Layout, messages::Messages, table::Table};
use crate::csv::{self, Reader, SEPARATORS};

const MAX_LINES_ABOVE: usize = 100;

/// The file, and what the flags say about its lines.
pub struct FileFlags<'a> {
    pub path: &'a Path,
    pub columns: Option<&'a RowColumns>,
    pub layout: Layout,
}

pub struct Parser<'a, W: Write> {
    pub messages: Messages<'a, W>,
    pub table: Table,
    file: FileFlags<'a>,
    reader: Reader<Box<dyn Read>>,
    /// The rules of the flags. They are dropped once a note has said that a line has other rules.
    pub rules: Option<Rules>,
    /// Whether our own CSV has had a board of one row.
    pub has_had_lone_row: bool,
    /// The titles and comments among which a header may be. `None` from the first board on.
    above: Option<Vec<TextLine>>,
}

impl<'a, W: Write> Parser<'a, W> {
    pub fn open(
        file: FileFlags<'a>,
        rules: Option<Rules>,
        out: &'a mut W,
        show: fn(&str),
    ) -> Result<Self> {
        let is_stdin = file.path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { file.path.display().to_string() };
        let source: Box<dyn Read> = if is_stdin {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(file.path).context(format!("cannot read {name}"))?)
        };
        Ok(Self {
            messages: Messages::new(name, out, show),
            table: Table::default(),
            file,
            reader: Reader::new(source),
            rules,
            has_had_lone_row: false,
            above: Some(Vec::new()),
        })
    }

    /// The numbers on the next line of data, or why it is bad, or `None` at the end of the file. The
    /// outer error refuses the file.
    pub fn next_numbers(&mut self) -> Result<Option<Result<Board>>> {
        loop {
            if self.reader.may_wait() {
                self.messages.flush()?;
            }
            let unreadable = || format!("cannot read {}", self.messages.file_name);
            let Some(line) = self.reader.next_line().with_context(unreadable)? else { break };
            self.messages.line = self.reader.line_number();
            let numbers = match line {
                Ok(line) => self.numbers(line).with_context(|| self.messages.place())?,
                Err(too_long) => Some(Err(too_long.into())),
            };
            let Some(numbers) = numbers else { continue };
            if let Ok(board) = &numbers {
                self.above.take().iter().flatten().for_each(|line| self.report(line, Some(board)));
            }
            return Ok(Some(numbers));
        }
        self.above.take().iter().flatten().for_each(|line| self.report(line, None));
        Ok(None)
    }

    fn numbers(&mut self, line: String) -> Result<Option<Result<Board>>> {
        if line.trim_start().starts_with('{') {
            return Ok(Some(self.json_board(&line)));
        }
        let Some(data) = self.data(line)? else { return Ok(None) };
        if let Some(above) = &self.above {
            self.table = Table::new(above, &data, self.file.columns)?;
        }
        let board = self.table.board(&data);
        if let Ok(board) = &board
            && self.table.is_own
        {
            self.check_own_csv(board.rows(), &data)?;
        }
        Ok(Some(board))
    }

    /// The record that begins with `line`, unless that is blank, a comment or a title.
    fn data(&mut self, mut line: String) -> Result<Option<String>> {
        let title = self.above.as_deref().map(last_title);
        let is_in_table = title != Some("") || self.file.columns.is_some();
        let is_cell = |it| is_in_table && text::starts_with_error_cell(it, self.table.width == 1);
        if text::first_character(&line).is_none_or(|first| first == '#' && !is_cell(&line)) {
            self.keep_above(line);
            return Ok(None);
        }
        line.truncate(text::comment_start(&line).unwrap_or(line.len()));
        // A row has no line break, but its name or a cell beside it may.
        let picks_columns = self.file.columns.is_some() || !self.table.spans.is_empty();
        if picks_columns || title.is_some() && text::starts_with_letter(&line) {
            let separator = title.map_or(self.table.separator, |it| text::separator(&line, it));
            // A first line that is all one open cell does not show its separator.
            let others = SEPARATORS.into_iter().filter(|_| title.is_some() && separator == ' ');
            for separator in iter::once(separator).chain(others) {
                line = self.reader.complete_record(&line, separator)?;
                csv::note_on_joined_lines(&line, separator).inspect(|it| self.messages.note(it));
                if line.contains('\n') {
                    break;
                }
            }
        }
        if title.is_some_and(|title| text::is_title(&line, title)) {
            self.keep_above(line);
            return Ok(None);
        }
        Ok(Some(line))
    }

    fn keep_above(&mut self, text: String) {
        let Some((above, first)) = self.above.as_mut().zip(text::first_character(&text)) else {
            return;
        };
        above.push(TextLine { number: self.messages.line, text, is_comment: first == '#' });
        let bytes: usize = above.iter().map(|line| line.text.len()).sum();
        if above.len() > MAX_LINES_ABOVE || bytes > csv::MAX_RECORD_BYTES {
            // Comments go first, so that no number of them pushes the header out.
            let oldest = above.remove(above.iter().position(|line| line.is_comment).unwrap_or(0));
            self.report(&oldest, None);
        }
    }

    /// Says that `line` was skipped and, after a header or the last title, how `board` was read.
    fn report(&mut self, line: &TextLine, board: Option<&Board>) {
        let current = mem::replace(&mut self.messages.line, line.number);
        let quoted = nim_text::quoted(&line.text);
        let cells = text::rough_cells(&line.text).len();
        let has_error_cell = text::starts_with_error_cell(&line.text, false);
        let has_counts = self.file.layout != Layout::Lines;
        let is_header = self.table.header.number == line.number && !has_counts;
        if let Some(reading) = board.filter(|_| is_header).map(|board| self.table.describe(board)) {
            self.messages.note(format!("skipped {quoted}, and read {reading}"));
        } else if has_error_cell && cells > 1 && (cells == self.table.width || board.is_none()) {
            self.messages.bad_line(anyhow!("{quoted} has a spreadsheet's error cell"));
        } else if has_error_cell || !line.is_comment {
            self.messages.note(format!("skipped {quoted}"));
        }
        self.messages.line = current;
    }
}
