//! Where a value comes from: the values that the moves reach, and the least one missing.

use std::collections::BTreeMap;
use std::iter;

use super::joined;

/// The most moves, and the most sizes of row, whose working is shown.
pub(super) const MOVES: usize = 48;
const SIZES: usize = 6;
/// The most parts of one move whose values are shown.
const PARTS: usize = 12;

/// What one move leaves, with the value of each of its parts.
pub(super) struct Reached {
    pub(super) left: String,
    pub(super) values: Vec<u64>,
}

/// The working for the rows in Nim under any take. Rows with too many moves to read are left out.
pub(super) fn of_nim(position: &nim_core::Position) -> Vec<String> {
    let rows = position.board().rows();
    let of_row = |size: u64| {
        let reach = |take: u64| {
            let value = position.analyze().value_of(size - take)?;
            Some(Reached { left: (size - take).to_string(), values: vec![value] })
        };
        let amounts = position.amounts(rows.iter().position(|&sticks| sticks == size)? + 1);
        let takes = iter::successors(amounts.above(0), |&take| amounts.above(take));
        let moves: Option<Vec<_>> = takes.take(MOVES + 1).map(reach).collect();
        Some(lines(&format!("a row of {size}"), &moves?))
    };
    sizes(rows).into_iter().filter_map(of_row).flatten().collect()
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
pub(super) fn lines(subject: &str, moves: &[Reached]) -> Vec<String> {
    if !(1..=MOVES).contains(&moves.len()) {
        return Vec::new();
    }
    let mut by_value: BTreeMap<u64, Vec<String>> = BTreeMap::new();
    for Reached { left, values } in moves {
        let words = match values[..] {
            [] | [_] => left.clone(),
            _ => format!("{left} ({})", joined(values.iter().take(PARTS), " xor ")),
        };
        by_value.entry(values.iter().fold(0, |sum, value| sum ^ value)).or_default().push(words);
    }
    let missing = (0..).take_while(|value| by_value.contains_key(value)).count();
    let heading =
        format!("The moves from {subject} reach these values, and the least missing is {missing}:");
    let item = |(value, left): (_, Vec<_>)| format!("  {value} by leaving {}", left.join(" or "));
    iter::once(heading).chain(by_value.into_iter().map(item)).collect()
}
