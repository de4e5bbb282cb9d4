use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use nim_core::{Board, Computer, Game, Record};

use super::flags::{DEFAULT_BOARD, RulesFlags, SaveFlags, SeedFlag};
use crate::bot::BotFlags;
use crate::files::records;
use crate::line::{Dialogue, HELP_OFFER, LineGame, Voice};
use crate::players::{self, Kind};
use crate::report::phrases;
use crate::sitting::{Mind, Sitting};

#[derive(Args)]
pub struct Play {
    /// The sticks in each row
    #[arg(long, value_name = "B", default_value = DEFAULT_BOARD)]
    board: Board,
    /// Two of human, random, ordinary, smart, smart:PERCENT and bot [default: human,smart]
    #[arg(long, value_name = "P,P", value_parser = players::parse_pair)]
    players: Option<[Kind; 2]>,
    /// Continue the game in FILE, and go on saving to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "misere", "max_take", "takes"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    saving: SaveFlags,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    bots: BotFlags,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let record = match &self.resume {
            Some(path) => records::load(path)?,
            None => Record::new(Game::new(self.rules.start(self.board)?)?).with_seed(seed),
        };
        let kinds = match (self.players, &self.resume) {
            (Some(kinds), _) => kinds,
            (None, None) => [Kind::Human, Kind::Computer(Computer::Smart)],
            (None, Some(path)) => recorded_players(&record)
                .with_context(|| format!("{} needs --players to resume", path.display()))?,
        };
        let goes_on = record.game().winner().is_none();
        let saves = self.saving.saves(self.resume.as_deref().filter(|_| goes_on))?;
        let minds = Mind::start(kinds, &self.bots)?;

        let voice = Voice::Sticks;
        writeln!(out, "Welcome to Nim! Each move takes sticks from one row. Seed: {seed}")?;
        writeln!(out, "{}", voice.rules(record.game().start().rules()))?;
        if kinds.contains(&Kind::Human) {
            writeln!(out, "{HELP_OFFER}")?;
        }
        if self.resume.is_some() {
            writeln!(
                out,
                "Resuming after {}.",
                phrases::count(record.game().moves().len() as u64, "move")
            )?;
        }
        let sitting = Sitting::new(record, minds, seed, saves);
        LineGame { sitting, voice, dialogue: Dialogue::new(out) }.run()
    }
}

fn recorded_players(record: &Record) -> Result<[Kind; 2]> {
    let [first, second] = record.players().context("it names no players")?;
    Ok([first.parse()?, second.parse()?])
}
