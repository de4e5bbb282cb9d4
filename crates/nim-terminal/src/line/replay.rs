//! A record, board by board, with its mistakes marked.

use std::io::{self, Write};

use console::style;
use nim_core::Seat;
use nim_play::game::Record;
use nim_play::game::players::{self, Kind, Participant};

use super::form::GameForm;
use super::words::Name;

const STYLE: GameForm = GameForm::Sticks;

/// Writes each move of `record` beneath its board, and then the result.
pub fn replay(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let names = [Seat::First, Seat::Second].map(|seat| Name::Other(name_in(record, seat)));
    writeln!(out, "{}\n", STYLE.rules(&record.start().rules()))?;
    for turn in record.turns() {
        STYLE.draw(out, &turn.position.board())?;
        let played = STYLE.phrase(&turn.played).by(&names[turn.player().index()]);
        writeln!(out, "Move {}: {played}.", turn.number)?;
        if let Some(best) = turn.missed_win() {
            let mark = style("Mistake").red().bold();
            writeln!(out, "{mark}: {} would have kept the win.", STYLE.phrase(&best).gerund())?;
        }
        writeln!(out)?;
    }
    STYLE.draw(out, &record.position().board())?;
    let Some(seat) = record.winner() else {
        return writeln!(
            out,
            "The game is unfinished: {} is to move.",
            names[record.to_move().index()]
        );
    };
    let winner = label_in(record, seat).and_then(|label| label.parse().ok());
    writeln!(out, "{}", STYLE.victory(seat, &winner.unwrap_or(Kind::Human.into())))
}

fn label_in(record: &Record, seat: Seat) -> Option<&str> {
    record.players().map(|labels| labels[seat.index()])
}

/// The name of the player in `seat`, with what the record says of their kind.
fn name_in(record: &Record, seat: Seat) -> String {
    let Some(label) = label_in(record, seat) else { return format!("Player {seat}") };
    match label.parse::<Participant>() {
        Ok(player) => format!("{} ({})", player.name_or(seat), player.kind),
        Err(_) => format!("Player {seat} ({})", players::shown_name(label)),
    }
}
