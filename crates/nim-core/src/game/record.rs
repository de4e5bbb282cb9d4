use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use thiserror::Error;

use crate::{Board, Game, IllegalMove, LimitError, Move, Position, Rules, text};

const VERSION: u64 = 1;

/// A game, finished or not, in the form that is saved. Loading one checks every move again.
///
/// A record stores moves, so it does not depend on any generator. Unknown top-level fields are
/// kept, and written out again.
///
/// ```
/// use nim_core::{Game, Position, Record, Rules};
///
/// let mut game = Game::new(Position::new("1,3,5".parse()?, Rules::default())?)?;
/// game.play("3 3".parse()?)?;
/// let record = Record::new(game).with_players("human", "smart").with_seed(7);
/// assert_eq!(Record::from_json(&record.to_json())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Record {
    game: Game,
    players: Option<[String; 2]>,
    seed: Option<u64>,
    other_fields: Map<String, Value>,
}

impl Record {
    /// A record of `game`, with no players or seed named.
    pub fn new(game: Game) -> Self {
        Self { game, players: None, seed: None, other_fields: Map::new() }
    }

    /// Names the players, in turn order. The labels are free text.
    #[must_use]
    pub fn with_players(self, first: impl Into<String>, second: impl Into<String>) -> Self {
        Self { players: Some([first.into(), second.into()]), ..self }
    }

    /// Notes the seed, for information.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The players' labels. A label is any text that a file held, so escape it for a terminal.
    pub fn players(&self) -> Option<[&str; 2]> {
        self.players.as_ref().map(|[first, second]| [first.as_str(), second.as_str()])
    }

    /// The seed, if one was noted.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record holds nothing that JSON cannot")
    }

    /// Reads a record and replays its moves.
    ///
    /// Unknown fields can take a hundred times more memory than their text, so limit the length of
    /// a text that you do not trust.
    ///
    /// # Errors
    ///
    /// If the text is no record, has an unknown version, passes a limit or holds an illegal move.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }

        let json = json.trim_start_matches('\u{feff}');
        if !json.trim_start().starts_with('{') {
            return Err(RecordError::Malformed("it does not begin with {".into()));
        }
        // The version comes first, since another version may give the rest another shape.
        check_version(parse::<Header>(json)?.version)?;
        parse::<Stored>(json)?.try_into()
    }
}

/// Why a record cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text ends inside the record.
    #[error("the record is cut short")]
    CutShort,
    /// The text is not JSON of the right shape. The reason has its control characters escaped.
    #[error("not a game record: {0}")]
    Malformed(String),
    /// This release does not know that version of the format.
    #[error("unknown record version {0}: this release reads version {VERSION}")]
    UnknownVersion(u64),
    /// The board is past a limit.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The first move that is not legal.
    #[error("move {number} is illegal: {cause}")]
    #[non_exhaustive]
    BadMove {
        /// The move's number, from 1.
        number: usize,
        /// What is wrong with the move.
        cause: IllegalMove,
    },
}

fn check_version(version: u64) -> Result<(), RecordError> {
    if version == VERSION { Ok(()) } else { Err(RecordError::UnknownVersion(version)) }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, RecordError> {
    serde_json::from_str(json).map_err(|error| {
        if error.is_eof() {
            return RecordError::CutShort;
        }
        // The reason may quote the file at any length.
        let reason = text::shorten(&error.to_string(), 200).replace('"', "`");
        RecordError::Malformed(reason.escape_debug().to_string())
    })
}

/// Version 1 of the format, not yet checked.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    rules: Rules,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    moves: Vec<StoredMove>,
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

/// A move in a record. Unlike a `Move` it may take 0, so that the error can give its number.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a move with a row and a take")]
struct StoredMove {
    row: usize,
    take: u64,
}

impl From<Record> for Stored {
    fn from(Record { game, players, seed, other_fields }: Record) -> Self {
        let store = |played: &Move| StoredMove { row: played.row(), take: played.take() };
        let rules = game.start().rules().clone();
        let board = game.start().board().clone();
        let moves = game.moves().iter().map(store).collect();
        Self { version: VERSION, rules, board, players, seed, moves, other_fields }
    }
}

impl TryFrom<Stored> for Record {
    type Error = RecordError;

    fn try_from(stored: Stored) -> Result<Self, RecordError> {
        let Stored { version, rules, board, players, seed, moves, other_fields } = stored;
        check_version(version)?;
        let mut game = Game::new(Position::new(board, rules)?)?;
        for (number, StoredMove { row, take }) in (1..).zip(moves) {
            Move::new(row, take)
                .and_then(|next| game.play(next))
                .map_err(|cause| RecordError::BadMove { number, cause })?;
        }
        Ok(Self { game, players, seed, other_fields })
    }
}
