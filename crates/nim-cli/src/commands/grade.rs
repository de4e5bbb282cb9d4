//! `grade`: checks one player against perfect play.

use std::io::{self, Write};
use std::process::ExitCode;
use std::slice;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use nim_core::{Failure, Faults, Grade, Rules, Standard};
use nim_play::players::{Builtin, Kind};
use nim_play::words;
use nim_referee::bot::ErrorOutput;
use nim_referee::{Entrant, Questions, grading, streak};
use serde::Serialize;

use super::bot_flags::{BotFlags, DialectFlags, shown_errors};
use super::flags::{RulesFlags, SeedFlag};
use super::questions::QuestionFlags;
use crate::report::entrant::{dismiss_and_report, write_faults};
use crate::report::{self, failures, figures, progress::ProgressBar};

#[derive(Args)]
#[command(group(ArgGroup::new("candidate").required(true).args(["bot", "player"])))]
#[command(mut_arg("fault_budget", |budget| budget.requires("as_gradebook")))]
pub struct GradeCommand {
    /// Grade a built-in player: a level, random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P")]
    player: Option<Builtin>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Ask in gradebook's order, give up only where it would, and give its mark
    #[arg(long)]
    as_gradebook: bool,
    /// Write the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    questions: QuestionFlags,
    #[command(flatten)]
    dialect: DialectFlags,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: &'a Rules,
    /// The standard is absent for perfect play.
    #[serde(skip_serializing_if = "Option::is_none")]
    standard: Option<Standard>,
    positions: u64,
    complete: bool,
    /// The seed is absent when nothing depended on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    chances: u64,
    kept: u64,
    faults: Faults,
    failures: &'a [Failure],
    /// There is a mark only with `--as-gradebook`.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<f64>,
}

impl Report<'_> {
    fn is_flawless(&self) -> bool {
        self.complete && self.kept == self.chances && self.faults.total() == 0
    }
}

struct Graded {
    grade: Grade,
    /// The mark that `--as-gradebook` asks for.
    mark: Option<f64>,
}

impl GradeCommand {
    pub fn run(self) -> Result<ExitCode> {
        let seed = self.seed.given_or_drawn();
        let questions = self.questions.questions(self.rules.rules(), seed);
        let Questions { rules, standard, .. } = questions.clone();
        let dialect = self.dialect.dialect()?;
        let kind = self.player.map_or(Kind::Bot, Kind::Computer);
        let mut entrant =
            self.bots.entrants(&[kind], &dialect)?.pop().context("it has no player")?;
        // Hundreds of runs would each print a traceback, so then the faults are told at the end.
        if !self.as_gradebook && dialect.conversation.is_none() {
            entrant.error_output = shown_errors();
        }
        let Graded { grade, mark } =
            self.grade(&mut entrant, &questions, dialect.has_own_boards())?;
        if let ErrorOutput::Kept(_) = entrant.error_output {
            entrant.dismiss();
            let _ = write_faults(&mut io::stderr(), &entrant);
        } else {
            dismiss_and_report(&mut entrant, "the bot");
        }

        let score = grade.score();
        let report = Report {
            rules: &rules,
            standard: (standard != Standard::Perfect).then_some(standard),
            positions: score.turns(),
            complete: entrant.conduct.error.is_none(),
            seed: (self.questions.sample.is_some() || self.player.is_some()).then_some(seed),
            chances: score.chances(),
            kept: score.kept(),
            faults: entrant.conduct.faults.counts,
            failures: grade.failures(),
            mark,
        };
        report::deliver(|out| match self.json {
            true => report::json_line(out, &report),
            false => self.describe(out, &grade, &report, &entrant),
        })?;
        Ok(if report.is_flawless() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn grade(
        &self,
        entrant: &mut Entrant,
        questions: &Questions,
        has_own_boards: bool,
    ) -> Result<Graded> {
        if !self.as_gradebook && !has_own_boards {
            let positions = self.questions.positions(questions)?;
            let bar = ProgressBar::new(positions.count, "boards");
            entrant.start()?;
            let grade = grading::alone(entrant, questions, positions, &bar)?;
            return Ok(Graded { grade, mark: None });
        }
        let exam = self.questions.exam(questions, slice::from_ref(entrant), has_own_boards)?;
        entrant.start()?;
        let grade = exam.grade(entrant, &ProgressBar::new(exam.size(), "boards"));
        entrant.stop_handle().check()?;
        let mark = self.as_gradebook.then(|| exam.mark(&grade));
        Ok(Graded { grade, mark })
    }

    fn describe(
        &self,
        out: &mut impl Write,
        grade: &Grade,
        report: &Report,
        entrant: &Entrant,
    ) -> io::Result<()> {
        writeln!(out, "{}", words::rules(report.rules, "stick"))?;
        let seed = report.seed.map(|seed| format!(" Seed: {seed}")).unwrap_or_default();
        let asked = self.questions.describe(report.positions, entrant.has_own_boards());
        writeln!(out, "Asked {asked}.{seed}")?;
        match (report.complete, report.mark) {
            (true, _) => {}
            _ if entrant.has_own_boards() => {
                writeln!(out, "It showed too few positions, so the grade is incomplete.")?
            }
            (false, Some(_)) => {
                writeln!(out, "Its faults used up --fault-budget, so the mark is cut short.")?
            }
            (false, None) => writeln!(
                out,
                "Gave up after {} faults in a row, so the grade is incomplete.",
                streak::ALONE
            )?,
        }
        if let Some(mark) = report.mark {
            writeln!(
                out,
                "  mark          {} of 100, with {} right",
                figures::mark(mark),
                grade.right()
            )?;
        }
        writeln!(out, "  kept the win  {}", figures::kept(&grade.score()))?;
        writeln!(out, "  faults        {}", report.faults)?;
        match (report.is_flawless(), report.chances, report.standard) {
            (false, ..) => failures::list(out, grade, self.questions.standard),
            (true, 0, _) => {
                writeln!(out, "Every move was legal, but no position had a win to find.")
            }
            (true, _, Some(_)) => writeln!(out, "It found every win in one move."),
            (true, _, None) => writeln!(out, "Perfect play."),
        }
    }
}
