//! Boards, moves, rules and figures as people read them.

use nim_core::{Board, Ending, Faults, Move, Outcome, Rate, Rules, Score, Seat, TakeNotation};

pub const FAULT_KINDS: [&str; 4] = ["illegal", "unreadable", "timeout", "exited"];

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

/// Foreign text, escaped, and cut short past `chars` characters.
pub fn excerpt(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => super::escape(&text[..end]) + "...",
        None => super::escape(text),
    }
}

pub fn name(name: &str) -> String {
    excerpt(name, 40)
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 200))
}

/// `text` as one word of a shell's command.
pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| quoted(text), Into::into)
}

/// Completes "take ...".
pub fn taking(next: Move) -> String {
    format!("{} from row {}", next.take(), next.row())
}

/// What perfect play does for the player to move, as a verb.
pub fn fate(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "wins" } else { "loses" }
}

pub fn victory(winner: Seat) -> String {
    format!("PLAYER {winner} WINS!")
}

/// The rules in full, for a game with `piece`s.
pub fn rules(rules: &Rules, piece: &str) -> String {
    let last = if rules.take().can_leave_sticks() { "move" } else { piece };
    let result = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
    format!("Rules: {rules}. The last {last} {result}.")
}

/// The flags that select `rules`, each after a space.
pub fn flags(rules: &Rules) -> String {
    let ending = if rules.ending() == Ending::Misere { " --misere" } else { "" };
    match rules.take().notation() {
        TakeNotation::Any => ending.into(),
        TakeNotation::Bound(bound) => format!("{ending} --max-take {bound}"),
        TakeNotation::Amounts(amounts) => format!("{ending} --takes {amounts}"),
    }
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

/// The count of each of the `FAULT_KINDS`.
pub fn fault_counts(faults: Faults) -> [u64; 4] {
    [faults.illegal(), faults.unreadable(), faults.timeout(), faults.exited()]
}

/// Only the kinds that occurred.
pub fn faults(faults: Faults) -> String {
    let kinds = fault_counts(faults).into_iter().zip(FAULT_KINDS).filter(|&(count, _)| count > 0);
    kinds.map(|(count, kind)| format!("{count} {kind}")).collect::<Vec<_>>().join(", ")
}
