//! Boards that make a good game, with a chosen outcome for whoever starts.

use std::iter;

use anyhow::{Context, Result, ensure};
use nim_core::{Board, Outcome, Solver};

use super::dice::Dice;
use super::limits::BoardLimits;
use super::position::Position;
use super::rules::Rules;
use crate::text;

/// How many boards of a relative of Nim are drawn in search of the outcome.
const TRIES: usize = 200;

type NimPosition = nim_core::Position;

/// In Nim, three or four different rows of up to 9, smallest first, and longer where the takes are
/// large.
pub(super) fn rows(
    rules: &Rules,
    outcome: Outcome,
    limits: BoardLimits,
    dice: &mut Dice,
) -> Result<Position> {
    let Rules::Nim(nim) = rules else { return relative(rules, outcome, limits, dice) };
    let mut solver = solver_within(nim, limits)?;
    let largest = doubled_until(9, &mut solver, |quarter| !quarter.is_over())?;
    let limit = Board::new(vec![largest; if dice.toss() { 3 } else { 4 }])?;
    let suits = |position: &NimPosition| {
        position.board().sticks() > u128::from(largest)
            && rows_differ(position)
            && (1..=position.board().rows().len()).all(|row| !position.amounts(row).is_empty())
    };
    let drawn = solver.random_position(&limit, outcome, dice.rng(), suits)?;
    let mut rows = drawn.with_context(|| text!("no-random-board"))?.board().rows().to_vec();
    rows.sort_unstable();
    within(solver.position(Board::new(rows)?)?, limits)
}

/// In Nim, one pile of 10 to 40, and more where the takes are large.
pub(super) fn pile(
    rules: &Rules,
    outcome: Outcome,
    limits: BoardLimits,
    dice: &mut Dice,
) -> Result<Position> {
    let Rules::Nim(nim) = rules else { return relative(rules, outcome, limits, dice) };
    let mut solver = solver_within(nim, limits)?;
    let outlasts_a_move =
        |pile: &NimPosition| !pile.is_over() && !pile.amounts(1).contains(pile.board().rows()[0]);
    let largest = doubled_until(40, &mut solver, outlasts_a_move)?;
    let suits = |pile: &NimPosition| pile.board().rows()[0] >= largest / 4;
    let drawn = solver.random_position(&Board::new([largest])?, outcome, dice.rng(), suits)?;
    within(drawn.with_context(|| text!("no-random-board"))?, limits)
}

/// Whether no row is empty, and no two are alike.
pub(crate) fn rows_differ(position: &NimPosition) -> bool {
    let rows = position.board().rows();
    (0..rows.len()).all(|index| rows[index] > 0 && !rows[..index].contains(&rows[index]))
}

/// Refuses takes that are too large early, since preparing the rules for them can take long.
fn solver_within(rules: &nim_core::Rules, limits: BoardLimits) -> Result<Solver> {
    ensure!(
        (1..=limits.sticks).any(|amount| rules.take().allows(amount)),
        text!("row-too-long", most = limits.sticks)
    );
    Ok(Solver::new(rules.clone()))
}

fn within(position: NimPosition, limits: BoardLimits) -> Result<Position> {
    limits.check(position.board())?;
    Ok(position.into())
}

/// Doubles `size` until `suits` accepts a row of a quarter of it.
fn doubled_until(
    size: u64,
    solver: &mut Solver,
    suits: impl Fn(&NimPosition) -> bool,
) -> Result<u64> {
    let mut quarter = |size: u64| solver.position(Board::new([size / 4]).ok()?).ok();
    let mut sizes = iter::successors(Some(size), |size| size.checked_mul(2));
    let found = sizes.find(|&size| quarter(size).as_ref().is_some_and(&suits));
    found.with_context(|| text!("no-random-board"))
}

/// A board of one of Nim's relatives. Where the game has no such board with that `outcome`, any
/// board with a move will do.
fn relative(
    rules: &Rules,
    outcome: Outcome,
    limits: BoardLimits,
    dice: &mut Dice,
) -> Result<Position> {
    let mut best = Position::new(rules, Board::new(typical_rows(rules, dice))?, limits)?;
    for _ in 0..TRIES {
        if best.outcome() == outcome && !best.is_over() {
            break;
        }
        let drawn = best.restart_on(Board::new(typical_rows(rules, dice))?)?;
        if !drawn.is_over() {
            best = drawn;
        }
    }
    ensure!(!best.is_over(), text!("no-random-board"));
    Ok(best)
}

/// A game that is not drawn gets the rows that suit Nim.
fn typical_rows(rules: &Rules, dice: &mut Dice) -> Vec<u64> {
    rules.look().or(Rules::default().look()).map_or(Vec::new(), |look| look.typical_rows(dice))
}
