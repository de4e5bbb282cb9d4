//! Each game's theory, applied to one board. `to` is what the first winning move leaves, if any.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::iter;

use itertools::Itertools;

use super::block::{Block, Block::Text};
use crate::formulas::{moore, wythoff};

/// The most rows that the table of Moore's Nim lists.
const TABLE_ROWS: usize = 50;

/// The table of `values`, and what their nim-sum means.
pub(super) fn nim_sum(rows: &[u64], values: Vec<u64>, changed_row: Option<usize>) -> Vec<Block> {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let conclusion = match changed_row {
        None => {
            "The nim-sum is 0. Any move changes it, and the opponent can make it 0 again.".into()
        }
        Some(index) => format!(
            "The nim-sum is {sum}, not 0. A winning move makes it 0: in place of row {} it can \
             leave the value {value} xor {sum} = {}.",
            index + 1,
            values[index] ^ sum,
            value = values[index],
        ),
    };
    vec![Block::NimSum { sticks: rows.into(), values, nim_sum: sum }, Text(conclusion)]
}

pub(super) fn staircase(rows: &[u64], to: Option<&[u64]>) -> Vec<Block> {
    let theory = "Only rows 1, 3, 5 and so on count, each with its size as its value. What a \
                  player moves into one of them, the opponent can move on out of it.";
    let values = (1..).zip(rows).map(|(row, sticks)| sticks * (row % 2)).collect();
    let changed = to.and_then(|to| (0..rows.len()).step_by(2).find(|&at| rows[at] != to[at]));
    iter::once(Text(theory.into())).chain(nim_sum(rows, values, changed)).collect()
}

pub(super) fn wythoff(rows: &[u64]) -> Vec<Block> {
    let difference = rows[0].abs_diff(rows[1]);
    let [smaller, larger] = wythoff::pair(difference);
    let pair = |[a, b]: [u64; 2]| {
        format!(" Where d is {}, the pair is {} and {}.", a.abs_diff(b), a.min(b), a.max(b))
    };
    let conclusion = match wythoff::winning_moves(rows[0], rows[1]).map(pair).dedup().join("") {
        pairs if pairs.is_empty() => format!(
            "Here d is {difference}, so the pair is {smaller} and {larger}. This board is that \
             pair, and no move leads from one lost pair to another."
        ),
        pairs => format!(
            "Here d is {difference}, and the smaller row is not {smaller}, so the board is won. A \
             winning move leaves a lost pair.{pairs}"
        ),
    };
    let theory = "For each difference d between the rows there is one lost pair. Its smaller row \
                  is d times the golden ratio, 1.618..., rounded down.";
    vec![Text(theory.into()), Text(conclusion)]
}

pub(super) fn fibonacci(terms: &[u64], largest_take: u64, is_won: bool) -> Vec<Block> {
    let conclusion = if is_won {
        "so it can take the smallest term. That leaves the next term out of the opponent's reach"
    } else {
        "so it cannot take the smallest term. After any take, the opponent can"
    };
    vec![Text(format!(
        "Write the pile as a sum of Fibonacci numbers, each time with the largest that fits: {}. \
         This move may take up to {largest_take}, {conclusion}.",
        terms.iter().format(" + ")
    ))]
}

pub(super) fn moore(rows: &[u64], most_rows: u64, to: Option<&[u64]>) -> Vec<Block> {
    let divisor = u128::from(most_rows) + 1;
    let theory = format!(
        "A board is lost when the number of 1s in each binary column is a multiple of {divisor}."
    );
    let counts = moore::column_counts(rows);
    let conclusion = match to {
        None => "No column has a remainder, and any move leaves one in some column.".into(),
        Some(to) => {
            let mut after = moore::column_counts(to);
            after.resize(counts.len(), 0);
            format!(
                "Some column has a remainder. A winning move leaves none: it can bring the \
                 numbers of 1s to {}.",
                after.iter().rev().format(" ")
            )
        }
    };
    vec![Text(theory), column_table(rows, &counts, divisor), Text(conclusion)]
}

/// The rows in binary above the columns' counts or, as the narrow table, the counts alone.
fn column_table(rows: &[u64], counts: &[u64], divisor: u128) -> Block {
    let places = || (0..counts.len()).rev();
    let remainder = |place: usize| (u128::from(counts[place]) % divisor) as u64;

    let mut narrow = vec![["column", "1s", "remainder"].map(String::from).to_vec()];
    for place in places() {
        let cells = [1 << place, counts[place], remainder(place)];
        narrow.push(cells.map(|cell| cell.to_string()).into());
    }
    if rows.len() > TABLE_ROWS {
        return Block::Table { lines: narrow.clone(), narrow };
    }

    let line = |name: &str, sticks: &str, cell: &dyn Fn(usize) -> u64| -> Vec<String> {
        let cells = places().map(|place| cell(place).to_string());
        [name.into(), sticks.into()].into_iter().chain(cells).collect()
    };
    let mut lines = vec![line("row", "sticks", &|place| 1 << place)];
    for (row, sticks) in (1_u64..).zip(rows) {
        lines.push(line(&row.to_string(), &sticks.to_string(), &|place| sticks >> place & 1));
    }
    lines.push(line("1s", "", &|place| counts[place]));
    lines.push(line("remainder", "", &remainder));
    Block::Table { lines, narrow }
}
