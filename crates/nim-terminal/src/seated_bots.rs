//! The bots that have seats in a person's game.

use std::fmt;
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};
use nim_core::{Fault, Move, Position, Seat};
use nim_play::game::players::{Kind, Participant};
use nim_referee::bot::Bot;
use nim_referee::sync::lock;

/// Each bot, by the seat that it had in the first game. A clone shares the same bots, so that one
/// can be asked on another thread.
#[derive(Clone, Default)]
pub struct SeatedBots([Option<Arc<Mutex<Bot>>>; 2]);

impl fmt::Debug for SeatedBots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SeatedBots").finish_non_exhaustive()
    }
}

impl SeatedBots {
    /// Calls `start` for each participant that is a bot.
    pub fn start(
        participants: &[Participant; 2],
        mut start: impl FnMut() -> Result<Bot>,
    ) -> Result<Self> {
        let mut start_if_bot = |one: &Participant| {
            (one.kind == Kind::Bot).then(|| Ok(Arc::new(start()?.into()))).transpose()
        };
        let first: Result<_> = start_if_bot(&participants[0]);
        Ok(Self([first?, start_if_bot(&participants[1])?]))
    }

    pub(crate) fn ask(&self, seat: Seat, position: &Position) -> Result<Move, Fault> {
        lock(self.0[seat.index()].as_ref().expect("a bot has this seat")).ask(position)
    }

    /// Adds the likely cause, if there is one, to the error about a bot's answer.
    pub(crate) fn with_advice(&self, seat: Seat, error: anyhow::Error) -> anyhow::Error {
        match self.0[seat.index()].as_ref().and_then(|bot| bot.try_lock().ok()?.advice()) {
            Some(advice) => anyhow!("{error}; {advice}"),
            None => error,
        }
    }

    /// Ends the bots. One that is still thinking is not waited for, and ends with this program.
    pub(crate) fn dismiss(&self) -> Result<()> {
        let idle = self.0.iter().flatten().filter_map(|bot| bot.try_lock().ok());
        // Each bot gets its time to end, even after the other's fault.
        let answers: Vec<_> = idle.map(|mut bot| bot.dismiss()).collect();
        let dismissed: Result<(), Fault> = answers.into_iter().collect();
        dismissed.map_err(|fault| anyhow!("the bot, after the game: {fault}"))
    }
}
