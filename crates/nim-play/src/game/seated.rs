//! A game with its two participants. A frontend calls [`SeatedGame::advance`], and supplies the
//! moves of people and bots.

use anyhow::{Context, Result, anyhow, bail};
use nim_core::{Fault, LimitError, Seat, player_fn};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

use super::computer;
use super::dice::Dice;
use super::limits::BoardLimits;
use super::players::{self, Kind, Participant, seated};
use super::position::{Move, Position, Turn};
use super::record::Record;

#[derive(Clone, Debug)]
pub struct SeatedGame {
    record: Record,
    /// The participants, by seat.
    participants: [Participant; 2],
    /// The source of the computers' choices.
    dice: Dice,
    /// Whether the user, who is in the first seat for now, is yet to choose a seat.
    is_undecided: bool,
}

/// What [`SeatedGame::advance`] did, or is waiting for.
#[derive(Debug)]
pub enum NextTurn {
    /// The user is to choose a seat, through [`SeatedGame::choose_seat`].
    Undecided,
    /// The game has this winner.
    Over(Seat),
    /// A person is to move, through [`SeatedGame::play`].
    Person,
    /// A computer has played this move.
    Played(Move),
    /// A bot is to move, through [`SeatedGame::play_bot_answer`].
    Bot,
}

/// Why a person lost.
#[derive(Debug)]
pub struct Defeat {
    pub loser: Seat,
    /// The last turn in which the loser threw the win away. Without one, they never had it.
    pub last_mistake: Option<Turn>,
}

impl SeatedGame {
    /// Goes on with `record`. The computers' choices come from `seed`.
    pub fn new(mut record: Record, participants: [Participant; 2], seed: u64) -> Self {
        // A finished game is only shown, so its record stays as it is.
        if record.winner().is_none() {
            record = record.with_players(participants.each_ref().map(ToString::to_string));
        }
        Self { record, participants, dice: Dice::new(seed, 0), is_undecided: false }
    }

    /// A new game, whose record notes the seed.
    pub fn begin(start: Position, participants: [Participant; 2], seed: u64) -> Result<Self> {
        Ok(Self::new(Record::new(start)?.with_seed(seed), participants, seed))
    }

    /// The same game, in which the user is yet to choose a seat.
    pub(super) fn undecided(self) -> Self {
        Self { is_undecided: true, ..self }
    }

    pub fn is_undecided(&self) -> bool {
        self.is_undecided
    }

    /// Gives `seat` to the user, if the choice is still open.
    pub fn choose_seat(&mut self, seat: Seat) {
        if self.is_undecided {
            let participants = seated(self.participants.clone(), seat);
            *self = Self::new(self.record.clone(), participants, self.seed());
        }
    }

    /// Gives the participants, who keep their seats and their kinds, these names.
    pub(crate) fn rename(&mut self, participants: [Participant; 2]) {
        self.record =
            self.record.clone().with_players(participants.each_ref().map(ToString::to_string));
        self.participants = participants;
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position()
    }

    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    /// The participants, by seat.
    pub fn participants(&self) -> &[Participant; 2] {
        &self.participants
    }

    pub fn kind(&self, seat: Seat) -> Kind {
        self.participants[seat.index()].kind
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.kind(seat) == Kind::Human
    }

    /// Plays a computer's move, or says what the game is waiting for.
    pub fn advance(&mut self) -> Result<NextTurn> {
        if let Some(winner) = self.record.winner() {
            return Ok(NextTurn::Over(winner));
        }
        if self.record.nim().is_some_and(|record| record.game().is_out_of_moves()) {
            bail!(LimitError::GameMoves);
        }
        Ok(match self.kind(self.record.to_move()) {
            _ if self.is_undecided => NextTurn::Undecided,
            Kind::Human => NextTurn::Person,
            Kind::Bot => NextTurn::Bot,
            Kind::Computer(builtin) => {
                let chosen = computer::choose(builtin.computer, &self.position(), &mut self.dice)?;
                self.record.play(&chosen)?;
                NextTurn::Played(chosen)
            }
        })
    }

    /// Plays a person's move, as [`Record::play`] does.
    pub fn play(&mut self, next: &Move) -> Result<()> {
        self.record.play(next)
    }

    /// Plays a move from the game's past, for either side. A computer draws its random choice as it
    /// did then, so that the game goes on as it would have.
    pub(crate) fn replay(&mut self, played: &Move) -> Result<()> {
        if let Kind::Computer(builtin) = self.kind(self.record.to_move()) {
            let _ = computer::choose(builtin.computer, &self.position(), &mut self.dice);
        }
        self.play(played)
    }

    /// Plays a bot's move. A fault or an illegal move is an error, and leaves the game as it was.
    pub fn play_bot_answer(&mut self, answer: Result<nim_core::Move, Fault>) -> Result<Move> {
        let Record::Nim(record) = &mut self.record else { bail!("a bot plays only Nim") };
        let game = record.game_mut();
        let played = game.step(player_fn(|_, _| answer.clone()), self.dice.rng());
        let board = || nim_text::brief(game.position().board());
        played.map(Move::Take).map_err(|error| anyhow!("on {}, {error}", board()))
    }

    /// Goes back to the previous turn of the person who is to move, or else of the one who moved
    /// last. Returns whether there was such a turn.
    pub fn undo(&mut self) -> bool {
        let next = self.record.to_move();
        let moves = match (self.is_person(next), self.is_person(next.other())) {
            (true, _) if self.record.winner().is_none() => 2,
            (_, true) => 1,
            (true, false) => 2,
            (false, false) => return false,
        };
        moves <= self.record.move_count() && (0..moves).all(|_| self.undo_one_move())
    }

    /// Takes back the last move. Returns whether there was one.
    pub(crate) fn undo_one_move(&mut self) -> bool {
        self.record.undo()
    }

    /// Whether `other` has the same participants in the same seats.
    pub(crate) fn has_the_seating_of(&self, other: &Self) -> bool {
        self.participants == other.participants && self.is_undecided == other.is_undecided
    }

    /// Whether a person has made any of the moves so far.
    pub(crate) fn has_a_person_moved(&self) -> bool {
        let mut movers = [Seat::First, Seat::Second].into_iter().take(self.record.move_count());
        movers.any(|seat| self.is_person(seat))
    }

    pub(crate) fn has_a_person_won(&self) -> bool {
        self.record.winner().is_some_and(|seat| self.is_person(seat))
    }

    /// The defeat, if the game is over and a person has lost it.
    pub fn defeat(&self) -> Option<Defeat> {
        let loser = self.record.winner().map(Seat::other).filter(|&seat| self.is_person(seat))?;
        let is_mistake = |turn: &Turn| turn.player() == loser && turn.missed_win().is_some();
        Some(Defeat { loser, last_mistake: self.record.turns().filter(is_mistake).last() })
    }
}

/// A game as the progress holds it. Version 1 of the progress has the record alone.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    record: Box<RawValue>,
    players: Option<[String; 2]>,
    dice: Option<Dice>,
    #[serde(default)]
    undecided: bool,
}

impl StoredGame {
    fn open(self) -> Result<SeatedGame> {
        let record = Record::parse(self.record.get(), BoardLimits::NONE)?;
        let start = record.start();
        start.rules().check_drawable(Some(start.first_board()))?;
        let labels = self.players.as_ref().map(|labels| labels.each_ref().map(String::as_str));
        let participants = players::recorded_or_stand_ins(labels.or(record.players()));
        if let Some(dice) = self.dice {
            return Ok(SeatedGame { record, participants, dice, is_undecided: self.undecided });
        }
        let mut game = SeatedGame::new(record.rewound(0), participants, record.seed().unwrap_or(0));
        for index in 0..record.move_count() {
            game.replay(&record.played(index).context("a move is missing")?)?;
        }
        Ok(game)
    }
}

impl Serialize for SeatedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.record.to_json().map_err(ser::Error::custom)?;
        let stored = StoredGame {
            record: RawValue::from_string(json).map_err(ser::Error::custom)?,
            players: Some(self.participants.each_ref().map(ToString::to_string)),
            dice: Some(self.dice.clone()),
            undecided: self.is_undecided,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SeatedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?.open().map_err(de::Error::custom)
    }
}
