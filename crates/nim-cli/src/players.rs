//! Players as the command line and records name them.

use std::{fmt, str::FromStr};

use anyhow::{Result, anyhow, bail};
use nim_core::{Computer, ParseError};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Human,
    Bot,
    Computer(Computer),
}

impl FromStr for Kind {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "bot" => Ok(Self::Bot),
            _ => text.parse().map(Self::Computer).map_err(|error| match error {
                ParseError::UnknownPlayer(name) => anyhow!(
                    "{name:?} is not a player: those are human, random, ordinary, smart, \
                     smart:PERCENT and bot"
                ),
                error => error.into(),
            }),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Bot => f.write_str("bot"),
            Self::Computer(computer) => computer.fmt(f),
        }
    }
}

pub fn parse_pair(text: &str) -> Result<[Kind; 2]> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [first, second] => Ok([first.parse()?, second.parse()?]),
        _ => bail!("name two players with a comma between them, such as random,smart"),
    }
}

pub fn count_bots(kinds: &[Kind]) -> usize {
    kinds.iter().filter(|&&kind| kind == Kind::Bot).count()
}
