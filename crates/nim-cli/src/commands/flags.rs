//! The flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use nim_core::{Board, Ending, Position, Rules, Take, TakeSet, parse_number};

use crate::report::phrases;
use crate::sitting::Saves;

pub const DEFAULT_BOARD: &str = "1,3,5,7";

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// Whoever takes the last stick loses
    #[arg(long)]
    misere: bool,
    /// Take at most M sticks in a move
    #[arg(long, value_name = "M", value_parser = at_least_one, conflicts_with = "takes")]
    max_take: Option<u64>,
    /// Take only these amounts, such as 1,3,4
    #[arg(long, value_name = "SET")]
    takes: Option<TakeSet>,
}

impl RulesFlags {
    pub fn rules(&self) -> Result<Rules> {
        let take = match (self.max_take, &self.takes) {
            (Some(max), _) => Take::at_most(max)?,
            (_, Some(set)) => Take::Set(set.clone()),
            _ => Take::Any,
        };
        Ok(Rules::new(if self.misere { Ending::Misere } else { Ending::Normal }, take))
    }

    /// The position for a new game.
    pub fn start(&self, board: Board) -> Result<Position> {
        let start = Position::new(board, self.rules()?)?;
        let (board, rules) = (phrases::brief(start.board()), start.rules());
        ensure!(!start.is_over(), "no move is possible on {board} ({rules}), so there is no game");
        Ok(start)
    }
}

#[derive(Args)]
pub struct SeedFlag {
    /// Repeat the random choices of an earlier run [default: drawn and shown]
    #[arg(long, value_name = "N", value_parser = parse_number)]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// A drawn seed has 32 bits, so that it is easy to retype and JSON tools keep it whole.
    pub fn given_or_drawn(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}

#[derive(Args)]
pub struct SaveFlags {
    /// Keep the game's record in FILE
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
}

impl SaveFlags {
    pub fn saves(&self, resumed: Option<&Path>) -> Result<Saves> {
        Saves::new(self.save.as_deref(), resumed, self.force)
    }
}

pub fn at_least_one(text: &str) -> Result<u64> {
    let number = parse_number(text)?;
    ensure!(number > 0, "it must be at least 1");
    Ok(number)
}
