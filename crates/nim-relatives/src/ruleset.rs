use alloc::{format, string::String, sync::Arc, vec, vec::Vec};
use core::fmt;

use nim_core::Ending;

use crate::{BoardError, Game, Leave, Moves, Position};

/// A game that is chosen while the program runs, with the words that present it.
#[derive(Clone)]
pub enum Ruleset {
    /// A game that this crate knows.
    Named(Game),
    /// Anyone's game.
    Own {
        /// Where the game is stated, such as a file's name.
        name: String,
        /// The game.
        moves: Arc<dyn Moves + Send + Sync>,
    },
}

impl Ruleset {
    /// The game's name as it stands in a sentence.
    pub fn title(&self) -> String {
        match self {
            Self::Named(game) => game.title(),
            Self::Own { name, .. } => format!("the game of {name}"),
        }
    }

    /// A phrase for each kind of move, which completes "A player may ...".
    pub fn moves_in_words(&self) -> Vec<String> {
        if let Self::Named(game) = self {
            return game.moves_in_words();
        }
        let part = if self.has_separate_rows() { "one part of the board" } else { "the board" };
        vec![format!("replace {part} with what the rule leaves of it")]
    }

    /// The rules in full, with a line for each kind of move.
    pub fn in_words(&self, ending: Ending) -> String {
        let fate = if ending == Ending::Normal { "wins" } else { "loses" };
        let moves = self.moves_in_words().join(", or\n  ");
        let moves = if moves.is_empty() { "never move" } else { &moves };
        format!("Rules: {}. The last move {fate}. A player may\n  {moves}.", self.title())
    }

    fn as_moves(&self) -> &dyn Moves {
        match self {
            Self::Named(game) => game,
            Self::Own { moves, .. } => &**moves,
        }
    }
}

impl Moves for Ruleset {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        self.as_moves().moves(from, leave)
    }

    fn has_separate_rows(&self) -> bool {
        self.as_moves().has_separate_rows()
    }

    fn named(&self) -> Option<Game> {
        self.as_moves().named()
    }
}

impl From<Game> for Ruleset {
    fn from(game: Game) -> Self {
        Self::Named(game)
    }
}

impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Ruleset").field(&self.title()).finish()
    }
}
