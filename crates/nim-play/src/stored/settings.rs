//! The game that the form would start, as it has been chosen and typed.

use anyhow::{Result, ensure};
use nim_core::{Ending, Take, TakeNotation};
use nim_relatives::Game;
use serde::{Deserialize, Serialize};

use super::presets::{NIM, PRESETS, Preset};
use crate::game::players::{Kind, MAX_NAME_CHARS, Participant};
use crate::game::{First, Rules, Setup, parse_take};
use crate::language::{Language, Text};
use crate::text;
use crate::view::action::{Action, Field};

const MAX_TEXT_CHARS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub(crate) game: String,
    pub(crate) board: String,
    pub(crate) take: String,
    /// The fields that are typed, even if one of their options would say the same.
    typed: Vec<Field>,
    pub(crate) ending: Ending,
    /// One of the `OPPONENTS`.
    pub(crate) opponent: String,
    pub(crate) first: First,
    pub(crate) no_help: bool,
    /// The user's name and the opponent's. Either may be empty.
    pub names: [String; 2],
}

// A game, a board or a take that is not among its field's options is typed, which is one more option.
pub(crate) const BOARDS: [&str; 2] = ["random", "random pile"];
pub(crate) const TAKES: [&str; 11] =
    ["any", "2", "3", "4", "5", "half", "1,3,4", "squares", "primes", "powers-of-two", "fibonacci"];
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
            typed: Vec::new(),
            ending: NIM.ending,
            opponent: "medium".into(),
            first: First::User,
            no_help: false,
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
        let [game, board, take] = [preset.game, preset.board, preset.take].map(String::from);
        Self { game, board, take, typed: Vec::new(), ending: preset.ending, ..self.clone() }
    }

    /// The index of the option that the game, the board or the take has, unless it is typed.
    pub(crate) fn option_of(&self, field: Field) -> Option<usize> {
        match field {
            _ if self.typed.contains(&field) => None,
            Field::Board => BOARDS.iter().position(|&board| board == self.board),
            Field::Take => TAKES.iter().position(|&take| take == self.take),
            _ => {
                let is_of_game = |preset: &Preset| preset.game == self.game;
                let is_whole = |preset: &Preset| {
                    is_of_game(preset)
                        && (preset.board, preset.take, preset.ending)
                            == (&self.board, &self.take, self.ending)
                };
                PRESETS.iter().position(is_whole).or(PRESETS.iter().position(is_of_game))
            }
        }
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
        self.typed.retain(|&typed| typed != field);
        match field {
            Field::Game if index == PRESETS.len() => self.set_text(field, "0.07").ok()?,
            Field::Game => *self = self.with_preset(PRESETS.get(index)?),
            Field::Board if index == BOARDS.len() => {
                self.set_text(field, &self.example_board()).ok()?
            }
            Field::Board => self.board = (*BOARDS.get(index)?).into(),
            Field::Take if index == TAKES.len() => self.set_text(field, "2,3").ok()?,
            Field::Take => self.take = (*TAKES.get(index)?).into(),
            Field::Ending => self.ending = *ENDINGS.get(index)?,
            Field::First => self.first = *STARTERS.get(index)?,
            Field::Help => self.no_help = index > 0,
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

    /// A board of the chosen game, for the player to alter.
    fn example_board(&self) -> String {
        let preset = &PRESETS[self.option_of(Field::Game).unwrap_or(0)];
        nim_text::numbers(preset.picture.iter().copied(), ",")
    }

    fn set_text(&mut self, field: Field, text: &str) -> Result<()> {
        let (place, most) = match field {
            Field::UserName => (&mut self.names[0], MAX_NAME_CHARS),
            Field::OpponentName => (&mut self.names[1], MAX_NAME_CHARS),
            Field::Game => (&mut self.game, MAX_TEXT_CHARS),
            Field::Board => (&mut self.board, MAX_TEXT_CHARS),
            Field::Take => (&mut self.take, MAX_TEXT_CHARS),
            _ => return Ok(()),
        };
        ensure!(text.chars().count() <= most, text!("text-too-long", most));
        text.clone_into(place);
        if !self.typed.contains(&field) {
            self.typed.push(field);
        }
        Ok(())
    }

    /// Who starts against this opponent, unless the player says otherwise.
    pub(crate) fn usual_first(&self) -> First {
        self.opponent.parse().map_or(First::User, First::against)
    }

    /// Whether the game is Nim, which alone has a take to set.
    pub(crate) fn is_nim(&self) -> bool {
        self.game.trim().is_empty() || self.game.parse() == Ok(Game::Nim)
    }

    pub(crate) fn rules(&self) -> Result<Rules, FieldError> {
        if self.is_nim() {
            let take = read_take(&self.take).map_err(wrong(Field::Take))?;
            return Ok(nim_core::Rules::new(self.ending, take).into());
        }
        let rules = Preset::rules_named(&self.game).map_err(wrong(Field::Game))?;
        Ok(if self.ending == Ending::Misere { rules.with_ending(self.ending) } else { rules })
    }

    pub(crate) fn setup(&self) -> Result<Setup, FieldError> {
        let user = Participant::named(&self.names[0], Kind::Human);
        let opponent = match self.opponent.parse() {
            Ok(computer @ Kind::Computer(_)) => computer.into(),
            _ => Participant::named(&self.names[1], Kind::Human),
        };
        Ok(Setup {
            rules: self.rules()?,
            start: self.board.parse().map_err(wrong(Field::Board))?,
            participants: [user, opponent],
            first: self.first,
        })
    }
}

/// Reads a take as the flags have it, or as any language's screens say it: "1 to 3", "1, 3 or 4".
fn read_take(typed: &str) -> Result<Take> {
    let numbers: Vec<u64> =
        typed.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let squeezed = |text: &str| text.to_lowercase().replace(' ', "");
    let says = |text: Text| Language::all().any(|one| squeezed(&one.say(&text)) == squeezed(typed));
    if !typed.contains(char::is_alphabetic) || numbers.is_empty() {
        return Ok(parse_take(typed)?);
    }
    Ok(match numbers[..] {
        [1, most] if says(text!("range", least = 1_u64, most)) => Take::at_most(most)?,
        [least, most] if says(text!("range", least, most)) => {
            Take::parse_amounts(&format!("{least}-{most}"))?
        }
        _ if says(Text::one_of(&numbers)) => Take::one_of(numbers)?,
        _ => parse_take(typed)?,
    })
}

fn wrong<E: Into<anyhow::Error>>(field: Field) -> impl Fn(E) -> FieldError {
    move |error| FieldError { field, cause: error.into() }
}
