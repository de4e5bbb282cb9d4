use std::io::{self, Write};
use std::iter;

use anyhow::Result;
use clap::Args;
use nim_core::{Failure, Faults, Grade, Rules, Standard};
use nim_play::words;
use nim_text::escape;
use serde::Serialize;

use super::class::{self, ClassFlags, Identity};
use super::flags::Format;
use super::interruption::stop_on_signal;
use super::questions::Questions;
use crate::report::progress::ProgressBar;
use crate::report::{self, failures, figures, shell, table};
use nim_files::folder::{self, Folder};
use nim_referee::{contestant::Contestant, entrants::Source, grading::Exam};

const MAX_ENTRANTS: usize = 1000;
const MARKS_FILE: &str = "marks.csv";
const PARTIAL_MARKS_FILE: &str = "marks.partial.csv";
const NOT_MARKED: &str = "not marked: the run was stopped, so these marks are partial";

#[derive(Args)]
pub struct Gradebook {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    class: ClassFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: Rules,
    seed: u64,
    standard: Standard,
    positions: u64,
    chance: f64,
    complete: bool,
    /// Those who have finished.
    entrants: Vec<Mark<'a>>,
    #[serde(skip)]
    unmarked: Vec<&'a Contestant>,
}

#[derive(Serialize)]
struct Mark<'a> {
    name: &'a str,
    right: u64,
    mark: f64,
    error: Option<&'a str>,
    faults: Faults,
    failures: &'a [Failure],
    #[serde(flatten)]
    identity: Identity,
    #[serde(skip)]
    contestant: &'a Contestant,
    #[serde(skip)]
    grade: &'a Grade,
    #[serde(skip)]
    feedback_file: &'a str,
}

impl Gradebook {
    pub fn run(self) -> Result<()> {
        let (seed, rules) = (self.class.seed.given_or_drawn(), self.class.rules.rules());
        self.questions.script.script()?;
        let entrants = self.class.entrants.entrants(&self.questions.script, MAX_ENTRANTS)?;
        let exam = self.questions.exam(&rules, seed)?;
        let stems = folder::stems(entrants.iter().map(|entrant| entrant.name.as_str()));
        let files: Vec<_> = stems.iter().map(|stem| format!("{stem}.txt")).collect();
        let marks_files = [MARKS_FILE, PARTIAL_MARKS_FILE].map(String::from);
        let folder = self.class.folder(marks_files.into_iter().chain(files.clone()))?;

        stop_on_signal(|stop| {
            let mut contestants = self.class.contestants(entrants, stop);
            let bar = ProgressBar::new(exam.size() * contestants.len() as u64, "answers");
            let grades = exam.grade_all(&mut contestants, self.class.jobs(), &bar, stop);
            drop(bar);
            let mut report = Report {
                rules,
                seed,
                standard: self.questions.standard,
                positions: exam.size(),
                chance: exam.chance(),
                complete: grades.iter().all(Option::is_some),
                entrants: Vec::new(),
                unmarked: Vec::new(),
            };
            for ((contestant, grade), file) in contestants.iter().zip(&grades).zip(&files) {
                match grade {
                    Some(grade) => report.entrants.push(Mark::new(contestant, grade, &exam, file)),
                    None => report.unmarked.push(contestant),
                }
            }
            if !report.complete {
                let (marked, all) = (report.entrants.len(), contestants.len());
                report::note(format_args!(
                    "The run was stopped, so the marks are partial: {marked} of {all} entrants have one."
                ));
            }
            if report.entrants.is_empty() { Ok(()) } else { self.publish(&report, folder) }
        })
    }

    /// The marks are both shown and written, even if one of the two fails.
    fn publish(&self, report: &Report, folder: Option<Folder>) -> Result<()> {
        let format = self.class.format.format();
        let shown = report::deliver(|out| match format {
            Format::Text => self.describe(out, report),
            Format::Json => report::json_line(out, report),
            Format::Csv => self.write_csv(out, report),
        });
        if format == Format::Csv {
            report::note(chance_sentence(report));
        }
        folder.map_or(Ok(()), |folder| self.write_files(folder, report)).and(shown)
    }

    fn write_files(&self, mut folder: Folder, report: &Report) -> Result<()> {
        let marks_file = if report.complete { MARKS_FILE } else { PARTIAL_MARKS_FILE };
        folder.write(marks_file, |out| self.write_csv(out, report))?;
        for mark in &report.entrants {
            folder.write(mark.feedback_file, |out| self.write_feedback(out, report, mark))?;
        }
        let path = folder.path().display();
        if report.complete {
            folder.remove_stale_files()?;
            report::note(format_args!("The marks and the feedback are in {path}."));
        } else {
            report::note(format_args!("The feedback so far and {marks_file} are in {path}."));
        }
        Ok(())
    }

    fn write_heading(&self, out: &mut impl Write, report: &Report, asked: &str) -> io::Result<()> {
        writeln!(out, "{}", words::rules(&report.rules, "stick"))?;
        writeln!(out, "The marks are out of {asked}. Seed: {}", report.seed)?;
        writeln!(out, "{}", chance_sentence(report))
    }

    fn describe(&self, out: &mut impl Write, report: &Report) -> io::Result<()> {
        self.write_heading(out, report, &self.questions.describe(report.positions))?;
        let row = |mark: &Mark| {
            vec![
                nim_play::players::shown_name(&mark.contestant.entrant.name),
                figures::mark(mark.mark),
                mark.right.to_string(),
                figures::faults(mark.faults),
            ]
        };
        let header = ["name", "mark", "right", "faults"].map(String::from).into();
        let rows: Vec<_> = iter::once(header).chain(report.entrants.iter().map(row)).collect();
        writeln!(out, "\n{}", table::aligned(&rows, &[0, 3]).join("\n"))?;
        class::write_remarks(out, report.entrants.iter().map(|mark| mark.contestant))?;
        let mut names =
            report.unmarked.iter().map(|one| nim_play::players::shown_name(&one.entrant.name));
        names.try_for_each(|name| writeln!(out, "{name}: {NOT_MARKED}"))
    }

    fn write_csv(&self, out: &mut impl Write, report: &Report) -> io::Result<()> {
        let header = [
            &["name", "mark", "right", "positions"][..],
            &figures::FAULT_KINDS,
            &["error", "rules", "standard", "seed"],
            &Identity::COLUMNS,
        ];
        let mut csv = self.class.csv(out, &header.concat())?;
        let marked = report.entrants.iter().map(|mark| (mark.contestant, Some(mark)));
        for (contestant, mark) in marked.chain(report.unmarked.iter().map(|&one| (one, None))) {
            let mut cells = vec![
                contestant.entrant.own_name().into(),
                mark.map(|mark| figures::mark(mark.mark)).unwrap_or_default(),
                mark.map(|mark| mark.right.to_string()).unwrap_or_default(),
                report.positions.to_string(),
            ];
            cells.extend(mark.map(|_| class::fault_cells(contestant)).unwrap_or_default());
            cells.push(mark.map_or(NOT_MARKED.into(), |_| class::error_cell(contestant)));
            cells.extend([report.rules.to_string(), report.standard.to_string()]);
            cells.push(report.seed.to_string());
            cells.extend(Identity::of(&contestant.entrant).cells());
            csv.row(cells)?;
        }
        csv.flush()
    }

    fn write_feedback(&self, out: &mut impl Write, report: &Report, mark: &Mark) -> io::Result<()> {
        let (name, rounded) = (escape(&mark.contestant.entrant.name), figures::mark(mark.mark));
        writeln!(out, "{name}: {rounded} of 100, with {} right", mark.right)?;
        self.write_heading(out, report, &self.questions.describe_to_student(report.positions))?;
        if let unasked @ 1.. = report.positions - mark.grade.score().turns() {
            writeln!(out, "It was not asked {unasked} of them, which count as wrong.")?;
        }
        failures::list(out, mark.grade, report.standard)?;
        class::write_faults(out, mark.contestant)?;
        self.write_repeat_command(out, report, mark.contestant)
    }

    fn write_repeat_command(
        &self,
        out: &mut impl Write,
        report: &Report,
        contestant: &Contestant,
    ) -> io::Result<()> {
        let (mut place, mut before) = ("", None);
        let player = match (&contestant.entrant.source, &contestant.commands) {
            (Source::Computer(_, builtin), _) => format!("--player {builtin}"),
            (Source::Bot(launch), _) => {
                let folder =
                    launch.folder().map(|folder| nim_text::shell_word(&folder.to_string_lossy()));
                before = folder.map(|folder| format!("cd {folder}"));
                launch.flags()
            }
            (_, Some(commands)) => {
                place =
                    ", in a folder with just your files, unzipped, and any wrapper that it names";
                before = commands.build.as_ref().map(|build| build.joined());
                commands.run.flags()
            }
            (_, None) => return Ok(()),
        };
        let command = format!(
            "{}nim-game grade --as-gradebook {player}{} --seed {}{} {}",
            before.map(|command| command + " && ").unwrap_or_default(),
            shell::flags(&report.rules.clone().into()),
            report.seed,
            self.class.limits.flags(),
            self.questions.flags(),
        );
        writeln!(out, "\nTo repeat the check{place}:\n  {}", escape(command))
    }
}

impl<'a> Mark<'a> {
    fn new(contestant: &'a Contestant, grade: &'a Grade, exam: &Exam, file: &'a str) -> Self {
        Self {
            name: contestant.entrant.own_name(),
            right: grade.right(),
            mark: exam.mark(grade),
            error: contestant.error.as_deref(),
            faults: contestant.faults.counts,
            failures: grade.failures(),
            identity: Identity::of(&contestant.entrant),
            contestant,
            grade,
            feedback_file: file,
        }
    }
}

fn chance_sentence(report: &Report) -> String {
    format!("By chance, random moves would get {} on average.", figures::mark(report.chance))
}
