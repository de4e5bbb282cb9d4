//! Why a position is won or lost, in a form that can be checked by hand.

pub(crate) mod block;
mod theories;
pub(crate) mod working;

use alloc::{format, string::String, vec, vec::Vec};
use core::iter;

use itertools::Itertools;
use nim_core::{Ending, Outcome};

use crate::formulas::fibonacci;
use crate::{Analyzer, BoardError, Game, Moves, Position, words};
use block::{Block, Block::Item, Block::Text};
use working::{Reached, working};

/// The first values are listed up to this size.
const LAST_SHOWN_SIZE: u64 = 23;
/// The values of a board are given if it has no more rows than this.
const SHOWN_ROWS: usize = 20;

/// The reasons for an outcome, from [`Analyzer::explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// What perfect play on both sides brings the player to move.
    pub outcome: Outcome,
    /// Whether no move is left.
    pub is_over: bool,
    /// The reasons. For a won position they lead to the first of the winning moves.
    pub reasons: Vec<Block>,
    /// Winning moves in words, each with the board that it leaves.
    pub winning_moves: Vec<String>,
}

/// What the solution of the position under explanation says.
struct Case<'a> {
    position: &'a Position,
    row_values: Option<Vec<u64>>,
    first_move: Option<Position>,
}

impl Analyzer {
    /// Why `position` is won or lost, with up to `most_moves` winning moves. Where a row or the
    /// board has few enough moves to read, the reasons show where its value comes from.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn explain(
        &mut self,
        position: &Position,
        most_moves: usize,
    ) -> Result<Explanation, BoardError> {
        let solution = self.solve(position)?;
        let outcome = solution.outcome();
        let is_over = solution.is_over();
        let row_values = solution.row_values.clone();
        let first_move = solution.winning_moves().next();
        let reasons = if is_over {
            let fate = if outcome == Outcome::Win { "wins in misère play" } else { "loses" };
            vec![Text(format!("No move is left, and a player with no move {fate}."))]
        } else {
            self.reasons(Case { position, row_values, first_move })?
        };
        Ok(Explanation {
            outcome,
            is_over,
            reasons,
            winning_moves: self.describe_winning_moves(position, most_moves)?,
        })
    }

    fn reasons(&mut self, case: Case) -> Result<Vec<Block>, BoardError> {
        let rows = case.position.rows();
        let to = case.first_move.as_ref().map(Position::rows);
        Ok(match (self.ruleset().game(), &case.row_values) {
            _ if self.searches_misere() => self.misere_reasons(&case)?,
            _ if self.ending() == Ending::Misere => misere_nim(rows, to),
            (_, Some(values)) => {
                let mut reasons = self.origin_of_values(rows)?;
                let changed = to.map(|to| self.changed_row(rows, to));
                reasons.extend(theories::nim_sum(rows, values.clone(), changed));
                reasons
            }
            (Some(Game::Wythoff), _) => theories::wythoff(rows),
            (Some(Game::Staircase), _) => theories::staircase(rows, to),
            (Some(Game::Moore(most_rows)), _) => theories::moore(rows, most_rows.get(), to),
            (Some(Game::FibonacciNim { last_take }), _) => {
                let most =
                    fibonacci::largest_take(rows[0], case.position.last_take().or(last_take));
                theories::fibonacci(&fibonacci::terms(rows[0]), most, to.is_some())
            }
            _ => self.board_reasons(&case),
        })
    }

    /// The first values, their pattern, and the working for each size among `rows`.
    fn origin_of_values(&mut self, rows: &[u64]) -> Result<Vec<Block>, BoardError> {
        let game = self.ruleset().game();
        let formula = game.and_then(words::value_formula).map(Text);
        if matches!(game, Some(Game::Nim | Game::Rook)) {
            return Ok(formula.into_iter().collect());
        }
        let mut blocks = vec![Text(
            "A row's value is the least number that is not the value of what a move leaves. \
             Several parts have the nim-sum of their values."
                .into(),
        )];
        // A script need not make sense of rows that play never reaches, so it is asked about none.
        if let Some(solver) = &mut self.solver {
            solver.prepare(LAST_SHOWN_SIZE, |_| {})?;
            let values = (0..=LAST_SHOWN_SIZE).map_while(|size| solver.value(size)).join(" ");
            blocks.push(Text("For rows of 0, 1, 2, ... that gives:".into()));
            blocks.push(Item(format!("{values} ...")));
            blocks.extend(formula.or(solver.period().map(words::period).map(Text)));
        }
        for size in working::sizes(rows) {
            let moves = self.reached(&Position::new([size]));
            let working = working(&format!("a row of {size}"), &moves);
            blocks.extend((!working.is_empty()).then_some(Block::Break).into_iter().chain(working));
        }
        Ok(blocks)
    }

    /// The index of a row in whose place a move can have left the rest of `to`.
    fn changed_row(&self, rows: &[u64], to: &[u64]) -> usize {
        let same_start = iter::zip(rows, to).take_while(|(old, new)| old == new).count();
        let same_end = iter::zip(rows.iter().rev(), to.iter().rev());
        let same_end = same_end.take_while(|(old, new)| old == new).count();
        let first = rows.len().saturating_sub(same_end + 1);
        let last = same_start.min(rows.len() - 1);
        let can_leave = |&index: &usize| {
            let parts = to.get(index..index + to.len() + 1 - rows.len());
            let moves = self.next_positions(&Position::new([rows[index]])).unwrap_or_default();
            moves.iter().any(|left| Some(left.rows()) == parts)
        };
        (first..last).find(can_leave).unwrap_or(last)
    }

    fn board_reasons(&self, case: &Case) -> Vec<Block> {
        let theory = "A board's value is the least number that is not the value of a board one \
                      move away. A search of all boards that play can reach finds it.";
        let value = self.known_value(case.position.rows()).unwrap_or(0);
        let conclusion = match &case.first_move {
            None => "This board's value is 0. Any move changes it, and the opponent can make it 0 again.".into(),
            Some(to) => format!("This board's value is {value}, not 0. A winning move leaves the value 0, which {to} has."),
        };
        let working = working("this board", &self.reached(case.position));
        iter::once(Text(theory.into()))
            .chain(working)
            .chain([Block::Break, Text(conclusion)])
            .collect()
    }

    fn misere_reasons(&mut self, case: &Case) -> Result<Vec<Block>, BoardError> {
        let theory = "In misère play the values do not decide, so all boards that play can reach \
                      are searched. A board is lost when it has a move, and each move leaves a won one.";
        let mut blocks = vec![Text(theory.into())];
        let moves = self.next_positions(case.position).unwrap_or_default();
        if (1..=working::MOVES).contains(&moves.len()) {
            blocks.push(Text("The moves from this board leave these to the opponent:".into()));
            for next in &moves {
                let solution = self.solve(next)?;
                let fate = match (solution.is_over(), solution.winning_moves().next()) {
                    (true, _) => "won, as no move is left".into(),
                    (false, Some(reply)) => format!("won, by leaving {reply}"),
                    (false, None) => String::from("lost"),
                };
                blocks.push(Item(format!("{next} is {fate}")));
            }
        }
        blocks.push(Block::Break);
        blocks.push(Text(match &case.first_move {
            None => "Every move leaves a board that the opponent wins.".into(),
            Some(to) => format!("A winning move leaves a lost board, and {to} is one."),
        }));
        Ok(blocks)
    }

    /// What the moves from a solved position leave, or nothing if they are too many to list.
    fn reached(&self, from: &Position) -> Vec<Reached> {
        let reach =
            |position: Position| Some(Reached { values: self.part_values(&position)?, position });
        let moves = self.next_positions(from).unwrap_or_default();
        moves
            .into_iter()
            .take(working::MOVES + 1)
            .map(reach)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// The value of each separate row, or else the one value of the whole position.
    fn part_values(&self, position: &Position) -> Option<Vec<u64>> {
        if !self.ruleset().has_separate_rows() {
            return Some(vec![self.known_value(position.rows())?]);
        }
        position.rows().iter().map(|&row| self.known_value(&[row])).collect()
    }

    fn describe_winning_moves(
        &mut self,
        from: &Position,
        most: usize,
    ) -> Result<Vec<String>, BoardError> {
        let game = self.ruleset().game();
        let shows_values = self.ruleset().has_separate_rows() && self.ending() == Ending::Normal;
        // A board can have a million rows, so only those whose values are shown are kept.
        let describe = |to: Position| {
            let words =
                match game.and_then(|game| words::move_between(game, from.rows(), to.rows())) {
                    Some(how) => format!("{how}, leaving {to}"),
                    None => format!("leave {to}"),
                };
            (
                words,
                Some(to).filter(|to| shows_values && (1..=SHOWN_ROWS).contains(&to.rows().len())),
            )
        };
        let moves: Vec<_> = self.solve(from)?.winning_moves().take(most).map(describe).collect();
        let add_values = |(words, to): (String, Option<Position>)| match to
            .and_then(|to| self.part_values(&to))
        {
            Some(values) => format!("{words} (values {})", values.iter().format(",")),
            None => words,
        };
        Ok(moves.into_iter().map(add_values).collect())
    }
}

fn misere_nim(rows: &[u64], to: Option<&[u64]>) -> Vec<Block> {
    let theory = "Misère Nim is lost when the nim-sum of the rows is 0, with one exception: where \
                  no row has more than 1, it is lost when an odd number of rows have 1.";
    let nim_sum = |rows: &[u64]| rows.iter().fold(0, |sum, row| sum ^ row);
    let state = |rows: &[u64]| match rows.iter().all(|&row| row <= 1) {
        true => format!("no row above 1, and {} with 1", rows.iter().sum::<u64>()),
        false => format!("the nim-sum {}", nim_sum(rows)),
    };
    let mut conclusion = format!("This board has {}.", state(rows));
    conclusion.extend(to.map(|to| format!(" A winning move can leave {}.", state(to))));
    vec![
        Text(theory.into()),
        Block::NimSum { sticks: rows.into(), values: rows.into(), nim_sum: nim_sum(rows) },
        Text(conclusion),
    ]
}
