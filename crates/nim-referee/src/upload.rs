//! The way back to the course site: its own sheet with the marks in it, and a zip of feedback.

mod matching;

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Write};

use anyhow::{Result, bail, ensure};
use matching::Match;
use nim_files::grade_sheet::{GradeSheet, StudentRow};
use nim_text::excerpt;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::entrant::Entrant;
use crate::submissions::Site;

/// A site's sheet, whose rows have been matched with a class.
pub struct Upload {
    sheet: GradeSheet,
    /// For each entrant, the rows that are theirs.
    matches: Vec<Match>,
}

/// A sheet with marks in it, and the names of all who did not simply get one.
#[derive(Default)]
pub struct FilledSheet {
    pub bytes: Vec<u8>,
    pub filled_rows: usize,
    pub is_for_moodle: bool,
    pub left_for_review: Vec<String>,
    /// The rows that keep a word, such as the `EX` of an excused student.
    pub kept_words: Vec<String>,
    /// The rows whose grade the site lets nobody change.
    pub locked: Vec<String>,
    /// The rows that held another mark before.
    pub replaced: Vec<String>,
    /// The students whose id is in the sheet under another name.
    pub other_names: Vec<String>,
    /// The groups on Canvas, each with the one member whose row is known.
    pub groups: Vec<String>,
    pub students_without_row: Vec<String>,
    pub rows_without_submission: Vec<String>,
}

impl Upload {
    /// Fails if the sheet has a row for nobody, or if a row could be either of two students'.
    pub fn new(sheet: GradeSheet, entrants: &[Entrant]) -> Result<Self> {
        let students: Vec<_> = entrants.iter().map(Entrant::student).collect();
        let matches = matching::match_rows(&sheet.rows, &students);
        let mut owners = HashMap::new();
        for (entrant, own) in entrants.iter().zip(&matches) {
            for &row in &own.rows {
                if let Some(other) = owners.insert(row, &entrant.name) {
                    let row = label(&sheet.rows[row]);
                    bail!("the row of {row} fits both {other} and {}", entrant.name);
                }
            }
        }
        let upload = Self { sheet, matches };
        ensure!(!owners.is_empty(), "it matches nobody: {}", upload.describe_mismatch(entrants));
        Ok(upload)
    }

    fn describe_mismatch(&self, entrants: &[Entrant]) -> String {
        let mut pairs = entrants.iter().zip(&self.matches);
        if let Some(pair) = pairs.find_map(|(entrant, own)| self.pair(entrant, &own.strangers)) {
            return format!(
                "ids agree but names do not, as with {pair}; use the sheet of this assignment"
            );
        }
        let id = entrants.iter().find_map(|entrant| entrant.student()?.id.as_ref());
        let ours = id.map_or("no student has an id".into(), |id| format!("one has the id {id}"));
        let first =
            self.sheet.rows.first().map(|row| format!("ids such as {}", excerpt(&row.id, 40)));
        let theirs = first.unwrap_or("no id, in a column ID or else in the first".into());
        format!("it has {theirs} and, in the download, {ours}")
    }

    /// An entrant's name beside that of the first of these `rows`.
    fn pair(&self, entrant: &Entrant, rows: &[usize]) -> Option<String> {
        Some(format!(
            "{} and {}",
            excerpt(&entrant.name, 80),
            label(&self.sheet.rows[*rows.first()?])
        ))
    }

    /// Fills in the entrants' `marks`, which are out of 100, as shares of `points`. A mark that
    /// needs review, or would replace a word, is filled in only with `fills_all`.
    pub fn fill(
        &self,
        entrants: &[Entrant],
        marks: &[f64],
        points: f64,
        fills_all: bool,
    ) -> FilledSheet {
        let mut filled = FilledSheet::default();
        let mut grades = HashMap::new();
        for ((entrant, &mark), own) in entrants.iter().zip(marks).zip(&self.matches) {
            let Some(student) = entrant.student() else { continue };
            filled.is_for_moodle |= student.site == Site::Moodle;
            filled.other_names.extend(self.pair(entrant, &own.strangers));
            filled.groups.extend(self.pair(entrant, &own.rows).filter(|_| own.is_by_id_alone));
            if own.rows.is_empty() {
                filled
                    .students_without_row
                    .extend(own.strangers.is_empty().then(|| entrant.name.clone()));
            } else if entrant.conduct.needs_review() && !fills_all {
                filled.left_for_review.push(entrant.name.clone());
            } else {
                grades.extend(own.rows.iter().map(|&row| (row, share(mark, points))));
            }
        }
        self.check_rows(&mut grades, fills_all, &mut filled);
        let bytes = self.sheet.with_grades(&grades).into();
        FilledSheet { bytes, filled_rows: grades.len(), ..filled }
    }

    /// Takes out the `grades` whose rows are to stay as they are, and notes what became of each row.
    fn check_rows(
        &self,
        grades: &mut HashMap<usize, f64>,
        fills_all: bool,
        filled: &mut FilledSheet,
    ) {
        let known: HashSet<_> =
            self.matches.iter().flat_map(|own| own.rows.iter().chain(&own.strangers)).collect();
        for (index, row) in self.sheet.rows.iter().enumerate() {
            let Some(&grade) = grades.get(&index) else {
                filled
                    .rows_without_submission
                    .extend((!known.contains(&index)).then(|| label(row)));
                continue;
            };
            let earlier = excerpt(&row.grade, 20);
            let is_same = |old: f64| format!("{old:.2}") == format!("{grade:.2}");
            if row.is_locked {
                grades.remove(&index);
                filled.locked.push(label(row));
            } else if row.grade.contains(char::is_alphabetic) && !fills_all {
                grades.remove(&index);
                filled.kept_words.push(format!("{} ({earlier})", label(row)));
            } else if !earlier.is_empty() && !earlier.replace(',', ".").parse().is_ok_and(is_same) {
                filled.replaced.push(format!("{} (was {earlier})", label(row)));
            }
        }
    }
}

/// The first cells of a row, by which a teacher knows it.
fn label(row: &StudentRow) -> String {
    match &row.identity[..] {
        [first, second, ..] => excerpt(&format!("{first} ({second})"), 80),
        cells => excerpt(&cells.concat(), 80),
    }
}

/// A mark out of 100 as a share of `points`, which two decimals never round up to all.
fn share(mark: f64, points: f64) -> f64 {
    if mark < 100.0 { (mark / 100.0 * points).min(points - 0.01).max(0.0) } else { points }
}

/// Whether a site could take any of these entrants' feedback back.
pub fn has_feedback_zip(entrants: &[Entrant]) -> bool {
    entrants.iter().filter_map(Entrant::student).any(|student| student.feedback_file.is_some())
}

/// A zip of each entrant's feedback, under the name that their site's importer looks for. There is
/// none for a class that came from no site.
pub fn feedback_zip(feedback: &[(&Entrant, Vec<u8>)]) -> Result<Option<Vec<u8>>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // Two downloads of one class have the same names, and a zip can hold each only once.
    let mut names = HashSet::new();
    for (entrant, text) in feedback {
        let name = entrant.student().and_then(|student| student.feedback_file.as_ref());
        if let Some(name) = name.filter(|&name| names.insert(name)) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text)?;
        }
    }
    Ok(Some(zip.finish()?.into_inner()).filter(|_| !names.is_empty()))
}
