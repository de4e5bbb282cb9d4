//! A gradebook's results, as text, JSON and CSV.

mod feedback;

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use anyhow::Result;
use nim_core::{Failure, Faults, Grade, Rules, Standard};
use nim_files::folder::Folder;
use nim_play::players::shown_name;
use nim_play::words;
use nim_referee::upload::{self, FilledSheet};
use nim_referee::{Entrant, Exam, Games, Questions};
use serde::Serialize;

use super::Gradebook;
use super::fill::UPLOAD_FILE;
use crate::commands::class::ClassReport;
use crate::report::entrant::{Identity, error_cell, fault_cells};
use crate::report::{self, figures, review, table};

pub const FEEDBACK_ZIP: &str = "feedback.zip";
const NOT_MARKED: &str = "not marked: the run was stopped, so these marks are partial";

#[derive(Serialize)]
pub struct Marks<'a> {
    pub rules: &'a Rules,
    pub seed: u64,
    pub standard: Standard,
    pub positions: u64,
    chance: Option<f64>,
    pub complete: bool,
    sandboxed: bool,
    /// The entrants who have finished.
    pub entrants: Vec<MarkedEntrant<'a>>,
    #[serde(skip)]
    unmarked: Vec<&'a Entrant>,
    #[serde(skip)]
    pub flags: &'a Gradebook,
    #[serde(skip)]
    pub sheet: Option<FilledSheet>,
}

#[derive(Serialize)]
pub struct MarkedEntrant<'a> {
    name: &'a str,
    right: u64,
    pub mark: f64,
    error: Option<&'a str>,
    faults: Faults,
    failures: &'a [Failure],
    #[serde(flatten)]
    identity: Identity,
    needs_review: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Games>,
    #[serde(skip)]
    pub entrant: &'a Entrant,
    #[serde(skip)]
    pub grade: &'a Grade,
    #[serde(skip)]
    feedback_file: &'a str,
}

impl<'a> Marks<'a> {
    /// Each entrant has its grade and its file of feedback at its own index.
    pub fn new(
        flags: &'a Gradebook,
        questions: &'a Questions,
        exam: &Exam,
        entrants: &'a [Entrant],
        grades: &'a [Option<Grade>],
        feedback_files: &'a [String],
    ) -> Self {
        let mut marked = Vec::new();
        let mut unmarked = Vec::new();
        for ((entrant, grade), feedback_file) in entrants.iter().zip(grades).zip(feedback_files) {
            let Some(grade) = grade else {
                unmarked.push(entrant);
                continue;
            };
            marked.push(MarkedEntrant {
                name: entrant.own_name(),
                right: grade.right(),
                mark: exam.mark(grade),
                error: entrant.conduct.error.as_deref(),
                faults: entrant.conduct.faults.counts,
                failures: grade.failures(),
                identity: Identity::of(entrant),
                needs_review: entrant.conduct.needs_review(),
                games: entrant.conduct.games,
                entrant,
                grade,
                feedback_file,
            });
        }
        Self {
            rules: &questions.rules,
            seed: questions.seed,
            standard: questions.standard,
            positions: exam.size(),
            chance: exam.chance(),
            complete: unmarked.is_empty(),
            sandboxed: flags.class.is_sandboxed(),
            entrants: marked,
            unmarked,
            flags,
            sheet: None,
        }
    }

    pub fn chance_sentence(&self) -> Option<String> {
        let chance = figures::mark(self.chance?);
        Some(format!("By chance, random moves would get {chance} on average."))
    }

    fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        let has_own_boards = self.chance.is_none();
        let asked = self.flags.questions.describe(self.positions, has_own_boards);
        writeln!(out, "{}", words::rules(self.rules, "stick"))?;
        writeln!(out, "The marks are out of {asked}. Seed: {}", self.seed)?;
        self.chance_sentence().map_or(Ok(()), |sentence| writeln!(out, "{sentence}"))
    }

    fn csv_row(&self, entrant: &Entrant, mark: Option<&MarkedEntrant>) -> Vec<String> {
        let mut cells = vec![
            entrant.own_name().into(),
            mark.map(|mark| figures::mark(mark.mark)).unwrap_or_default(),
            mark.map(|mark| mark.right.to_string()).unwrap_or_default(),
            self.positions.to_string(),
        ];
        cells.extend(mark.map(|_| fault_cells(entrant)).unwrap_or_default());
        cells.push(mark.map_or(NOT_MARKED.into(), |_| error_cell(entrant)));
        cells.extend([self.rules.to_string(), self.standard.to_string(), self.seed.to_string()]);
        cells.extend(Identity::of(entrant).cells());
        cells.push(mark.is_none_or(|mark| mark.needs_review).to_string());
        cells
    }
}

impl ClassReport for Marks<'_> {
    const NAME: &'static str = "marks";
    const OTHER_FILES: &'static str = "the feedback";

    fn is_other_file(file: &Path) -> bool {
        file.ends_with(UPLOAD_FILE) || file.ends_with(FEEDBACK_ZIP) || feedback::is_feedback(file)
    }

    fn is_complete(&self) -> bool {
        self.complete
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_heading(out)?;
        let entrants = || self.entrants.iter().map(|mark| mark.entrant);
        if let Some(sentence) = review::whole_class(entrants()) {
            writeln!(out)?;
            report::paragraph(out, &sentence)?;
        }
        let row = |mark: &MarkedEntrant| {
            vec![
                shown_name(&mark.entrant.name),
                figures::mark(mark.mark),
                mark.right.to_string(),
                figures::faults(mark.faults),
                mark.games.map(figures::games).unwrap_or_default(),
            ]
        };
        let games =
            if self.entrants.iter().any(|mark| mark.games.is_some()) { "games" } else { "" };
        let header = ["name", "mark", "right", "faults", games].map(String::from).into();
        let rows: Vec<_> = iter::once(header).chain(self.entrants.iter().map(row)).collect();
        let lines = table::aligned(&rows, &[0, 3, 4]);
        writeln!(out, "\n{}", lines[0])?;
        for (_, line) in iter::zip(&self.entrants, &lines[1..]).filter(|(it, _)| !it.needs_review) {
            writeln!(out, "{line}")?;
        }
        review::write_groups(out, entrants().zip(lines[1..].iter().map(Some)))?;
        let mut names = self.unmarked.iter().map(|one| shown_name(&one.name));
        names.try_for_each(|name| writeln!(out, "{name}: {NOT_MARKED}"))
    }

    fn csv_header() -> Vec<&'static str> {
        let parts = [
            &["name", "mark", "right", "positions"][..],
            &figures::FAULT_KINDS,
            &["error", "rules", "standard", "seed"],
            &Identity::COLUMNS,
            &["needs_review"],
        ];
        parts.concat()
    }

    fn csv_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let marked = self.entrants.iter().map(|mark| self.csv_row(mark.entrant, Some(mark)));
        marked.chain(self.unmarked.iter().map(|entrant| self.csv_row(entrant, None)))
    }

    fn write_other_files(&self, folder: &mut Folder) -> Result<()> {
        let mut all_feedback = Vec::new();
        for mark in &self.entrants {
            let mut text = Vec::new();
            feedback::write(&mut text, self, mark)?;
            folder.write(mark.feedback_file, |out| out.write_all(&text))?;
            all_feedback.push((mark.entrant, text));
        }
        // Only a whole run goes back to the site.
        if let Some(zip) = upload::feedback_zip(&all_feedback)?.filter(|_| self.complete) {
            folder.write(FEEDBACK_ZIP, |out| out.write_all(&zip))?;
        }
        let mut sheet = self.sheet.iter();
        sheet.try_for_each(|sheet| folder.write(UPLOAD_FILE, |out| out.write_all(&sheet.bytes)))
    }
}
