//! The flags that say what `grade` and `gradebook` ask.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Board, Position, Rules, Solver, Standard};
use nim_play::game::DEFAULT_BOARD;

use super::bot_flags::{ScriptFlags, parse_timeout};
use super::flags::{FileFlags, at_least_one};
use nim_referee::grading::Exam;
use nim_referee::positions::{Held, Positions};

#[derive(Args)]
pub struct Questions {
    /// Ask every board whose rows each run from 0 to B's
    #[arg(long, value_name = "B", default_value = DEFAULT_BOARD)]
    up_to: Board,
    /// Ask only N boards of --up-to, drawn at random
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub sample: Option<u64>,
    #[command(flatten)]
    file: FileFlags,
    /// Expect every win, or only those that one move brings
    #[arg(long, value_name = "perfect|one-move", default_value = "perfect", value_parser = parse_standard)]
    pub standard: Standard,
    /// Count only the positions in which some legal move is wrong
    #[arg(long)]
    decisive: bool,
    /// How much time an entrant may lose to faults before its mark is cut short
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_timeout)]
    fault_budget: Duration,
    #[command(flatten)]
    pub script: ScriptFlags,
}

impl Questions {
    /// Those that count. A file is read whole first, so that nobody is graded on a part of it.
    pub fn positions(&self, rules: &Rules, seed: u64) -> Result<Positions<'_>> {
        let mut solver = Solver::new(rules.clone());
        let mut all = match self.file.board_file()? {
            None => Positions::up_to(&self.up_to, self.sample, seed, solver)?,
            Some(file) => {
                let mut held = Held::default();
                file.for_each(&mut solver, &mut io::sink(), |_, position| held.push(position))?;
                held.into()
            }
        };
        let counts = |position: &Position| {
            !position.is_over() && (!self.decisive || self.standard.is_decisive(position))
        };
        all.each = Box::new(all.each.filter(move |next| next.as_ref().map_or(true, counts)));
        Ok(all)
    }

    pub fn exam(&self, rules: &Rules, seed: u64) -> Result<Exam> {
        let positions = self.positions(rules, seed)?.hold()?.positions;
        self.check_count(positions.len() as u64)?;
        Ok(Exam::new(positions, self.standard, seed, self.fault_budget))
    }

    pub fn check_count(&self, positions: u64) -> Result<()> {
        let wanted = if self.decisive { "a legal move that is wrong" } else { "a legal move" };
        ensure!(positions > 0, "there is nothing to grade: none of the boards has {wanted}");
        Ok(())
    }

    /// Completes "asked ...".
    pub fn describe(&self, count: u64) -> String {
        self.describe_with(count, |path| nim_text::quoted(&path.to_string_lossy()))
    }

    /// The same without the file's path, which may be a secret.
    pub fn describe_to_student(&self, count: u64) -> String {
        self.describe_with(count, |_| "the teacher's file of BOARDS".into())
    }

    /// The flags that ask the same again. They end a command, and do not name the file.
    pub fn flags(&self) -> String {
        let boards = match (self.file.board_file(), self.sample) {
            (Ok(Some(file)), _) => file.flags_for_standard_input() + " < BOARDS",
            (_, Some(count)) => format!("--up-to {} --sample {count}", self.up_to),
            (_, None) => format!("--up-to {}", self.up_to),
        };
        let (budget, standard) = (self.fault_budget.as_secs_f64(), self.standard);
        let decisive = if self.decisive { " --decisive" } else { "" };
        format!("--fault-budget {budget} --standard {standard}{decisive} {boards}")
    }

    fn describe_with(&self, count: u64, name_file: impl Fn(&Path) -> String) -> String {
        let sampled = if self.sample.is_some() { "sampled " } else { "" };
        let decisive = if self.decisive { "decisive " } else { "" };
        let asked = nim_text::count(count, &format!("{decisive}{sampled}position"));
        let standard =
            if self.standard == Standard::OneMove { ", for wins in one move" } else { "" };
        let source = match self.file.board_file() {
            Ok(Some(file)) => format!("from {}", name_file(file.path)),
            _ => format!("up to {}", nim_text::brief(&self.up_to)),
        };
        format!("{asked} {source}{standard}")
    }
}

fn parse_standard(text: &str) -> Result<Standard> {
    match text.to_ascii_lowercase().as_str() {
        "perfect" => Ok(Standard::Perfect),
        "one-move" => Ok(Standard::OneMove),
        _ => bail!("it must be perfect or one-move"),
    }
}
