//! Players as the command line names them, and the programs behind those names.

use std::{fmt, str::FromStr};

use anyhow::{Result, anyhow, bail, ensure};
use nim_core::{Computer, Fault, Faults, Move, ParseError, Player, Position, rand::Rng};

use crate::bot::{Bot, BotFlags};
use crate::{draw, output};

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

/// A player that is not a person.
pub enum Program {
    Computer(Computer),
    Bot(Bot),
}

impl Program {
    /// The program for each player, or `None` for a human. Bots take their commands in order.
    pub fn start_all<const N: usize>(
        kinds: [Kind; N],
        bots: &BotFlags,
    ) -> Result<[Option<Self>; N]> {
        let wanted = kinds.iter().filter(|&&kind| kind == Kind::Bot).count();
        ensure!(
            wanted == bots.commands.len(),
            "give --bot CMD once for each player named bot: found {} for {}",
            draw::count(bots.commands.len() as u64, "command"),
            draw::count(wanted as u64, "bot"),
        );
        let mut started = bots.commands.iter().map(|command| Bot::start(command, bots.timeout));
        let mut programs = [const { None }; N];
        for (program, kind) in programs.iter_mut().zip(kinds) {
            *program = match kind {
                Kind::Human => None,
                Kind::Bot => started.next().transpose()?.map(Self::Bot),
                Kind::Computer(computer) => Some(Self::Computer(computer)),
            };
        }
        Ok(programs)
    }

    /// Tells a bot that no more will be asked. Whatever it says after that is a fault.
    pub fn dismiss(&mut self) -> Result<(), Fault> {
        match self {
            Self::Computer(_) => Ok(()),
            Self::Bot(bot) => bot.dismiss(),
        }
    }

    /// The same, but such a fault is shown and added to the program's earlier `faults`.
    pub fn dismiss_counting(&mut self, mut faults: Faults) -> Faults {
        if let Err(fault) = self.dismiss() {
            output::note(format_args!("fault after the last question: {fault}"));
            faults.record(&fault);
        }
        faults
    }
}

impl Player for Program {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        match self {
            Self::Computer(computer) => computer.choose(position, rng),
            Self::Bot(bot) => bot.choose(position, rng),
        }
    }
}
