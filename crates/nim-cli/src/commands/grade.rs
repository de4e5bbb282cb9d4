use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use nim_core::{Board, Failure, Faults, Grade, Rules, Solver};
use serde::Serialize;

use super::flags::{BotFlags, DEFAULT_BOARD, RulesFlags, SeedFlag, at_least_one};
use crate::bot::Chatter;
use crate::players::{Builtin, Kind};
use crate::referee::{grading, patience::Patience, positions, program::Program};
use crate::report::{self, phrases, progress::Progress};

#[derive(Args)]
#[command(group(ArgGroup::new("candidate").required(true).args(["bot", "player"])))]
pub struct Grading {
    /// Grade a built-in player: random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P")]
    player: Option<Builtin>,
    /// Ask every board whose rows each run from 0 to B's
    #[arg(long, value_name = "B", default_value = DEFAULT_BOARD)]
    up_to: Board,
    /// Ask only N boards of --up-to, drawn at random
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    sample: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Write the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    positions: u64,
    complete: bool,
    /// Absent when nothing depended on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    chances: u64,
    kept: u64,
    faults: Faults,
    failures: &'a [Failure],
}

impl Report<'_> {
    fn is_perfect(&self) -> bool {
        self.kept == self.chances && self.faults.total() == 0
    }
}

impl Grading {
    pub fn run(self) -> Result<ExitCode> {
        let seed = self.seed.given_or_drawn();
        let rules = self.rules.rules();
        let (positions, count) =
            positions::up_to(&self.up_to, self.sample, seed, Solver::new(rules.clone()))?;
        let kind = self.player.map_or(Kind::Bot, Kind::Computer);
        let mut program = Program::start(kind, self.bots.starter(&[kind], Chatter::Shown)?)?;
        let (grade, complete) =
            grading::grade(&mut program, positions, seed, &Progress::new(count, "boards"))?;

        let score = grade.score();
        ensure!(
            score.turns() > 0,
            "there is nothing to grade: none of the boards has a legal move"
        );
        let report = Report {
            positions: score.turns(),
            complete,
            seed: (self.sample.is_some() || self.player.is_some()).then_some(seed),
            chances: score.chances(),
            kept: score.kept(),
            faults: program.dismiss(score.faults()),
            failures: grade.failures(),
        };
        report::deliver(|out| match self.json {
            true => report::json_line(out, &report),
            false => self.describe(out, &rules, &grade, &report),
        })?;
        Ok(if report.is_perfect() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn describe(
        &self,
        out: &mut impl Write,
        rules: &Rules,
        grade: &Grade,
        report: &Report,
    ) -> io::Result<()> {
        writeln!(out, "{}", phrases::rules(rules, "stick"))?;
        let sampled = if self.sample.is_some() { "sampled " } else { "" };
        let asked = phrases::count(report.positions, &format!("{sampled}position"));
        let seed = report.seed.map(|seed| format!(" Seed: {seed}")).unwrap_or_default();
        writeln!(out, "Asked {asked} up to {}.{seed}", phrases::brief(&self.up_to))?;
        if !report.complete {
            writeln!(
                out,
                "Gave up after {} faults in a row, so the grade is incomplete.",
                Patience::LIMIT
            )?;
        }
        writeln!(out, "  kept the win  {}", phrases::kept(&grade.score()))?;
        writeln!(out, "  faults        {}", report.faults)?;
        if report.is_perfect() {
            writeln!(out, "Perfect play.")?;
        } else if !report.failures.is_empty() {
            writeln!(out, "\nThe smallest positions that went wrong:")?;
        }
        report.failures.iter().try_for_each(|failure| describe_failure(out, failure))
    }
}

fn describe_failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    const SHOWN: usize = 10;
    let played =
        failure.played().map_or("no move".into(), |next| format!("took {}", phrases::taking(next)));
    let winning = failure.winning_moves();
    let listed: Vec<String> = winning.iter().copied().take(SHOWN).map(phrases::taking).collect();
    let right = match winning.len() {
        0 => "any legal move would do".into(),
        1..=SHOWN => format!("to win, take {}", listed.join(" or ")),
        total => format!("to win, take {} or one of {} more", listed.join(" or "), total - SHOWN),
    };
    writeln!(out, "  {}: {played}; {right}", phrases::brief(failure.board()))?;
    failure.fault().map_or(Ok(()), |fault| writeln!(out, "    {fault}"))
}
