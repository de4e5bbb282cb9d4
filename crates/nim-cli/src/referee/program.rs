use anyhow::{Result, bail};
use nim_core::{Computer, Fault, Faults, Move, Player, Position, rand::Rng};

use crate::bot::Bot;
use crate::players::Kind;
use crate::report;

/// A player that is not a person.
pub enum Program {
    Computer(Computer),
    Bot(Box<Bot>),
}

impl Program {
    pub fn start(kind: Kind, start_bot: impl FnOnce() -> Result<Bot>) -> Result<Self> {
        match kind {
            Kind::Human => {
                bail!("only computer players and bots are refereed; a human can use play")
            }
            Kind::Computer(builtin) => Ok(Self::Computer(builtin.computer)),
            Kind::Bot => Ok(Self::Bot(start_bot()?.into())),
        }
    }

    /// Lets a bot go. A fault in its last words is shown, and added to its earlier `faults`.
    pub fn dismiss(&mut self, mut faults: Faults) -> Faults {
        if let Self::Bot(bot) = self
            && let Err(fault) = bot.dismiss()
        {
            report::note(format_args!("fault after the last question: {fault}"));
            faults.record(&fault);
        }
        faults
    }
}

impl Player for Program {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        match self {
            Self::Computer(computer) => computer.choose(position, rng),
            Self::Bot(bot) => bot.ask(position),
        }
    }
}
