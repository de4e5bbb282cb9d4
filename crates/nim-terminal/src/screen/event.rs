//! Whatever the full screen waits for. Several threads send these to the one that draws.

use std::io;

use nim_core::{Fault, Move};
use nim_play::BotTurn;
use ratatui::crossterm::event;

use crate::signals::Signal;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum LoopEvent {
    Input(io::Result<event::Event>),
    /// A bot has answered this turn.
    Answer(BotTurn, Result<Move, Fault>),
    /// The wait has ended with no other event.
    Quiet,
    /// The job is asked to stop.
    Suspend,
    /// The job goes on after a stop.
    Continued,
    // Each of the rest ends the program.
    Signal(Signal),
    Abort,
    Closed,
}
