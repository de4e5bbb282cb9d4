//! What a person who has lost is told.

use std::io::{self, Write};

use nim_core::{Computer, Ending, Seat, Take};

use super::{Table, Voice};
use crate::players::Kind;
use crate::{draw, flags};

impl Table<'_> {
    pub(super) fn review_loss(&mut self, loser: Seat) -> io::Result<()> {
        let own_turns = self.game().turns().filter(|turn| turn.player() == loser);
        let last_slip = own_turns.filter_map(|turn| Some((turn.missed_win()?, turn))).last();
        if let Some((best, turn)) = last_slip {
            let (number, board) = (turn.number(), draw::brief(turn.position().board()));
            let [played, best] = [turn.played(), best].map(|next| self.voice.taking(next));
            let out = &mut self.dialogue.out;
            writeln!(
                out,
                "The win slipped away at move {number}, with {board} left: you took {played}."
            )?;
            return writeln!(out, "Taking {best} would have kept it.");
        }
        writeln!(
            self.dialogue.out,
            "You never had a winning move: your side was lost from the start."
        )?;
        if self.kinds[loser.other().index()] == Kind::Computer(Computer::Smart) {
            let place = ["first", "second"][loser.other().index()];
            let command = self.rematch(loser.other());
            writeln!(self.dialogue.out, "Go {place}, and you can win:\n  {command}")?;
        }
        Ok(())
    }

    /// The command for the same game against `smart`, with the person in `seat`.
    fn rematch(&self, seat: Seat) -> String {
        let (board, rules) = (self.game().start().board(), self.game().start().rules());
        match (self.voice, rules.take()) {
            (Voice::Coins, Take::Max(max)) => {
                let last = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
                let first = ["user", "computer"][seat.index()];
                format!(
                    "nim-game coins --last-coin {last} --first {first} --coins {board} \
                     --max-take {max} --opponent smart"
                )
            }
            _ => {
                let players = ["human,smart", "smart,human"][seat.index()];
                format!(
                    "nim-game play --players {players} --board {board}{}",
                    flags::for_rules(rules)
                )
            }
        }
    }
}
