//! The computer's choice of move. In Nim's relatives each level plays as it does in Nim.

use anyhow::{Context, Result};
use nim_core::{Computer, Player};

use super::dice::Dice;
use super::position::{Move, Position, State};
use super::relative::RelativePosition;

/// How many random moves a player that sees one move ahead looks at, to avoid losing on the spot.
const WARY_TRIES: usize = 20;

pub(super) fn choose(mut computer: Computer, position: &Position, dice: &mut Dice) -> Result<Move> {
    let position = match &position.state {
        State::Nim(position) => return Ok(computer.choose(position, dice.rng())?.into()),
        State::Relative(position) => position,
    };
    let smart = || {
        let winning =
            win_on_the_spot(position).or_else(|| position.winning_boards().into_iter().next());
        winning.or_else(|| slow_moves(position).pop())
    };
    let chosen = match computer {
        Computer::Smart => smart(),
        Computer::Fallible(chance) if (dice.below(100) as u64) < chance.get() => smart(),
        Computer::Expert => {
            dice.pick(position.winning_boards()).or_else(|| dice.pick(slow_moves(position)))
        }
        Computer::Ordinary => one_move_ahead(position, dice),
        _ => dice.pick(position.next_boards()),
    };
    Ok(chosen.context("the game is over")?.into())
}

/// The moves that take least, which drag a lost game out.
fn slow_moves(position: &RelativePosition) -> Vec<Vec<u64>> {
    let least = position.takes().first().copied();
    let mut boards = position.next_boards();
    boards.retain(|to| Some(position.taken(to)) == least);
    boards
}

fn ends_the_game(position: &RelativePosition, to: &[u64]) -> bool {
    position.after(to, None).is_ok_and(|left| left.is_over())
}

fn win_on_the_spot(position: &RelativePosition) -> Option<Vec<u64>> {
    position.winning_boards().into_iter().find(|to| ends_the_game(position, to))
}

/// A move that wins on the spot, or else a random one that does not lose on the spot.
fn one_move_ahead(position: &RelativePosition, dice: &mut Dice) -> Option<Vec<u64>> {
    win_on_the_spot(position).or_else(|| {
        let boards = position.next_boards();
        let mut draws = (0..WARY_TRIES).filter_map(|_| boards.get(dice.below(boards.len().max(1))));
        draws.find(|to| !ends_the_game(position, to)).or(boards.first()).cloned()
    })
}
