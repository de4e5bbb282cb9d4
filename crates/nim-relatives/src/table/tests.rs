//! A builder shares work between threads only in long tables, so these tests do it in short ones.

use alloc::vec::Vec;

use super::Table;
use super::marks::Lookup;
use super::mask::Mask;
use super::plain::{Plain, ROWS_AHEAD};
use super::row::Row;
use super::sparse::Sparse;
use super::splitting::Splitting;
use crate::code::Leaves;

const GAMES: [&str; 7] = ["0.6", "0.16", "0.007", "0.106", "0.376", "4.0454", "grundy"];
const START: usize = 4 * ROWS_AHEAD;
const END: usize = 16 * ROWS_AHEAD;
/// Every value of these games is below this, up to `END`.
const BOUND: usize = 1024;

/// A game's rules, its values as the definition gives them, and those from the last down to size 1.
fn by_definition(game: &str) -> (Splitting, Vec<u16>, Vec<u16>) {
    let rules = Table::new(game.parse().unwrap()).unwrap().rules;
    let mut values: Vec<u16> = Vec::new();
    for size in 0..END {
        let mut reached = [false; BOUND];
        reached[0] = rules.code.allows(size, Leaves::Nothing);
        for take in rules.code.takes(Leaves::OneRow).filter(|&take| take < size) {
            reached[usize::from(values[size - take])] = true;
        }
        for sticks in rules.code.takes(Leaves::TwoRows).filter_map(|take| size.checked_sub(take)) {
            for part in 1..=rules.largest_smaller_part(sticks as u64) as usize {
                reached[usize::from(values[part] ^ values[sticks - part])] = true;
            }
        }
        values.push(reached.iter().position(|reached| !reached).unwrap() as u16);
    }
    let reversed = values[1..].iter().rev().copied().collect();
    (rules, values, reversed)
}

#[test]
fn rows_that_are_searched_ahead_have_their_values() {
    for game in GAMES {
        let (rules, values, reversed) = by_definition(game);
        for lookup in [Lookup::OneValue, Lookup::Window] {
            let mut plain = Plain::new(rules.code.largest_take(), lookup);
            for size in START..END {
                let row = Row::after(&values[..size], rules, &reversed);
                if size.is_multiple_of(ROWS_AHEAD) {
                    plain.search_ahead(row, BOUND, &mut 0);
                }
                assert_eq!(plain.value(row, BOUND, &mut 0), Some(values[size]), "{game} at {size}");
            }
        }
    }
}

#[test]
fn no_wrong_guess_is_kept() {
    let (mut right, mut wrong) = (0, 0);
    for game in GAMES {
        let (rules, expected, reversed) = by_definition(game);
        let mut counts = [[0; 2]; BOUND];
        expected
            .iter()
            .zip(0..)
            .for_each(|(&value, size)| counts[usize::from(value)][size % 2] += 1);
        let mut values = expected[..START].to_vec();
        let mask = Mask::find(rules, &counts).unwrap();
        let mut sparse = Sparse::new(mask, Row::after(&values, rules, &reversed));
        while values.len() < END {
            values.push(sparse.value(Row::after(&values, rules, &reversed), &mut 0));
            let (start, count) = (values.len(), (END - values.len()).min(700));
            sparse.guess_and_check(&mut values, count, rules, &reversed, &mut 0);
            right += values.len() - start;
            wrong += usize::from(values.len() < start + count);
        }
        assert_eq!(values, expected, "{game}");
    }
    assert!(right > END && wrong > 100, "{right} guesses were right, and {wrong} wrong");
}
