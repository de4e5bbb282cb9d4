//! The flags that say what `grade` and `gradebook` ask.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use nim_core::{Board, Rules, Standard, parse_number};
use nim_play::game::DEFAULT_BOARD;
use nim_referee::{Entrant, Exam, Paper, Questions};
use nim_text::{brief, count, quoted};

use super::bot_flags::parse_timeout;
use super::flags::{FileFlags, at_least_one};

#[derive(Args)]
pub struct QuestionFlags {
    /// Ask every board whose rows each run from 0 to B's
    #[arg(long, value_name = "B", default_value = DEFAULT_BOARD)]
    up_to: Board,
    /// Ask only N boards of --up-to, drawn at random; or judge N of a program's own boards
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub sample: Option<u64>,
    /// Ask only boards whose rows all have N or more
    #[arg(long, value_name = "N", default_value = "0", value_parser = parse_number)]
    at_least: u64,
    #[command(flatten)]
    file: FileFlags,
    /// Expect every win, or only those that one move brings
    #[arg(long, value_name = "perfect|one-move", default_value = "perfect", value_parser = parse_standard)]
    pub standard: Standard,
    /// Mark only the positions in which some legal move is wrong; one-move always does
    #[arg(long)]
    decisive: bool,
    /// How much time an entrant may lose to faults before its mark is cut short
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_timeout)]
    fault_budget: Duration,
}

impl QuestionFlags {
    pub fn questions(&self, rules: Rules, seed: u64) -> Questions {
        let Self { standard, at_least, .. } = *self;
        Questions { rules, standard, is_decisive: self.is_decisive(), at_least, seed }
    }

    /// Few positions have a win in one move, so in the others any legal move would earn the mark.
    fn is_decisive(&self) -> bool {
        self.decisive || self.standard == Standard::OneMove
    }

    /// The file that has the boards, if one is given.
    pub fn file(&self) -> Option<&Path> {
        Some(self.file.board_file().ok()??.path)
    }

    fn paper(&self, questions: &Questions) -> Result<Paper> {
        match self.file.board_file()? {
            Some(file) => questions.in_file(&file),
            None => questions.up_to(&self.up_to, self.sample),
        }
    }

    /// The exam for these entrants. With `has_own_boards`, the programs choose their boards.
    pub fn exam(
        &self,
        questions: &Questions,
        entrants: &[Entrant],
        has_own_boards: bool,
    ) -> Result<Exam> {
        let is_anyone_asked = !entrants.iter().all(Entrant::has_own_boards);
        if is_anyone_asked && !has_own_boards {
            return Ok(Exam::new(questions, self.paper(questions)?, self.fault_budget));
        }
        let size = self.sample.context(
            "a program that chooses its own board needs --sample N, for how many positions to judge",
        )?;
        let up_to = is_anyone_asked.then_some(&self.up_to);
        Exam::for_own_boards(questions, size, up_to, self.fault_budget)
    }

    /// The flags that ask the same again, or that judge so many `own_boards`. They end a command,
    /// and do not name the file.
    pub fn flags(&self, own_boards: Option<u64>) -> String {
        let boards = match (self.file.board_file(), own_boards.or(self.sample)) {
            (Ok(Some(file)), None) => file.flags_for_standard_input() + " < BOARDS",
            (_, Some(count)) => format!("--up-to {} --sample {count}", self.up_to),
            (_, None) => format!("--up-to {}", self.up_to),
        };
        let budget = self.fault_budget.as_secs_f64();
        let decisive = if self.decisive { " --decisive" } else { "" };
        let least = self.at_least_after(" --at-least ");
        format!("--fault-budget {budget} --standard {}{decisive}{least} {boards}", self.standard)
    }

    /// Words for so many `positions`, which complete "asked ...".
    pub fn describe(&self, positions: u64, has_own_boards: bool) -> String {
        let sampled = if self.sample.is_some() && !has_own_boards { "sampled " } else { "" };
        let decisive = if self.is_decisive() { "decisive " } else { "" };
        let asked = count(positions, &format!("{decisive}{sampled}position"));
        let standard =
            if self.standard == Standard::OneMove { ", for wins in one move" } else { "" };
        let source = match self.file() {
            _ if has_own_boards => "of the program's own choosing".into(),
            Some(file) => format!("from {}", quoted(&file.to_string_lossy())),
            _ => format!("up to {}", brief(&self.up_to)),
        };
        format!("{asked} {source}{}{standard}", self.at_least_after(" with rows of at least "))
    }

    /// The number of `--at-least` after these `words`, or nothing if it is 0.
    fn at_least_after(&self, words: &str) -> String {
        if self.at_least == 0 { String::new() } else { format!("{words}{}", self.at_least) }
    }
}

fn parse_standard(text: &str) -> Result<Standard> {
    match text.to_ascii_lowercase().as_str() {
        "perfect" => Ok(Standard::Perfect),
        "one-move" => Ok(Standard::OneMove),
        _ => bail!("it must be perfect or one-move"),
    }
}
