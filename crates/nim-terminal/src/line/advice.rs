//! All the help in a game of plain lines: a hint, who wins and why, and where a game was lost.

use std::io::{self, Write};

use nim_core::{Computer, Ending, Seat, TakeNotation};
use nim_play::game::players::{Builtin, Kind, seated};
use nim_play::game::{Defeat, Position, SeatedGame};

use super::form::GameForm;
use super::words::{Name, capitalized};
use crate::output::{explain, paragraph, shell};

pub fn hint(out: &mut impl Write, position: &Position, form: GameForm) -> io::Result<()> {
    match position.winning_move() {
        Some(best) => writeln!(out, "Hint: {}.", form.phrase(&best)),
        None => writeln!(out, "Hint: there is no winning move. Play on, and hope for a slip."),
    }
}

/// Says who wins `position` and why.
pub fn explain_outcome(
    out: &mut impl Write,
    position: &Position,
    form: GameForm,
) -> io::Result<()> {
    match position.nim() {
        Some(pile) if pile.board().rows().len() == 1 => {
            explain::pile(out, pile, |next| form.phrase(&next.into()).object)
        }
        Some(rows) => explain::position(out, rows),
        None => explain_by_next_moves(out, position, form),
    }
}

/// The reason that holds in every game: a board is won just when some move leaves a lost one.
fn explain_by_next_moves(
    out: &mut impl Write,
    position: &Position,
    form: GameForm,
) -> io::Result<()> {
    explain::verdict(out, position.outcome())?;
    if let Some(best) = position.winning_move() {
        let best = form.phrase(&best);
        return paragraph(out, &format!("If you {best}, every reply lets you win again."));
    }
    let example = position.moves().next().and_then(|next| {
        let reply = position.after(&next).ok()?.winning_move()?;
        Some(format!(" If you {}, they can {}.", form.phrase(&next), form.phrase(&reply)))
    });
    paragraph(
        out,
        &format!("Every move leaves your opponent a win.{}", example.unwrap_or_default()),
    )
}

/// Tells a person who has lost where the win slipped away, or how to get a game that can be won.
pub fn explain_defeat(out: &mut impl Write, game: &SeatedGame, form: GameForm) -> io::Result<()> {
    let Some(defeat) = game.defeat() else { return Ok(()) };
    let [loser, winner] = seated(game.participants().each_ref(), defeat.loser);
    // Between two people, "you" would follow the winner's name and mean the loser.
    let name = if winner.kind == Kind::Human { form.name(defeat.loser, loser) } else { Name::You };
    writeln!(out, "{}", where_it_was_lost(&defeat, &name, form))?;
    if let Some(best) = defeat.last_mistake.and_then(|turn| turn.missed_win()) {
        let best = capitalized(&form.phrase(&best).gerund());
        return writeln!(out, "{best} would have kept it.");
    }
    let Kind::Computer(opponent @ Builtin { computer: Computer::Smart | Computer::Expert, .. }) =
        winner.kind
    else {
        return Ok(());
    };
    let winning_seat = defeat.loser.other();
    let place = ["first", "second"][winning_seat.index()];
    match rematch(&game.record().start(), winning_seat, opponent, form) {
        Some(command) => writeln!(out, "Go {place}, and you can win:\n  {command}"),
        None => writeln!(out, "Go {place}, and you can win."),
    }
}

fn where_it_was_lost(defeat: &Defeat, loser: &Name, form: GameForm) -> String {
    let Some(turn) = &defeat.last_mistake else {
        let whose = if *loser == Name::You { "your" } else { "that" };
        return format!("{loser} never had a winning move: {whose} side was lost from the start.");
    };
    format!(
        "The win slipped away at move {}, with {} left: {} {}.",
        turn.number,
        nim_text::brief(&turn.position.board()),
        loser.within_sentence(),
        form.phrase(&turn.played).past()
    )
}

/// The command for the same game against `opponent`, with the person in `seat`. A game under a
/// script has none, since the script's file is not known here.
fn rematch(start: &Position, seat: Seat, opponent: Builtin, form: GameForm) -> Option<String> {
    let board = start.board();
    let rules = start.rules();
    // A resumed game can have a pile that one move takes whole, which `coins` would not begin.
    if let (GameForm::Coins, Some(pile)) = (form, start.nim())
        && let TakeNotation::Bound(max) = pile.rules().take().notation()
        && !pile.amounts(1).contains(board.rows()[0])
    {
        let last = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
        let first = ["user", "computer"][seat.index()];
        return Some(format!(
            "nim-game coins --last-coin {last} --first {first} --coins {board} \
             --max-take {max} --opponent {opponent}"
        ));
    }
    let players = seated(["human".into(), opponent.to_string()], seat).join(",");
    (!rules.is_script()).then(|| {
        format!("nim-game play --players {players} --board {board}{}", shell::flags(&rules))
    })
}
