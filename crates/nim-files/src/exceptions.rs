//! A list of the students who are marked with other flags than their class.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use nim_text::{list, quoted};

use crate::header::is_named;
use crate::named_columns::{NamedColumns, PickedCells, without_zero_decimals};

/// The first two columns name a student, and each of the others replaces the flag of its name.
const COLUMNS: [&str; 8] = ["id", "name", "main", "build", "run", "ask", "reply", "rows-from"];

/// One row, which has an id or a name. An empty cell is `None`.
#[derive(Debug)]
pub struct Exception {
    pub line: u64,
    pub id: Option<String>,
    pub name: Option<String>,
    pub main: Option<String>,
    pub build: Option<String>,
    pub run: Option<String>,
    pub ask: Option<String>,
    pub reply: Option<String>,
    pub rows_start_at_0: Option<bool>,
}

/// Reads the exceptions. Past `most` rows and one more, the rest is not read.
pub fn load(path: &Path, most: usize, note: &dyn Fn(&str)) -> Result<Vec<Exception>> {
    read(path, most, note).with_context(|| format!("cannot read the exceptions {}", path.display()))
}

fn read(path: &Path, most: usize, note: &dyn Fn(&str)) -> Result<Vec<Exception>> {
    let table = NamedColumns::open(path, &COLUMNS)?;
    let header = &table.header;
    let mut columns = [None; COLUMNS.len()];
    for (column, name) in columns.iter_mut().zip(COLUMNS) {
        *column = header.column(name)?;
    }
    let (keys, flags) = columns.split_at(2);
    ensure!(keys.iter().any(Option::is_some), "{} or \"name\"", header.lacks("id"));
    ensure!(
        flags.iter().any(Option::is_some),
        "line {}: the header has none of the columns {}",
        header.line,
        COLUMNS[2..].join(", ")
    );
    // A column of remarks does no harm, but a mistyped one would pass in silence.
    let is_unknown =
        |cell: &&String| !cell.is_empty() && !COLUMNS.iter().any(|own| is_named(cell, own));
    let unknown: Vec<_> = header.names.iter().filter(is_unknown).map(|cell| quoted(cell)).collect();
    if !unknown.is_empty() {
        note(&format!("note: ignored {} in the header of the exceptions", list(&unknown, "and")));
    }
    let note = |line, text: &str| note(&format!("note: line {line} of the exceptions: {text}"));
    table.pick(columns, most, note)?.into_iter().map(exception).collect()
}

fn exception(PickedCells { line, cells }: PickedCells<8>) -> Result<Exception> {
    let [id, name, main, build, run, ask, reply, rows_from] = cells;
    ensure!(id.is_some() || name.is_some(), "line {line} has neither an id nor a name");
    let rows_start_at_0 = match rows_from.as_deref().map(without_zero_decimals) {
        None => None,
        Some(first @ ("0" | "1")) => Some(first == "0"),
        Some(other) => bail!("line {line}: rows-from must be 0 or 1, not {}", quoted(other)),
    };
    let id = id.map(|id| without_zero_decimals(&id).into());
    Ok(Exception { line, id, name, main, build, run, ask, reply, rows_start_at_0 })
}
