//! A class list as a spreadsheet saves it, with a column of names and the column `command`.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::csv::{self, Malformed};

const MAX_BYTES: usize = 10_000_000;
const COMMAND: &str = "command";

#[derive(Debug)]
pub struct Row {
    pub line: u64,
    pub name: String,
    pub command: String,
    pub ask: Option<String>,
    pub reply: Option<String>,
}

struct Record {
    line: u64,
    separator: char,
    text: String,
    cells: Result<Vec<String>, Malformed>,
}

/// Past `most` entrants the rest is not read.
pub fn load(
    path: &Path,
    name_column: &str,
    most: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>> {
    let mut read = || {
        let bytes = super::read_at_most(path, MAX_BYTES)?
            .with_context(|| format!("it is past the limit of {MAX_BYTES} bytes"))?;
        parse(&bytes, name_column.trim(), most, notes)
    };
    read().with_context(|| format!("cannot read the roster {}", path.display()))
}

fn parse(
    bytes: &[u8],
    name_column: &str,
    most: usize,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>> {
    let Record { line: header_line, separator, cells, .. } = find_header(bytes, name_column)?;
    let place = || format!("line {header_line}");
    let header = cells.with_context(place)?;
    let column = |name| column_of(name, &header).with_context(place);
    let missing =
        |name| format!("{}: the header has no column {}", place(), nim_text::quoted(name));
    let command_column = column(COMMAND)?.with_context(|| missing(COMMAND))?;
    let Some(name_column) = column(name_column)? else {
        let other = header.iter().find(|cell| !cell.is_empty() && !is_named(cell, COMMAND));
        let example = nim_text::shell_word(other.map_or("Student", |cell| cell));
        bail!("{}; say which has the names, as in --name-column {example}", missing(name_column));
    };
    let columns = [Some(name_column), Some(command_column), column("ask")?, column("reply")?];

    let (mut rows, mut lines_by_name) = (Vec::new(), HashMap::new());
    let below = records(bytes, separator).filter(|record| record.line > header_line);
    for Record { line, text, cells, .. } in below.take(most + 1) {
        let cells = cells.and_then(|cells| csv::check_width(&cells, header.len()).map(|()| cells));
        let cells = cells.with_context(|| format!("line {line}"))?;
        if let Some(note) = csv::note_on_joined_lines(&text, separator) {
            notes.push(format!("note: line {line} of the roster: {note}"));
        }
        let used =
            columns.map(|column| cells.get(column?).filter(|cell| !cell.is_empty()).cloned());
        ensure!(
            !used.iter().flatten().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)),
            "line {line} is in another encoding than UTF-8 or UTF-16: save the file as CSV UTF-8"
        );
        let [Some(name), command, ask, reply] = used else { bail!("line {line} has no name") };
        if let Some(earlier) = lines_by_name.insert(name.clone(), line) {
            bail!("line {line} repeats the name {} from line {earlier}", nim_text::quoted(&name));
        }
        rows.push(Row { line, name, command: command.unwrap_or_default(), ask, reply });
    }
    ensure!(!rows.is_empty(), "it has no entrant below the header in line {header_line}");
    Ok(rows)
}

/// The first record that names the most of the columns, under whichever separator does that.
fn find_header(bytes: &[u8], name_column: &str) -> Result<Record> {
    /// More lines than any title has.
    const SEARCHED: usize = 100;
    let missing = |record: &Record| {
        let has = |name| record.cells.iter().flatten().any(|cell| is_named(cell, name));
        [name_column, COMMAND].into_iter().filter(|name| !has(name)).count()
    };
    // Of equals the first wins, and that should be the comma.
    let separators = csv::SEPARATORS.into_iter().rev();
    let candidates = separators.flat_map(|separator| records(bytes, separator).take(SEARCHED));
    candidates.min_by_key(|record| (missing(record), record.line)).context("it is empty")
}

fn column_of(name: &str, header: &[String]) -> Result<Option<usize>> {
    let mut columns = (0..header.len()).filter(|&column| is_named(&header[column], name));
    let first = columns.next();
    ensure!(columns.next().is_none(), "the header has more than one column {name:?}");
    Ok(first)
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase() == name.to_lowercase()
}

/// The records that are not empty. The bytes are in memory and within a line's limit, so reading
/// cannot fail.
fn records(bytes: &[u8], separator: char) -> impl Iterator<Item = Record> {
    let mut reader = csv::Reader::new(bytes);
    let all = std::iter::from_fn(move || {
        let first_line = reader.next_line().ok()??.ok()?;
        let line = reader.line_number();
        let text = reader.complete_record(&first_line, separator).ok()?;
        Some(Record { line, separator, cells: csv::split(&text, separator), text })
    });
    all.filter(|record| !record.cells.as_ref().is_ok_and(|cells| csv::unpadded(cells).is_empty()))
}
