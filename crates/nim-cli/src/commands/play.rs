use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use nim_core::{Computer, Record, Seat};
use nim_play::Sitting;
use nim_play::players::{self, Kind, Participant, seated};
use nim_play::setup::{DEFAULT_BOARD, First, Limits, Setup, Start};

use super::bot_flags::{BotFlags, shown_errors};
use super::flags::{RulesFlags, SaveFlags, SeedFlag};
use nim_referee::bot::ErrorOutput;
use nim_terminal::files::records;
use nim_terminal::line::{self, Dialogue, LineGame, Voice};
use nim_terminal::seated_bots::SeatedBots;

#[derive(Args)]
pub struct Play {
    /// The sticks in each row, or random [default: 1,3,5,7]
    #[arg(long, value_name = "B")]
    board: Option<Start>,
    /// Whom you play: easy, medium, hard, expert, or any other player [default: smart]
    #[arg(long, value_name = "P", conflicts_with = "players")]
    opponent: Option<Kind>,
    /// Who starts [default: user]
    #[arg(long, value_name = "user|computer|toss", conflicts_with_all = ["players", "resume"])]
    first: Option<First>,
    /// Both players in turn order: human, bot, a level, random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P,P", value_parser = players::parse_pair)]
    players: Option<[Kind; 2]>,
    /// Your name and your opponent's, or names in the order of --players
    #[arg(long, value_name = "A,B", value_parser = players::parse_names)]
    pub(super) names: Option<[String; 2]>,
    /// Continue the game in FILE, and go on saving to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "misere", "max_take", "takes"])]
    pub(super) resume: Option<PathBuf>,
    #[command(flatten)]
    pub(super) saving: SaveFlags,
    #[command(flatten)]
    pub(super) seed: SeedFlag,
    #[command(flatten)]
    pub(super) rules: RulesFlags,
    #[command(flatten)]
    pub(super) bots: BotFlags,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let sitting = match &self.resume {
            Some(path) => self.resumed_game(records::load(path)?, path, seed)?,
            None => self.new_game(seed)?,
        };
        let saves = self.saving.saves(self.resume.as_deref(), sitting.record())?;
        let bots = self.start_bots(&sitting, shown_errors())?;
        let voice = Voice::Sticks;

        writeln!(out, "Welcome to Nim! Each move takes sticks from one row. Seed: {seed}")?;
        writeln!(out, "{}", voice.rules(sitting.game().start().rules()))?;
        if sitting.is_person(Seat::First) || sitting.is_person(Seat::Second) {
            line::offer_help(out)?;
        }
        if self.resume.is_some() {
            line::note_resuming(out, &sitting)?;
        }
        LineGame { sitting, saves, bots, voice, dialogue: Dialogue::new(out) }.run()
    }

    /// Whether the flags give a board or players.
    pub(super) fn describes_a_game(&self) -> bool {
        let has_players = self.players.is_some() || self.opponent.is_some() || self.first.is_some();
        has_players || self.board.is_some()
    }

    pub(super) fn new_game(&self, seed: u64) -> Result<Sitting> {
        let opponent = self.opponent.unwrap_or(Kind::Computer(Computer::Smart.into()));
        let kinds = self.players.unwrap_or([Kind::Human, opponent]);
        let setup = Setup {
            start: self.board.clone().map_or_else(|| DEFAULT_BOARD.parse(), Ok)?,
            rules: self.rules.rules(),
            participants: self.named(kinds.map(Participant::from)),
            first: self.first.unwrap_or(First::User),
        };
        setup.begin(seed, Limits::NONE)
    }

    pub(super) fn resumed_game(&self, record: Record, path: &Path, seed: u64) -> Result<Sitting> {
        let participants = self.resumed_participants(&record);
        let advice = || format!("{} needs --players to resume", path.display());
        Ok(Sitting::new(record, participants.with_context(advice)?, seed))
    }

    pub(super) fn start_bots(
        &self,
        sitting: &Sitting,
        error_output: ErrorOutput,
    ) -> Result<SeatedBots> {
        let kinds = sitting.participants().each_ref().map(|one| one.kind);
        SeatedBots::start(sitting.participants(), self.bots.starter(&kinds, error_output)?)
    }

    /// The record's participants as the flags change them, by seat.
    pub(super) fn resumed_participants(&self, record: &Record) -> Result<[Participant; 2]> {
        let Some(kinds) = self.players else {
            let (by_seat, user) = players::resumed(record, self.opponent)?;
            return Ok(seated(self.named(seated(by_seat, user)), user));
        };
        // A seat whose player stays the same keeps its name.
        let mut participants = kinds.map(Participant::from);
        let recorded = players::recorded(record).into_iter().flatten();
        for (one, recorded) in participants.iter_mut().zip(recorded) {
            one.name = recorded.name.filter(|_| recorded.kind == one.kind);
        }
        Ok(self.named(participants))
    }

    fn named(&self, mut participants: [Participant; 2]) -> [Participant; 2] {
        for (one, name) in participants.iter_mut().zip(self.names.iter().flatten()) {
            one.name = Some(name.clone());
        }
        participants
    }
}
