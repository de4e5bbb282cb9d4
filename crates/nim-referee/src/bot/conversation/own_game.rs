//! One game of a program that chooses its own board.

use std::time::Duration;

use anyhow::Result;
use nim_core::{Board, Fault, Move};
use regex::regex;

use super::typist::{Pace, Typist};
use super::{Conversation, Heard, MAX_OUTPUT_BYTES, converse, no_move_fault};
use crate::bot::process::Process;

/// So much of a game's output tells it from another. Later, a program may loop on its ended input.
const OPENING_CHARS: usize = 2000;

#[derive(PartialEq)]
pub struct OwnGame {
    pub moves: Vec<OwnMove>,
    /// The error that broke the game off while the person still had moves to make.
    pub crash: Option<Fault>,
    opening: String,
}

/// A board that a program chose for itself, and its move there.
#[derive(PartialEq)]
pub struct OwnMove {
    pub board: Board,
    pub answer: Result<Move, Fault>,
}

impl Conversation {
    /// Types the person's side of a game, and reads each of the program's moves. The inner error
    /// says why a run has nothing to judge, and the outer one is a mistake in the texts.
    pub(in crate::bot) fn own_game(
        &self,
        process: &mut Process,
        first_row: usize,
        timeout: Duration,
    ) -> Result<Result<OwnGame, Fault>> {
        let input = self.ask.with_line_breaks();
        let mut typist = Typist::new(&input, Pace::LineByLine);
        // Many programs never end once their input has, so silence ends the game too.
        let mut output = converse(process, &mut typist, timeout, |output, has_read_all| {
            if has_read_all && self.reply.is_match(output) {
                Heard::Perhaps
            } else {
                Heard::Nothing
            }
        });
        if process.output.len() > MAX_OUTPUT_BYTES {
            // The last line was cut off, perhaps within a number.
            output.truncate(output.rfind('\n').unwrap_or(0));
        }
        if self.only_games.as_ref().is_some_and(|wanted| !wanted.is_match(&output)) {
            let cause = "it did not announce the kind of game that is marked";
            return Ok(Err(no_move_fault(process, cause, &input, &output)));
        }
        let crash = if typist.is_all_read(process) { None } else { crash(process) };
        if crash.is_none() && !self.reply.is_match(&output) {
            return Ok(Err(no_move_fault(process, super::NO_MOVE, &input, &output)));
        }
        let moves = self.reply.own_moves(&output, first_row);
        moves.iter().flatten().try_for_each(|own| self.reply.check_fits(&own.board))?;
        let opening = output.chars().take(OPENING_CHARS).collect();
        Ok(moves.map(|moves| OwnGame { moves, crash, opening }))
    }
}

/// Many programs end a finished game with a status other than 0, so that alone is no crash.
fn crash(process: &mut Process) -> Option<Fault> {
    let status = process.exit_status().filter(|status| !status.success())?;
    let has_error = regex!("Traceback|Exception|panicked").is_match(&process.last_errors());
    let is_crash = has_error || status.code().is_none();
    is_crash.then(|| Fault::Exited(format!("it ended ({status}) in the middle of a game")))
}
