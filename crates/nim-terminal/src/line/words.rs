//! Moves and players within the English sentences of the question-and-answer game.

use std::fmt::{self, Display};

use nim_core::IllegalMove;
use nim_play::game::rows_in_words;

/// A move in words, which can stand in any tense.
#[derive(Clone, Debug)]
pub struct Phrase {
    verb: &'static str,
    past_verb: &'static str,
    /// What follows the verb, such as "2 from row 3".
    pub object: String,
}

impl Phrase {
    /// The phrase "take `object`".
    pub fn take(object: String) -> Self {
        Self { verb: "take", past_verb: "took", object }
    }

    /// The phrase "leave `rows`".
    pub fn leave(rows: &[u64]) -> Self {
        Self { verb: "leave", past_verb: "left", object: rows_in_words(rows) }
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

/// `text` as it begins a sentence.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// What a sentence calls a player.
#[derive(Clone, Debug, PartialEq)]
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
        if let Self::Other(name) = self { name } else { "you" }
    }
}

/// Someone who calls themselves "You" gets that word's grammar.
impl From<String> for Name {
    fn from(name: String) -> Self {
        if name.eq_ignore_ascii_case("you") { Self::You } else { Self::Other(name) }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Other(name) = self { name } else { "You" })
    }
}
