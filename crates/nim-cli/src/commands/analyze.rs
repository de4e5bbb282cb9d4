use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use nim_core::{Board, Position, Solver};

use super::flags::{RulesFlags, SeedFlag, at_least_one};
use crate::files::boards;
use crate::referee::positions::Positions;
use crate::report::{self, explain, phrases};

#[derive(Args)]
#[command(group(ArgGroup::new("boards").required(true).args(["board", "file", "up_to"])))]
#[command(mut_arg("seed", |seed| seed.requires("sample").conflicts_with_all(["board", "file"])))]
pub struct Analyze {
    /// One board to explain, such as 3,4,5 or 3 4 5
    #[arg(value_name = "B")]
    board: Vec<String>,
    /// Answer each board in FILE, one a line; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Answer every board whose rows each run from 0 to B's
    #[arg(long, value_name = "B")]
    up_to: Option<Board>,
    /// Answer only N boards of --up-to, drawn at random
    #[arg(long, value_name = "N", value_parser = at_least_one, conflicts_with_all = ["board", "file"])]
    sample: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Write one line of JSON for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Analyze {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut solver = Solver::new(self.rules.rules());
        match (&self.file, &self.up_to) {
            (Some(path), _) => boards::for_each(path, &mut solver, out, |out, position| {
                Ok(self.line(out, &position)?)
            }),
            (_, Some(limit)) => self.list(limit, solver, out),
            _ => {
                // An unset variable in a script would otherwise drop a row.
                ensure!(!self.board.iter().any(String::is_empty), "the board has an empty word");
                Ok(self.single(out, &solver.position(self.board.join(" ").parse()?)?)?)
            }
        }
    }

    fn single(&self, out: &mut impl Write, position: &Position) -> io::Result<()> {
        if self.json {
            return self.line(out, position);
        }
        writeln!(out, "Board: {}", phrases::brief(position.board()))?;
        writeln!(out, "{}", phrases::rules(position.rules(), "stick"))?;
        explain::position(out, position)
    }

    fn list(&self, limit: &Board, solver: Solver, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let positions = Positions::up_to(limit, self.sample, seed, solver)?;
        if self.sample.is_some() && !self.seed.is_given() {
            report::note(format_args!("Seed: {seed}"));
        }
        for position in positions.each {
            self.line(out, &position?)?;
        }
        Ok(())
    }

    fn line(&self, out: &mut impl Write, position: &Position) -> io::Result<()> {
        let analysis = position.analyze();
        if self.json {
            return report::json_line(out, &analysis);
        }
        write!(out, "{}: {}", phrases::brief(position.board()), analysis.outcome())?;
        match analysis.winning_move() {
            Some(best) => writeln!(out, ", take {}", phrases::taking(best)),
            None if position.is_over() => writeln!(out, ", no move is left"),
            None => writeln!(out),
        }
    }
}
