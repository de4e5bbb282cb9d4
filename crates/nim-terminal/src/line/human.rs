//! A person's turn: the move prompts, and the commands that work at them.

use std::io::Write;

use anyhow::{Result, ensure};
use console::style;
use nim_core::parse_number;
use nim_play::game::{Move, Position};

use super::advice;
use super::dialogue::pointer_to_help;
use super::form::GameForm;
use super::game::LineGame;
use super::words;
use crate::output;

const ADVICE_COMMANDS: &str = "  hint       show a winning move, if there is one
  why        explain who wins from here
";
const OTHER_COMMANDS: &str = "  rules      show the rules
  undo       go back to your previous turn
  save FILE  save the game so far
  help       show this list";

/// What an answer at a move's prompt has brought about.
enum Effect {
    Played(Move),
    /// The answer gave a row of Nim, whose take is yet to be asked for.
    ChoseRow(usize),
    /// The answer was a command that leaves the game as it was.
    Answered,
    Undone,
}

impl<W: Write> LineGame<'_, W> {
    /// Plays the move that the person gives. `None` means that a turn starts afresh, with the board
    /// drawn again: after an undo, or an illegal move with sticks.
    pub(super) fn ask_for_move(&mut self) -> Result<Option<Move>> {
        let position = self.game.position();
        let advice = if self.no_help { "" } else { ADVICE_COMMANDS };
        let help = format!("{} Or:\n{advice}{OTHER_COMMANDS}", self.how_to_move(&position));
        let mut row = (self.form == GameForm::Coins).then_some(1);
        loop {
            let answer = self.dialogue.ask(&self.question(&position, row), &help)?;
            let pointer = pointer_to_help(&answer);
            let effect = match answer {
                Ok(text) => match self.run_command(&text)? {
                    Some(effect) => Ok(effect),
                    None => self.try_move(&position, row, &text),
                },
                Err(unreadable) => Err(unreadable.into()),
            };
            match effect {
                Ok(Effect::Played(played)) => return Ok(Some(played)),
                Ok(Effect::ChoseRow(chosen)) => row = Some(chosen),
                Ok(Effect::Answered) => {}
                Ok(Effect::Undone) => return Ok(None),
                Err(error) => {
                    let alarm = style("ILLEGAL MOVE").red().bold();
                    writeln!(self.dialogue.out, "{alarm}: {}.{pointer}", self.refusal(&error))?;
                    if self.form == GameForm::Sticks {
                        return Ok(None);
                    }
                }
            }
        }
    }

    fn how_to_move(&self, position: &Position) -> String {
        match (self.form, position.nim()) {
            (GameForm::Coins, _) => "Give the number of coins to take.".into(),
            (_, Some(_)) => {
                "Give a row and then how many sticks, or both at once, such as 3 5.".into()
            }
            _ if position.reads_number_as_take() => "Give the number of sticks to take.".into(),
            _ => {
                let example = position.moves().next().map(|next| self.form.phrase(&next).object);
                format!(
                    "Give the size of each row that your move leaves, such as {}.\n\
                     Where only one move takes N sticks, take N will do.",
                    example.unwrap_or_default()
                )
            }
        }
    }

    /// The prompt, where the person has chosen `row` so far.
    fn question(&self, position: &Position, row: Option<usize>) -> String {
        let rows = position.board().rows().len();
        match (self.form, row) {
            (GameForm::Coins, _) => "How many coins do you take?".into(),
            _ if position.reads_number_as_take() => {
                format!("How many do you take (at most {})?", position.moves().count())
            }
            _ if position.nim().is_none() => "Which board do you leave?".into(),
            (_, None) if rows == 1 => "Row 1 only. Which row?".into(),
            (_, None) => format!("Rows 1-{rows}. Which row?"),
            (_, Some(row)) => format!("How many sticks from row {row}?"),
        }
    }

    /// Plays the move that `text` gives or completes. In Nim, a lone number first gives the row.
    fn try_move(&mut self, position: &Position, row: Option<usize>, text: &str) -> Result<Effect> {
        ensure!(!text.is_empty(), "nothing was typed");
        let next = match row {
            Some(row) => nim_core::Move::new(row, parse_number(text)?)?.into(),
            None if position.nim().is_some() && !text.contains([' ', '\t', ',', ':']) => {
                return Ok(Effect::ChoseRow(parse_number(text)?.try_into()?));
            }
            None => position.parse_move(text)?,
        };
        self.game.play(&next)?;
        // The record has the move as the game writes it, which may be with its rows in another order.
        let record = self.game.record();
        Ok(Effect::Played(record.played(record.move_count() - 1).unwrap_or(next)))
    }

    fn refusal(&self, error: &anyhow::Error) -> String {
        match error.downcast_ref() {
            Some(illegal) => words::illegal(illegal, self.form.pile_of()),
            None => error.to_string(),
        }
    }

    /// Carries out `text` if it is a command.
    fn run_command(&mut self, text: &str) -> Result<Option<Effect>> {
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let position = self.game.position();
        let out = &mut *self.dialogue.out;
        match (word.to_ascii_lowercase().as_str(), argument.trim().trim_matches(['"', '\''])) {
            ("hint" | "why", "") if self.no_help => writeln!(out, "This game has no help.")?,
            ("hint", "") => advice::hint(out, &position, self.form)?,
            ("why", "") => advice::explain_outcome(out, &position, self.form)?,
            ("rules", "") => writeln!(out, "{}", self.form.rules(&position.rules()))?,
            ("undo", "") if self.game.undo() => {
                writeln!(out, "Back to your previous turn.")?;
                return Ok(Some(Effect::Undone));
            }
            ("undo", "") => writeln!(out, "You have no move to undo.")?,
            ("save", name) => match self.saves.save_as(name, self.game.record()) {
                Ok(()) => writeln!(out, "Saved to {}.", nim_text::escape(name))?,
                Err(error) => {
                    out.flush()?;
                    output::note(format_args!("warning: {error:#}"));
                }
            },
            _ => return Ok(None),
        }
        Ok(Some(Effect::Answered))
    }
}
