//! A person's turn: the move prompts, and the commands that work at them.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use console::style;
use nim_core::{Move, parse_number};

use super::{LineGame, Voice, dialogue::pointer_to_help};
use crate::output::{self, explain};

const COMMANDS: &str = "  hint       show a winning move, if there is one
  why        explain who wins from here
  rules      show the rules
  undo       go back to your previous turn
  save FILE  save the game so far
  help       show this list";

impl<W: Write> LineGame<'_, W> {
    /// Plays the move that the person gives. `None` means that a turn starts afresh, with the board
    /// drawn again: after an undo, or an illegal move with sticks.
    pub(super) fn human_move(&mut self) -> Result<Option<Move>> {
        self.save_or_warn()?;
        let help = format!("{}\n{COMMANDS}", self.voice.how_to_move());
        let mut row = (self.voice == Voice::Coins).then_some(1);
        let rows = self.sitting.game().position().board().rows().len();
        loop {
            let question = match (self.voice, row) {
                (Voice::Coins, _) => "How many coins do you take?".into(),
                (_, None) if rows == 1 => "Row 1 only. Which row?".into(),
                (_, None) => format!("Rows 1-{rows}. Which row?"),
                (_, Some(row)) => format!("How many sticks from row {row}?"),
            };
            let answer = self.dialogue.ask(&question, &help)?;
            if let Ok(text) = &answer {
                match self.run_command(text)? {
                    Command::None => {}
                    Command::Answered => continue,
                    Command::Undone => return Ok(None),
                }
            }
            let pointer = pointer_to_help(&answer);
            match answer.map_err(Into::into).and_then(|text| self.try_move(row, &text)) {
                Ok(ControlFlow::Break(played)) => return Ok(Some(played)),
                Ok(ControlFlow::Continue(chosen)) => row = Some(chosen),
                Err(reason) => {
                    let alarm = style("ILLEGAL MOVE").red().bold();
                    let reason = self.voice.refusal(&reason);
                    writeln!(self.dialogue.out, "{alarm}: {reason}.{pointer}")?;
                    if self.voice == Voice::Sticks {
                        return Ok(None);
                    }
                }
            }
        }
    }

    /// Plays the move that `text` gives or completes, or returns the row if it gives only that.
    fn try_move(&mut self, row: Option<usize>, text: &str) -> Result<ControlFlow<Move, usize>> {
        ensure!(!text.is_empty(), "nothing was typed");
        let next = match row {
            Some(row) => Move::new(row, parse_number(text)?)?,
            None if text.contains([' ', '\t', ',', ':']) => text.parse()?,
            None => return Ok(ControlFlow::Continue(parse_number(text)?.try_into()?)),
        };
        self.sitting.play(next)?;
        Ok(ControlFlow::Break(next))
    }

    /// Carries out `text` if it is one of the `COMMANDS`.
    fn run_command(&mut self, text: &str) -> Result<Command> {
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let sitting = &mut self.sitting;
        let out = &mut *self.dialogue.out;
        match (word.to_ascii_lowercase().as_str(), argument.trim().trim_matches(['"', '\''])) {
            ("hint", "") => match sitting.game().position().analyze().winning_move() {
                Some(best) => writeln!(out, "Hint: take {}.", self.voice.taking(best))?,
                None => {
                    writeln!(out, "Hint: there is no winning move. Play on, and hope for a slip.")?
                }
            },
            ("rules", "") => writeln!(out, "{}", self.voice.rules(sitting.game().start().rules()))?,
            ("why", "") if sitting.game().start().board().rows().len() == 1 => {
                explain::pile(out, sitting.game().position(), |next| self.voice.taking(next))?;
            }
            ("why", "") => explain::position(out, sitting.game().position())?,
            ("undo", "") if sitting.undo() => {
                writeln!(out, "Back to your previous turn.")?;
                return Ok(Command::Undone);
            }
            ("undo", "") => writeln!(out, "You have no move to undo.")?,
            ("save", name) => match self.saves.save_as(name, sitting.record()) {
                Ok(()) => writeln!(out, "Saved to {}.", nim_text::escape(name))?,
                Err(error) => {
                    out.flush()?;
                    output::note(format_args!("warning: {error:#}"));
                }
            },
            _ => return Ok(Command::None),
        }
        Ok(Command::Answered)
    }
}

/// Whether an answer was a command, and what came of it.
enum Command {
    None,
    Answered,
    Undone,
}
