//! `grade`: a gradebook of one, for the program's own author.

use std::io::{self, Write};
use std::process::ExitCode;
use std::slice;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use nim_core::{Failure, Faults, Grade, Rules, Standard};
use nim_play::players::{Builtin, Kind};
use nim_play::words;
use nim_referee::bot::ErrorOutput;
use nim_referee::{Entrant, Exam, Games, Observer, Runner};
use serde::Serialize;

use super::bot_flags::{BotFlags, DialectFlags, STARTUP_IN_MARKING, show_errors};
use super::flags::{RulesFlags, SeedFlag};
use super::questions::QuestionFlags;
use crate::report::entrant::write_faults;
use crate::report::{self, failures, figures, progress::ProgressBar};

#[derive(Args)]
#[command(group(ArgGroup::new("candidate").required(true).args(["bot", "player"])))]
#[command(mut_arg("startup", |startup| startup.default_value(STARTUP_IN_MARKING)))]
pub struct GradeCommand {
    /// Grade a built-in player: a level, random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P")]
    player: Option<Builtin>,
    #[command(flatten)]
    seed: SeedFlag,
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
    mark: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Games>,
    #[serde(skip)]
    is_flawless: bool,
}

impl GradeCommand {
    pub fn run(self) -> Result<ExitCode> {
        let seed = self.seed.given_or_drawn();
        let questions = self.questions.questions(self.rules.rules(), seed);
        let dialect = self.dialect.dialect()?;
        let kind = self.player.map_or(Kind::Bot, Kind::Computer);
        let mut entrant =
            self.bots.entrants(&[kind], &dialect)?.pop().context("it has no player")?;
        let entrants = slice::from_ref(&entrant);
        let exam = self.questions.exam(&questions, entrants, dialect.has_own_boards())?;
        let grade = self.grade(&mut entrant, &exam)?;
        let _ = write_faults(&mut io::stderr(), &entrant);

        let (score, conduct) = (grade.score(), &entrant.conduct);
        let report = Report {
            rules: &questions.rules,
            standard: Some(questions.standard).filter(|&standard| standard != Standard::Perfect),
            positions: score.turns() + conduct.games.map_or(0, |games| games.undone),
            complete: conduct.error.is_none(),
            seed: (self.questions.sample.is_some() || self.player.is_some()).then_some(seed),
            chances: score.chances(),
            kept: score.kept(),
            faults: conduct.faults.counts,
            failures: grade.failures(),
            mark: exam.mark(&grade),
            games: conduct.games,
            is_flawless: grade.right() == exam.size() && !conduct.needs_review(),
        };
        report::deliver(|out| match self.json {
            true => report::json_line(out, &report),
            false => self.describe(out, &grade, &report, &entrant),
        })?;
        Ok(if report.is_flawless { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn grade(&self, entrant: &mut Entrant, exam: &Exam) -> Result<Grade> {
        let conditions = self.bots.conditions();
        // A talking program is cut off after each move, and would complain of that every time.
        let errors =
            if entrant.talks() { ErrorOutput::kept() } else { ErrorOutput::echoed(show_errors) };
        let mut runner = Runner::new(entrant, &conditions, errors);
        runner.start()?;
        let bar = ProgressBar::new(exam.size(), "boards");
        let grade = exam.grade(&mut runner, &bar, &mut |entrant| {
            // A bot that never answers would otherwise leave its author waiting in silence.
            let faults = &entrant.conduct.faults;
            if let (1, Some(first)) = (faults.counts.total(), &faults.first_in_brief) {
                bar.note(&format!("first fault: {first}"));
            }
        });
        runner.finish();
        conditions.stop.check().map(|()| grade)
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
        if !report.complete {
            writeln!(out, "It was given up on, so the mark is cut short.")?;
        }
        let mark = figures::mark(report.mark);
        writeln!(out, "  mark          {mark} of 100, with {} right", grade.right())?;
        writeln!(out, "  kept the win  {}", figures::kept(&grade.score()))?;
        if let Some(games) = report.games {
            writeln!(out, "  games         {}", figures::games(games))?;
        }
        writeln!(out, "  faults        {}", report.faults)?;
        if let Some(cause) = entrant.review_cause() {
            writeln!(out)?;
            report::paragraph(out, &format!("{}. {}.", cause.heading(), cause.remedy()))?;
        }
        match (report.is_flawless, report.chances, report.standard) {
            (false, ..) => failures::list(out, grade, self.questions.standard),
            (true, 0, _) => {
                writeln!(out, "Every move was legal, but no position had a win to find.")
            }
            (true, _, Some(_)) => writeln!(out, "It found every win in one move."),
            (true, _, None) => writeln!(out, "Perfect play."),
        }
    }
}
