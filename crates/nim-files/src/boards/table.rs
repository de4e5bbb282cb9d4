//! Which cells of a line are rows, as the header and the flags say.

use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use nim_core::Board;

use super::columns::{REST, RowColumns, pick};
use super::first_column::FirstColumn;
use super::titles::{self, TextLine};
use super::{BoardFile, Layout, names, numbers};
use crate::csv::{self, unpadded};
use crate::header::{Header, is_named};

#[derive(Default)]
pub struct Table {
    /// Without a header, this has no names.
    pub header: Header,
    pub separator: char,
    /// The number of cells in the first line of data.
    pub width: usize,
    /// The columns that are rows. Without any, a whole line is a board.
    pub spans: Vec<Range<usize>>,
    max_width: Option<usize>,
    /// Whether the one column that is read is called a board.
    is_list: bool,
    pub first_column: FirstColumn,
}

impl Table {
    /// The table whose first line of `data` has these lines `above` it.
    pub fn new(above: &[TextLine], data: &str, file: &BoardFile) -> Result<Self> {
        let title = titles::last_title(above);
        let given = file.line_columns();
        let wanted = given.map(RowColumns::names).unwrap_or_default();
        let separator = titles::separator(data, title);
        let width = unpadded(&csv::written_cells(data, separator).unwrap_or_default()).len();
        let header = titles::find_header(above, data, (separator, width), &wanted);
        let header = header.filter(|_| file.header != Some(false)).unwrap_or_default();
        let names = &header.names;
        let is_plain = file.layout() == Layout::Lines;
        let spans = match given {
            Some(given) => given.find_in(&header)?,
            None if is_plain => names::row_columns(names)?.into_iter().collect(),
            None => Vec::new(),
        };
        let is_shifted = !wanted.is_empty() && separator == ' ' && names.len() < width;
        ensure!(!is_shifted, "the header has too few names, so give --columns by number");
        // Words with spaces between them may be a title after all, which says nothing of the width.
        let may_be_title = names.is_empty() || header.separator == ' ' || title.contains(", ");
        let read = if names.is_empty() {
            title.into()
        } else {
            pick(&spans, names).unwrap_or_default().join(",")
        };
        let is_unnamed = names.is_empty() || names::numbered(names) > 0;
        Ok(Self {
            separator: if width == 1 && !may_be_title { header.separator } else { separator },
            width,
            max_width: (!wanted.is_empty() || !may_be_title).then_some(names.len()),
            is_list: is_named(read.trim_matches([',', ';', '"', ' ']), "board"),
            first_column: FirstColumn::new(
                is_plain && is_unnamed && spans.is_empty() && width > 1,
                !spans.is_empty() && spans.iter().all(|span| span.start > 0),
            ),
            spans,
            header,
        })
    }

    /// The board on a line, or why the line is bad. The outer error refuses the file.
    pub fn read(&mut self, line: &str) -> Result<Result<Board>> {
        let first = line.trim_start_matches(' ').split(self.separator).next().unwrap_or_default();
        if self.first_column.lacks_number(first)? {
            return Ok(Err(anyhow!(
                "it is not numbered like the lines above, so it may hold totals"
            )));
        }
        Ok(self.board(line))
    }

    fn board(&self, line: &str) -> Result<Board> {
        let max_width = self.max_width.unwrap_or(REST);
        let separator = match self.spans.is_empty().then(|| numbers::board(line)) {
            None => self.separator,
            Some(Ok(board)) if board.rows().len() <= max_width => return Ok(board),
            Some(Err(error)) if !line.contains('"') => return Err(error),
            Some(_) => titles::separator(line, ""),
        };
        let cells = csv::split(line, separator)?;
        csv::check_width(&cells, max_width)?;
        numbers::from_cells(&pick(&self.spans, &cells)?, self.is_list)
    }

    /// Says which of the header's columns are read.
    pub fn describe(&self) -> String {
        let names = pick(&self.spans, &self.header.names).unwrap_or_default();
        let names = unpadded(&names);
        let noun = if names.len() == 1 { "column" } else { "columns" };
        let has_index = matches!(self.spans[..], [Range { start: 1, end: REST }]);
        let index = if has_index { ", and left out the index" } else { "" };
        format!("the {noun} {} as rows{index}", nim_text::excerpt(&names.join(", "), 200))
    }
}
