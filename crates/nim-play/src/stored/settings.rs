//! The game that the menu would start, as it has been typed and chosen.

use anyhow::{Result, anyhow, ensure};
use nim_core::{Ending, Take, TakeNotation};
use nim_relatives::Game;
use serde::{Deserialize, Serialize};

use super::presets::{NIM, PRESETS, Preset};
use crate::game::players::{Kind, MAX_NAME_CHARS, Participant};
use crate::game::{First, Rules, Setup, parse_take};
use crate::view::action::{Action, Field};

const MAX_TEXT_CHARS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub(crate) game: String,
    pub(crate) board: String,
    pub(crate) take: String,
    pub(crate) ending: Ending,
    /// One of the `OPPONENTS`.
    pub(crate) opponent: String,
    pub(crate) first: First,
    /// The user's name and the opponent's. Either may be empty.
    pub names: [String; 2],
}

pub(crate) const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];
pub(crate) const OPPONENTS: [&str; 6] = ["easy", "medium", "hard", "expert", "human", "friend"];
pub(crate) const STARTERS: [First; 4] = [First::User, First::Computer, First::Toss, First::Choose];

/// What is wrong with one of the settings.
#[derive(Debug)]
pub(crate) struct FieldError {
    pub field: Field,
    pub cause: anyhow::Error,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: NIM.game.into(),
            board: NIM.board.into(),
            take: NIM.take.into(),
            ending: NIM.ending,
            opponent: "medium".into(),
            first: First::User,
            names: Default::default(),
        }
    }
}

impl Settings {
    /// Takes over whatever in `rules` is not the default.
    pub fn override_rules(&mut self, rules: &Rules) {
        if rules.ending() == Ending::Misere {
            self.ending = Ending::Misere;
        }
        if let Some(game) = rules.game() {
            self.game = game.to_string();
            self.take = NIM.take.into();
        }
        let Rules::Nim(rules) = rules else { return };
        self.take = match rules.take().notation() {
            TakeNotation::Any => return,
            // A lone number would be read as a bound.
            TakeNotation::Amounts(only) if Take::parse_bound(&only).is_ok() => only + ",",
            TakeNotation::Bound(text) | TakeNotation::Amounts(text) => text,
        };
        self.game = NIM.game.into();
    }

    /// The same players, in the game of `preset`.
    pub(crate) fn with_preset(&self, preset: &Preset) -> Self {
        let Preset { game, board, take, ending, .. } = *preset;
        Self { game: game.into(), board: board.into(), take: take.into(), ending, ..self.clone() }
    }

    /// The index of the preset that these settings are.
    pub(crate) fn preset(&self) -> Option<usize> {
        PRESETS.iter().position(|preset| self.with_preset(preset) == *self)
    }

    /// Whether the opponent is a person, and so can have a name.
    pub(crate) fn is_against_a_person(&self) -> bool {
        self.opponent == "human" || self.is_against_a_friend()
    }

    pub(crate) fn is_against_a_friend(&self) -> bool {
        self.opponent == "friend"
    }

    /// Carries out `action` if it sets a field. An option that does not exist changes nothing.
    pub(crate) fn change(&mut self, action: &Action) -> Result<(), FieldError> {
        match *action {
            Action::SetOption(field, index) => _ = self.set_option(field, index),
            Action::SetText(field, ref text) => {
                self.set_text(field, text).map_err(|cause| FieldError { field, cause })?;
            }
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, field: Field, index: usize) -> Option<()> {
        match field {
            Field::Preset if index == PRESETS.len() && self.preset().is_some() => {
                *self = self.with_preset(&Preset { board: "3,4,5", ..NIM });
            }
            Field::Preset => *self = self.with_preset(PRESETS.get(index)?),
            Field::Ending => self.ending = *ENDINGS.get(index)?,
            Field::First => self.first = *STARTERS.get(index)?,
            Field::Opponent => {
                // Who starts follows the opponent, unless the player has chosen otherwise.
                let is_usual = self.first == self.usual_first();
                self.opponent = (*OPPONENTS.get(index)?).into();
                self.first = if is_usual { self.usual_first() } else { self.first };
            }
            _ => {}
        }
        Some(())
    }

    fn set_text(&mut self, field: Field, text: &str) -> Result<()> {
        let (place, limit) = match field {
            Field::UserName => (&mut self.names[0], MAX_NAME_CHARS),
            Field::OpponentName => (&mut self.names[1], MAX_NAME_CHARS),
            Field::Game => (&mut self.game, MAX_TEXT_CHARS),
            Field::Board => (&mut self.board, MAX_TEXT_CHARS),
            Field::Take => (&mut self.take, MAX_TEXT_CHARS),
            _ => return Ok(()),
        };
        ensure!(text.chars().count() <= limit, "that is past the limit of {limit} characters");
        text.clone_into(place);
        Ok(())
    }

    /// Who starts against this opponent, unless the player says otherwise.
    pub(crate) fn usual_first(&self) -> First {
        self.opponent.parse().map_or(First::User, First::against)
    }

    pub(crate) fn rules(&self) -> Result<Rules, FieldError> {
        let game = match self.game.trim() {
            "" => Game::Nim,
            name => name.parse().map_err(wrong(Field::Game, "that is no game"))?,
        };
        let take = parse_take(&self.take).map_err(wrong(Field::Take, "that is no take"))?;
        Rules::with_take(game, take, self.ending).ok_or_else(|| FieldError {
            field: Field::Take,
            cause: anyhow!("only Nim has a take to set, so write any"),
        })
    }

    pub(crate) fn setup(&self) -> Result<Setup, FieldError> {
        let user = Participant::named(&self.names[0], Kind::Human);
        let opponent = match self.opponent.parse() {
            _ if self.is_against_a_person() => Participant::named(&self.names[1], Kind::Human),
            Ok(computer @ Kind::Computer(_)) => computer.into(),
            _ => {
                return Err(FieldError {
                    field: Field::Opponent,
                    cause: anyhow!("choose an opponent"),
                });
            }
        };
        Ok(Setup {
            rules: self.rules()?,
            start: self.board.parse().map_err(wrong(Field::Board, "that is no board"))?,
            participants: [user, opponent],
            first: self.first,
        })
    }
}

fn wrong<E: Into<anyhow::Error>>(field: Field, what: &'static str) -> impl Fn(E) -> FieldError {
    move |error| FieldError { field, cause: error.into().context(what) }
}
