use std::io::Write;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Board, Computer, Ending, Game, Position, Record, Rules, Seat, Take, parse_number};

use super::flags::{SaveFlags, SeedFlag, at_least_one};
use crate::line::{Dialogue, HELP_OFFER, LineGame, Voice};
use crate::sitting::{Mind, Sitting};

const HELP: &str = "You and the computer take turns to take coins from one pile. First, answer
the question to set up the game. Or:";

#[derive(Args)]
pub struct Coins {
    /// Whether taking the last coin wins or loses [default: asked]
    #[arg(long, value_name = "wins|loses", value_parser = parse_ending)]
    last_coin: Option<Ending>,
    /// Who starts [default: asked]
    #[arg(long, value_name = "user|computer", value_parser = parse_user_seat)]
    first: Option<Seat>,
    /// The number of coins, at least 2 [default: asked]
    #[arg(long, value_name = "N", value_parser = parse_number)]
    coins: Option<u64>,
    /// The most that a turn may take, below the number of coins [default: asked]
    #[arg(long, value_name = "M", value_parser = at_least_one)]
    max_take: Option<u64>,
    /// One of random, ordinary, smart and smart:PERCENT
    #[arg(long, value_name = "P", default_value = "ordinary")]
    opponent: Computer,
    #[command(flatten)]
    saving: SaveFlags,
    #[command(flatten)]
    seed: SeedFlag,
}

impl Coins {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        // What is yet to be asked is taken at its most lenient.
        check(self.coins.unwrap_or(u64::MAX), self.max_take.unwrap_or(1))?;
        let saves = self.saving.saves(None)?;
        let seed = self.seed.given_or_drawn();
        writeln!(
            out,
            "Welcome to Nim with coins! Your opponent is {}. Seed: {seed}",
            self.opponent
        )?;
        writeln!(out, "{HELP_OFFER}")?;

        let mut dialogue = Dialogue::new(out);
        let (start, user) = self.set_up(&mut dialogue)?;
        let voice = Voice::Coins;
        writeln!(dialogue.out, "{}", voice.rules(start.rules()))?;

        let mut minds = [Mind::Person, Mind::Computer(self.opponent)];
        minds.swap(0, user.index());
        let sitting =
            Sitting::new(Record::new(Game::new(start)?).with_seed(seed), minds, seed, saves);
        LineGame { sitting, voice, dialogue }.run()
    }

    /// The starting position and the user's seat, from the flags and then from questions.
    fn set_up(&self, dialogue: &mut Dialogue<impl Write>) -> Result<(Position, Seat)> {
        let question = "Does taking the last coin win or lose (W/L)?";
        let ending = given_or_asked(self.last_coin, dialogue, question, parse_ending)?;
        let question = "Who starts, the computer or you, the user (C/U)?";
        let user = given_or_asked(self.first, dialogue, question, parse_user_seat)?;
        let coins = given_or_asked(self.coins, dialogue, "How many coins are there?", |text| {
            let coins = parse_number(text)?;
            check(coins, self.max_take.unwrap_or(1)).map(|()| coins)
        })?;
        let question = format!("What is the most that a turn may take (1 to {})?", coins - 1);
        let max_take = given_or_asked(self.max_take, dialogue, &question, |text| {
            let max_take = at_least_one(text)?;
            check(coins, max_take).map(|()| max_take)
        })?;
        let rules = Rules::new(ending, Take::at_most(max_take)?);
        Ok((Position::new(Board::new([coins])?, rules)?, user))
    }
}

fn given_or_asked<T>(
    given: Option<T>,
    dialogue: &mut Dialogue<impl Write>,
    question: &str,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<T> {
    given.map_or_else(|| dialogue.ask_until(question, HELP, parse), Ok)
}

fn check(coins: u64, max_take: u64) -> Result<()> {
    ensure!(coins >= 2, "a game needs at least 2 coins, not {coins}");
    ensure!(
        max_take < coins,
        "the coins ({coins}) must be more than the most that a turn may take ({max_take})"
    );
    Ok(())
}

fn parse_ending(text: &str) -> Result<Ending> {
    match text.to_ascii_lowercase().as_str() {
        "w" | "win" | "wins" => Ok(Ending::Normal),
        "l" | "lose" | "loses" => Ok(Ending::Misere),
        _ => bail!("{text:?} is neither W (wins) nor L (loses)"),
    }
}

fn parse_user_seat(text: &str) -> Result<Seat> {
    match text.to_ascii_lowercase().as_str() {
        "u" | "user" => Ok(Seat::First),
        "c" | "computer" => Ok(Seat::Second),
        _ => bail!("{text:?} is neither C (computer) nor U (user)"),
    }
}
