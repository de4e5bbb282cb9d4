//! The rules, moves and patterns of Nim's relatives in words.

use std::iter;

use nim_core::Board;
use nim_relatives::{Game, Period, Solver};

/// The most rows of one move, and the most remainders of losing sizes, that are listed.
const SHOWN: usize = 12;

/// The rules, with a line for each kind of move.
pub fn rules(game: Game) -> String {
    let moves = game.moves_in_words().join(", or\n  ");
    let moves = if moves.is_empty() { "never move" } else { &moves };
    format!("Rules: {}. The last move wins. A player may\n  {moves}.", game.title())
}

/// The move that makes `to` of `from`.
pub fn move_between(from: &Board, to: &Board) -> String {
    let (from, to) = (from.rows(), to.rows());
    let changes: Vec<_> =
        (1..).zip(iter::zip(from, to)).filter(|(_, (old, new))| old != new).collect();
    match changes[..] {
        [(row, (old, smaller)), ..] if to.len() > from.len() => {
            match (old - smaller - to[row], to[row]) {
                (0, larger) => format!("split row {row} into {smaller} and {larger}"),
                (take, larger) => {
                    format!("take {take} from row {row} and split it into {smaller} and {larger}")
                }
            }
        }
        [(row, (old, new)), ..] if new > old => {
            format!("move {} from row {} to row {row}", new - old, row + 1)
        }
        _ => {
            let take = |(row, (old, new)): &(usize, (&u64, &u64))| {
                format!("{} from row {row}", *old - *new)
            };
            let mut takes: Vec<String> = changes.iter().take(SHOWN).map(take).collect();
            if changes.len() > SHOWN {
                takes.push(format!(
                    "some from {}",
                    nim_text::count((changes.len() - SHOWN) as u64, "more row")
                ));
            }
            format!("take {}", takes.join(" and "))
        }
    }
}

/// The formula or the period of the values, if one is proven.
pub fn value_pattern(game: Game, period: Option<Period>) -> Option<String> {
    if game == Game::Lasker {
        return Some(
            "A row's value is its size, but 3 and 4, 7 and 8, and so on change places.".into(),
        );
    }
    let Period { start, length } = period?;
    Some(format!("The values repeat with period {length} from size {start} on."))
}

/// Which lone rows lose, if that is proven.
pub fn losing_pattern(solver: &Solver, period: Option<Period>) -> Option<String> {
    if solver.game() == Game::Lasker {
        return Some("Only the empty row loses.".into());
    }
    let Period { start, length } = period?;
    let loses = |&size: &u64| solver.value(size) == Some(0);
    let mut remainders: Vec<u64> =
        (start..start + length).filter(loses).map(|size| size % length).collect();
    remainders.sort_unstable();
    let sizes = match remainders.len() {
        0 => "no size loses".into(),
        all if all as u64 == length => "every size loses".into(),
        many if many > SHOWN => format!("{many} of every {length} sizes lose"),
        1 => format!("a size n loses when n mod {length} is {}", remainders[0]),
        _ => {
            let listed: Vec<String> = remainders.iter().map(u64::to_string).collect();
            format!("a size n loses when n mod {length} is one of {}", listed.join(", "))
        }
    };
    Some(format!("From size {start} on, {sizes}."))
}
