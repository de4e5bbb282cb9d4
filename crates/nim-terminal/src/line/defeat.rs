//! What a person who has lost is told.

use std::io::{self, Write};

use nim_core::{Computer, Ending, Position, Seat, TakeNotation};
use nim_play::players::{Builtin, Kind, seated};
use nim_play::{Sitting, words::Name};

use super::Voice;
use crate::output::shell;

pub fn explain(out: &mut impl Write, sitting: &Sitting, voice: Voice) -> io::Result<()> {
    let Some(defeat) = sitting.defeat() else { return Ok(()) };
    let winning_seat = defeat.loser.other();
    let [loser, winner] = seated(sitting.participants().each_ref(), defeat.loser);
    // Between two people, "you" would follow the winner's name and mean the loser.
    let name = if winner.kind == Kind::Human {
        Name::Other(loser.name_or(defeat.loser))
    } else {
        Name::You
    };
    writeln!(out, "{}", defeat.sentence(&name, |next| voice.taking(next)))?;
    match (defeat.last_mistake.and_then(|turn| turn.missed_win()), winner.kind) {
        (Some(best), _) => writeln!(out, "Taking {} would have kept it.", voice.taking(best)),
        (
            None,
            Kind::Computer(opponent @ Builtin { computer: Computer::Smart | Computer::Expert, .. }),
        ) => {
            let place = ["first", "second"][winning_seat.index()];
            let command = rematch(sitting.game().start(), winning_seat, opponent, voice);
            writeln!(out, "Go {place}, and you can win:\n  {command}")
        }
        _ => Ok(()),
    }
}

/// The command for the same game against `opponent`, with the person in `seat`.
fn rematch(start: &Position, seat: Seat, opponent: Builtin, voice: Voice) -> String {
    let board = start.board();
    let rules = start.rules();
    if let (Voice::Coins, TakeNotation::Bound(max)) = (voice, rules.take().notation()) {
        let last = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
        let first = ["user", "computer"][seat.index()];
        return format!(
            "nim-game coins --last-coin {last} --first {first} --coins {board} \
             --max-take {max} --opponent {opponent}"
        );
    }
    let players =
        if seat == Seat::First { format!("human,{opponent}") } else { format!("{opponent},human") };
    format!("nim-game play --players {players} --board {board}{}", shell::flags(rules))
}
