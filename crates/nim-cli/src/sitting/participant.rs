use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use nim_core::{Computer, Fault, Move, Position};

use crate::bot::{Bot, BotFlags};
use crate::players::{self, Kind};

/// What chooses the moves of a seat.
#[derive(Clone)]
pub enum Mind {
    Person,
    Computer(Computer),
    /// Shared, so that it can think on another thread.
    Bot(Arc<Mutex<Bot>>),
}

impl Mind {
    pub fn start(kinds: [Kind; 2], bots: &BotFlags) -> Result<[Self; 2]> {
        let mut commands = bots.for_bots(players::count_bots(&kinds))?;
        let mut start = |kind| {
            anyhow::Ok(match kind {
                Kind::Human => Self::Person,
                Kind::Computer(computer) => Self::Computer(computer),
                Kind::Bot => Self::Bot(Arc::new(commands.start_next()?.into())),
            })
        };
        Ok([start(kinds[0])?, start(kinds[1])?])
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Person => Kind::Human,
            Self::Computer(computer) => Kind::Computer(*computer),
            Self::Bot(_) => Kind::Bot,
        }
    }

    /// Lets a bot go. One that is still thinking is not waited for, and ends with this program.
    pub fn dismiss(&self) -> Result<(), Fault> {
        match self {
            Self::Bot(bot) => bot.try_lock().map_or(Ok(()), |mut bot| bot.dismiss()),
            Self::Person | Self::Computer(_) => Ok(()),
        }
    }
}

/// A position for a bot. Asking may take long, and may be done on any thread.
pub struct Question {
    pub(super) bot: Arc<Mutex<Bot>>,
    pub(super) position: Position,
}

impl Question {
    pub fn ask(self) -> Result<Move, Fault> {
        self.bot.lock().unwrap_or_else(PoisonError::into_inner).ask(&self.position)
    }
}
