//! What the names in a header say about which columns are rows.

use std::iter::zip;
use std::ops::Range;

use anyhow::{Result, bail};
use regex::regex;

use super::columns::REST;
use crate::csv::{self, unpadded};

/// The header of `values`, which reads back as a file of boards by its first column.
pub const VALUES_HEADER: &[&str] = &["size", "value", "outcome"];

/// The columns that these `names` show to be rows, or none if all are.
pub fn row_columns(names: &[String]) -> Result<Option<Range<usize>>> {
    let names = unpadded(names);
    let first = usize::from(has_index(names));
    // Our own files have the boards before their answers.
    let answers = match names.windows(2).position(|pair| pair == ["outcome", "nim_sum"]) {
        _ if names[first..] == *VALUES_HEADER => Some(first + 1),
        found => found.filter(|&end| end > first),
    };
    let rows = &names[first..answers.unwrap_or(names.len())];
    if rows.len() > 1 && series(rows) != Some(0..rows.len()) {
        let Range { start, end } = series(names).unwrap_or(first..first + 1);
        let some = if end == start + 1 { end.to_string() } else { format!("{}-{end}", start + 1) };
        bail!(
            "the header's names {} are not of one kind, so some columns may be no rows: add --columns {}- if \
             all are, or pick the rows by name or by number, as in --columns {some}",
            nim_text::quoted(&rows.join(", ")),
            first + 1,
        );
    }
    Ok((first > 0 || answers.is_some()).then_some(first..answers.unwrap_or(REST)))
}

pub fn has_index(names: &[String]) -> bool {
    names.first().is_some_and(|name| regex!("(?i)^(|#|id|index|unnamed: 0)$").is_match(name))
}

/// How many of the first cells are 0, 1, 2 and so on, as pandas names its columns.
pub fn numbered(cells: &[String]) -> usize {
    cells.iter().enumerate().take_while(|(index, cell)| index.to_string() == **cell).count()
}

/// Whether a `line` is like `0,1,2` or `0,1,label`.
pub fn is_numbering(line: &str, separator: char) -> bool {
    let cells = line.starts_with(['0', '"', ' ']).then(|| csv::split(line, separator));
    cells.and_then(Result::ok).is_some_and(|cells| {
        let (numbers, rest) = cells.split_at(numbered(&cells));
        numbers.len() > 1 && rest.iter().all(|cell| cell.parse::<f64>().is_err())
    })
}

/// The first run of several names that are of one kind.
pub fn series(names: &[String]) -> Option<Range<usize>> {
    let mut links = names.windows(2).map(|pair| is_next(&pair[0], &pair[1]));
    let start = links.position(|is_linked| is_linked)?;
    Some(start..start + 2 + links.take_while(|&is_linked| is_linked).count())
}

/// Whether the names differ only in a number, or in letters that are neighbours in the alphabet.
fn is_next(name: &str, next: &str) -> bool {
    let [stem, next_stem] = [name, next].map(|it| regex!("[0-9]+").replace_all(it, "0"));
    let mut changes = zip(stem.chars(), next_stem.chars()).filter(|(one, other)| one != other);
    let is_step = |(one, other): (char, char)| {
        one.is_alphabetic() && (one as u32).abs_diff(other as u32) == 1
    };
    name != next
        && stem.len() == next_stem.len()
        && changes.next().is_none_or(is_step)
        && changes.next().is_none()
}
