//! A course site's own sheet of grades: Canvas's export of its gradebook, or Moodle's grading
//! worksheet. One column is filled in, and every other byte stays as it is.

mod cells;

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cells::CellPlaces;
use encoding_rs::{Encoding, UTF_8};
use nim_text::{excerpt, quoted};
use regex::regex;

use crate::csv;
use crate::named_columns::{HEADER_SEARCH_LINES, is_named, read_table, without_zero_decimals};

const MAX_STUDENTS: usize = 100_000;

#[derive(Debug)]
pub struct GradeSheet {
    bytes: Vec<u8>,
    separator: u8,
    has_id_column: bool,
    rows: Vec<StudentRow>,
    /// The most points that the sheet allows in the column, if it says.
    pub most_points: Option<f64>,
}

/// A row that has a student's id.
#[derive(Debug)]
pub struct StudentRow {
    pub id: String,
    /// The first cells, by which a teacher knows the row.
    pub name: String,
    /// In Moodle's worksheet, the cells after the id and the name. A group's name is among them.
    pub further_cells: Vec<String>,
    /// What the column holds so far.
    pub grade: String,
    grade_place: Range<usize>,
    /// How many cells the row lacks, up to and with that of the grade.
    missing_cells: usize,
}

impl GradeSheet {
    /// Reads a sheet, to fill in the column of this name.
    pub fn load(path: &Path, column_name: &str) -> Result<Self> {
        let mut bytes = read_table(path)?;
        // Both sites want UTF-8, so UTF-16 from a spreadsheet does not stay.
        if let Some((encoding, _)) = Encoding::for_bom(&bytes).filter(|&(own, _)| own != UTF_8) {
            bytes = encoding.decode(&bytes).0.into_owned().into_bytes();
        }
        let column_name = column_name.trim();
        let (separator, header) = find_header(&bytes, column_name)?;
        let names = header.texts(&bytes);
        let column = grade_column(&names, column_name)?;
        let id_column = names.iter().position(|name| is_named(name, "ID"));
        ensure!(
            column != id_column.unwrap_or(0),
            "the column {} names the students",
            quoted(column_name)
        );
        let most_column = names.iter().position(|name| is_named(name, "Maximum Grade"));

        let mut rows = Vec::new();
        let mut most_points = None;
        for record in cells::records(&bytes, separator) {
            let record = record?;
            let text = |column| record.text(&bytes, column);
            if record.line <= header.line {
                continue;
            }
            let line = record.line;
            csv::check_width(&record.texts(&bytes), names.len())
                .with_context(|| format!("line {line}"))?;
            let most = if text(0) == "Points Possible" { Some(column) } else { most_column };
            let most = most.map(text).unwrap_or_default();
            ensure!(most != "(read only)", "the site lets nobody set {}", quoted(&names[column]));
            most_points = most_points.or(most.replace(',', ".").parse().ok());

            let Some(Identity { id, name }) = identity(&text, id_column) else { continue };
            ensure!(rows.len() < MAX_STUDENTS, "it is past the limit of {MAX_STUDENTS} students");
            let end = record.cells.last().map_or(0, |last| last.end);
            rows.push(StudentRow {
                id,
                name,
                further_cells: (2..record.cells.len())
                    .filter(|_| id_column.is_none())
                    .map(text)
                    .filter(|cell| cell.contains(char::is_alphanumeric))
                    .collect(),
                grade: text(column),
                grade_place: record.cells.get(column).cloned().unwrap_or(end..end),
                missing_cells: (column + 1).saturating_sub(record.cells.len()),
            });
        }
        Ok(Self { bytes, separator, has_id_column: id_column.is_some(), rows, most_points })
    }

    pub fn rows(&self) -> &[StudentRow] {
        &self.rows
    }

    /// Words that say where the ids were looked for, and what was found.
    pub fn describe_ids(&self) -> String {
        let place = if self.has_id_column { "its column ID" } else { "its first column" };
        match self.rows.first() {
            Some(row) => format!("{place} has ids such as {}", excerpt(&row.id, 40)),
            None => format!("{place} has no id"),
        }
    }

    /// The sheet with these grades, each under the index of its row. A grade needs no quotes.
    pub fn with_grades(&self, grades: &HashMap<usize, String>) -> Vec<u8> {
        let mut filled = Vec::new();
        let mut copied = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let Some(grade) = grades.get(&index) else { continue };
            filled.extend(&self.bytes[copied..row.grade_place.start]);
            filled.extend(std::iter::repeat_n(self.separator, row.missing_cells));
            filled.extend(grade.as_bytes());
            copied = row.grade_place.end;
        }
        filled.extend(&self.bytes[copied..]);
        filled
    }
}

/// The separator and the header. That is the first record with the column or, to name the columns
/// in an error, the widest.
fn find_header(bytes: &[u8], column_name: &str) -> Result<(u8, CellPlaces)> {
    let records = |separator| {
        let first = cells::records(bytes, separator).take(HEADER_SEARCH_LINES).flatten();
        first.map(move |record| (separator, record))
    };
    let rank = |(_, record): &(u8, CellPlaces)| {
        let names = record.texts(bytes);
        let width = csv::unpadded(&names).len();
        let has_column = width > 1 && names.iter().any(|name| answers_to(name, column_name));
        (!has_column, if has_column { 0 } else { usize::MAX - width }, record.line)
    };
    [b',', b';', b'\t']
        .into_iter()
        .flat_map(records)
        .min_by_key(rank)
        .context("it is empty, or no CSV")
}

/// Canvas puts an assignment's number after its name, as in `Nim (1234)`.
fn answers_to(header: &str, name: &str) -> bool {
    is_named(header, name) || is_named(&regex!(r"\s*\([0-9]+\)$").replace(header, ""), name)
}

fn grade_column(names: &[String], wanted: &str) -> Result<usize> {
    let found: Vec<_> =
        (0..names.len()).filter(|&index| answers_to(&names[index], wanted)).collect();
    let listed = |names: Vec<&str>| excerpt(&names.join(", "), 400);
    match found[..] {
        [only] => Ok(only),
        [] => bail!(
            "it has no column {}; give --grade-column one of {}",
            quoted(wanted),
            listed(names.iter().map(String::as_str).collect())
        ),
        _ => bail!(
            "several columns answer to {}; give --grade-column one of {}",
            quoted(wanted),
            listed(found.iter().map(|&index| names[index].as_str()).collect())
        ),
    }
}

struct Identity {
    id: String,
    /// The cells that name the student in a message.
    name: String,
}

/// Whom a row is about. Canvas's further rows of header have no id, and so no student.
fn identity(text: &impl Fn(usize) -> String, id_column: Option<usize>) -> Option<Identity> {
    let Some(id_column) = id_column else {
        let first = text(0);
        let id = regex!("[0-9]+$").find(without_zero_decimals(&first))?.as_str().into();
        return Some(Identity { id, name: excerpt(&format!("{first} ({})", text(1)), 80) });
    };
    let id = without_zero_decimals(&text(id_column)).to_owned();
    let name: Vec<_> = (0..id_column.clamp(1, 2)).map(text).chain([format!("({id})")]).collect();
    (!id.is_empty()).then(|| Identity { id, name: excerpt(&name.join(" "), 80) })
}
