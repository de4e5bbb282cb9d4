//! A start and its moves, in any game, and the reading of one from text that may be anything.

use anyhow::{Result, bail, ensure};
use nim_core::{Board, Ending, Game, RecordError, Seat};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::limits::BoardLimits;
use super::players::Labels;
use super::position::{Move, Position, Turn, seat_after};
use super::relative_record::{self, RelativeRecord};
use crate::language::Text;
use crate::text;

/// Unknown fields are kept, and can take a hundred times more memory than their text.
const MAX_BYTES_BESIDES_MOVES: usize = 1_000_000;

/// A game, finished or not. A game of Nim is written as version 1, and any other as version 2.
#[derive(Clone, Debug)]
pub enum Record {
    Nim(nim_core::Record),
    Relative(RelativeRecord),
}

/// What must be checked before a record is read in full. Damage is left for that reading to name.
#[derive(Default, Deserialize)]
struct RawRecord<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    board: Option<&'a RawValue>,
    #[serde(borrow)]
    moves: Option<&'a RawValue>,
}

impl Record {
    /// The most bytes of a record: room for the most moves at their largest.
    pub const MAX_BYTES: usize = 50_000_000;

    /// A game with no moves yet.
    pub fn new(start: Position) -> Result<Self> {
        Ok(match start.nim() {
            Some(start) => Self::Nim(nim_core::Record::new(Game::new(start.clone())?)),
            None => Self::Relative(RelativeRecord::new(start)),
        })
    }

    /// Reads a record of either version. A board past the `limits` is refused before it is solved.
    pub fn parse(json: &str, limits: BoardLimits) -> Result<Self> {
        let json = json.trim_start_matches('\u{feff}');
        let raw = raw_within_limits(json)?;
        let board = raw.board.and_then(|board| serde_json::from_str::<Board>(board.get()).ok());
        board.map_or(Ok(()), |board| limits.check(&board))?;
        if raw.version.is_some_and(|version| version.get().parse() == Ok(relative_record::VERSION))
        {
            return Ok(Self::Relative(RelativeRecord::from_json(json, limits)?));
        }
        match nim_core::Record::from_json(json) {
            Err(RecordError::UnknownVersion(version)) => {
                bail!(text!("record-is-newer", version))
            }
            record => Ok(Self::Nim(record?)),
        }
    }

    /// Refuses text that [`parse`](Self::parse) would find too large, so that whatever is saved
    /// opens again.
    pub fn check_byte_limits(json: &str) -> Result<()> {
        raw_within_limits(json).map(drop)
    }

    /// The cause for refusing text that is longer than [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn too_large() -> Text {
        text!("record-too-large", most = Self::MAX_BYTES)
    }

    /// The record as one line of JSON. A game under a rule of the user's cannot be written.
    pub fn to_json(&self) -> Result<String> {
        match self {
            Self::Nim(record) => Ok(record.to_json()),
            Self::Relative(record) => record.to_json(),
        }
    }

    /// The record as `nim-core` has it, if the game is Nim.
    pub fn nim(&self) -> Option<&nim_core::Record> {
        if let Self::Nim(record) = self { Some(record) } else { None }
    }

    /// The players' labels. They are any text that a file held.
    pub fn players(&self) -> Labels<'_> {
        match self {
            Self::Nim(record) => record.players(),
            Self::Relative(record) => Some(record.players.as_ref()?.each_ref().map(String::as_str)),
        }
    }

    pub(super) fn with_players(mut self, [first, second]: [String; 2]) -> Self {
        match self {
            Self::Nim(record) => return Self::Nim(record.with_players(first, second)),
            Self::Relative(ref mut record) => record.players = Some([first, second]),
        }
        self
    }

    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Nim(record) => record.seed(),
            Self::Relative(record) => record.seed,
        }
    }

    pub(super) fn with_seed(mut self, seed: u64) -> Self {
        match self {
            Self::Nim(record) => return Self::Nim(record.with_seed(seed)),
            Self::Relative(ref mut record) => record.seed = Some(seed),
        }
        self
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        match self {
            Self::Nim(record) => record.game().start().clone().into(),
            Self::Relative(record) => record.positions[0].clone(),
        }
    }

    /// The position now.
    pub fn position(&self) -> Position {
        match self {
            Self::Nim(record) => {
                Position::of_nim(record.game().start().board(), record.game().position())
            }
            Self::Relative(record) => record.position().clone(),
        }
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::Nim(record) => record.game().moves().len(),
            Self::Relative(record) => record.moves.len(),
        }
    }

    /// The move with this index, from 0.
    pub fn played(&self, index: usize) -> Option<Move> {
        match self {
            Self::Nim(record) => record.game().moves().get(index).copied().map(Move::Take),
            Self::Relative(record) => record.moves.get(index).cloned(),
        }
    }

    /// The position before the move with this index, or past the last move the position now.
    pub(crate) fn position_before(&self, index: usize) -> Position {
        match self {
            Self::Nim(_) => self.rewound(index).position(),
            Self::Relative(record) => record.positions[index.min(self.move_count())].clone(),
        }
    }

    /// The moves so far, each with the position that it was played in.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        (0..self.move_count()).scan(self.start(), move |position, index| {
            let played = self.played(index)?;
            let left = match self {
                Self::Nim(_) => position.after(&played).ok()?,
                Self::Relative(record) => record.positions[index + 1].clone(),
            };
            Some(Turn { number: index + 1, position: std::mem::replace(position, left), played })
        })
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Seat {
        seat_after(self.move_count())
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Seat> {
        match self {
            Self::Nim(record) => record.game().winner(),
            Self::Relative(record) => record.position().is_over().then(|| {
                let is_normal = record.position().rules().ending() == Ending::Normal;
                if is_normal { self.to_move().other() } else { self.to_move() }
            }),
        }
    }

    /// Plays `next`. An illegal move leaves the game as it was, and in Nim is reported as a
    /// [`nim_core::IllegalMove`].
    pub fn play(&mut self, next: &Move) -> Result<()> {
        match (self, next) {
            (Self::Nim(record), Move::Take(next)) => Ok(record.game_mut().play(*next)?),
            (Self::Nim(_), _) => bail!("that is a move of another game"),
            (Self::Relative(record), _) => record.play(next),
        }
    }

    /// Takes back the last move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        match self {
            Self::Nim(record) => record.game_mut().undo().is_some(),
            Self::Relative(record) => record.undo(),
        }
    }

    /// The game as it stood after its first `moves` moves.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.move_count() > moves {
            earlier.undo();
        }
        earlier
    }
}

fn raw_within_limits(json: &str) -> Result<RawRecord<'_>> {
    ensure!(json.len() <= Record::MAX_BYTES, Record::too_large());
    let raw = match serde_json::from_str::<RawRecord>(json) {
        Ok(raw) => raw,
        Err(error) if error.is_data() => RawRecord::default(),
        // The full reading names the damage in broken JSON, and keeps none of it.
        Err(_) => return Ok(RawRecord::default()),
    };
    ensure!(
        json.len() - raw.moves.map_or(0, |moves| moves.get().len()) <= MAX_BYTES_BESIDES_MOVES,
        text!("record-extras-too-large", most = MAX_BYTES_BESIDES_MOVES)
    );
    Ok(raw)
}
