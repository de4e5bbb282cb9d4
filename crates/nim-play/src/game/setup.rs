//! What is decided before a game: who plays, who starts, and on which board.

use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use nim_core::{Board, Computer, Outcome, ParseError, Seat};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::limits::BoardLimits;
use super::players::{self, Kind, Participant};
use super::position::Position;
use super::random_board;
use super::rules::Rules;
use super::seated::SeatedGame;
use crate::text;

pub const DEFAULT_BOARD: &str = "1,3,5,7";

/// A game as flags or a link give it. What they leave out has its default.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub rules: Rules,
    /// Without a board, Nim is played on the [`DEFAULT_BOARD`] and any other game on a random one.
    pub board: Option<Start>,
    /// Whom the user plays. The default is `smart`.
    pub opponent: Option<Kind>,
    pub first: Option<First>,
    /// Both players in turn order, in place of `opponent` and `first`.
    pub players: Option<[Kind; 2]>,
    /// The user's name and the opponent's, or the names of the `players`. Either may be empty.
    pub names: [String; 2],
}

impl GameOptions {
    pub fn setup(self) -> Setup {
        let opponent = self.opponent.unwrap_or(Kind::Computer(Computer::Smart.into()));
        let kinds = self.players.unwrap_or([Kind::Human, opponent]);
        let default_start = match self.rules {
            Rules::Nim(_) => DEFAULT_BOARD.parse().expect("the default is a board"),
            Rules::Relative(..) => Start::RandomRows,
        };
        Setup {
            start: self.board.unwrap_or(default_start),
            rules: self.rules,
            participants: [0, 1].map(|index| Participant::named(&self.names[index], kinds[index])),
            first: self.first.unwrap_or(First::User),
        }
    }
}

/// A game that is yet to begin.
#[derive(Clone, Debug)]
pub struct Setup {
    pub start: Start,
    pub rules: Rules,
    /// The user and the opponent.
    pub participants: [Participant; 2],
    pub first: First,
}

impl Setup {
    /// The game that `seed` gives.
    pub fn begin(self, seed: u64, limits: BoardLimits) -> Result<SeatedGame> {
        self.draw(limits, &mut Self::dice_of(seed), |_| seed)
    }

    /// The source of a game's toss and board. A stream of its own keeps those from changing the
    /// players' choices.
    pub(crate) fn dice_of(seed: u64) -> Dice {
        Dice::new(seed, 2)
    }

    /// The seat that the opponent will get from `dice`.
    pub(crate) fn opponent_seat(&self, dice: &Dice) -> Seat {
        self.first.user_seat(&mut dice.clone()).other()
    }

    /// Refuses a game that no screen can draw, before any time is spent on solving it.
    pub fn check_drawable(&self) -> Result<()> {
        let board = if let Start::Given(board) = &self.start { Some(board) } else { None };
        self.rules.check_drawable(board)
    }

    /// Draws the toss and the board from `dice`, and then asks `seed` for the players' seed.
    pub(crate) fn draw(
        self,
        limits: BoardLimits,
        dice: &mut Dice,
        seed: impl FnOnce(&mut Dice) -> u64,
    ) -> Result<SeatedGame> {
        self.rules.check_participants(&self.participants)?;
        let participants = players::seated(self.participants, self.first.user_seat(dice));
        // A lone person can win a random board. With the choice of seat, either seat may be right.
        let favoured = players::lone_person(&participants).filter(|_| self.first != First::Choose);
        let is_won = favoured.map_or_else(|| dice.toss(), |seat| seat == Seat::First);
        let outcome = if is_won { Outcome::Win } else { Outcome::Loss };
        let start = match self.start {
            Start::Given(board) => Position::new(&self.rules, board, limits)?,
            Start::RandomRows => random_board::rows(&self.rules, outcome, limits, dice)?,
            Start::RandomPile => random_board::pile(&self.rules, outcome, limits, dice)?,
        };
        let game = SeatedGame::begin(playable(start)?, participants, seed(dice))?;
        Ok(if self.first == First::Choose { game.undecided() } else { game })
    }
}

/// What a screen adds to the rules of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// Whether the hints, the coach, the review and all verdicts on moves are withheld.
    pub no_help: bool,
    /// The seat of a person who is elsewhere, and whose moves come in links.
    pub friend: Option<Seat>,
    /// Which of the friends' games this is. Links from before version 0.2 do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
}

/// A run of games between two friends who play by links.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub id: u32,
    /// How many games came before this one.
    pub round: u32,
    /// The seat, in this game, of the friend who began the series.
    pub host: Seat,
}

impl Terms {
    /// Whether a friend who is elsewhere is to move in `game`.
    pub fn is_friends_turn(self, game: &SeatedGame) -> bool {
        self.friend == Some(game.record().to_move())
    }

    /// The terms once the first player has gone to `seat`, and the other to the other.
    pub fn reseated(self, seat: Seat) -> Self {
        let moved = |old: Seat| if seat == Seat::First { old } else { old.other() };
        let series = self.series.map(|series| Series { host: moved(series.host), ..series });
        Self { friend: self.friend.map(moved), series, ..self }
    }
}

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    User,
    Computer,
    Toss,
    /// The user sees the board, and then chooses.
    Choose,
}

impl First {
    /// The user's seat, or the seat that they have until they choose.
    pub(crate) fn user_seat(self, dice: &mut Dice) -> Seat {
        let is_second = self == Self::Computer || self == Self::Toss && !dice.toss();
        if is_second { Seat::Second } else { Seat::First }
    }

    /// How a new game is offered against `opponent`. Only the right seat can beat the expert.
    pub(crate) fn against(opponent: Kind) -> Self {
        if opponent.is_expert() { Self::Choose } else { Self::User }
    }
}

impl FromStr for First {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "u" | "user" => Ok(Self::User),
            "c" | "computer" => Ok(Self::Computer),
            "toss" => Ok(Self::Toss),
            "choose" => Ok(Self::Choose),
            _ => bail!(text!("not-a-starter", typed = nim_text::quoted(text))),
        }
    }
}

/// The board that a game starts on.
#[derive(Clone, Debug)]
pub enum Start {
    Given(Board),
    /// Several rows of Nim, or a board that suits another game.
    RandomRows,
    RandomPile,
}

impl FromStr for Start {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::RandomRows),
            "random pile" => Ok(Self::RandomPile),
            _ => text.parse().map(Self::Given),
        }
    }
}

/// Refuses a start that has no move.
pub fn playable(start: Position) -> Result<Position> {
    ensure!(!start.is_over(), text!("no-move-possible", board = &start.board()));
    Ok(start)
}
