//! The rules of any game that can be played.

use anyhow::{Context, Result, ensure};
use nim_core::{Ending, ParseError, Take, TakeNotation};
use nim_relatives::{Game, Moves, Ruleset};

use super::players::{Kind, Participant};

#[derive(Clone, Debug)]
pub enum Rules {
    Nim(nim_core::Rules),
    /// A named relative of Nim, or a game that a rule of the user's states.
    Relative(Ruleset, Ending),
}

impl Rules {
    /// The rules of a named game. Nim by name is plain Nim, with its coach and its records.
    pub fn named(game: Game, ending: Ending) -> Self {
        match game {
            Game::Nim => Self::Nim(nim_core::Rules::new(ending, Take::Any)),
            _ => Self::Relative(game.into(), ending),
        }
    }

    /// The rules of `game` with a limit on the `take`. Only Nim can have one.
    pub(crate) fn with_take(game: Game, take: Take, ending: Ending) -> Option<Self> {
        match (game, take) {
            (_, Take::Any) => Some(Self::named(game, ending)),
            (Game::Nim, take) => Some(nim_core::Rules::new(ending, take).into()),
            _ => None,
        }
    }

    /// The rules of `game` and `take` as the menu spells them.
    pub(crate) fn typed(game: &str, take: &str, ending: Ending) -> Result<Self> {
        Self::with_take(game.parse()?, parse_take(take)?, ending).context("only Nim has a take")
    }

    /// The game with the simplest pattern to find: take 1 to 3.
    pub(crate) fn of_first_map() -> Self {
        nim_core::Rules::new(Ending::Normal, Take::at_most(3).expect("3 is a bound")).into()
    }

    pub fn ending(&self) -> Ending {
        match self {
            Self::Nim(rules) => rules.ending(),
            Self::Relative(_, ending) => *ending,
        }
    }

    /// The relative of Nim that is played, unless the game is Nim or a rule of the user's states it.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Nim(_) => None,
            Self::Relative(ruleset, _) => ruleset.named(),
        }
    }

    /// Whether a rule of the user's states the game.
    pub fn is_script(&self) -> bool {
        matches!(self, Self::Relative(ruleset, _) if ruleset.named().is_none())
    }

    /// Whether the game is Nim with a limit on the take, which makes even one pile worth playing.
    pub(crate) fn has_limited_take(&self) -> bool {
        matches!(self, Self::Nim(rules) if *rules.take() != Take::Any)
    }

    /// Fails if a bot is among the `participants` of a game that it cannot play.
    pub fn check_participants(&self, participants: &[Participant; 2]) -> Result<()> {
        let has_bot = participants.iter().any(|one| one.kind == Kind::Bot);
        ensure!(!has_bot || matches!(self, Self::Nim(_)), "a bot plays only Nim");
        Ok(())
    }

    /// The same moves under another `ending`.
    pub(crate) fn with_ending(&self, ending: Ending) -> Self {
        match self {
            Self::Nim(rules) => Self::Nim(nim_core::Rules::new(ending, rules.take().clone())),
            Self::Relative(ruleset, _) => Self::Relative(ruleset.clone(), ending),
        }
    }

    /// The names and values that select these rules, as flags and in a link.
    pub fn options(&self) -> Vec<(&'static str, Option<String>)> {
        let mut options = Vec::new();
        options.extend(self.game().map(|game| ("game", Some(game.to_string()))));
        options.extend((self.ending() == Ending::Misere).then_some(("misere", None)));
        if let Self::Nim(rules) = self {
            match rules.take().notation() {
                TakeNotation::Any => {}
                TakeNotation::Bound(bound) => options.push(("max-take", Some(bound))),
                TakeNotation::Amounts(amounts) => options.push(("takes", Some(amounts))),
            }
        }
        options
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::Nim(nim_core::Rules::default())
    }
}

impl From<nim_core::Rules> for Rules {
    fn from(rules: nim_core::Rules) -> Self {
        Self::Nim(rules)
    }
}

/// Reads `any`, a bound such as `3` or `half`, or a set such as `1,3,4` or `squares`.
pub(crate) fn parse_take(text: &str) -> Result<Take, ParseError> {
    match text.trim() {
        any if any.is_empty() || any.eq_ignore_ascii_case("any") => Ok(Take::Any),
        text => Take::parse_bound(text).or_else(|_| Take::parse_amounts(text)),
    }
}
