//! The line that names a table's columns, which may stand below titles.

use anyhow::{Result, ensure};
use nim_text::quoted;

use crate::csv;

/// How many lines a header is looked for in, which is more than any title has.
pub const SEARCHED_LINES: usize = 100;

#[derive(Debug, Default)]
pub struct Header {
    pub line: u64,
    pub separator: char,
    pub names: Vec<String>,
}

impl Header {
    /// Splits each of the numbered `lines` at each separator, and takes the reading that `fit` rates
    /// highest, or the first of equals. What `fit` does not rate is no header.
    pub fn find<'a, Rating: Ord>(
        lines: impl Iterator<Item = (u64, &'a str)>,
        fit: impl Fn(&Self, &str) -> Option<Rating>,
    ) -> Option<Self> {
        let readings = lines.take(SEARCHED_LINES).flat_map(|(line, text)| {
            [',', ';', '\t', ' '].into_iter().filter_map(move |separator| {
                Some((Self { line, separator, names: csv::split(text, separator).ok()? }, text))
            })
        });
        let rated = readings.filter_map(|(header, text)| Some((fit(&header, text)?, header)));
        rated.min_by(|(one, _), (other, _)| other.cmp(one)).map(|(_, header)| header)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| is_named(own, name))
    }

    /// The index of the column with this name, in any letter case.
    pub fn column(&self, name: &str) -> Result<Option<usize>> {
        let mut found = (0..self.names.len()).filter(|&index| is_named(&self.names[index], name));
        let first = found.next();
        ensure!(found.next().is_none(), "the header has more than one column {}", quoted(name));
        Ok(first)
    }

    /// The words for a column that the header lacks.
    pub fn lacks(&self, name: &str) -> String {
        format!("line {}: the header has no column {}", self.line, quoted(name))
    }
}

pub fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase() == name.to_lowercase()
}
