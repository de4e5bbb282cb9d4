//! Hints for Nim, and what is wrong with a move, in the words of the lesson that covers the position.

use nim_core::{Board, Ending, Move, Position, Take};

use super::explain;
use crate::game::words;

/// The longest row up to which a puzzle lists what each row counts as.
const LONGEST_LISTED_ROW: u64 = 30;

/// The simplest idea that wins a position.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    SizesToLeave,
    EqualRows,
    Partners,
    OddSingles,
    /// Several rows with a limited take, where each counts as its value. No lesson of Nim teaches that.
    Values,
}

fn idea(position: &Position) -> Idea {
    match position.board().rows() {
        [_] => Idea::SizesToLeave,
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

/// The number of the lesson that teaches how to win this position.
pub fn lesson_for(position: &Position) -> Option<usize> {
    let lone = position.analyze().nim_sum();
    match idea(position) {
        Idea::SizesToLeave => {
            let is_bounded = matches!(position.rules().take(), Take::Max(_));
            (is_bounded && position.rules().ending() == Ending::Normal).then_some(1)
        }
        Idea::EqualRows => Some(2),
        Idea::Partners if position.board().rows().iter().any(|&row| row >= 8) => Some(5),
        Idea::Partners if position.board().rows().iter().any(|row| row & lone == lone) => Some(3),
        Idea::Partners => Some(4),
        Idea::OddSingles => Some(6),
        Idea::Values => None,
    }
}

/// The first hint, which gives no move away. The words complete "Hint: ...".
pub fn what_to_look_for(position: &Position) -> String {
    match idea(position) {
        Idea::SizesToLeave => {
            let why = sum_of_two_turns(position)
                .map(|sum| format!(" You can always make their take up to {sum}."));
            format!(
                "look for a way to leave {}.{}",
                goal_for_pile(position),
                why.unwrap_or_default()
            )
        }
        Idea::EqualRows if rows_left(position).len() == 1 => {
            "only one row is left, and you want its last stick.".into()
        }
        Idea::EqualRows => "look for a way to make the two rows equal.".into(),
        Idea::Partners => {
            "picture each row in bundles, and look for the largest one without a partner.".into()
        }
        Idea::OddSingles => {
            "look for a way to leave an odd number of single sticks, and nothing else.".into()
        }
        Idea::Values => {
            let aim = match is_misere_ending(position) {
                true => "Leave an odd number of 1s",
                false => "Balance those numbers",
            };
            let cause = match position.rules().take() {
                Take::Max(most) => {
                    format!("drop {}s from each row", u128::from(most.get()) + 1)
                }
                _ => "these takes change what a row is worth".into(),
            };
            format!("{cause}: the rows count as {}. {aim}.", values(position))
        }
    }
}

/// The second hint, which names the `row` of a winning move. The words complete "Hint: ...".
pub fn which_row(position: &Position, row: usize) -> String {
    let needs_method = matches!(lesson_for(position), Some(4 | 5));
    let how = if needs_method { " Cover it, and leave the sum of what is lone then." } else { "" };
    format!("take from row {row}.{how}")
}

/// Why a move in a won `position` loses, given what it has `left`.
pub fn why_wrong(position: &Position, left: &Position) -> String {
    let noun = words::piece(&position.clone().into()).noun();
    let ends_the_game = |reply: Move| left.after(reply).is_ok_and(|end| end.is_over());
    if left.analyze().winning_moves().any(ends_the_game) {
        return format!(
            "That lets your opponent take the last {}.",
            words::last(left.rules(), noun)
        );
    }
    match (idea(position), idea(left), &rows_left(left)[..]) {
        (Idea::SizesToLeave, _, &[pile]) => {
            format!("That leaves {}, and not {}.", nim_text::count(pile, noun), goal_for_pile(position))
        }
        (Idea::Values, ..) => format!(
            "With these takes, that leaves rows that count as {}, and your opponent can win those.",
            values(left)
        ),
        (_, Idea::OddSingles, rows) if left.analyze().is_misere_exception() => {
            format!("That leaves {} single sticks, an even number, so the last will be yours.", rows.len())
        }
        (_, Idea::OddSingles, _) => {
            "That leaves one row with over 1 stick, so your opponent can leave an odd number of single sticks.".into()
        }
        (Idea::EqualRows, _, &[one, other]) => {
            format!("That leaves rows of {one} and {other}, which are not equal.")
        }
        _ => format!("That leaves {} without a partner.", lone_bundles(left)),
    }
}

/// What kind of lost board has been `left`. The words complete "you are left with ...".
pub fn lost_board(left: &Position) -> String {
    match idea(left) {
        Idea::SizesToLeave => {
            format!("{}, the kind of pile that you wanted to leave", left.board())
        }
        Idea::EqualRows => "equal rows".into(),
        Idea::Partners => "a balanced board".into(),
        Idea::OddSingles => "an odd number of single sticks".into(),
        Idea::Values => format!("rows that count as {}", values(left)),
    }
}

/// The sizes of the bundles that make up `sticks`, largest first.
pub fn bundle_sizes(sticks: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).rev().map(|place| 1 << place).filter(move |size| sticks & size != 0)
}

/// The bundles without a partner, as in "a 4 and a 1".
pub fn lone_bundles(position: &Position) -> String {
    let article = |size| if size == 8 { "an" } else { "a" };
    let sizes = bundle_sizes(position.analyze().nim_sum());
    nim_text::list(
        &sizes.map(|size| format!("{} {size}", article(size))).collect::<Vec<_>>(),
        "and",
    )
}

/// The sizes that win a pile. The words complete "leave ...".
fn goal_for_pile(pile: &Position) -> String {
    let extra = if pile.rules().ending() == Ending::Misere { "1 more than " } else { "" };
    match sum_of_two_turns(pile) {
        Some(sum) => format!("{extra}a multiple of {sum}"),
        None => explain::sizes_to_leave(pile),
    }
}

/// What a take and its reply can always add up to, if the pile is larger than that.
fn sum_of_two_turns(pile: &Position) -> Option<u128> {
    let Take::Max(most) = pile.rules().take() else { return None };
    Some(u128::from(most.get()) + 1).filter(|&sum| pile.board().sticks() > sum)
}

/// For a puzzle that no lesson prepares for, what a row counts as, which gives no move away.
pub fn untaught_rule(start: &Position) -> Option<String> {
    let longest = start.board().rows().iter().copied().max()?;
    (idea(start) == Idea::Values && longest <= LONGEST_LISTED_ROW).then(|| {
        let analysis = start.analyze();
        let values = (1..=longest).filter_map(|sticks| analysis.value_of(sticks));
        let values: Vec<_> = values.map(|value| value.to_string()).collect();
        let exception = match start.rules().ending() {
            Ending::Normal => "",
            Ending::Misere => ", but where you can leave only 0s and 1s, leave an odd number of 1s",
        };
        format!(
            "Rows of 1 to {longest} count as {}. Balance those numbers{exception}.",
            values.join(" ")
        )
    })
}

/// The sizes of the rows that are not empty.
fn rows_left(position: &Position) -> Vec<u64> {
    position.board().rows().iter().copied().filter(|&sticks| sticks > 0).collect()
}

fn values(position: &Position) -> String {
    Board::new(position.analyze().values())
        .map(|values| nim_text::brief(&values))
        .unwrap_or_default()
}
