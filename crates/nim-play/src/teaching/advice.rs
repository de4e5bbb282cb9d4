//! Hints, and why a move loses, in any game. Nim has the words of its lessons.

use nim_core::Ending;

use super::nim_advice;
use crate::game::{Handling, Move, Position};
use crate::language::Text;
use crate::text;
use crate::view::board::Row;

/// The number of the lesson on what a group of pins counts as.
const LESSON_ON_PINS: usize = 7;
/// The longest row that a table of what rows count as has.
const LONGEST_LISTED_ROW: u64 = 15;

/// The number of the lesson that teaches how to win this position.
pub fn lesson_for(position: &Position) -> Option<usize> {
    match position.nim() {
        Some(position) => nim_advice::lesson_for(position),
        None => is_decided_by_groups(position).then_some(LESSON_ON_PINS),
    }
}

/// Whether a mistake in this position is explained by the coach's picture.
pub fn needs_the_picture(position: &Position) -> bool {
    position.nim().map_or_else(|| is_decided_by_groups(position), nim_advice::speaks_of_bundles)
}

/// The first hint, which gives no move away.
pub fn what_to_look_for(position: &Position) -> Text {
    match (position.nim(), values_of_groups(position)) {
        (Some(nim), _) => nim_advice::what_to_look_for(nim, position.piece()),
        (None, Some(values)) => text!("hint-groups", values = Text::all_of(&values)),
        (None, None) => position.look().hint(position),
    }
}

/// The second hint, where one row of several has the winning move.
pub fn which_row(position: &Position, best: &Move) -> Option<Text> {
    match (position.nim(), best) {
        (Some(position), Move::Take(best)) if position.board().rows().len() > 1 => {
            Some(nim_advice::which_row(position, best.row()))
        }
        _ => None,
    }
}

/// Why a move in a won `position` loses, given what it has `left`.
pub fn why_wrong(position: &Position, left: &Position) -> Text {
    let Some(answered) = left.winning_move().and_then(|reply| left.after(&reply).ok()) else {
        return text!("wrong-last-move");
    };
    match (position.nim().zip(left.nim()), values_of_groups(left)) {
        (Some((before, left)), _) => nim_advice::why_wrong(before, left, position.piece()),
        _ if answered.is_over() => text!("wrong-gives-last-move"),
        (None, Some(values)) => text!("wrong-groups", values = Text::all_of(&values)),
        (None, None) => text!("wrong-has-an-answer"),
    }
}

/// Why the player cannot win the position that the answer to their mistake has `left`.
pub fn why_lost(left: &Position) -> Text {
    match left.nim() {
        _ if left.is_over() => text!("lost-game-over"),
        Some(nim) => nim_advice::why_lost(nim, left.piece()),
        None if is_decided_by_groups(left) => text!("lost-balanced"),
        None => text!("lost-whatever-you-do"),
    }
}

/// What rows of 1, 2 and so on count as in the game of `position`, where that is not their size and
/// decides the game.
pub fn table_of_values(position: &Position) -> Vec<u64> {
    let longest = position.first_board().rows().iter().copied().max().unwrap_or(0);
    let sizes = 1..=if longest <= LONGEST_LISTED_ROW { longest } else { 0 };
    match (position.nim(), position.relative()) {
        (Some(nim), _) if nim_advice::speaks_of_values(nim) => {
            sizes.map_while(|size| nim.analyze().value_of(size)).collect()
        }
        (_, Some(pins)) if is_decided_by_groups(position) => {
            sizes.map_while(|size| pins.value_of(size)).collect()
        }
        _ => Vec::new(),
    }
}

/// How to use the [`table_of_values`].
pub fn how_to_use_the_table(position: &Position) -> Text {
    text!("use-the-table", ending = position.rules().ending())
}

/// Whether the game is one of pins, in normal play. Values do not decide a misère game.
fn is_decided_by_groups(position: &Position) -> bool {
    let rules = position.rules();
    rules.handling() == Some(Handling::Neighbours) && rules.ending() == Ending::Normal
}

/// What each group of pins counts as, in the order that they are drawn.
pub fn values_of_groups(position: &Position) -> Option<Vec<u64>> {
    let position = position.relative().filter(|_| is_decided_by_groups(position))?;
    position.pins().iter().flat_map(Row::parts).map(|part| position.value_of(part.count)).collect()
}
