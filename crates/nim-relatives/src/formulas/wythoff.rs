//! Wythoff's game. The lost pair whose rows differ by d is floor(d·φ) and d more.
//!
//! Floating point cannot find that for large rows. Moving each term of a sum of Fibonacci numbers
//! to the next one does the work of multiplying by φ, and is exact.

use super::fibonacci::{NUMBERS, indices};

/// The lost pair with this difference, the smaller row first.
pub(crate) fn pair(difference: u64) -> [u128; 2] {
    let smaller = difference.checked_sub(1).map_or(0, |before| shifted_up(before) + 1);
    [smaller, smaller + u128::from(difference)]
}

/// The one row that makes a lost pair with `row`.
pub(crate) fn partner(row: u64) -> u128 {
    let is_smaller = indices(row).last().is_some_and(|index| index % 2 == 0);
    if is_smaller { shifted_up(row) } else { indices(row).map(|index| NUMBERS[index - 1]).sum() }
}

fn shifted_up(number: u64) -> u128 {
    indices(number).map(|index| NUMBERS[index + 1]).sum()
}

/// The lost pairs that are reached by taking from the first row, from the second and from both.
pub(crate) fn winning_moves(first: u64, second: u64) -> impl Iterator<Item = [u64; 2]> {
    let below = |row: u64, wanted: u128| (wanted < row.into()).then_some(wanted as u64);
    let smaller = first.min(second);
    let from_both = below(smaller, pair(first.abs_diff(second))[0]).map(|left| smaller - left);
    let moves = [
        below(first, partner(second)).map(|left| [left, second]),
        below(second, partner(first)).map(|left| [first, left]),
        from_both.map(|take| [first - take, second - take]),
    ];
    moves.into_iter().flatten()
}
