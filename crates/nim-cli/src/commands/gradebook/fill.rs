//! The flags that put a gradebook's marks into the course site's own sheet.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use nim_files::grade_sheet::GradeSheet;
use nim_referee::Entrant;
use nim_referee::upload::{FilledSheet, Upload};
use nim_text::count;

use super::marks::FEEDBACK_ZIP;
use crate::report;

pub const UPLOAD_FILE: &str = "upload.csv";
const MAX_POINTS: f64 = 1_000_000.0;

#[derive(Args)]
#[command(next_help_heading = "Back to the course site")]
pub struct FillFlags {
    /// Write upload.csv, which is Canvas's gradebook export or Moodle's grading worksheet with the marks filled in
    #[arg(long, value_name = "FILE", requires_all = ["points", "out"])]
    pub fill: Option<PathBuf>,
    /// What full marks are worth in that sheet
    #[arg(long, value_name = "N", value_parser = parse_points, requires = "fill")]
    points: Option<f64>,
    /// The column to fill; Canvas's "Nim (1234)" answers to Nim too
    #[arg(long, value_name = "NAME", default_value = "Grade", requires = "fill")]
    grade_column: String,
    /// Fill in the marks that need review too
    #[arg(long, requires = "fill")]
    fill_all: bool,
}

impl FillFlags {
    /// Reads the sheet, if there is one, and matches its rows with the entrants.
    pub fn upload(&self, entrants: &[Entrant]) -> Result<Option<Upload>> {
        let Some((path, points)) = self.fill.as_ref().zip(self.points) else { return Ok(None) };
        let read = || {
            let sheet = GradeSheet::load(path, &self.grade_column)?;
            if let Some(most) = sheet.most_points.filter(|&most| most != points) {
                report::note(format_args!(
                    "note: --points is {points}, but in the sheet that column is out of {most}"
                ));
            }
            Upload::new(sheet, entrants)
        };
        read().map(Some).with_context(|| format!("cannot fill in {}", path.display()))
    }

    pub fn fill(&self, upload: &Upload, entrants: &[Entrant], marks: &[f64]) -> FilledSheet {
        upload.fill(entrants, marks, self.points.unwrap_or_default(), self.fill_all)
    }
}

/// Says what was filled in, and names everyone for whom there is more to know.
pub fn describe(sheet: &FilledSheet) {
    let marks = count(sheet.filled_rows as u64, "mark");
    report::note(format_args!("Filled {marks} into {UPLOAD_FILE}."));
    for (what, names) in [
        ("Left as they were for review (see --fill-all)", &sheet.left_for_review),
        ("Left with the word that they held (see --fill-all)", &sheet.kept_words),
        ("Left as they were, since Moodle lets nobody change them", &sheet.locked),
        ("Left as they were, since the id agrees but the name does not", &sheet.other_names),
        ("Taken for a group and the one member whom the download names", &sheet.groups),
        ("Replaced", &sheet.replaced),
        ("Students without a row", &sheet.students_without_row),
        ("Rows without a submission", &sheet.rows_without_submission),
    ] {
        if !names.is_empty() {
            report::note(format_args!("  {what}: {}", names.join("; ")));
        }
    }
    if sheet.is_for_moodle {
        report::note(format_args!(
            "Give Moodle {UPLOAD_FILE} before {FEEDBACK_ZIP}, or it will skip the marks."
        ));
    }
}

fn parse_points(text: &str) -> Result<f64> {
    let points = text.parse().ok().filter(|points| (0.01..=MAX_POINTS).contains(points));
    points.with_context(|| format!("it must be a number from 0.01 to {MAX_POINTS}"))
}
