//! What a person who has lost is told.

use std::io::{self, Write};

use nim_core::{Computer, Ending, Position, Seat, TakeNotation};

use super::Voice;
use crate::players::Kind;
use crate::report::phrases;
use crate::sitting::{Loss, Sitting};

pub fn loss(out: &mut impl Write, sitting: &Sitting, voice: Voice) -> io::Result<()> {
    let Some((loser, loss)) = sitting.loss() else { return Ok(()) };
    match loss {
        Loss::Slip(turn, best) => {
            let (number, board) = (turn.number(), phrases::brief(turn.position().board()));
            let [played, best] = [turn.played(), best].map(|next| voice.taking(next));
            writeln!(
                out,
                "The win slipped away at move {number}, with {board} left: you took {played}."
            )?;
            writeln!(out, "Taking {best} would have kept it.")
        }
        Loss::FromTheStart => {
            writeln!(out, "You never had a winning move: your side was lost from the start.")?;
            if sitting.kind(loser.other()) == Kind::Computer(Computer::Smart) {
                let place = ["first", "second"][loser.other().index()];
                let command = rematch(sitting.game().start(), loser.other(), voice);
                writeln!(out, "Go {place}, and you can win:\n  {command}")?;
            }
            Ok(())
        }
    }
}

/// The command for the same game against `smart`, with the person in `seat`.
fn rematch(start: &Position, seat: Seat, voice: Voice) -> String {
    let (board, rules) = (start.board(), start.rules());
    if let (Voice::Coins, TakeNotation::Bound(max)) = (voice, rules.take().notation()) {
        let last = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
        let first = ["user", "computer"][seat.index()];
        return format!(
            "nim-game coins --last-coin {last} --first {first} --coins {board} \
             --max-take {max} --opponent smart"
        );
    }
    let players = ["human,smart", "smart,human"][seat.index()];
    format!("nim-game play --players {players} --board {board}{}", phrases::flags(rules))
}
