//! What is stored beside a game, so that it can be listed and found without being solved again.

use serde::{Deserialize, Serialize};

use crate::game::{SeatedGame, Terms};
use crate::link::write;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    /// The link to the game before its first move, without names.
    pub start: String,
    /// The moves so far, as a link has them.
    pub moves: Vec<String>,
    /// The board as it stands. An outline from before version 0.2 lacks it, and is made again.
    pub board: String,
    /// Whether nothing is left to do. A last move that a friend is yet to be sent is something.
    pub is_over: bool,
    /// The link that began the game, which may have left the board or the seed to chance.
    pub origin: Option<String>,
    /// The id of the series, in a game between friends.
    pub series: Option<u32>,
    /// The games that either player has won, this one included.
    pub score: [u32; 2],
}

impl Outline {
    /// The outline of a game that is not part of anything more.
    pub fn of(game: &SeatedGame, terms: Terms, origin: Option<String>) -> Self {
        let position = game.position();
        Self {
            start: write::without_names(&write::start(game, terms)),
            moves: write::moves(game.record()),
            board: nim_text::excerpt(&position.board().to_string(), 60),
            is_over: position.is_over(),
            origin,
            series: terms.series.map(|series| series.id),
            score: [0; 2],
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
}
