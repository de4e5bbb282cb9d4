//! The JSON of Nim's relatives. Nim's own is the core's.

use std::cell::Cell;
use std::io::{self, Write};
use std::num::NonZeroU64;

use nim_core::{Board, Ending};
use nim_relatives::{Answer, Game, Moves, Ruleset, Solver};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// The most winning moves that are listed.
pub const MAX_MOVES: usize = 100;

/// The field `rules`.
#[derive(Serialize)]
pub struct JsonRules {
    ending: Ending,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_take: Option<NonZeroU64>,
}

impl JsonRules {
    pub fn of(solver: &Solver<Ruleset>) -> Self {
        let game = solver.game().named();
        let rule = match solver.game() {
            Ruleset::Own { name, .. } => Some(name.clone()),
            Ruleset::Named(_) => None,
        };
        let last_take = game.and_then(Game::last_take);
        Self { ending: solver.ending(), game: game.map(|game| game.to_string()), rule, last_take }
    }
}

/// Items that are written as a list while they are found, since all might not fit in memory.
pub struct LazyList<I>(Cell<Option<I>>);

impl<I> LazyList<I> {
    pub fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for LazyList<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}

pub fn write_answer(
    out: &mut impl Write,
    rules: &impl Serialize,
    answer: &Answer,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Move {
        to: Board,
    }

    let mut json = serde_json::Serializer::new(&mut *out);
    let mut fields = json.serialize_map(None)?;
    fields.serialize_entry("board", answer.position().rows())?;
    fields.serialize_entry("rules", rules)?;
    fields.serialize_entry("outcome", &answer.outcome())?;
    fields.serialize_entry("values", &answer.row_values())?;
    fields.serialize_entry("nim_sum", &answer.value())?;
    let mut moves = answer.winning_moves().map(|left| Move { to: left.board() }).fuse();
    fields.serialize_entry("winning_moves", &LazyList::new(moves.by_ref().take(MAX_MOVES)))?;
    fields.serialize_entry("more", &moves.next().is_some())?;
    fields.end()?;
    writeln!(out)
}
