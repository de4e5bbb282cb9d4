//! Where a value comes from: the values that the moves reach, and the least one missing.

use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec, vec::Vec};
use core::iter;

use itertools::Itertools;

use super::block::Block;
use crate::{Position, list::SHOWN};

/// The most moves, and the most sizes of row, whose working is shown.
pub(super) const MOVES: usize = 48;
pub(super) const SIZES: usize = 6;

/// What one move leaves, with the value of each of its parts.
pub(super) struct Reached {
    pub(super) position: Position,
    pub(super) values: Vec<u64>,
}

/// The working for the values of the rows in Nim under any [`Take`](nim_core::Take), as
/// [`Analyzer::explain`](crate::Analyzer::explain) has it for the other games. Rows with too many
/// moves to read are left out.
pub fn nim_working(position: &nim_core::Position) -> Vec<Block> {
    let of_row = |size: u64| {
        let rows = position.board().rows();
        let row = rows.iter().position(|&sticks| sticks == size)? + 1;
        let reach = |take: u64| {
            let value = position.analyze().value_of(size - take)?;
            Some(Reached { position: Position::new([size - take]), values: vec![value] })
        };
        let amounts = position.amounts(row);
        let takes = iter::successors(amounts.above(0), |&take| amounts.above(take));
        let moves: Option<Vec<_>> = takes.take(MOVES + 1).map(reach).collect();
        Some(working(&format!("a row of {size}"), &moves?))
    };
    sizes(position.board().rows()).into_iter().filter_map(of_row).flatten().collect()
}

/// The different sizes among `rows`, or none if they are too many to read.
pub(super) fn sizes(rows: &[u64]) -> Vec<u64> {
    let mut sizes = Vec::new();
    for &row in rows {
        if !sizes.contains(&row) {
            sizes.push(row);
        }
        if sizes.len() > SIZES {
            return Vec::new();
        }
    }
    sizes
}

/// The working for `subject`, unless it has no `moves` or too many to read.
pub(super) fn working(subject: &str, moves: &[Reached]) -> Vec<Block> {
    if !(1..=MOVES).contains(&moves.len()) {
        return Vec::new();
    }
    let mut by_value: BTreeMap<u64, Vec<String>> = BTreeMap::new();
    for Reached { position, values } in moves {
        let words = match values[..] {
            [] | [_] => format!("{position}"),
            _ => format!("{position} ({})", values.iter().take(SHOWN).format(" xor ")),
        };
        by_value.entry(values.iter().fold(0, |sum, value| sum ^ value)).or_default().push(words);
    }
    let missing = (0..).take_while(|value| by_value.contains_key(value)).count();
    let heading =
        format!("The moves from {subject} reach these values, and the least missing is {missing}:");
    let item = |(value, left): (_, Vec<_>)| {
        Block::Item(format!("{value} by leaving {}", left.join(" or ")))
    };
    [Block::Text(heading)].into_iter().chain(by_value.into_iter().map(item)).collect()
}
