//! Moves, rules and players, as they stand within a sentence.

use std::fmt::{self, Display};

use nim_core::{Ending, IllegalMove, Outcome, Take};
use nim_relatives::Game;
use serde::{Deserialize, Serialize};

use super::position::{Move, Position};
use super::relative::rows_in_words;
use super::rules::{Look, Rules};
use crate::view::board::{Figure, Piece};

/// A move in words, which can stand in any tense.
#[derive(Clone, Debug)]
pub struct Phrase {
    verb: &'static str,
    past_verb: &'static str,
    /// What follows the verb, such as "2 from row 3" or "the queen to 1,2".
    pub object: String,
}

impl Phrase {
    /// The phrase "take `object`".
    pub fn take(object: String) -> Self {
        Self { verb: "take", past_verb: "took", object }
    }

    /// The phrase "leave `board`".
    pub fn leave(rows: &[u64]) -> Self {
        Self { verb: "leave", past_verb: "left", object: rows_in_words(rows) }
    }

    /// The words for the legal move `next` in `position`.
    pub fn of(position: &Position, next: &Move) -> Self {
        let noun = piece(position).noun();
        let to = match next {
            Move::Take(next) if position.is_one_pile() => {
                return Self::take(nim_text::count(next.take(), noun));
            }
            Move::Take(next) => return Self::take(taking(*next)),
            Move::Leave { to, .. } => to,
        };
        let taken = position.relative().map_or(0, |position| position.taken(to));
        let board = rows_in_words(to);
        match position.look() {
            Some(Look::Rows) => Self::take(nim_text::count(taken, noun)),
            Some(Look::Pins) => {
                Self::take(format!("{}, leaving {board}", nim_text::count(taken, noun)))
            }
            Some(Look::Chessboard(figure)) => {
                let object = format!("the {} to {board}", figure.noun());
                Self { verb: "move", past_verb: "moved", object }
            }
            Some(Look::Bar) => {
                let object = format!("off {}, leaving {board}", nim_text::count(taken, "square"));
                Self { verb: "bite", past_verb: "bit", object }
            }
            None => Self::leave(to),
        }
    }

    /// The move as `mover` plays it: "You take 2 coins", or "Ada takes 2 coins".
    pub fn by(&self, mover: &Name) -> String {
        format!("{} {}", mover.does(self.verb), self.object)
    }

    /// The move as a noun: "taking 2 coins".
    pub fn gerund(&self) -> String {
        format!("{}ing {}", self.verb.trim_end_matches('e'), self.object)
    }

    /// The move in the past tense: "took 2 coins".
    pub fn past(&self) -> String {
        format!("{} {}", self.past_verb, self.object)
    }
}

/// Writes the move as an instruction: "take 2 coins".
impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.verb, self.object)
    }
}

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
    format!("Rules: {rules}. The last {} {}.", last(rules, piece), last_move_fate(rules.ending()))
}

/// The name of a game, as a heading.
pub fn title(rules: &Rules) -> String {
    let Rules::Relative(ruleset, _) = rules else { return "Nim".into() };
    match rules.look() {
        Some(Look::Chessboard(figure)) => format!("The {}", capitalized(figure.noun())),
        _ => capitalized(&ruleset.title()),
    }
}

/// The rule of the game in one sentence, with no word that a newcomer lacks.
pub(crate) fn how_to_play(position: &Position) -> String {
    rule_sentence(&position.rules(), position.is_one_pile())
}

pub(crate) fn rule_sentence(rules: &Rules, is_one_pile: bool) -> String {
    let fate = last_move_fate(rules.ending());
    let ruleset = match rules {
        Rules::Relative(ruleset, _) => ruleset,
        Rules::Nim(nim) => {
            let take = match nim.take() {
                Take::Max(most) if most.get() > 1 => format!("1 to {most}"),
                take if is_one_pile => take.to_string().replace("a row", "the pile"),
                take => take.to_string(),
            };
            let place = if is_one_pile || take.contains("row") { "" } else { " from one row" };
            let last = last(nim, piece_under(rules, is_one_pile).noun());
            return format!("Take {take}{place}; the last {last} {fate}.");
        }
    };
    match rules.look() {
        Some(Look::Chessboard(figure)) => {
            let ways = if figure == Figure::Rook {
                "left or down"
            } else {
                "left, down or diagonally down-left"
            };
            format!(
                "Move the {} any distance {ways}; whoever reaches the corner {fate}.",
                figure.noun()
            )
        }
        Some(Look::Bar) => format!(
            "Bite off a square, with all that lie right of it and below it; whoever leaves only \
             the poisoned square {fate}."
        ),
        Some(Look::Rows) => format!(
            "Take any number but not all at first, then up to twice the last take; the last coin {fate}."
        ),
        _ if rules.game() == "kayles".parse::<Game>().ok() => {
            format!("Take 1 pin, or 2 that touch, from anywhere; the last pin {fate}.")
        }
        _ => format!(
            "{}; the last move {fate}.",
            capitalized(&ruleset.moves_in_words().join(", or "))
        ),
    }
}

/// Where the last move loses, a few words that say so.
pub(crate) fn misere_warning(position: &Position) -> Option<String> {
    let last = match (position.nim(), position.look()) {
        (Some(nim), _) => last(nim.rules(), piece(position).noun()),
        (_, Some(Look::Bar)) => "bite",
        _ => "move",
    };
    (position.rules().ending() == Ending::Misere).then(|| format!("The last {last} LOSES"))
}

/// The noun that completes "the last ...": a piece, or a move where pieces can be left over.
pub fn last<'a>(rules: &nim_core::Rules, piece: &'a str) -> &'a str {
    if rules.take().can_leave_sticks() { "move" } else { piece }
}

fn last_move_fate(ending: Ending) -> &'static str {
    if ending == Ending::Normal { "wins" } else { "loses" }
}

/// Why a move of Nim is not allowed. `pile_of` is the piece, where the board is one pile.
pub fn illegal(illegal: &IllegalMove, pile_of: Option<&str>) -> String {
    match (illegal, pile_of) {
        (&IllegalMove::TooFewSticks { sticks, take, .. }, Some(piece)) => {
            format!("the pile has only {}, not {take}", nim_text::count(sticks, piece))
        }
        (_, Some(_)) => illegal.to_string().replace("a row", "the pile"),
        (_, None) => illegal.to_string(),
    }
}

/// What is taken in the game of `position`.
pub fn piece(position: &Position) -> Piece {
    piece_under(&position.rules(), position.is_one_pile())
}

/// What is taken under `rules`. By custom, a pile is of marbles where a move takes half, and of
/// coins under other limits.
pub(crate) fn piece_under(rules: &Rules, is_one_pile: bool) -> Piece {
    let Rules::Nim(nim) = rules else {
        return match rules.look() {
            Some(Look::Pins) => Piece::Pin,
            Some(Look::Rows) => Piece::Coin,
            _ => Piece::Stick,
        };
    };
    match (is_one_pile, nim.take()) {
        (false, _) | (_, Take::Any) => Piece::Stick,
        (_, Take::Half | Take::HalfDown | Take::HalfUp) => Piece::Marble,
        _ => Piece::Coin,
    }
}

/// `text` as it begins a sentence.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The name of an opponent who plays by links and has given none.
pub(crate) const FRIEND: &str = "Your friend";

/// What a sentence calls a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Name {
    You,
    Other(String),
}

impl Name {
    /// The name with a verb that agrees: "You take", or "Ada takes".
    pub fn does(&self, verb: &str) -> String {
        format!("{self} {verb}{}", if *self == Self::You { "" } else { "s" })
    }

    /// The name as an owner: "Your", or "Ada's".
    pub fn possessive(&self) -> String {
        if *self == Self::You { "Your".into() } else { format!("{self}'s") }
    }

    /// The name anywhere but at the start of a sentence.
    pub fn within_sentence(&self) -> &str {
        match self {
            Self::You => "you",
            Self::Other(name) if name == FRIEND => "your friend",
            Self::Other(name) => name,
        }
    }
}

/// Someone who calls themselves "You" gets that word's grammar.
impl From<String> for Name {
    fn from(name: String) -> Self {
        if name.eq_ignore_ascii_case("you") { Self::You } else { Self::Other(name) }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Other(name) = self { name } else { "You" })
    }
}
