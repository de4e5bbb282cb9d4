//! The loop of a game in plain lines.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use console::style;
use nim_core::Seat;
use nim_play::game::{Move, NextTurn, SeatedGame};

use super::advice;
use super::dialogue::Dialogue;
use super::form::GameForm;
use crate::files::saves::{Autosave, Saves};
use crate::seated_bots::SeatedBots;
use crate::{output, signals};

/// Tells a person, before the first question, where to find help.
pub fn offer_help(out: &mut impl Write, no_help: bool) -> io::Result<()> {
    let hints = if no_help { "" } else { "hints, " };
    writeln!(out, "Type help at any prompt for {hints}undo, saving and quitting.")?;
    if io::stdout().is_terminal() {
        writeln!(out, "For a full-screen game with rematches and lessons, run: nim-game tui")?;
    }
    Ok(())
}

/// Tells a person how far a resumed game has come.
pub fn note_resuming(out: &mut impl Write, game: &SeatedGame) -> io::Result<()> {
    writeln!(out, "Resuming after {}.", nim_text::count(game.record().move_count() as u64, "move"))
}

/// A game that is ready to be played in questions and answers.
#[derive(Debug)]
pub struct LineGame<'a, W> {
    pub game: SeatedGame,
    pub saves: Saves,
    pub bots: SeatedBots,
    pub form: GameForm,
    /// Whether the game has no hint, no explanation and no verdict on a move.
    pub no_help: bool,
    pub dialogue: Dialogue<'a, W>,
}

impl<W: Write> LineGame<'_, W> {
    /// Plays until the game or the player stops, and saves the record however that happens.
    pub fn run(mut self) -> Result<()> {
        // The record names the players by seat, so nothing is saved before the seats are known.
        if self.game.is_undecided() {
            self.ask_for_seat()?;
        }
        self.save()?;
        if let Some(autosave) = self.saves.automatic.clone() {
            signals::hold(move |signal| {
                if let Err(error) = autosave.save_and_say_where() {
                    output::note(format_args!("error: {error:#}"));
                }
                signal.obey();
            })?;
        }
        let played = self.play();
        let _ = self.dialogue.out.flush();
        let saved = self.saves.automatic.iter().try_for_each(Autosave::save_and_say_where);
        let dismissed = self.bots.dismiss();
        // Quitting is no failure, so it must not hide a lost record.
        saved.and(played).and(dismissed)
    }

    fn ask_for_seat(&mut self) -> Result<()> {
        writeln!(self.dialogue.out)?;
        self.form.draw(self.dialogue.out, &self.game.position().board())?;
        let help = "Look at the board, and type 1 to move first or 2 to move second. Or:";
        let seat = self.dialogue.ask_until("Do you go first or second (1/2)?", help, parse_seat)?;
        self.game.choose_seat(seat);
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        let winner = loop {
            let out = &mut *self.dialogue.out;
            writeln!(out)?;
            self.form.draw(out, &self.game.position().board())?;
            let seat = self.game.record().to_move();
            let mover = self.game.participants()[seat.index()].clone();
            let next = self.game.advance()?;
            if !matches!(next, NextTurn::Over(_)) {
                writeln!(out, "{}", style(self.form.turn(seat, &mover)).bold())?;
            }
            let played = match next {
                NextTurn::Over(winner) => break winner,
                NextTurn::Played(played) => Some(played),
                NextTurn::Person | NextTurn::Undecided => {
                    self.save_or_warn()?;
                    self.ask_for_move()?
                }
                NextTurn::Bot => Some(self.bot_move(seat)?),
            };
            self.update_autosave()?;
            if let Some(played) = played {
                let sentence = self.form.phrase(&played).by(&self.form.name(seat, &mover));
                writeln!(self.dialogue.out, "{sentence}.")?;
            }
        };
        let victory = self.form.victory(winner, &self.game.participants()[winner.index()]);
        writeln!(self.dialogue.out, "{}", style(victory).green().bold())?;
        if !self.no_help {
            advice::explain_defeat(self.dialogue.out, &self.game, self.form)?;
        }
        Ok(())
    }

    fn bot_move(&mut self, seat: Seat) -> Result<Move> {
        // A bot may take its time, so show what it is thinking about.
        self.dialogue.out.flush()?;
        if self.game.is_person(seat.other()) {
            self.save_or_warn()?;
        }
        let position = self.game.position();
        let Some(position) = position.nim() else { bail!("a bot plays only Nim") };
        let played = self.game.play_bot_answer(self.bots.ask(seat, position));
        played.map_err(|error| self.bots.with_advice(seat, error))
    }

    /// Lets the automatic save know of the latest move or undo.
    fn update_autosave(&self) -> Result<()> {
        self.saves.automatic.iter().try_for_each(|file| file.follow(self.game.record()))
    }

    fn save(&self) -> Result<()> {
        self.update_autosave()?;
        self.saves.automatic.iter().try_for_each(Autosave::save)
    }

    /// Saves before a wait. The game goes on even if that fails.
    fn save_or_warn(&mut self) -> io::Result<()> {
        if let Err(error) = self.save() {
            self.dialogue.out.flush()?;
            output::note(format_args!("warning: {error:#}. The game goes on; try save FILE."));
        }
        Ok(())
    }
}

fn parse_seat(text: &str) -> Result<Seat> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "f" | "first" | "1st" => Ok(Seat::First),
        "2" | "s" | "second" | "2nd" => Ok(Seat::Second),
        _ => bail!("{} is neither 1 (first) nor 2 (second)", nim_text::quoted(text)),
    }
}
