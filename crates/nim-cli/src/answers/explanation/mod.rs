//! Puts the reason for one board into words that can be checked by hand.

mod moves;
mod theories;
mod working;

use std::io::{self, Write};

use anyhow::Result;
use nim_core::{Outcome, Take};
use nim_relatives::{Answer, Game, Moves, Position, Reason, Ruleset, Solver};

use super::naming::Naming;
use super::patterns;
use crate::report::{explain, paragraph};
use working::Reached;

/// The first values are listed up to this size.
const LAST_SHOWN_SIZE: u64 = 23;

pub fn of_nim(out: &mut impl Write, position: &nim_core::Position) -> io::Result<()> {
    explain::position(out, position)?;
    // With any take a row's value is its size, which needs no working.
    let has_working = *position.rules().take() != Take::Any;
    let working = if has_working { working::of_nim(position) } else { Vec::new() };
    if !working.is_empty() {
        writeln!(out)?;
    }
    working.iter().try_for_each(|line| paragraph(out, line))
}

/// Explains one `answer` of one of Nim's relatives. The reasons lead to the first winning move.
pub struct Explanation<'a, W> {
    pub out: &'a mut W,
    pub solver: &'a mut Solver<Ruleset>,
    pub naming: &'a Naming,
    pub answer: &'a Answer,
}

impl<W: Write> Explanation<'_, W> {
    pub fn write(mut self) -> Result<()> {
        let outcome = self.answer.outcome();
        explain::verdict(self.out, outcome)?;
        if self.answer.is_over() {
            let fate = if outcome == Outcome::Win { "wins in misère play" } else { "loses" };
            return self.say(&format!("No move is left, and a player with no move {fate}."));
        }
        self.reason()?;
        self.winning_moves()
    }

    fn reason(&mut self) -> Result<()> {
        let to = self.answer.winning_moves().next();
        let to = to.as_ref();
        match *self.answer.reason() {
            Reason::RowValues { nim_sum } => self.row_values(nim_sum, to),
            Reason::BoardValue { value } => self.board_value(value, to),
            Reason::MisereSearch => self.misere_search(to),
            Reason::WythoffPair { pair } => self.wythoff(pair),
            Reason::Columns { ref counts, divisor } => self.moore(counts, divisor, to),
            Reason::OddRows { nim_sum } => self.staircase(nim_sum, to),
            Reason::FibonacciSum { ref terms, largest_take } => self.fibonacci(terms, largest_take),
            Reason::MisereNim { nim_sum, .. } => self.misere_nim(nim_sum, to),
        }
    }

    fn row_values(&mut self, nim_sum: u64, to: Option<&Position>) -> Result<()> {
        match self.solver.game().named() {
            Some(Game::Nim | Game::Rook) => self.say("A row's value is its size.")?,
            _ => self.origin_of_values()?,
        }
        let changed_row = to.map(|to| self.changed_row(to.rows()));
        self.nim_sum(self.answer.row_values().unwrap_or_default(), nim_sum, changed_row)
    }

    /// The first values, their pattern, and the working for each size of row on the board.
    fn origin_of_values(&mut self) -> Result<()> {
        self.say(&format!(
            "A {}'s value is the least number that is not the value of what a move leaves. \
             Several parts have the nim-sum of their values.",
            self.naming.noun()
        ))?;
        // A user's rule need not make sense of rows that play never reaches, so it is asked about none.
        if self.solver.game().named().is_some() {
            self.solver.prepare(LAST_SHOWN_SIZE)?;
            let values = (0..=LAST_SHOWN_SIZE).map_while(|size| self.solver.value(size));
            let values = joined(values, " ");
            self.say("For rows of 0, 1, 2, ... that gives:")?;
            self.say(&format!("  {values} ..."))?;
            patterns::proven_values(self.solver).iter().try_for_each(|text| self.say(text))?;
        }
        for size in working::sizes(self.answer.position().rows()) {
            let lines = self.working(&self.naming.subject(size), &Position::new([size]))?;
            if !lines.is_empty() {
                writeln!(self.out)?;
            }
            lines.iter().try_for_each(|line| self.say(line))?;
        }
        Ok(())
    }

    /// The index of a row in whose place a move can have left the rest of `to`.
    fn changed_row(&self, to: &[u64]) -> usize {
        let rows = self.answer.position().rows();
        let same_start = rows.iter().zip(to).take_while(|(old, new)| old == new).count();
        let same_end = rows.iter().rev().zip(to.iter().rev());
        let same_end = same_end.take_while(|(old, new)| old == new).count();
        let first = rows.len().saturating_sub(same_end + 1);
        let last = same_start.min(rows.len() - 1);
        let can_leave = |&index: &usize| {
            let parts = to.get(index..index + to.len() + 1 - rows.len());
            let moves = self.solver.moves(&Position::new([rows[index]])).unwrap_or_default();
            moves.iter().any(|left| Some(left.rows()) == parts)
        };
        (first..last).find(can_leave).unwrap_or(last)
    }

    fn board_value(&mut self, value: u64, to: Option<&Position>) -> Result<()> {
        self.say(
            "A board's value is the least number that is not the value of a board one move away. \
             A search of all boards that play can reach finds it.",
        )?;
        let lines = self.working("this board", self.answer.position())?;
        lines.iter().try_for_each(|line| self.say(line))?;
        writeln!(self.out)?;
        self.say(&match to {
            None => "This board's value is 0. Any move changes it, and the opponent can make it 0 again.".into(),
            Some(to) => format!("This board's value is {value}, not 0. A winning move leaves the value 0, which {to} has."),
        })
    }

    fn misere_search(&mut self, to: Option<&Position>) -> Result<()> {
        self.say(
            "In misère play the values do not decide, so all boards that play can reach are \
             searched. A board is lost when it has a move, and each move leaves a won one.",
        )?;
        let moves = self.few_moves(self.answer.position());
        if !moves.is_empty() {
            self.say("The moves from this board leave these to the opponent:")?;
        }
        for next in moves {
            let answer = self.solver.solve(&next)?;
            let fate = match (answer.is_over(), answer.winning_moves().next()) {
                (true, _) => "won, as no move is left".into(),
                (false, Some(reply)) => format!("won, by leaving {}", self.naming.of(&reply)),
                (false, None) => String::from("lost"),
            };
            self.say(&format!("  {} is {fate}", self.naming.of(&next)))?;
        }
        writeln!(self.out)?;
        self.say(&match to.map(|to| self.naming.of(to)) {
            None => "Every move leaves a board that the opponent wins.".into(),
            Some(to) => format!("A winning move leaves a lost board, and {to} is one."),
        })
    }

    /// The lines that find the value of `from`, which they call `subject`.
    fn working(&mut self, subject: &str, from: &Position) -> Result<Vec<String>> {
        let mut moves = Vec::new();
        for left in self.few_moves(from) {
            let answer = self.solver.solve(&left)?;
            let values = answer.row_values().map_or(Vec::from_iter(answer.value()), Vec::from);
            moves.push(Reached { left: self.naming.of(&left), values });
        }
        Ok(working::lines(subject, &moves))
    }

    /// The moves from `from`, or none if they are too many to read.
    fn few_moves(&self, from: &Position) -> Vec<Position> {
        self.solver
            .moves(from)
            .ok()
            .filter(|moves| moves.len() <= working::MOVES)
            .unwrap_or_default()
    }

    fn say(&mut self, text: &str) -> Result<()> {
        Ok(paragraph(self.out, text)?)
    }
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(separator)
}
