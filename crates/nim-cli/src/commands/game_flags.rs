//! The flags that choose a game other than Nim.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Ending, Rules, Take};
use nim_play::Preset;
use nim_play::game::Rules as AnyRules;
use nim_referee::Observer;
use nim_relatives::{Game, Ruleset};

use super::flags::at_least_one;
use crate::answers::{Answerer, naming::Naming};
use crate::report::progress::ProgressBar;
use crate::rule_file;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct GameFlags {
    /// Another game: an octal code such as 0.77, kayles, dawsons-kayles, dawsons-chess, officers, grundy, lasker, wythoff, moore:K, staircase, fibonacci-nim, chomp, rook, nim, or the name on a card of the menu, such as queen or marbles
    #[arg(long, value_name = "G")]
    game: Option<Named>,
    /// A game of your own: a Python file whose row(n) or board(rows) yields what each move leaves
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    rule: Option<PathBuf>,
    /// In fibonacci-nim, the take of the move before [default: it is the first move]
    #[arg(long, value_name = "T", value_parser = at_least_one)]
    last_take: Option<u64>,
}

/// A game by its own name, or by the name on its card.
#[derive(Clone, Copy)]
struct Named {
    game: Game,
    card: Option<&'static Preset>,
}

impl FromStr for Named {
    type Err = <Game as FromStr>::Err;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let of_card = |card: &'static Preset| Self {
            game: card.rules().game().unwrap_or(Game::Nim),
            card: Some(card),
        };
        let game = name.parse().map(|game| Self { game, card: None });
        game.or_else(|error| Preset::named(name).map(of_card).ok_or(error))
    }
}

impl GameFlags {
    pub fn card(&self) -> Option<&'static Preset> {
        self.game?.card
    }

    /// The rules of Nim that the other flags have `given`, over those of the card.
    pub fn nim(&self, given: Rules) -> Rules {
        let Some(AnyRules::Nim(card)) = self.card().map(Preset::rules) else { return given };
        let ending = if given.ending() == Ending::Normal { &card } else { &given }.ending();
        let take = if *given.take() == Take::default() { &card } else { &given }.take();
        Rules::new(ending, take.clone())
    }

    /// What answers the game that these flags and `rules` ask for.
    pub fn answerer(&self, rules: Rules) -> Result<Answerer> {
        let rules = self.nim(rules);
        Ok(match self.relative(&rules)? {
            Some(ruleset) => {
                Answerer::relative(ruleset, rules.ending(), Naming::Rows, progress_bar())
            }
            None => Answerer::nim(rules),
        })
    }

    /// The relative of Nim that the flags name, if any. `rules` are what the other flags ask for.
    pub fn relative(&self, rules: &Rules) -> Result<Option<Ruleset>> {
        let has_take = *rules.take() != Take::default();
        let last_take = self.last_take.and_then(NonZeroU64::new);
        let ruleset: Ruleset = match (self.game.map(|named| named.game), &self.rule) {
            (Some(Game::FibonacciNim { .. }), _) => Game::FibonacciNim { last_take }.into(),
            _ if last_take.is_some() => bail!(
                "--last-take needs --game fibonacci-nim, the one game in which the last take matters"
            ),
            (Some(Game::Nim), _) if has_take || self.card().is_some() => return Ok(None),
            (Some(game), _) => game.into(),
            (None, Some(path)) => rule_file::read(path)?,
            (None, None) => return Ok(None),
        };
        ensure!(
            !has_take,
            "{} does not go with --max-take or --takes: the game itself says what a move may take",
            if self.rule.is_some() { "--rule" } else { "--game" }
        );
        Ok(Some(ruleset))
    }
}

/// Shows the share of the work that is done. Most boards need little work, and get no bar.
fn progress_bar() -> impl FnMut(f64) -> ControlFlow<()> {
    let mut shown: Option<(ProgressBar, u64)> = None;
    move |share| {
        let (bar, percent) = shown
            .get_or_insert_with(|| (ProgressBar::new(100, "of the most work that it may take"), 0));
        let more = ((share * 100.0) as u64).saturating_sub(*percent);
        bar.advance(more);
        *percent += more;
        shown.take_if(|(_, percent)| *percent == 100);
        ControlFlow::Continue(())
    }
}
