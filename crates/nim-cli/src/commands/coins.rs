//! `coins`: one pile, set up by flags and then by questions.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nim_core::{Board, Computer, Ending, Rules, Take, parse_number};
use nim_play::game::{BoardLimits, First, SeatedGame, Setup, Start};
use nim_play::players::{self, Builtin, Kind};

use super::flags::{SaveFlags, SeedFlag};
use nim_terminal::files::{records, saves::Saves};
use nim_terminal::line::{self, Dialogue, GameForm, LineGame};
use nim_terminal::seated_bots::SeatedBots;

const HELP: &str = "You and the computer take turns to take coins from one pile. First, answer
the question to set up the game. Or:";

#[derive(Args)]
pub struct Coins {
    /// Whether taking the last coin wins or loses [default: asked]
    #[arg(long, value_name = "wins|loses", value_parser = parse_ending)]
    last_coin: Option<Ending>,
    /// Who starts [default: asked]
    #[arg(long, value_name = "user|computer|toss|choose")]
    first: Option<First>,
    /// The number of coins, at least 2, or random [default: asked]
    #[arg(long, value_name = "N", value_parser = parse_pile)]
    coins: Option<Pile>,
    /// The most that a turn may take: a number below that of the coins, or half [default: asked]
    #[arg(long, value_name = "M", value_parser = Take::parse_bound)]
    max_take: Option<Take>,
    /// A level (easy, medium, hard, expert), random, ordinary, smart or smart:PERCENT [default: ordinary]
    #[arg(long, value_name = "P")]
    opponent: Option<Builtin>,
    /// Continue the game in FILE, and go on saving to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["last_coin", "first", "coins", "max_take"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    saving: SaveFlags,
    #[command(flatten)]
    seed: SeedFlag,
}

#[derive(Clone, Copy)]
enum Pile {
    Of(u64),
    Random,
}

impl Coins {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let seed = self.seed.given_or_drawn();
        let mut dialogue = Dialogue::new(out);
        let (game, saves) = match &self.resume {
            Some(path) => self.resume(path, seed, dialogue.out)?,
            None => self.begin(seed, &mut dialogue)?,
        };
        let form = GameForm::Coins;
        writeln!(dialogue.out, "{}", form.rules(&game.position().rules()))?;
        LineGame { game, saves, bots: SeatedBots::default(), form, no_help: false, dialogue }.run()
    }

    fn resume(&self, path: &Path, seed: u64, out: &mut impl Write) -> Result<(SeatedGame, Saves)> {
        let record = records::load(path)?;
        let advice = || format!("{} is no game of coins; use play --resume", path.display());
        let rows = record.start().board().rows().len();
        ensure!(record.nim().is_some(), "{}: it is not Nim", advice());
        ensure!(rows == 1, "{}: it has {rows} rows", advice());
        let (participants, user) =
            players::resumed(record.players(), self.opponent.map(Kind::Computer))
                .with_context(advice)?;
        let [Kind::Human, Kind::Computer(opponent)] =
            players::seated(participants.each_ref().map(|one| one.kind), user)
        else {
            bail!("{}: it is not between a human and the computer", advice());
        };
        let saves = self.saving.saves(Some(path), &record)?;
        let game = SeatedGame::new(record, participants, seed);
        welcome(out, opponent, seed)?;
        line::note_resuming(out, &game)?;
        Ok((game, saves))
    }

    fn begin(&self, seed: u64, dialogue: &mut Dialogue<impl Write>) -> Result<(SeatedGame, Saves)> {
        // The flags are checked before any question, and a random pile suits any take.
        check(self.coins.unwrap_or(Pile::Random), self.max_take.as_ref())?;
        let saves = Saves::new(self.saving.save.as_deref(), None, self.saving.force)?;
        let opponent = self.opponent.unwrap_or(Computer::Ordinary.into());
        welcome(dialogue.out, opponent, seed)?;
        Ok((self.set_up(opponent, dialogue)?.begin(seed, BoardLimits::NONE)?, saves))
    }

    /// The game, from the flags and then from questions.
    fn set_up(&self, opponent: Builtin, dialogue: &mut Dialogue<impl Write>) -> Result<Setup> {
        let question = "Does taking the last coin win or lose (W/L)?";
        let ending = given_or_asked(self.last_coin, dialogue, question, parse_ending)?;
        let question = "Who starts, the computer or you, the user (C/U)?";
        let first = given_or_asked(self.first, dialogue, question, str::parse)?;
        let pile = given_or_asked(self.coins, dialogue, "How many coins are there?", |text| {
            let pile = parse_pile(text)?;
            check(pile, self.max_take.as_ref()).map(|()| pile)
        })?;
        let (start, range) = match pile {
            Pile::Of(coins) => (Start::Given(Board::new([coins])?), format!("1 to {}", coins - 1)),
            Pile::Random => (Start::RandomPile, "a number, or half".into()),
        };
        let question = format!("What is the most that a turn may take ({range})?");
        let take = given_or_asked(self.max_take.clone(), dialogue, &question, |text| {
            let take = Take::parse_bound(text)?;
            check(pile, Some(&take)).map(|()| take)
        })?;
        let participants = [Kind::Human.into(), Kind::Computer(opponent).into()];
        Ok(Setup { start, rules: Rules::new(ending, take).into(), participants, first })
    }
}

fn welcome(out: &mut impl Write, opponent: Builtin, seed: u64) -> Result<()> {
    writeln!(out, "Welcome to Nim with coins! Your opponent is {opponent}. Seed: {seed}")?;
    Ok(line::offer_help(out, false)?)
}

fn given_or_asked<T>(
    given: Option<T>,
    dialogue: &mut Dialogue<impl Write>,
    question: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<T> {
    given.map_or_else(|| dialogue.ask_until(question, HELP, parse), Ok)
}

fn check(pile: Pile, take: Option<&Take>) -> Result<()> {
    let coins = if let Pile::Of(coins) = pile { coins } else { u64::MAX };
    ensure!(coins >= 2, "a game needs at least 2 coins, not {coins}");
    if let Some(Take::Max(max)) = take {
        ensure!(
            max.get() < coins,
            "the coins ({coins}) must be more than the most that a turn may take ({max})"
        );
    }
    Ok(())
}

fn parse_pile(text: &str) -> Result<Pile> {
    Ok(if text.eq_ignore_ascii_case("random") {
        Pile::Random
    } else {
        Pile::Of(parse_number(text)?)
    })
}

fn parse_ending(text: &str) -> Result<Ending> {
    match text.to_ascii_lowercase().as_str() {
        "w" | "win" | "wins" => Ok(Ending::Normal),
        "l" | "lose" | "loses" => Ok(Ending::Misere),
        _ => bail!("{} is neither W (wins) nor L (loses)", nim_text::quoted(text)),
    }
}
