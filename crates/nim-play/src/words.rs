//! Nim in English, for the commands that print plain lines. The screens' words are in `language`.

use nim_core::{Ending, Outcome};

/// A move of Nim as it completes "take ...".
pub fn taking(next: nim_core::Move) -> String {
    format!("{} from row {}", next.take(), next.row())
}

/// What perfect play does for the player to move, as a verb.
pub fn fate(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "wins" } else { "loses" }
}

/// The rules of Nim in full, for a game with `piece`s.
pub fn rules(rules: &nim_core::Rules, piece: &str) -> String {
    let last = if rules.take().can_leave_sticks() { "move" } else { piece };
    let fate = if rules.ending() == Ending::Normal { "wins" } else { "loses" };
    format!("Rules: {rules}. The last {last} {fate}.")
}
