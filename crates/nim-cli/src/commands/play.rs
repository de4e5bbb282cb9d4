//! `play`, and the flags that describe a game to `tui` as well.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nim_core::Seat;
use nim_play::Preset;
use nim_play::game::{BoardLimits, First, GameOptions, Record, Rules, SeatedGame, Setup, Start};
use nim_play::players::{self, Kind, Participant, seated};
use nim_referee::bot::ErrorOutput;
use nim_relatives::{Game, Moves};
use nim_terminal::files::records;
use nim_terminal::line::{self, Dialogue, GameForm, LineGame};
use nim_terminal::seated_bots::SeatedBots;

use super::bot_flags::{BotFlags, shown_errors};
use super::flags::{RulesFlags, SaveFlags, SeedFlag};
use super::game_flags::GameFlags;

#[derive(Args)]
#[command(mut_arg("last_take", |flag| flag.hide(true)))]
pub struct Play {
    /// The sticks in each row, or random [default: 1,3,5,7 in Nim, and random in other games]
    #[arg(long, value_name = "B")]
    board: Option<Start>,
    /// Whom you play: easy, medium, hard, expert, or any other player [default: smart]
    #[arg(long, value_name = "P", conflicts_with = "players")]
    opponent: Option<Kind>,
    /// Who starts; with choose, you see the board first [default: user]
    #[arg(long, value_name = "user|computer|toss|choose", conflicts_with_all = ["players", "resume"])]
    first: Option<First>,
    /// Both players in turn order: human, bot, a level, random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P,P", value_parser = players::parse_pair)]
    players: Option<[Kind; 2]>,
    /// Your name and your opponent's, or names in the order of --players
    #[arg(long, value_name = "A,B", value_parser = players::parse_names)]
    pub(super) names: Option<[String; 2]>,
    /// Play with no hint, coach, review or verdict on a move
    #[arg(long)]
    pub(super) no_help: bool,
    /// Continue the game in FILE, and go on saving to it
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["board", "misere", "max_take", "takes", "game", "rule"])]
    pub(super) resume: Option<PathBuf>,
    #[command(flatten)]
    pub(super) saving: SaveFlags,
    #[command(flatten)]
    pub(super) seed: SeedFlag,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    pub(super) bots: BotFlags,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let rules = self.rules()?;
        let game = match &self.resume {
            Some(path) => self.resumed_game(records::load(path)?, path, seed)?,
            None => {
                ensure!(
                    self.saving.save.is_none() || !rules.is_script(),
                    "a game under --rule is not saved, since a record cannot hold the rule: leave out --save"
                );
                begin(self.setup(rules), seed)?
            }
        };
        let saves = self.saving.saves(self.resume.as_deref(), game.record())?;
        let bots = self.start_bots(&game, shown_errors())?;
        let form = GameForm::Sticks;

        let rules = game.position().rules();
        let welcome = if let Rules::Nim(_) = rules {
            " to Nim! Each move takes sticks from one row."
        } else {
            "!"
        };
        writeln!(out, "Welcome{welcome} Seed: {seed}")?;
        writeln!(out, "{}", form.rules(&rules))?;
        if game.is_person(Seat::First) || game.is_person(Seat::Second) {
            line::offer_help(out, self.no_help)?;
        }
        if self.resume.is_some() {
            line::note_resuming(out, &game)?;
        }
        LineGame { game, saves, bots, form, no_help: self.no_help, dialogue: Dialogue::new(out) }
            .run()
    }

    /// The rules that the flags ask for. A rule is read and checked here.
    pub(super) fn rules(&self) -> Result<Rules> {
        let nim = self.game.nim(self.rules.rules());
        let Some(ruleset) = self.game.relative(&nim)? else { return Ok(nim.into()) };
        match ruleset.named() {
            Some(Game::FibonacciNim { last_take: Some(_) }) => {
                bail!(
                    "--last-take goes only with analyze, since a game begins before its first move"
                )
            }
            Some(game) => Ok(Rules::named(game, nim.ending())),
            None => Ok(Rules::Relative(ruleset, nim.ending())),
        }
    }

    /// Whether the flags give a board or players.
    pub(super) fn describes_a_game(&self) -> bool {
        let has_players = self.players.is_some() || self.opponent.is_some() || self.first.is_some();
        has_players || self.start().is_some()
    }

    fn start(&self) -> Option<Start> {
        self.board.clone().or(self.game.card().map(Preset::start))
    }

    pub(super) fn setup(&self, rules: Rules) -> Setup {
        let Self { opponent, first, players, .. } = *self;
        let names = self.names.clone().unwrap_or_default();
        GameOptions { rules, board: self.start(), opponent, first, players, names }.setup()
    }

    pub(super) fn resumed_game(
        &self,
        record: Record,
        path: &Path,
        seed: u64,
    ) -> Result<SeatedGame> {
        let participants = self.resumed_participants(&record);
        let advice = || format!("{} needs --players to resume", path.display());
        Ok(SeatedGame::new(record, participants.with_context(advice)?, seed))
    }

    pub(super) fn start_bots(&self, game: &SeatedGame, errors: ErrorOutput) -> Result<SeatedBots> {
        let kinds = game.participants().each_ref().map(|one| one.kind);
        game.position().rules().check_participants(game.participants())?;
        SeatedBots::start(game.participants(), self.bots.starter(&kinds, errors)?)
    }

    /// The record's participants as the flags change them, by seat.
    pub(super) fn resumed_participants(&self, record: &Record) -> Result<[Participant; 2]> {
        let Some(kinds) = self.players else {
            let (by_seat, user) = players::resumed(record.players(), self.opponent)?;
            return Ok(seated(self.named(seated(by_seat, user)), user));
        };
        Ok(self.named(players::resumed_by(record.players(), kinds)))
    }

    fn named(&self, mut participants: [Participant; 2]) -> [Participant; 2] {
        for (one, name) in participants.iter_mut().zip(self.names.iter().flatten()) {
            one.name = Some(name.clone());
        }
        participants
    }
}

/// Begins a game. A relative of Nim is solved first, which can take seconds, so a terminal shows that.
pub(super) fn begin(setup: Setup, seed: u64) -> Result<SeatedGame> {
    let spinner = indicatif::ProgressBar::new_spinner();
    if let Rules::Relative(..) = setup.rules {
        spinner.set_message("solving the board");
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    let game = setup.begin(seed, BoardLimits::NONE);
    spinner.finish_and_clear();
    game
}
