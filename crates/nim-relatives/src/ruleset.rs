use alloc::{format, string::String, vec::Vec};

use nim_core::Ending;

#[cfg(feature = "script")]
use crate::Script;
use crate::{BoardError, Game, Leave, Moves, Position};

/// The moves of a game that a person can choose: one with a name, or one that a script states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Ruleset {
    /// A game that this crate knows.
    Named(Game),
    /// A game that a script states.
    #[cfg(feature = "script")]
    Script(Script),
}

impl Ruleset {
    /// The game, unless a script states it.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Named(game) => Some(*game),
            #[cfg(feature = "script")]
            Self::Script(_) => None,
        }
    }

    /// The game's name as it stands in a sentence.
    pub fn title(&self) -> String {
        match self {
            Self::Named(game) => game.title(),
            #[cfg(feature = "script")]
            Self::Script(script) => format!("the game of {}", script.name()),
        }
    }

    /// A phrase for each kind of move, which completes "A player may ...".
    pub fn moves_in_words(&self) -> Vec<String> {
        match self {
            Self::Named(game) => game.moves_in_words(),
            #[cfg(feature = "script")]
            Self::Script(script) => {
                let part = if script.has_separate_rows() { "one row" } else { "the board" };
                alloc::vec![format!("replace {part} with what the script leaves of it")]
            }
        }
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
            #[cfg(feature = "script")]
            Self::Script(script) => script,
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
}

impl From<Game> for Ruleset {
    fn from(game: Game) -> Self {
        Self::Named(game)
    }
}

#[cfg(feature = "script")]
impl From<Script> for Ruleset {
    fn from(script: Script) -> Self {
        Self::Script(script)
    }
}
