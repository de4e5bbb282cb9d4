//! Boards, moves, rules and figures as people read them.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use console::{Term, style};
use nim_core::{Board, Ending, Move, Rate, Rules, Score, Seat};

/// Numbered rows of `X`, with their counts.
pub fn board(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let rows = board.rows();
    let number_width = digits(rows.len() as u64);
    let count_width = digits(rows.iter().copied().max().unwrap_or(0));
    (1..).zip(rows).try_for_each(|(number, &sticks)| {
        pile(out, &format!("  Row {number:number_width$} ({sticks:count_width$})"), " X", sticks)
    })
}

/// A label and `count` pieces on one line, shortened if the terminal is too narrow for them.
pub fn pile(out: &mut impl Write, label: &str, piece: &str, count: u64) -> io::Result<()> {
    const MORE: &str = " ...";
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| Term::stdout().is_term());
    let width = if *IS_TERMINAL { Term::stdout().size().1.into() } else { 80_usize };
    let room = width.saturating_sub(label.len());
    let pieces = match usize::try_from(count) {
        Ok(count) if count <= room / piece.len() => piece.repeat(count),
        _ => piece.repeat(room.saturating_sub(MORE.len()) / piece.len()) + MORE,
    };
    writeln!(out, "{label}{}", style(pieces).yellow())
}

pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// A board within a line of text. One with many rows is shortened.
pub fn brief(board: &Board) -> String {
    const SHOWN: usize = 20;
    let rows = board.rows();
    if rows.len() <= SHOWN {
        return board.to_string();
    }
    let first: String = rows[..SHOWN].iter().map(|sticks| format!("{sticks},")).collect();
    format!("{first}... ({} rows)", rows.len())
}

/// Completes "take ...".
pub fn taking(next: Move) -> String {
    format!("{} from row {}", next.take(), next.row())
}

pub fn player(seat: Seat, label: Option<impl Display>) -> String {
    match label {
        Some(label) => format!("Player {seat} ({label})"),
        None => format!("Player {seat}"),
    }
}

pub fn victory(winner: Seat) -> String {
    format!("PLAYER {winner} WINS!")
}

/// The rules in full, for a game with `piece`s.
pub fn rules(rules: &Rules, piece: &str) -> String {
    // Without a take of 1, pieces can be left over.
    let last = if rules.take().allows(1) { piece } else { "move" };
    let result = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
    format!("Rules: {rules}. The last {last} {result}.")
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A percentage that is never rounded to all or nothing.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.05 => "<0.1%".into(),
        percent if (99.95..100.0).contains(&percent) => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}

pub fn kept(score: &Score) -> String {
    let chances = count(score.chances(), "won position");
    match score.kept_rate().map(Rate::share) {
        Some(share) => format!("{} of {chances} ({})", score.kept(), percent(share)),
        None => "n/a (it never had a won position)".into(),
    }
}
