//! The way back to the course site: its own sheet with the marks in it, and a zip of feedback.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Write};

use anyhow::{Result, bail, ensure};
use nim_files::grade_sheet::GradeSheet;
use nim_text::excerpt;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::entrant::Entrant;
use crate::submissions::{Site, Student};

/// A site's sheet, whose rows have been matched with a class.
pub struct Upload {
    sheet: GradeSheet,
    /// For each entrant, the indices of its rows. A group has several.
    rows: Vec<Vec<usize>>,
}

/// A sheet with marks in it, and the names of all who did not simply get one.
#[derive(Default)]
pub struct FilledSheet {
    pub bytes: Vec<u8>,
    pub filled_rows: usize,
    pub left_for_review: Vec<String>,
    /// The rows that keep a word, such as the `EX` of an excused student.
    pub kept_words: Vec<String>,
    /// The rows that held another mark before.
    pub replaced: Vec<String>,
    pub students_without_row: Vec<String>,
    pub rows_without_submission: Vec<String>,
}

impl Upload {
    /// Fails if the sheet has a row for nobody, or if a row could be either of two students'.
    pub fn new(sheet: GradeSheet, entrants: &[Entrant]) -> Result<Self> {
        let rows = match_rows(&sheet, entrants);
        let mut owners = HashMap::new();
        for (entrant, own_rows) in entrants.iter().zip(&rows) {
            for &row in own_rows {
                if let Some(other) = owners.insert(row, &entrant.name) {
                    let row = &sheet.rows()[row].name;
                    bail!("the row of {row} fits both {other} and {}", entrant.name);
                }
            }
        }
        let example = entrants.iter().find_map(|entrant| entrant.student()?.id.as_ref());
        let ids =
            example.map_or("no student has an id".into(), |id| format!("one has the id {id}"));
        ensure!(
            !owners.is_empty(),
            "it matches nobody: {} and, in the download, {ids}",
            sheet.describe_ids()
        );
        Ok(Self { sheet, rows })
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
        let mut cells = HashMap::new();
        for ((entrant, mark), rows) in entrants.iter().zip(marks).zip(&self.rows) {
            if rows.is_empty() {
                filled.students_without_row.extend(entrant.student().map(|_| entrant.name.clone()));
            } else if entrant.conduct.needs_review() && !fills_all {
                filled.left_for_review.push(entrant.name.clone());
            } else {
                cells.extend(rows.iter().map(|&row| (row, share(*mark, points))));
            }
        }
        let owned: HashSet<_> = self.rows.iter().flatten().collect();
        for (index, row) in self.sheet.rows().iter().enumerate() {
            let is_other =
                |cell: &String| row.grade.replace(',', ".").parse::<f64>() != cell.parse();
            if !owned.contains(&index) {
                filled.rows_without_submission.push(row.name.clone());
            } else if row.grade.contains(char::is_alphabetic) && !fills_all {
                let kept = cells
                    .remove(&index)
                    .map(|_| format!("{} ({})", row.name, excerpt(&row.grade, 20)));
                filled.kept_words.extend(kept);
            } else if !row.grade.is_empty() && cells.get(&index).is_some_and(is_other) {
                filled.replaced.push(format!("{} (was {})", row.name, excerpt(&row.grade, 20)));
            }
        }
        FilledSheet { bytes: self.sheet.with_grades(&cells), filled_rows: cells.len(), ..filled }
    }
}

/// For each entrant, the indices of the rows that are theirs.
///
/// Moodle names a group's folder by the group's id, which may be any participant's too. So if the
/// sheet shows the names to be those of groups, no id counts. The heading of their column is in the
/// site's language, and cannot tell.
fn match_rows(sheet: &GradeSheet, entrants: &[Entrant]) -> Vec<Vec<usize>> {
    // In a download, Moodle replaces the underscores of a name, and drops some other signs.
    let plain = |name: &str| name.replace(|c| r#"_ &<>"`|':\/"#.contains(c), "");
    let mut rows_by_id = HashMap::<&str, Vec<usize>>::new();
    let mut rows_by_group = HashMap::<String, Vec<usize>>::new();
    for (index, row) in sheet.rows().iter().enumerate() {
        rows_by_id.entry(&row.id).or_default().push(index);
        for cell in &row.further_cells {
            rows_by_group.entry(plain(cell)).or_default().push(index);
        }
    }
    rows_by_group.values_mut().for_each(Vec::dedup);
    let members = |student: &Student| {
        rows_by_group.get(&plain(&student.name)).filter(|_| student.site == Site::Moodle)
    };
    let has_groups = entrants.iter().filter_map(Entrant::student).any(|one| members(one).is_some());
    let rows_of = |entrant: &Entrant| match entrant.student()? {
        group if has_groups => members(group),
        student => rows_by_id.get(student.id.as_deref()?),
    };
    entrants.iter().map(|entrant| rows_of(entrant).cloned().unwrap_or_default()).collect()
}

/// A mark out of 100 as a share of `points`. It has two decimals, and is never rounded up to all.
fn share(mark: f64, points: f64) -> String {
    let share = mark / 100.0 * points;
    format!("{:.2}", if mark < 100.0 { share.min(points - 0.01).max(0.0) } else { points })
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
