//! Version 2 of a record: a game of one of Nim's relatives, whose moves are the boards that they leave.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use nim_core::{Board, Ending, RecordError};
use nim_relatives::Game;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::limits::BoardLimits;
use super::position::{Move, Position};
use super::rules::Rules;
use crate::text;
use crate::view::action::Spot;

pub(super) const VERSION: u64 = 2;
const MAX_MOVES: usize = 10_000;
const FIELDS: [&str; 6] = ["version", "rules", "board", "players", "seed", "moves"];

#[derive(Clone, Debug)]
pub struct RelativeRecord {
    /// The start, and the position after each move.
    pub(super) positions: Vec<Position>,
    pub(super) moves: Vec<Move>,
    pub(super) players: Option<[String; 2]>,
    pub(super) seed: Option<u64>,
    /// The fields of other programs, which are written out again.
    other_fields: BTreeMap<String, Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    rules: StoredRules,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    moves: Vec<StoredMove>,
    /// Serde cannot read raw values into a flattened field, so these are read in a second pass.
    #[serde(flatten, skip_deserializing)]
    other_fields: BTreeMap<String, Box<RawValue>>,
}

/// Anything unknown in the rules is an error, since it could change the game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRules {
    ending: Ending,
    game: String,
}

#[derive(Serialize, Deserialize)]
struct StoredMove {
    /// The move's number is given with any fault in its board, so the board is read later.
    to: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Spot>,
}

impl RelativeRecord {
    pub(super) fn new(start: Position) -> Self {
        let other_fields = BTreeMap::new();
        Self { positions: vec![start], moves: Vec::new(), players: None, seed: None, other_fields }
    }

    pub(super) fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Plays `next`, and keeps it as the game writes it, whichever way it was given.
    pub(super) fn play(&mut self, next: &Move) -> Result<()> {
        ensure!(self.moves.len() < MAX_MOVES, "the game is past the limit of {MAX_MOVES} moves");
        let left = self.position().after(next)?;
        let to = left.relative().context("that is a move of another game")?.rows().to_vec();
        let wanted = if let Move::Leave { at, .. } = next { *at } else { None };
        let at = self.position().relative().and_then(|before| before.first_pin_to_go(&to, wanted));
        self.moves.push(Move::Leave { to, at });
        self.positions.push(left);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> bool {
        self.moves.pop().and_then(|_| self.positions.pop()).is_some()
    }

    pub(super) fn from_json(json: &str, limits: BoardLimits) -> Result<Self> {
        let malformed = |error: serde_json::Error| {
            RecordError::Malformed(nim_text::excerpt(&error.to_string(), 200))
        };
        let stored: Stored = serde_json::from_str(json).map_err(malformed)?;
        let game: Game = stored.rules.game.parse()?;
        ensure!(game != Game::Nim, text!("not-a-record"));
        let start = Position::new(&Rules::named(game, stored.rules.ending), stored.board, limits)?;
        let mut record = Self { players: stored.players, seed: stored.seed, ..Self::new(start) };
        for (number, StoredMove { to, at }) in (1_usize..).zip(stored.moves) {
            let to = to.and_then(|to| serde_json::from_str(to.get()).ok());
            to.with_context(|| text!("record-needs-board-left"))
                .and_then(|to| record.play(&Move::Leave { to, at }))
                .map_err(|cause| text!("illegal-move", number).because(cause))?;
        }
        record.other_fields = serde_json::from_str(json).map_err(malformed)?;
        record.other_fields.retain(|name, _| !FIELDS.contains(&name.as_str()));
        Ok(record)
    }

    pub(super) fn to_json(&self) -> Result<String> {
        let start = &self.positions[0];
        let Some(game) = start.rules().game() else {
            bail!("a game under --rule is not saved, since a record cannot hold the rule");
        };
        let store = |played: &Move| match played {
            Move::Leave { to, at } => {
                StoredMove { to: serde_json::value::to_raw_value(to).ok(), at: *at }
            }
            Move::Take(_) => unreachable!("only a game of Nim has such a move"),
        };
        Ok(serde_json::to_string(&Stored {
            version: VERSION,
            rules: StoredRules { ending: start.rules().ending(), game: game.to_string() },
            board: start.board(),
            players: self.players.clone(),
            seed: self.seed,
            moves: self.moves.iter().map(store).collect(),
            other_fields: self.other_fields.clone(),
        })?)
    }
}
