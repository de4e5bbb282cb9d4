//! Which cells of a line are rows, as the header and the flags say.

use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use nim_core::Board;

use super::columns::{REST, RowColumns, pick};
use super::titles::{self, TextLine};
use super::{BoardFile, Layout, names, numbers};
use crate::csv::{self, unpadded};
use crate::header::{Header, is_named};

/// How many lines a first column must count up over, to be taken for the lines' numbers.
const NUMBERED_LINES: u64 = 3;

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
    /// Whether nothing says what the first column is.
    is_first_unknown: bool,
    /// The numbers in the first column, for as long as they count up.
    counted: Option<Range<u64>>,
}

impl Table {
    /// The table whose first line of `data` has these lines `above` it.
    pub fn new(above: &[TextLine], data: &str, file: &BoardFile) -> Result<Self> {
        let title = titles::last_title(above);
        let given = file.line_columns();
        let wanted = given.map(RowColumns::names).unwrap_or_default();
        let separator = titles::separator(data, title);
        let width = unpadded(&csv::written_cells(data, separator).unwrap_or_default()).len();
        let header = find_header(above, data, (separator, width), &wanted);
        let header = header.filter(|_| file.header != Some(false)).unwrap_or_default();
        let names = &header.names;
        let spans = match given {
            Some(given) => given.find_in(&header)?,
            None if file.layout() == Layout::Lines => {
                names::row_columns(names)?.into_iter().collect()
            }
            None => Vec::new(),
        };
        let is_shifted = !wanted.is_empty() && separator == ' ' && names.len() < width;
        ensure!(!is_shifted, "the header has too few names, so give --columns by number");
        let read =
            if names.is_empty() { vec![title] } else { pick(&spans, names).unwrap_or_default() };
        // Words with spaces between them may be a title after all, which says nothing of the width.
        let may_be_title = names.is_empty() || header.separator == ' ' || title.contains(", ");
        let is_unnamed = names.is_empty() || names::numbered(names) > 0;
        Ok(Self {
            separator: if width == 1 && !may_be_title { header.separator } else { separator },
            width,
            max_width: (!wanted.is_empty() || !may_be_title).then_some(names.len()),
            is_list: matches!(unpadded(&read), [name] if is_named(name.trim_matches([',', ';', '"', ' ']), "board")),
            is_first_unknown: is_unnamed && spans.is_empty() && file.layout() == Layout::Lines,
            counted: (width > 1).then_some(0..0),
            spans,
            header,
        })
    }

    /// Whether the next lines may yet show that the first column is no row, after so many `lines`.
    pub fn is_in_doubt(&self, lines: usize) -> bool {
        self.is_first_unknown && self.counted.is_some() && (lines as u64) < NUMBERED_LINES
    }

    /// The board on a line, or why the line is bad. The outer error refuses the file.
    pub fn read(&mut self, line: &str) -> Result<Result<Board>> {
        let Some(Range { start, end }) = self.counted.take() else { return Ok(self.board(line)) };
        let first = line.trim_start_matches(' ').split(self.separator).next().unwrap_or_default();
        let leaves_first_out = !self.spans.is_empty() && self.spans.iter().all(|it| it.start > 0);
        match numbers::number(&csv::unquote(first)) {
            Ok(number) if start == end || number == end => {
                let start = if start == end { number } else { start };
                self.counted = number.checked_add(1).map(|end| start..end);
                ensure!(
                    !self.is_first_unknown || number - start < NUMBERED_LINES - 1,
                    "the first column counts up from {start}, so it may only number the lines: add \
                     --columns 2- if it does, or --columns 1- if it is a row"
                );
            }
            Err(_) if leaves_first_out && end - start > 1 && !first.contains(char::is_numeric) => {
                self.counted = Some(start..end);
                return Ok(Err(anyhow!(
                    "it is not numbered like the lines above, so it may hold totals"
                )));
            }
            _ => {}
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

/// The header above a first line of `data`: the line with the most of the `wanted` names or, without
/// any, the nearest that has a name for each cell. One that leaves no doubt beats a line of units.
fn find_header(
    above: &[TextLine],
    data: &str,
    (separator, width): (char, usize),
    wanted: &[&str],
) -> Option<Header> {
    // R gives its row names no heading, and quotes them where it does not quote numbers.
    let has_row_names = data.starts_with('"') && data.matches('"').count() < 2 * width;
    let lacks_first = |names: &[String]| has_row_names && unpadded(names).len() + 1 == width;
    let fit = |header: &Header, text: &str| {
        let names = unpadded(&header.names);
        let is_comment = above.iter().any(|line| line.number == header.line && line.is_comment);
        let is_spaced = header.separator == ' ';
        let count = names.len() + usize::from(lacks_first(names));
        let has_signs =
            names::has_index(names) && !names[0].is_empty() || names::series(names).is_some();
        let columns = names::row_columns(names);
        let fits = match count.cmp(&width) {
            _ if header.separator != titles::separator(text, data) => false,
            _ if !wanted.is_empty() => true,
            _ if names.len() < 2 => false,
            order if is_comment => order.is_eq() && !is_spaced && is_header_in_comment(text, names),
            order if is_spaced && order.is_ne() => false,
            // An index or a series of names shows a header, whatever else the line looks like.
            _ if has_signs && !matches!(columns, Ok(None)) => true,
            order => {
                let is_prose = !has_signs && titles::is_sentence(text, names, header.separator);
                order.is_ge() && header.separator == separator && !is_prose
            }
        };
        let found = wanted.iter().filter(|name| header.has(name)).count();
        fits.then_some((found, !is_comment, columns.is_ok()))
    };
    let mut header =
        Header::find(above.iter().rev().map(|line| (line.number, unmarked(&line.text))), fit)?;
    if lacks_first(&header.names) {
        header.names.insert(0, String::new());
    }
    Some(header)
}

/// Whether the `names` of a comment's `text` are those of a header, and no words or numbers.
fn is_header_in_comment(text: &str, names: &[String]) -> bool {
    let is_prose = text.contains(", ") && names.iter().any(|name| name.contains(' '));
    names[0] == "#" || titles::is_title(text, "") && !is_prose
}

/// In `#,a,b` the sign names the index. In `# a,b` it only marks the header.
fn unmarked(line: &str) -> &str {
    let line = line.trim_matches(' ');
    line.strip_prefix('#').filter(|rest| !rest.starts_with(csv::SEPARATORS)).unwrap_or(line)
}
