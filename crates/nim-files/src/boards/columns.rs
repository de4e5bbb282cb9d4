//! The columns that are rows.

use std::{ops::Range, str::FromStr};

use anyhow::{Context, Result, ensure};
use nim_core::Board;

use crate::header::Header;

/// The end of a span that runs to the end of the line.
pub const REST: usize = usize::MAX;

/// The value of `--columns`: names, numbers and ranges, with commas between them.
#[derive(Clone, Debug)]
pub struct RowColumns(pub(super) String);

impl RowColumns {
    pub(super) fn names(&self) -> Vec<&str> {
        self.items().filter(|item| numbers(item).is_none()).collect()
    }

    /// The indices of the columns.
    pub(super) fn find_in(&self, header: &Header) -> Result<Vec<Range<usize>>> {
        let span = |item: &str| {
            if let Some((first, last)) = numbers(item) {
                return Ok(first - 1..last);
            }
            let lacking = || format!("no header has the column {}", nim_text::quoted(item));
            header.column(item)?.with_context(lacking).map(|index| index..index + 1)
        };
        self.items().map(span).collect()
    }

    /// The indices of the columns, where there is no header to give them names.
    pub(super) fn by_number(&self) -> Result<Vec<Range<usize>>> {
        ensure!(
            self.names().is_empty(),
            "under --layout, --columns picks a board's rows by number, as in 2-"
        );
        self.find_in(&Header::default())
    }

    fn items(&self) -> impl Iterator<Item = &str> {
        self.0.split(',').map(str::trim)
    }
}

impl FromStr for RowColumns {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let columns = Self(text.into());
        ensure!(!columns.items().any(str::is_empty), "a column has neither a name nor a number");
        for (first, last) in columns.items().filter_map(numbers) {
            ensure!(first > 0, "columns count from 1");
            ensure!(first <= last, "{first}-{last} runs backwards");
        }
        Ok(columns)
    }
}

/// The first and last number of `3`, `2-4` or `2-`.
fn numbers(item: &str) -> Option<(usize, usize)> {
    let number = |text| usize::try_from(nim_core::parse_number(text).ok()?).ok();
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    number(first).zip(if last.is_empty() { Some(REST) } else { number(last) })
}

/// The rows of `board` in the `spans`, or all if there are none. A span that runs to the end may
/// start just past it, as boards differ in length; a board with no row left is one row of 0.
pub fn pick_rows(spans: Option<&[Range<usize>]>, board: Board) -> Result<Board> {
    let Some(spans) = spans else { return Ok(board) };
    let rows = board.rows();
    let mut picked = Vec::new();
    for &Range { start, end } in spans {
        let end = if end == REST { rows.len().max(start) } else { end };
        ensure!(end <= rows.len(), "the board has no row {end}");
        picked.extend(rows[start..end].iter().take(Board::MAX_ROWS + 1 - picked.len()));
    }
    Ok(if picked.is_empty() { vec![0] } else { picked }.try_into()?)
}

/// The cells in the `spans`, or all if there are none.
pub fn pick<'a>(spans: &[Range<usize>], cells: &'a [String]) -> Result<Vec<&'a str>> {
    let mut picked = Vec::new();
    for &Range { start, end } in spans.iter().chain(spans.is_empty().then_some(&(0..REST))) {
        let end = if end == REST { cells.len().max(start + 1) } else { end };
        ensure!(end <= cells.len(), "the line has no column {end}");
        picked.extend(cells[start..end].iter().map(|cell| cell.trim_matches('"')));
    }
    Ok(picked)
}
