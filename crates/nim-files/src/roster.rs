//! A class list, with a column of names and the column `command`.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use nim_text::{quoted, shell_word};

use crate::header::is_named;
use crate::named_columns::{NamedColumns, PickedCells};

const COMMAND: &str = "command";

#[derive(Debug)]
pub struct RosterRow {
    pub line: u64,
    pub name: String,
    pub command: String,
    pub ask: Option<String>,
    pub reply: Option<String>,
}

/// Reads a roster. Past `most` entrants and one more, the rest is not read.
pub fn load(
    path: &Path,
    name_column: &str,
    most: usize,
    note: &dyn Fn(&str),
) -> Result<Vec<RosterRow>> {
    read(path, name_column.trim(), most, note)
        .with_context(|| format!("cannot read the roster {}", path.display()))
}

fn read(
    path: &Path,
    name_column: &str,
    most: usize,
    note: &dyn Fn(&str),
) -> Result<Vec<RosterRow>> {
    let table = NamedColumns::open(path, &[name_column, COMMAND])?;
    let header = &table.header;
    let command = header.column(COMMAND)?.with_context(|| header.lacks(COMMAND))?;
    let Some(name) = header.column(name_column)? else {
        let other = header.names.iter().find(|cell| !cell.is_empty() && !is_named(cell, COMMAND));
        let example = shell_word(other.map_or("Student", |cell| cell));
        bail!(
            "{}; say which has the names, as in --name-column {example}",
            header.lacks(name_column)
        );
    };
    let columns = [Some(name), Some(command), header.column("ask")?, header.column("reply")?];
    let note = |line, text: &str| note(&format!("note: line {line} of the roster: {text}"));

    let mut rows = Vec::new();
    let mut lines_by_name = HashMap::new();
    for PickedCells { line, cells } in table.pick(columns, most, note)? {
        let [Some(name), command, ask, reply] = cells else { bail!("line {line} has no name") };
        if let Some(earlier) = lines_by_name.insert(name.clone(), line) {
            bail!("line {line} repeats the name {} from line {earlier}", quoted(&name));
        }
        rows.push(RosterRow { line, name, command: command.unwrap_or_default(), ask, reply });
    }
    ensure!(!rows.is_empty(), "it has no entrant below the header in line {}", header.line);
    Ok(rows)
}
