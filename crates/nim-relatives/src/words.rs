//! Moves and patterns as they stand within a sentence.

use alloc::{format, string::String, vec::Vec};
use core::iter;

use crate::list::SHOWN;
use crate::{Game, Period};

pub(crate) fn period(Period { start, length }: Period) -> String {
    format!("The values repeat with period {length} from size {start} on.")
}

pub(crate) fn value_formula(game: Game) -> Option<String> {
    let formula = match game {
        Game::Nim | Game::Rook => "its size",
        Game::Lasker => "its size, but 3 and 4, 7 and 8, and so on change places",
        _ => return None,
    };
    Some(format!("A row's value is {formula}."))
}

/// A row that a move changes.
struct Change {
    row: usize,
    old: u64,
    new: u64,
}

/// The move of `game` that makes `to` of `from`, unless they differ in no way that a move could.
pub(crate) fn move_between(game: Game, from: &[u64], to: &[u64]) -> Option<String> {
    let rows = (1..).zip(iter::zip(from, to)).map(|(row, (&old, &new))| Change { row, old, new });
    let mut changes = rows.filter(|change| change.old != change.new).peekable();
    let &Change { row, old, new } = changes.peek()?;
    if new > old {
        return Some(format!("move {} from row {} to row {row}", new - old, row + 1));
    }
    if game == Game::Chomp {
        return Some(format!("bite square {} of row {row}", new + 1));
    }
    if to.len() > from.len() {
        let larger = to[row];
        return Some(match (old - new).checked_sub(larger)? {
            0 => format!("split row {row} into {new} and {larger}"),
            take => format!("take {take} from row {row} and split it into {new} and {larger}"),
        });
    }
    let take = |Change { row, old, new }| Some(format!("{} from row {row}", old.checked_sub(new)?));
    let mut takes: Vec<String> = changes.by_ref().take(SHOWN).map(take).collect::<Option<_>>()?;
    match changes.count() {
        0 => {}
        1 => takes.push("some from 1 more row".into()),
        more => takes.push(format!("some from {more} more rows")),
    }
    Some(format!("take {}", takes.join(" and ")))
}
