//! Who plays: a [`Participant`] is a [`Kind`] of player, perhaps with a name.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use nim_core::{Computer, ParseError, Seat};

use crate::text;
use crate::view::scene::Character;

pub(crate) const MAX_NAME_CHARS: usize = 40;

/// A computer player, which keeps the name of its level if it was given by that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Builtin {
    pub computer: Computer,
    level: Option<&'static str>,
}

impl From<Computer> for Builtin {
    fn from(computer: Computer) -> Self {
        Self { computer, level: None }
    }
}

impl FromStr for Builtin {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut names = Computer::LEVELS.into_iter().map(|(name, _)| name);
        let level = names.find(|name| name.eq_ignore_ascii_case(text.trim()));
        Ok(Self { computer: text.parse()?, level })
    }
}

impl fmt::Display for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level {
            Some(level) => f.write_str(level),
            None => self.computer.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Human,
    /// Another program, which the frontend runs.
    Bot,
    Computer(Builtin),
}

impl Kind {
    /// Whether this is the computer that never slips.
    pub(crate) fn is_expert(self) -> bool {
        matches!(self, Self::Computer(Builtin { computer: Computer::Expert, .. }))
    }

    /// Whether this is a computer that wins every game that can be won.
    pub(crate) fn is_perfect(self) -> bool {
        matches!(self, Self::Computer(Builtin { computer: Computer::Expert | Computer::Smart, .. }))
    }

    /// The character that plays like this, if one does.
    pub(crate) fn character(self) -> Option<Character> {
        let Self::Computer(builtin) = self else { return None };
        let index = Computer::LEVELS.iter().position(|(_, level)| *level == builtin.computer)?;
        Some(Character::ALL[index])
    }

    /// The next stronger of the computer's levels, if this is a level that has one.
    pub(crate) fn next_level(self) -> Option<Self> {
        Computer::LEVELS.get(self.character()? as usize + 1)?.0.parse().ok()
    }
}

impl FromStr for Kind {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "bot" => Ok(Self::Bot),
            _ => text.parse().map(Self::Computer).map_err(|error| match error {
                ParseError::UnknownPlayer(name) => {
                    text!("not-a-player", typed = nim_text::quoted(&name)).into()
                }
                error => error.into(),
            }),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Bot => f.write_str("bot"),
            Self::Computer(computer) => computer.fmt(f),
        }
    }
}

/// Whoever has a seat. A record labels them `human`, or with a name `Ada (human)`.
///
/// The name is part of the label because a record may hold other programs' fields, of any name.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub name: Option<String>,
    pub kind: Kind,
}

impl Participant {
    /// A blank name is no name.
    pub fn named(name: &str, kind: Kind) -> Self {
        Self { name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()), kind }
    }

    /// The participant's name, escaped, or else "Player 1" or "Player 2".
    pub fn name_or(&self, seat: Seat) -> String {
        match self.name.as_deref() {
            None => format!("Player {seat}"),
            Some(name) => {
                seat_number(name).map_or_else(|| shown_name(name), |n| format!("Player {n}"))
            }
        }
    }
}

impl From<Kind> for Participant {
    fn from(kind: Kind) -> Self {
        Self { name: None, kind }
    }
}

impl FromStr for Participant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.strip_suffix(')').and_then(|text| text.rsplit_once(" (")) {
            Some((name, kind)) => Ok(Self { name: Some(name.into()), kind: kind.parse()? }),
            None => text.parse::<Kind>().map(Self::from),
        }
    }
}

impl fmt::Display for Participant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name} ({})", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

/// A player's name, escaped and cut to a length that fits a line.
pub fn shown_name(name: &str) -> String {
    nim_text::excerpt(name, MAX_NAME_CHARS)
}

/// The number that `name` is, if it only tells a player by the seat in which they began.
pub(crate) fn seat_number(name: &str) -> Option<u64> {
    name.parse().ok().filter(|number| (1..=2).contains(number))
}

/// Puts the first of a pair in `seat`, and the second in the other. Doing so again undoes it.
pub fn seated<T>([one, other]: [T; 2], seat: Seat) -> [T; 2] {
    if seat == Seat::First { [one, other] } else { [other, one] }
}

/// The seat of the only person, if there is just one.
pub(crate) fn lone_person(participants: &[Participant; 2]) -> Option<Seat> {
    match participants.each_ref().map(|one| one.kind == Kind::Human) {
        [true, false] => Some(Seat::First),
        [false, true] => Some(Seat::Second),
        _ => None,
    }
}

/// A record's labels for its players, by seat, if it has any.
pub type Labels<'a> = Option<[&'a str; 2]>;

/// The participants that a record's labels name, by seat.
pub fn recorded(labels: Labels) -> Result<[Participant; 2]> {
    let [first, second] = labels.context("it names no players")?;
    Ok([first.parse()?, second.parse()?])
}

/// A record's participants, made playable without any program by [`stand_ins`].
pub(crate) fn recorded_or_stand_ins(labels: Labels) -> [Participant; 2] {
    stand_ins(labels, recorded(labels).ok())
}

/// The `known` participants with people in place of bots, or else people named by the labels.
pub fn stand_ins(labels: Labels, known: Option<[Participant; 2]>) -> [Participant; 2] {
    let person = |name: Option<&str>| Participant { name: name.map(Into::into), kind: Kind::Human };
    match known {
        Some(known) => known.map(|one| match one.kind {
            Kind::Bot => person(one.name.as_deref().or(Some("bot"))),
            _ => one,
        }),
        None => [0, 1].map(|index| person(labels.map(|labels| labels[index]))),
    }
}

/// A resumed game's participants, by seat, and the user's seat. `opponent` replaces the record's.
/// Where the record does not tell them apart, the user is player 1.
pub fn resumed(labels: Labels, opponent: Option<Kind>) -> Result<([Participant; 2], Seat)> {
    let mut participants = match (recorded(labels), opponent) {
        (Err(_), Some(opponent)) => [Kind::Human.into(), opponent.into()],
        (participants, _) => participants?,
    };
    let user = lone_person(&participants).unwrap_or(Seat::First);
    let other = &mut participants[user.other().index()];
    if let Some(opponent) = opponent.filter(|&opponent| opponent != other.kind) {
        *other = opponent.into();
    }
    Ok((participants, user))
}

/// The participants when these `kinds` resume a game. A seat that keeps its kind keeps its name.
pub fn resumed_by(labels: Labels, kinds: [Kind; 2]) -> [Participant; 2] {
    let mut participants = kinds.map(Participant::from);
    for (one, recorded) in participants.iter_mut().zip(recorded(labels).into_iter().flatten()) {
        one.name = recorded.name.filter(|_| recorded.kind == one.kind);
    }
    participants
}

pub fn parse_names(text: &str) -> Result<[String; 2]> {
    let names = parse_optional_names(text)?;
    ensure!(names.iter().all(|name| !name.is_empty()), text!("needs-two-names"));
    Ok(names)
}

/// Two names, either of which may be empty.
pub(crate) fn parse_optional_names(text: &str) -> Result<[String; 2]> {
    let names: Vec<&str> = text.split(',').map(str::trim).collect();
    let &[first, second] = &names[..] else { bail!(text!("needs-two-names")) };
    let fit = names.iter().all(|name| name.chars().count() <= MAX_NAME_CHARS);
    ensure!(fit, text!("name-too-long", most = MAX_NAME_CHARS));
    Ok([first.into(), second.into()])
}

pub fn parse_pair(text: &str) -> Result<[Kind; 2]> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [first, second] => Ok([first.parse()?, second.parse()?]),
        _ => bail!(text!("needs-two-players")),
    }
}
