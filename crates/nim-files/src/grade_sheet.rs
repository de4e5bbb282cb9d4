//! A course site's own sheet of grades: Canvas's export of its gradebook, or Moodle's grading
//! worksheet. Moodle's headings are in the site's language, so its columns are known by their order.

use std::collections::HashMap;
use std::iter;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use nim_text::{excerpt, quoted};
use regex::regex;

use crate::header::{Header, is_named};
use crate::named_columns::{NamedColumns, Record, without_zero_decimals};

const MAX_STUDENTS: usize = 100_000;

#[derive(Debug)]
pub struct GradeSheet {
    table: NamedColumns,
    column: usize,
    pub rows: Vec<StudentRow>,
    /// The most points that the sheet allows in the column, if it says.
    pub most_points: Option<f64>,
    has_decimal_comma: bool,
}

/// A row that has a student's id.
#[derive(Debug)]
pub struct StudentRow {
    line: u64,
    pub id: String,
    /// The cells before the grade. The first two name the student, and a later one may name a group.
    pub identity: Vec<String>,
    /// What the column holds so far.
    pub grade: String,
    /// Whether Moodle says that this grade cannot be changed.
    pub is_locked: bool,
}

impl GradeSheet {
    /// Reads a sheet, to fill in the column of this name.
    pub fn load(path: &Path, column_name: &str) -> Result<Self> {
        let column_name = column_name.trim();
        let table = NamedColumns::open_by(path, |it| columns_named(it, column_name).len().min(1))?;
        let column = grade_column(&table.header, column_name)?;
        let id_column = table.header.column("ID")?.unwrap_or(0);
        ensure!(
            column > id_column,
            "the column {} is among those that name the students",
            quoted(column_name)
        );

        let (rows, limit) = read_rows(&table, id_column, column)?;
        let next_name = table.header.names.get(column + 1);
        ensure!(
            !limit.contains(['\r', '\n']) && !next_name.is_some_and(|it| is_named(it, "Scale")),
            "its grades are on a scale, where Moodle drops a number: set the assignment's grade \
             type to Point, and download the worksheet again"
        );
        let is_decimal = |cell: &&String| regex!("^[0-9]+[.,][0-9]+$").is_match(cell);
        let decimal = iter::once(&limit).chain(rows.iter().map(|row| &row.grade)).find(is_decimal);
        let has_decimal_comma = decimal.is_some_and(|cell| cell.contains(','));
        let most_points = limit.replace(',', ".").parse().ok();
        Ok(Self { table, column, rows, most_points, has_decimal_comma })
    }

    /// The sheet from its header on, with these grades, each under the index of its row. Canvas
    /// takes every cell that differs from its own for a change, so it gets no other grades.
    pub fn with_grades(&self, grades: &HashMap<usize, f64>) -> String {
        let Header { names, separator, .. } = &self.table.header;
        let is_canvas = regex!("(?i)^(Student|LastName,FirstName),ID,").is_match(&names.join(","));
        let identifies = regex!(
            "(?i)^(Student|(Last|First)Name|(SIS User |SIS Login |Integration )?ID|Root Account|Section)$"
        );
        let is_kept = |index: usize| {
            !is_canvas
                || index == self.column
                || names.get(index).is_some_and(|it| identifies.is_match(it))
        };
        // Canvas reads no tabs.
        let separator = if is_canvas && *separator == '\t' { ',' } else { *separator };
        let mark = if self.has_decimal_comma { "," } else { "." };
        let by_line: HashMap<_, _> = (grades.iter())
            .map(|(&row, grade)| (self.rows[row].line, format!("{grade:.2}").replace('.', mark)))
            .collect();

        let mut sheet = String::from(if self.table.has_mark { "\u{feff}" } else { "" });
        for mut record in self.table.records().flatten() {
            if let Some(grade) = by_line.get(&record.line) {
                record.written.resize(record.written.len().max(self.column + 1), "");
                record.written[self.column] = grade;
            }
            let kept = record.written.iter().enumerate().filter(|&(index, _)| is_kept(index));
            let cells: Vec<_> = kept.map(|(_, cell)| quote_if_needed(cell, separator)).collect();
            sheet += &(cells.join(&separator.to_string()) + record.end);
        }
        sheet
    }
}

/// The students' rows, and what the sheet says that a grade in `column` may be: the most points,
/// or the items of a scale, a line each.
fn read_rows(
    table: &NamedColumns,
    id_column: usize,
    column: usize,
) -> Result<(Vec<StudentRow>, String)> {
    let mut rows = Vec::new();
    let mut limits = Vec::new();
    for record in table.records().skip(1) {
        let Record { line, cells, .. } = record?;
        let cell = |index| cells.get(index).cloned().unwrap_or_default();
        if let Some(id) = student_id(&cell(id_column), id_column) {
            ensure!(rows.len() < MAX_STUDENTS, "it is past the limit of {MAX_STUDENTS} students");
            let is_moodle = id_column == 0 && cell(0).contains(char::is_alphabetic);
            limits.extend(is_moodle.then(|| cell(column + 1)));
            let is_locked = is_moodle && is_locked(&table.header, &cells, column);
            let identity = cells.iter().take(column).cloned().collect();
            rows.push(StudentRow { line, id, identity, grade: cell(column), is_locked });
        } else if cell(0) == "Points Possible" {
            let name = quoted(&table.header.names[column]);
            ensure!(!cell(column).contains(char::is_alphabetic), "the site lets nobody set {name}");
            limits.push(cell(column));
        }
    }
    limits.dedup();
    Ok((rows, limits.pop().filter(|_| limits.is_empty()).unwrap_or_default()))
}

fn quote_if_needed(cell: &str, separator: char) -> String {
    let is_whole = cell.starts_with('"') || !cell.contains(separator);
    if is_whole { cell.into() } else { format!("\"{}\"", cell.replace('"', "\"\"")) }
}

/// Canvas puts an assignment's number after its name, as in `Nim (1234)`.
fn columns_named(header: &Header, wanted: &str) -> Vec<usize> {
    let answers = |name: &str| {
        is_named(name, wanted) || is_named(&regex!(r"\s*\([0-9]+\)$").replace(name, ""), wanted)
    };
    (0..header.names.len()).filter(|&index| answers(&header.names[index])).collect()
}

fn grade_column(header: &Header, wanted: &str) -> Result<usize> {
    let found = columns_named(header, wanted);
    let (cause, names) = match found[..] {
        [only] => return Ok(only),
        [] => ("it has no column", header.names.clone()),
        _ => (
            "several columns answer to",
            found.iter().map(|&it| header.names[it].clone()).collect(),
        ),
    };
    bail!(
        "{cause} {}; give --grade-column one of {}",
        quoted(wanted),
        excerpt(&names.join(", "), 400)
    )
}

/// Moodle's first cell is a word and the id, as in `Participant 101`. Canvas's further rows of
/// header have no id, and so no student.
fn student_id(cell: &str, column: usize) -> Option<String> {
    let pattern = if column == 0 { regex!("[0-9]+$") } else { regex!(".+") };
    Some(pattern.find(without_zero_decimals(cell))?.as_str().into())
}

/// After the most points, and any state of its workflow, Moodle says whether a grade can be changed.
/// A word for no that is missing here costs only a note, since Moodle skips such a row itself.
fn is_locked(header: &Header, cells: &[String], grade_column: usize) -> bool {
    let no = regex!(
        "^(No|Non|Nein|Nee|Nej|Nei|Não|Nie|Ne|Nem|Nu|Ei|Hayır|Нет|Ні|Όχι|لا|לא|いいえ|否|아니[오요])$"
    );
    let has_most = cells.get(grade_column + 1).is_some_and(|it| it.starts_with(char::is_numeric));
    let says_so = |index: usize| {
        has_most && (2..=3).contains(&index.saturating_sub(grade_column))
            || is_named(&header.names[index], "Grade can be changed")
    };
    cells.iter().enumerate().any(|(index, cell)| no.is_match(cell) && says_so(index))
}
