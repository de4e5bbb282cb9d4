//! Moves, rules and players, as they stand within a sentence.

use std::fmt::{self, Display};

use nim_core::{Ending, IllegalMove, Move, Outcome, Position, Rules, Take};
use serde::Serialize;

/// A player's name, escaped and cut to a length that fits a line.
pub fn name(name: &str) -> String {
    nim_text::excerpt(name, crate::players::MAX_NAME_CHARS)
}

/// Completes "take ...".
pub fn taking(next: Move) -> String {
    format!("{} from row {}", next.take(), next.row())
}

/// What perfect play does for the player to move, as a verb.
pub fn fate(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Win { "wins" } else { "loses" }
}

/// The rules in full, for a game with `piece`s.
pub fn rules(rules: &Rules, piece: &str) -> String {
    format!("Rules: {rules}. The last {} {}.", last(rules, piece), last_move_fate(rules))
}

/// The rules in one sentence, with no word that a newcomer lacks.
pub fn how_to_play(rules: &Rules, is_one_pile: bool) -> String {
    let take = match rules.take() {
        Take::Max(most) if most.get() > 1 => format!("1 to {most}"),
        take if is_one_pile => take.to_string().replace("a row", "the pile"),
        take => take.to_string(),
    };
    let place = if is_one_pile || take.contains("row") { "" } else { " from one row" };
    let last = last(rules, Piece::under(rules, is_one_pile).noun());
    format!("Take {take}{place}; the last {last} {}.", last_move_fate(rules))
}

/// Completes "the last ...": a piece, or a move where pieces can be left over.
pub fn last<'a>(rules: &Rules, piece: &'a str) -> &'a str {
    if rules.take().can_leave_sticks() { "move" } else { piece }
}

fn last_move_fate(rules: &Rules) -> &'static str {
    if rules.ending() == Ending::Normal { "wins" } else { "loses" }
}

/// Why a move is not allowed. `pile_of` is the piece, where the board is one pile.
pub fn illegal(illegal: &IllegalMove, pile_of: Option<&str>) -> String {
    match (illegal, pile_of) {
        (&IllegalMove::TooFewSticks { sticks, take, .. }, Some(piece)) => {
            format!("the pile has only {}, not {take}", nim_text::count(sticks, piece))
        }
        (_, Some(_)) => illegal.to_string().replace("a row", "the pile"),
        (_, None) => illegal.to_string(),
    }
}

/// What is taken in a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Stick,
    Coin,
    Marble,
}

impl Piece {
    pub fn of(position: &Position) -> Self {
        Self::under(position.rules(), position.board().rows().len() == 1)
    }

    /// By custom, a pile is of marbles where a move takes half, and of coins under other limits.
    fn under(rules: &Rules, is_one_pile: bool) -> Self {
        match (is_one_pile, rules.take()) {
            (false, _) | (_, Take::Any) => Self::Stick,
            (_, Take::Half | Take::HalfDown | Take::HalfUp) => Self::Marble,
            _ => Self::Coin,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Stick => "stick",
            Self::Coin => "coin",
            Self::Marble => "marble",
        }
    }
}

/// Completes "take ..." for this position's pieces: "2 coins", or "2 from row 3".
pub fn taking_in(position: &Position, next: Move) -> String {
    match position.board().rows() {
        [_] => nim_text::count(next.take(), Piece::of(position).noun()),
        _ => taking(next),
    }
}

/// What a sentence calls a player.
#[derive(Clone, Debug, PartialEq)]
pub enum Name {
    You,
    Other(String),
}

impl Name {
    /// "You take", or "Ada takes".
    pub fn does(&self, verb: &str) -> String {
        format!("{self} {verb}{}", if *self == Self::You { "" } else { "s" })
    }

    /// "Your", or "Ada's".
    pub fn possessive(&self) -> String {
        if *self == Self::You { "Your".into() } else { format!("{self}'s") }
    }

    /// The name anywhere but at the start of a sentence.
    pub fn within_sentence(&self) -> &str {
        if let Self::Other(name) = self { name } else { "you" }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Other(name) = self { name } else { "You" })
    }
}
