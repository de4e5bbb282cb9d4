//! The one game loop behind `play` and `coins`.

mod human;
mod review;
mod saves;
mod voice;

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use console::style;
use nim_core::{Game, LimitError, Record, Seat, SeededRng};

use crate::dialogue::Dialogue;
use crate::players::{Kind, Program};
use crate::{draw, output};
pub use saves::Saves;
pub use voice::Voice;

pub const HELP_OFFER: &str = "Type help at any prompt for hints, undo, saving and quitting.";

pub struct Table<'a> {
    pub record: Record,
    pub kinds: [Kind; 2],
    /// `None` in a human's place.
    pub programs: [Option<Program>; 2],
    pub rng: SeededRng,
    pub saves: Saves,
    pub voice: Voice,
    pub dialogue: Dialogue<'a>,
}

impl Table<'_> {
    /// Plays until the game or the player stops, and saves the record however that happens.
    pub fn run(mut self) -> Result<()> {
        self.saves.update(&self.record)?;
        let played = self.play();
        let _ = self.dialogue.out.flush();
        let saved = self.saves.update(&self.record);
        let dismissed = self.programs.iter_mut().flatten().try_for_each(Program::dismiss);
        if let (Ok(()), Some(path)) = (&saved, self.saves.path()) {
            output::note(format_args!("The game is saved in {}.", path.display()));
        }
        // Quitting is no failure, so it must not hide a lost record.
        saved.and(played)?;
        dismissed.map_err(|fault| anyhow!("the bot, after the game: {fault}"))
    }

    fn game(&self) -> &Game {
        self.record.game()
    }

    fn play(&mut self) -> Result<()> {
        let winner = loop {
            writeln!(self.dialogue.out)?;
            self.voice.draw(self.dialogue.out, self.record.game().position().board())?;
            match self.game().winner() {
                Some(winner) => break winner,
                None if self.game().is_out_of_moves() => bail!(LimitError::GameMoves),
                None => self.turn(self.game().to_move())?,
            }
        };
        let victory = self.voice.victory(winner, self.kinds[winner.index()]);
        writeln!(self.dialogue.out, "{}", style(victory).green().bold())?;
        if self.kinds[winner.other().index()] == Kind::Human {
            self.review_loss(winner.other())?;
        }
        Ok(())
    }

    fn turn(&mut self, seat: Seat) -> Result<()> {
        let kind = self.kinds[seat.index()];
        writeln!(self.dialogue.out, "{}", style(self.voice.turn(seat, kind)).bold())?;
        let played = match &mut self.programs[seat.index()] {
            None => self.human_move()?,
            Some(program) => {
                // A bot may take its time, so show what it is thinking about.
                if kind == Kind::Bot {
                    self.dialogue.out.flush()?;
                }
                let played = self.record.game_mut().step(program, &mut self.rng);
                let board = self.game().position().board();
                Some(played.map_err(|error| anyhow!("on {}, {error}", draw::brief(board)))?)
            }
        };
        if let Some(played) = played {
            writeln!(self.dialogue.out, "{}", self.voice.took(seat, kind, played))?;
        }
        Ok(())
    }
}
