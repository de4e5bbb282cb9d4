//! The flags that choose a game other than Nim.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Rules, Take};
use nim_relatives::{Analyzer, Game, Ruleset};

use super::flags::at_least_one;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct GameFlags {
    /// Another game: an octal code such as 0.77, kayles, dawsons-kayles, dawsons-chess, officers, grundy, lasker, wythoff, moore:K, staircase, fibonacci-nim, chomp, rook or nim
    #[arg(long, value_name = "G")]
    game: Option<Game>,
    /// A game of your own: a Rhai script whose fn row(n) or fn board(rows) calls leave for each move
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    rule: Option<PathBuf>,
    /// In fibonacci-nim, the take of the move before [default: it is the first move]
    #[arg(long, value_name = "T", value_parser = at_least_one)]
    last_take: Option<u64>,
}

impl GameFlags {
    /// The analyzer of the game that the flags name, if any. `rules` are what the other flags ask for.
    pub fn analyzer(&self, rules: &Rules) -> Result<Option<Analyzer>> {
        let has_take = *rules.take() != Take::default();
        let last_take = self.last_take.and_then(NonZeroU64::new);
        let ruleset: Ruleset = match (self.game, &self.rule) {
            (Some(Game::FibonacciNim { .. }), _) => Game::FibonacciNim { last_take }.into(),
            _ if last_take.is_some() => bail!(
                "--last-take needs --game fibonacci-nim, the one game in which the last take matters"
            ),
            (Some(Game::Nim), _) if has_take => return Ok(None),
            (Some(game), _) => game.into(),
            (None, Some(path)) => read_script(path)?,
            (None, None) => return Ok(None),
        };
        ensure!(
            !has_take,
            "{} does not go with --max-take or --takes: the game itself says what a move may take",
            if self.rule.is_some() { "--rule" } else { "--game" }
        );
        Ok(Some(Analyzer::new(ruleset, rules.ending())))
    }
}

fn read_script(path: &Path) -> Result<Ruleset> {
    bail!("{} needs the Python package", path.display())
}
