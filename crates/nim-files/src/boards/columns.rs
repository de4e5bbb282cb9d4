//! The columns that are rows.

use std::{ops::Range, str::FromStr};

use anyhow::{Context, Result, ensure};

/// The end of a span that runs to the end of the line.
pub const REST: usize = usize::MAX;

/// The value of `--columns`: names, numbers and ranges, with commas between them.
#[derive(Clone, Debug)]
pub struct RowColumns(pub(super) String);

impl RowColumns {
    pub(super) fn has_names(&self) -> bool {
        self.items().any(|item| numbers(item).is_none())
    }

    /// The indices of the columns.
    pub(super) fn find_in(&self, names: &[String]) -> Result<Vec<Range<usize>>> {
        let span = |item: &str| {
            if let Some((first, last)) = numbers(item) {
                return Ok(first - 1..last);
            }
            let is_named = |&index: &usize| names[index].to_lowercase() == item.to_lowercase();
            let (mut found, name) = ((0..names.len()).filter(is_named), nim_text::quoted(item));
            let index = found.next().with_context(|| format!("no header has the column {name}"))?;
            ensure!(found.next().is_none(), "the header has more than one column {name}");
            Ok(index..index + 1)
        };
        self.items().map(span).collect()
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
