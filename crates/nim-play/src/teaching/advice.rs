//! Hints, and what is wrong with a move, in any game. Nim has the words of its lessons.

use nim_core::Ending;
use nim_relatives::Reason;

use super::nim_advice;
use crate::game::{Look, Move, Position};
use crate::view::board::Row;

/// The number of the lesson on values.
const LESSON_ON_VALUES: usize = 7;

/// The number of the lesson that teaches how to win this position.
pub fn lesson_for(position: &Position) -> Option<usize> {
    match position.nim() {
        Some(position) => nim_advice::lesson_for(position),
        None => values_of_parts(position).map(|_| LESSON_ON_VALUES),
    }
}

/// Whether a mistake in this position is explained by the coach's picture.
pub fn needs_the_picture(position: &Position) -> bool {
    position
        .nim()
        .map_or_else(|| values_of_parts(position).is_some(), nim_advice::speaks_of_bundles)
}

/// The first hint, which gives no move away. The words complete "Hint: ...".
pub fn what_to_look_for(position: &Position) -> String {
    if let Some(position) = position.nim() {
        return nim_advice::what_to_look_for(position);
    }
    if let Some(values) = values_in_words(position) {
        return format!("the pins count as {values}. Leave parts whose values balance.");
    }
    if let Some(sum) = fibonacci_sum(position) {
        return format!("in Fibonacci numbers the pile is {sum}. Look at the smallest.");
    }
    match position.look() {
        Some(Look::Chessboard(_)) => {
            "work back from the corner. Look for a square from which every move helps the other side."
        }
        _ => "work back from the end. Look for a board on which every move helps the other side.",
    }
    .into()
}

/// The second hint, where one row of several has the winning move. The words complete "Hint: ...".
pub fn which_row(position: &Position, best: &Move) -> Option<String> {
    match (position.nim(), best) {
        (Some(position), Move::Take(best)) if position.board().rows().len() > 1 => {
            Some(nim_advice::which_row(position, best.row()))
        }
        _ => None,
    }
}

/// Why a move in a won `position` loses, given what it has `left`.
pub fn why_wrong(position: &Position, left: &Position) -> String {
    if left.is_over() {
        return "That is the last move, and here the last move loses.".into();
    }
    let reply = left.winning_move().filter(|_| left.nim().is_none());
    if reply.and_then(|reply| left.after(&reply).ok()).is_some_and(|end| end.is_over()) {
        return "That lets your opponent make the last move.".into();
    }
    match (position.nim().zip(left.nim()), values_in_words(left)) {
        (Some((position, left)), _) => nim_advice::why_wrong(position, left),
        (None, Some(values)) => {
            format!("That leaves pins that count as {values}, which is not balanced.")
        }
        (None, None) => {
            format!("That leaves {}, and your opponent can win from there.", left.board())
        }
    }
}

/// Why the player cannot win the position that the reply to their mistake has `left`.
pub fn why_lost(left: &Position) -> String {
    let faced = match (left.nim(), values_in_words(left)) {
        _ if left.is_over() => return "That is the last move, and it wins the game.".into(),
        (Some(left), _) => nim_advice::lost_board(left),
        (None, Some(values)) => format!("the balanced values {values}"),
        (None, None) => left.board().to_string(),
    };
    format!("Now you are the one left with {faced}, and no move can win.")
}

/// For a puzzle that no lesson prepares for, what a row counts as, which gives no move away.
pub fn untaught_rule(start: &Position) -> Option<String> {
    nim_advice::untaught_rule(start.nim()?)
}

/// The value of each part of a board of pins, in the order that they are drawn. Values do not
/// decide a misère game.
pub fn values_of_parts(position: &Position) -> Option<Vec<u64>> {
    let has_values =
        position.look() == Some(Look::Pins) && position.rules().ending() == Ending::Normal;
    let position = position.relative().filter(|_| has_values)?;
    position.pins().iter().flat_map(Row::parts).map(|part| position.value_of(part.count)).collect()
}

/// The [`values_of_parts`] as in "3, 1 and 2".
pub fn values_in_words(position: &Position) -> Option<String> {
    let values: Vec<String> = values_of_parts(position)?.iter().map(u64::to_string).collect();
    Some(nim_text::list(&values, "and"))
}

/// A pile of Fibonacci Nim as the sum that decides it in normal play, such as "13 + 5 + 2".
pub fn fibonacci_sum(position: &Position) -> Option<String> {
    let Reason::FibonacciSum { terms, .. } = position.relative()?.reason()? else { return None };
    (!terms.is_empty()).then(|| terms.iter().map(u64::to_string).collect::<Vec<_>>().join(" + "))
}
