//! Choosing a move. What is legal comes from the position.

use nim_core::{IllegalMove, Move, Position};

use super::action::Action;

const PAGE: usize = 10;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub row: usize,
    /// Legal, unless it was typed.
    amount: u64,
    is_typed: bool,
}

impl Cursor {
    /// On the first row that has a move.
    pub fn new(position: &Position) -> Self {
        position.legal_moves().next().map_or(Self { row: 1, amount: 0, is_typed: false }, Self::on)
    }

    pub fn on(next: Move) -> Self {
        Self { row: next.row(), amount: next.take(), is_typed: false }
    }

    pub fn selection(self, position: &Position) -> Result<Move, IllegalMove> {
        let next = Move::new(self.row, self.amount)?;
        position.after(next).map(|_| next)
    }

    /// Moves the cursor, or returns the move that the action confirms.
    pub fn act(&mut self, action: Action, position: &Position) -> Option<Move> {
        let (amounts, rows) = (position.amounts(self.row), position.board().rows().len());
        let smallest_in = |row| Move::new(row, position.amounts(row).above(0)?).ok();
        let above = || (1..self.row).rev().filter_map(smallest_in);
        let below = || (self.row + 1..=rows).filter_map(smallest_in);
        let taking = |amount: Option<u64>| Move::new(self.row, amount?).ok();
        let chosen = match action {
            Action::Enter => return self.selection(position).ok(),
            // A click takes only what has been shown, by pointing or by a first click.
            Action::Click(next) if self.selection(position) == Ok(next) => return Some(next),
            Action::Click(next) | Action::Point(next) => position.after(next).ok().map(|_| next),
            Action::Up => above().next(),
            Action::Down => below().next(),
            Action::PageUp => above().take(PAGE).last(),
            Action::PageDown => below().take(PAGE).last(),
            Action::Left => {
                taking(amounts.at_most(self.amount.saturating_sub(1)).or(amounts.above(0)))
            }
            Action::Right => taking(amounts.above(self.amount).or(amounts.at_most(u64::MAX))),
            Action::End => taking(amounts.at_most(u64::MAX)),
            Action::Erase if self.is_typed && self.amount > 9 => {
                self.amount /= 10;
                None
            }
            Action::Home | Action::Erase => taking(amounts.above(0)),
            Action::Key(key) => {
                let digit = key.to_digit(10)?.into();
                // Where no amount has two digits, a second digit is a correction.
                let so_far =
                    if self.is_typed && amounts.above(9).is_some() { self.amount } else { 0 };
                (self.amount, self.is_typed) = (so_far.checked_mul(10)?.checked_add(digit)?, true);
                None
            }
            _ => None,
        };
        *self = chosen.map_or(*self, Self::on);
        None
    }
}
