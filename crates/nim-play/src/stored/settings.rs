//! The game that the menu would start, as it has been typed and chosen.

use anyhow::{Context, Result, ensure};
use nim_core::{Ending, Rules, Take, TakeNotation};
use serde::{Deserialize, Serialize};

use crate::Action;
use crate::players::{Kind, MAX_NAME_CHARS, Participant};
use crate::setup::{First, Setup, parse_take};

const MAX_TEXT_CHARS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub(crate) board: String,
    pub(crate) take: String,
    pub(crate) ending: Ending,
    /// One of the `OPPONENTS`.
    pub(crate) opponent: String,
    pub(crate) first: First,
    /// The user's and the opponent's. Either may be empty.
    pub names: [String; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Field {
    Game,
    Board,
    Take,
    Ending,
    Opponent,
    First,
    UserName,
    OpponentName,
}

/// A well-known game.
pub(crate) struct Preset {
    pub name: &'static str,
    board: &'static str,
    take: &'static str,
    ending: Ending,
    pub help: &'static str,
}

const WINNABLE: &str = "Against the computer, a random board is one you can win.";
const STARTER_LOSES: &str = "With perfect play, whoever starts this game loses.";

/// The last stands for any board and rules that are none of the others.
pub(crate) const PRESETS: [Preset; 6] = [
    Preset {
        name: "a random board",
        board: "random",
        take: "any",
        ending: Ending::Normal,
        help: WINNABLE,
    },
    Preset {
        name: "classic",
        board: "1,3,5,7",
        take: "any",
        ending: Ending::Normal,
        help: STARTER_LOSES,
    },
    Preset {
        name: "misère",
        board: "1,3,5,7",
        take: "any",
        ending: Ending::Misere,
        help: STARTER_LOSES,
    },
    Preset {
        name: "21 coins",
        board: "21",
        take: "3",
        ending: Ending::Misere,
        help: STARTER_LOSES,
    },
    Preset {
        name: "marbles, at most half",
        board: "random pile",
        take: "half",
        ending: Ending::Misere,
        help: WINNABLE,
    },
    Preset {
        name: "your own",
        board: "3,4,5",
        take: "any",
        ending: Ending::Normal,
        help: "Set the board and the rules below.",
    },
];
pub(crate) const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];
pub(crate) const OPPONENTS: [&str; 5] = ["easy", "medium", "hard", "expert", "human"];
pub(crate) const STARTERS: [First; 3] = [First::User, First::Computer, First::Toss];

impl Default for Settings {
    fn default() -> Self {
        let Preset { board, take, ending, .. } = PRESETS[0];
        let (board, take, opponent) = (board.into(), take.into(), "medium".into());
        Self { board, take, ending, opponent, first: First::User, names: Default::default() }
    }
}

impl Settings {
    /// Takes over whatever in `rules` is not the default.
    pub fn override_rules(&mut self, rules: &Rules) {
        match rules.take().notation() {
            TakeNotation::Any => {}
            // A lone number would be read as a bound.
            TakeNotation::Amounts(only) if Take::parse_bound(&only).is_ok() => {
                self.take = only + ","
            }
            TakeNotation::Bound(text) | TakeNotation::Amounts(text) => self.take = text,
        }
        if rules.ending() == Ending::Misere {
            self.ending = Ending::Misere;
        }
    }

    /// The index of the preset that these settings are.
    pub(crate) fn preset(&self) -> usize {
        let matches = |preset: &Preset| {
            preset.board == self.board && preset.take == self.take && preset.ending == self.ending
        };
        PRESETS.iter().position(matches).unwrap_or(PRESETS.len() - 1)
    }

    /// An option's index must be one that the menu has shown.
    pub(crate) fn change(&mut self, action: &Action) -> Result<()> {
        match *action {
            Action::SetOption(Field::Game, index) => {
                let Preset { board, take, ending, .. } = PRESETS[index];
                (self.board, self.take, self.ending) = (board.into(), take.into(), ending);
            }
            Action::SetOption(Field::Ending, index) => self.ending = ENDINGS[index],
            Action::SetOption(Field::Opponent, index) => self.opponent = OPPONENTS[index].into(),
            Action::SetOption(Field::First, index) => self.first = STARTERS[index],
            Action::SetText(field, ref text) => {
                let (place, limit) = match field {
                    Field::UserName => (&mut self.names[0], MAX_NAME_CHARS),
                    Field::OpponentName => (&mut self.names[1], MAX_NAME_CHARS),
                    Field::Board => (&mut self.board, MAX_TEXT_CHARS),
                    _ => (&mut self.take, MAX_TEXT_CHARS),
                };
                ensure!(
                    text.chars().count() <= limit,
                    "that is past the limit of {limit} characters"
                );
                place.clone_from(text);
            }
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.ending, parse_take(&self.take)?))
    }

    pub(crate) fn setup(&self) -> Result<Setup> {
        ensure!(OPPONENTS.contains(&&*self.opponent), "choose an opponent");
        let kinds = [Kind::Human, self.opponent.parse()?];
        Ok(Setup {
            start: self.board.parse().context("that is no board")?,
            rules: self.rules().context("that is no take")?,
            participants: [0, 1].map(|index| Participant::named(&self.names[index], kinds[index])),
            first: self.first,
        })
    }
}
