//! The flags that choose a game other than Nim.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Rules, Take};
use nim_referee::Observer;
use nim_relatives::{Game, Ruleset};

use super::flags::at_least_one;
use crate::answers::{Answerer, naming::Naming};
use crate::report::progress::ProgressBar;
use crate::rule_file;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct GameFlags {
    /// Another game: an octal code such as 0.77, kayles, dawsons-kayles, dawsons-chess, officers, grundy, lasker, wythoff or queen, moore:K, staircase, fibonacci-nim, chomp, rook or nim
    #[arg(long, value_name = "G")]
    game: Option<Game>,
    /// A game of your own: a Python file whose row(n) or board(rows) yields what each move leaves
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    rule: Option<PathBuf>,
    /// In fibonacci-nim, the take of the move before [default: it is the first move]
    #[arg(long, value_name = "T", value_parser = at_least_one)]
    last_take: Option<u64>,
}

impl GameFlags {
    /// What answers the game that these flags and `rules` ask for.
    pub fn answerer(&self, rules: Rules) -> Result<Answerer> {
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
        let ruleset: Ruleset = match (self.game, &self.rule) {
            (Some(Game::FibonacciNim { .. }), _) => Game::FibonacciNim { last_take }.into(),
            _ if last_take.is_some() => bail!(
                "--last-take needs --game fibonacci-nim, the one game in which the last take matters"
            ),
            (Some(Game::Nim), _) if has_take => return Ok(None),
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
