//! The move that a person has selected. What is legal comes from the position.

use nim_core::{IllegalMove, Move, Position};

use crate::Choice;

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub row: usize,
    /// It is legal unless it was typed, or is 0 because nothing is selected yet.
    amount: u64,
    is_typed: bool,
}

impl Cursor {
    /// A cursor that has selected nothing yet.
    pub fn in_row(row: usize) -> Self {
        Self { row, amount: 0, is_typed: false }
    }

    pub fn on(next: Move) -> Self {
        Self { row: next.row(), amount: next.take(), is_typed: false }
    }

    /// The selected move or what is wrong with it, if anything is selected.
    pub fn selection(self, position: &Position) -> Option<Result<Move, IllegalMove>> {
        let legal = |next| position.after(next).map(|_| next);
        (self.amount > 0 || self.is_typed).then(|| Move::new(self.row, self.amount).and_then(legal))
    }

    /// Changes the selection, or returns the move if the choice is a click that confirms it.
    pub fn choose(&mut self, choice: Choice, position: &Position) -> Option<Move> {
        let (amounts, rows) = (position.amounts(self.row), position.board().rows().len());
        let nearest = |row, wanted| {
            let amounts = position.amounts(row);
            Move::new(row, amounts.at_most(wanted).or(amounts.above(0))?).ok()
        };
        let smallest = |row| nearest(row, 0);
        let chosen = match choice {
            Choice::Up(count) => (1..self.row).rev().filter_map(smallest).take(count).last(),
            Choice::Down(count) => (self.row + 1..=rows).filter_map(smallest).take(count).last(),
            Choice::Fewer => nearest(self.row, self.amount.saturating_sub(1)),
            Choice::More => nearest(self.row, amounts.above(self.amount).unwrap_or(u64::MAX)),
            Choice::Most => nearest(self.row, u64::MAX),
            Choice::EraseDigit if self.is_typed && self.amount > 9 => {
                self.amount /= 10;
                None
            }
            Choice::Fewest | Choice::EraseDigit => smallest(self.row),
            Choice::Digit(digit) => {
                // Where no amount has two digits, a second digit is a correction, unless it is a 0.
                let goes_on = self.is_typed && (amounts.above(9).is_some() || digit == 0);
                let so_far = if goes_on { self.amount } else { 0 };
                self.amount = so_far.checked_mul(10)?.checked_add(digit.into())?;
                self.is_typed = true;
                None
            }
            Choice::Click { row, pieces }
                if nearest(row, pieces).map(Ok) == self.selection(position) =>
            {
                return nearest(row, pieces);
            }
            Choice::Point { row, pieces } | Choice::Click { row, pieces } => nearest(row, pieces),
        };
        *self = chosen.map_or(*self, Self::on);
        None
    }
}
