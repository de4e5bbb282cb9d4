//! What is stored beside a game, so that it can be listed and found without being solved again.

use serde::{Deserialize, Serialize};

use crate::game::{SeatedGame, Terms, words};
use crate::link::write;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    /// The game's name and its board, for a list.
    pub title: String,
    /// The link to the game before its first move, without names.
    pub start: String,
    /// The moves so far, as a link has them.
    pub moves: Vec<String>,
    /// Whether nothing is left to do. A last move that a friend is yet to be sent is something.
    pub is_over: bool,
    /// The link that began the game, which may have left the board or the seed to chance.
    pub origin: Option<String>,
}

impl Outline {
    pub fn of(game: &SeatedGame, terms: Terms, origin: Option<String>) -> Self {
        let position = game.position();
        let title = words::title(&position.rules());
        Self {
            title: format!("{title} on {}", nim_text::brief(position.first_board())),
            start: write::without_names(&write::start(game, terms)),
            moves: write::moves(game.record()),
            is_over: position.is_over() && !terms.is_friends_turn(game),
            origin,
        }
    }

    /// Whether opening `link` should show this game instead of beginning another.
    pub fn is_meant_by(&self, link: &Self) -> bool {
        if self.is_over {
            return self.start == link.start && self.moves == link.moves;
        }
        let has_begun_it = link.origin.is_some() && self.origin == link.origin;
        (self.start == link.start || has_begun_it) && self.moves.starts_with(&link.moves)
    }

    /// Whether `link` is this game with one more move.
    pub fn is_continued_by(&self, link: &Self) -> bool {
        self.start == link.start
            && link.moves.split_last().is_some_and(|(_, before)| before == self.moves)
    }
}
