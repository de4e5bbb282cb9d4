//! What is decided before a game: who plays, who starts, and on which board.

use std::{iter, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use nim_core::rand::Rng;
use nim_core::{
    Board, Game, Outcome, ParseError, Position, Rules, Seat, SeededRng, Solver, Take, seeded_stream,
};
use serde::{Deserialize, Serialize};

use crate::Sitting;
use crate::players::{self, Participant};

pub const DEFAULT_BOARD: &str = "1,3,5,7";

/// A game that is yet to begin, as flags or the menu describe it.
#[derive(Clone, Debug)]
pub struct Setup {
    pub start: Start,
    pub rules: Rules,
    /// The user and the opponent.
    pub participants: [Participant; 2],
    pub first: First,
}

impl Setup {
    /// The game that `seed` gives.
    pub fn begin(self, seed: u64, limits: Limits) -> Result<Sitting> {
        // A stream of its own keeps the toss and the board from changing the players' choices.
        let (game, participants) = self.draw(limits, &mut seeded_stream(seed, 2))?;
        Ok(Sitting::begin(game, participants, seed))
    }

    /// The game, and its participants by seat. A lone person can win a random board.
    pub(crate) fn draw(
        self,
        limits: Limits,
        rng: &mut SeededRng,
    ) -> Result<(Game, [Participant; 2])> {
        limits.check_start(&self.start, &self.rules)?;
        let participants = players::seated(self.participants, self.first.user_seat(rng));
        let start = self.start.position(self.rules, players::lone_person(&participants), rng)?;
        limits.check(start.board())?;
        Ok((Game::new(start)?, participants))
    }
}

/// The largest board that a frontend can show.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rows: usize,
    /// In any one row.
    pub sticks: u64,
}

impl Limits {
    pub const NONE: Self = Self { rows: usize::MAX, sticks: u64::MAX };

    pub fn check(self, board: &Board) -> Result<()> {
        let Self { rows, sticks } = self;
        ensure!(board.rows().len() <= rows, "the board is past this screen's limit of {rows} rows");
        let are_short = board.rows().iter().all(|&row| row <= sticks);
        ensure!(are_short, "the board is past this screen's limit of {sticks} sticks in a row");
        Ok(())
    }

    /// Refuses early, since preparing the rules for a large board can take long.
    fn check_start(self, start: &Start, rules: &Rules) -> Result<()> {
        if let Start::Given(board) = start {
            return self.check(board);
        }
        let has_a_move = (1..=self.sticks).any(|amount| rules.take().allows(amount));
        ensure!(
            has_a_move,
            "those takes are past this screen's limit of {} sticks in a row",
            self.sticks
        );
        Ok(())
    }
}

/// Reads `any`, a bound such as `3` or `half`, or a set such as `1,3,4` or `squares`.
pub(crate) fn parse_take(text: &str) -> Result<Take, ParseError> {
    match text.trim() {
        any if any.is_empty() || any.eq_ignore_ascii_case("any") => Ok(Take::Any),
        text => Take::parse_bound(text).or_else(|_| Take::parse_amounts(text)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    User,
    Computer,
    Toss,
}

impl First {
    fn user_seat(self, rng: &mut SeededRng) -> Seat {
        if self == Self::User || self == Self::Toss && toss(rng) {
            Seat::First
        } else {
            Seat::Second
        }
    }
}

impl FromStr for First {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "u" | "user" => Ok(Self::User),
            "c" | "computer" => Ok(Self::Computer),
            "toss" => Ok(Self::Toss),
            _ => bail!("{} is neither C (computer), U (user) nor toss", nim_text::quoted(text)),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Start {
    Given(Board),
    RandomRows,
    RandomPile,
}

impl Start {
    /// The position for a new game. A random one can be won from the seat `favoured`.
    fn position(
        &self,
        rules: Rules,
        favoured: Option<Seat>,
        rng: &mut SeededRng,
    ) -> Result<Position> {
        let mut solver = Solver::new(rules);
        let outcome = match favoured.map_or_else(|| toss(rng), |seat| seat == Seat::First) {
            true => Outcome::Win,
            false => Outcome::Loss,
        };
        let board = match self {
            Self::Given(board) => Some(board.clone()),
            Self::RandomRows => random_rows(&mut solver, outcome, rng)?,
            Self::RandomPile => random_pile(&mut solver, outcome, rng)?,
        };
        let board = board.with_context(|| format!("no random board suits {}", solver.rules()))?;
        playable(solver.position(board)?)
    }
}

impl FromStr for Start {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Self::RandomRows),
            "random pile" => Ok(Self::RandomPile),
            _ => text.parse().map(Self::Given),
        }
    }
}

/// Refuses a start that has no move.
pub fn playable(start: Position) -> Result<Position> {
    let (board, rules) = (nim_text::brief(start.board()), start.rules());
    ensure!(!start.is_over(), "no move is possible on {board} ({rules}), so there is no game");
    Ok(start)
}

/// Whether no row is empty, and no two are alike.
pub fn rows_differ(position: &Position) -> bool {
    let rows = position.board().rows();
    (0..rows.len()).all(|index| rows[index] > 0 && !rows[..index].contains(&rows[index]))
}

/// Three or four different rows of up to 9, smallest first, and longer where the takes are large.
fn random_rows(
    solver: &mut Solver,
    outcome: Outcome,
    rng: &mut SeededRng,
) -> Result<Option<Board>> {
    let Some(largest) = doubled_until(9, solver, |quarter| !quarter.is_over()) else {
        return Ok(None);
    };
    let limit = Board::new(vec![largest; if toss(rng) { 3 } else { 4 }])?;
    let suits = |position: &Position| {
        position.board().sticks() > u128::from(largest)
            && rows_differ(position)
            && (1..=position.board().rows().len()).all(|row| !position.amounts(row).is_empty())
    };
    let Some(drawn) = solver.random_position(&limit, outcome, rng, suits)? else {
        return Ok(None);
    };
    let mut rows = drawn.board().rows().to_vec();
    rows.sort_unstable();
    Ok(Some(Board::new(rows)?))
}

/// One pile of 10 to 40, and more where the takes are large.
fn random_pile(
    solver: &mut Solver,
    outcome: Outcome,
    rng: &mut SeededRng,
) -> Result<Option<Board>> {
    let outlasts_a_move =
        |pile: &Position| !pile.is_over() && !pile.amounts(1).contains(pile.board().rows()[0]);
    let Some(largest) = doubled_until(40, solver, outlasts_a_move) else { return Ok(None) };
    let suits = |pile: &Position| pile.board().rows()[0] >= largest / 4;
    let drawn = solver.random_position(&Board::new([largest])?, outcome, rng, suits)?;
    Ok(drawn.map(|pile| pile.board().clone()))
}

/// Doubles `size` until `suits` accepts a row of a quarter of it.
fn doubled_until(size: u64, solver: &mut Solver, suits: impl Fn(&Position) -> bool) -> Option<u64> {
    let mut quarter = |size: u64| solver.position(Board::new([size / 4]).ok()?).ok();
    let mut sizes = iter::successors(Some(size), |size| size.checked_mul(2));
    sizes.find(|&size| quarter(size).as_ref().is_some_and(&suits))
}

fn toss(rng: &mut SeededRng) -> bool {
    rng.next_u32().is_multiple_of(2)
}
