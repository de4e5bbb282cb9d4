use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use nim_core::{Failure, Faults, Grade, Rules, Standard};
use nim_play::players::{Builtin, Kind};
use nim_play::words;
use serde::Serialize;

use super::bot_flags::{BotFlags, shown_errors};
use super::class;
use super::flags::{RulesFlags, SeedFlag};
use super::questions::Questions;
use crate::report::{self, failures, figures, progress::ProgressBar};
use nim_referee::Stop;
use nim_referee::bot::ErrorOutput;
use nim_referee::{grading, streak};

#[derive(Args)]
#[command(group(ArgGroup::new("candidate").required(true).args(["bot", "player"])))]
#[command(mut_arg("fault_budget", |budget| budget.requires("as_gradebook")))]
pub struct Grading {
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
    questions: Questions,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: &'a Rules,
    /// Absent for perfect play.
    #[serde(skip_serializing_if = "Option::is_none")]
    standard: Option<Standard>,
    positions: u64,
    complete: bool,
    /// Absent when nothing depended on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    chances: u64,
    kept: u64,
    faults: Faults,
    failures: &'a [Failure],
    /// Only with `--as-gradebook`.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<f64>,
}

impl Report<'_> {
    fn is_flawless(&self) -> bool {
        self.kept == self.chances && self.faults.total() == 0
    }
}

impl Grading {
    pub fn run(self) -> Result<ExitCode> {
        let (seed, rules, standard) =
            (self.seed.given_or_drawn(), self.rules.rules(), self.questions.standard);
        let (kind, script) =
            (self.player.map_or(Kind::Bot, Kind::Computer), self.questions.script.script()?);
        // Hundreds of runs would each print a traceback, so then the faults are told at the end.
        let is_told_at_end = self.as_gradebook || script.is_some();
        let error_output = if is_told_at_end { ErrorOutput::kept() } else { shown_errors() };
        let stop = Stop::default();
        let start = || {
            self.bots
                .contestants(&[kind], script, &error_output, &stop)?
                .pop()
                .context("it has no player")
        };
        let (mut contestant, grade, mark);
        if self.as_gradebook {
            let exam = self.questions.exam(&rules, seed)?;
            contestant = start()?;
            grade = exam.grade(&mut contestant, &ProgressBar::new(exam.size(), "boards"), &stop);
            mark = Some(exam.mark(&grade));
        } else {
            let positions = self.questions.positions(&rules, seed)?;
            contestant = start()?;
            let bar = ProgressBar::new(positions.count, "boards");
            grade = grading::alone(&mut contestant, positions, standard, seed, &bar, &stop)?;
            mark = None;
        }
        stop.check()?;
        let score = grade.score();
        self.questions.check_count(score.turns())?;
        if is_told_at_end {
            contestant.dismiss();
            let _ = class::write_faults(&mut io::stderr(), &contestant);
        } else {
            class::dismiss_and_report(&mut contestant, "the bot");
        }

        let report = Report {
            rules: &rules,
            standard: (standard != Standard::Perfect).then_some(standard),
            positions: score.turns(),
            complete: contestant.error.is_none(),
            seed: (self.questions.sample.is_some() || self.player.is_some()).then_some(seed),
            chances: score.chances(),
            kept: score.kept(),
            faults: contestant.faults.counts,
            failures: grade.failures(),
            mark,
        };
        report::deliver(|out| match self.json {
            true => report::json_line(out, &report),
            false => self.describe(out, &grade, &report),
        })?;
        Ok(if report.is_flawless() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn describe(&self, out: &mut impl Write, grade: &Grade, report: &Report) -> io::Result<()> {
        writeln!(out, "{}", words::rules(report.rules, "stick"))?;
        let seed = report.seed.map(|seed| format!(" Seed: {seed}")).unwrap_or_default();
        writeln!(out, "Asked {}.{seed}", self.questions.describe(report.positions))?;
        match (report.complete, report.mark) {
            (true, _) => {}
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
