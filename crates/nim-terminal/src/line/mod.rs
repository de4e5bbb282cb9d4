//! The question-and-answer game behind `play` and `coins`.

mod defeat;
mod dialogue;
mod human;
mod voice;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use console::style;
pub use dialogue::{Dialogue, Quit};
use nim_play::sitting::{Sitting, Step};
pub use voice::{Voice, victory};

use crate::files::saves::{Autosave, Saves};
use crate::seated_bots::SeatedBots;
use crate::{output, signals};

/// What a person is told before the first question.
pub fn offer_help(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Type help at any prompt for hints, undo, saving and quitting.")?;
    if io::stdout().is_terminal() {
        writeln!(out, "For a full-screen game with rematches and lessons, run: nim-game tui")?;
    }
    Ok(())
}

/// What a person is told at the start of a resumed game.
pub fn note_resuming(out: &mut impl Write, sitting: &Sitting) -> io::Result<()> {
    writeln!(
        out,
        "Resuming after {}.",
        nim_text::count(sitting.game().moves().len() as u64, "move")
    )
}

#[derive(Debug)]
pub struct LineGame<'a, W> {
    pub sitting: Sitting,
    pub saves: Saves,
    pub bots: SeatedBots,
    pub voice: Voice,
    pub dialogue: Dialogue<'a, W>,
}

impl<W: Write> LineGame<'_, W> {
    /// Plays until the game or the player stops, and saves the record however that happens.
    pub fn run(mut self) -> Result<()> {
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

    /// Lets the automatic save know of the latest move or undo.
    fn update_autosave(&self) {
        self.saves.automatic.iter().for_each(|file| file.update(self.sitting.record()));
    }

    fn save(&self) -> Result<()> {
        self.update_autosave();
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

    fn play(&mut self) -> Result<()> {
        let winner = loop {
            let game = self.sitting.game();
            let out = &mut *self.dialogue.out;
            writeln!(out)?;
            self.voice.draw(out, game.position().board())?;
            let seat = game.to_move();
            let mover = self.sitting.participants()[seat.index()].clone();
            let step = self.sitting.advance()?;
            if !matches!(step, Step::Over(_)) {
                writeln!(out, "{}", style(self.voice.turn(seat, &mover)).bold())?;
            }
            let played = match step {
                Step::Over(winner) => break winner,
                Step::Played(played) => Some(played),
                Step::Person => self.human_move()?,
                Step::Bot => {
                    // A bot may take its time, so show what it is thinking about.
                    out.flush()?;
                    if self.sitting.is_person(seat.other()) {
                        self.save_or_warn()?;
                    }
                    let answer = self.bots.ask(seat, self.sitting.game().position());
                    let played = self.sitting.play_bot_answer(answer);
                    Some(played.map_err(|error| self.bots.with_advice(seat, error))?)
                }
            };
            self.update_autosave();
            if let Some(played) = played {
                writeln!(self.dialogue.out, "{}", self.voice.took(seat, &mover, played))?;
            }
        };
        let victory = self.voice.victory(winner, &self.sitting.participants()[winner.index()]);
        writeln!(self.dialogue.out, "{}", style(victory).green().bold())?;
        Ok(defeat::explain(self.dialogue.out, &self.sitting, self.voice)?)
    }
}
