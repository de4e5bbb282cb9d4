//! Hints for Nim, and why a move loses, in the words of the lesson that covers the position.

use nim_core::{Ending, Move, Position, Take};

use crate::language::Text;
use crate::text;
use crate::view::board::Piece;

/// How many of the smallest traps a hint gives, as the start of a pattern.
const TRAPS_IN_A_HINT: usize = 3;

/// The simplest idea that wins a position.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    Traps,
    EqualRows,
    Partners,
    OddSingles,
    /// Several rows with a limited take, where each counts as its value. No lesson of Nim teaches that.
    Values,
}

fn idea(position: &Position) -> Idea {
    match position.board().rows() {
        [_] => Idea::Traps,
        _ if *position.rules().take() != Take::Any => Idea::Values,
        _ if is_misere_ending(position) => Idea::OddSingles,
        _ if rows_left(position).len() <= 2 => Idea::EqualRows,
        _ => Idea::Partners,
    }
}

/// Whether a misère game has come to where the count of single sticks decides it.
pub fn is_misere_ending(position: &Position) -> bool {
    position.analyze().is_misere_exception() || position.analyze().borders_misere_exception()
}

/// Whether a mistake in this position is explained by its bundles.
pub fn speaks_of_bundles(position: &Position) -> bool {
    idea(position) == Idea::Partners
}

/// Whether this position is explained by what its rows count as.
pub fn speaks_of_values(position: &Position) -> bool {
    idea(position) == Idea::Values
}

/// The number of the lesson that teaches how to win this position.
pub fn lesson_for(position: &Position) -> Option<usize> {
    let spare = position.analyze().nim_sum();
    match idea(position) {
        Idea::Traps => {
            let is_bounded = matches!(position.rules().take(), Take::Max(_));
            (is_bounded && position.rules().ending() == Ending::Normal).then_some(1)
        }
        Idea::EqualRows => Some(2),
        Idea::Partners if position.board().rows().iter().any(|&row| row >= 8) => Some(5),
        Idea::Partners if position.board().rows().iter().any(|row| row & spare == spare) => Some(3),
        Idea::Partners => Some(4),
        Idea::OddSingles => Some(6),
        Idea::Values => None,
    }
}

/// The first hint, which gives no move away.
pub fn what_to_look_for(position: &Position, piece: Piece) -> Text {
    match idea(position) {
        Idea::Traps if can_end_and_win(position) => text!("hint-win-now"),
        Idea::Traps => {
            let traps = position.analyze().losing_sizes().filter(|&size| size > 0);
            let smaller = traps.take_while(|&size| u128::from(size) < position.board().sticks());
            let first: Vec<u64> = smaller.take(TRAPS_IN_A_HINT).collect();
            let count = first.last().copied().unwrap_or(0);
            text!("hint-traps", amounts = Text::one_of(&first), count, piece)
        }
        Idea::EqualRows if rows_left(position).len() == 1 => text!("hint-win-now"),
        Idea::EqualRows => text!("hint-equal-rows"),
        Idea::Partners => text!("hint-bundles"),
        Idea::OddSingles => text!("hint-singles"),
        Idea::Values => {
            text!("hint-values", values = values(position), near_end = is_misere_ending(position))
        }
    }
}

/// The second hint, which names the `row` of a winning move.
pub fn which_row(position: &Position, row: usize) -> Text {
    match lesson_for(position) {
        Some(4 | 5) => text!("hint-row-by-method", row),
        _ => text!("hint-row", row),
    }
}

/// Why a move in a won `position` loses, given what it has `left`.
pub fn why_wrong(position: &Position, left: &Position, piece: Piece) -> Text {
    if can_end_and_win(left) {
        return match left.rules().take().can_leave_sticks() {
            true => text!("wrong-gives-last-move"),
            false => text!("wrong-gives-last-piece", piece),
        };
    }
    match (idea(position), idea(left), &rows_left(left)[..]) {
        (Idea::Traps, _, &[pile]) => {
            let answer = left.analyze().winning_move().map_or(0, Move::take);
            text!("wrong-pile", left = pile, count = pile - answer, piece)
        }
        (Idea::Values, ..) => text!("wrong-values", values = values(left)),
        (_, Idea::OddSingles, rows) if left.analyze().is_misere_exception() => {
            text!("wrong-even-singles", count = rows.len())
        }
        (_, Idea::OddSingles, _) => text!("wrong-one-long-row"),
        (Idea::EqualRows, _, &[one, other]) => text!("wrong-unequal-rows", one, other),
        _ => text!("wrong-spares", spares = spares(left.analyze().nim_sum())),
    }
}

/// Why whoever has to move on the lost board that has been `left` cannot win.
pub fn why_lost(left: &Position, piece: Piece) -> Text {
    match idea(left) {
        Idea::Traps => text!("lost-pile", count = left.board().rows()[0], piece),
        Idea::EqualRows => text!("lost-equal-rows"),
        Idea::Partners => text!("lost-balanced"),
        Idea::OddSingles => text!("lost-odd-singles"),
        Idea::Values => text!("lost-whatever-you-do"),
    }
}

/// The sizes of the bundles that make up `sticks`, largest first.
pub fn bundle_sizes(sticks: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|place| 1 << place).filter(move |size| sticks & size != 0)
}

/// The sentence that names the bundles without a partner, on a board with this `nim_sum`.
pub fn spares(nim_sum: u64) -> Text {
    let sizes = Text::all_of(&Vec::from_iter(bundle_sizes(nim_sum)));
    text!("spares", count = nim_sum.count_ones(), sizes)
}

fn can_end_and_win(position: &Position) -> bool {
    let ends_the_game = |next: Move| position.after(next).is_ok_and(|end| end.is_over());
    position.analyze().winning_moves().any(ends_the_game)
}

/// The sizes of the rows that are not empty.
fn rows_left(position: &Position) -> Vec<u64> {
    position.board().rows().iter().copied().filter(|&sticks| sticks > 0).collect()
}

fn values(position: &Position) -> Text {
    Text::all_of(&Vec::from_iter(position.analyze().values()))
}
