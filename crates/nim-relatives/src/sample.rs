//! Random boards with a given outcome. Lost boards are too few to be met by chance.

use alloc::vec::Vec;

use nim_core::rand::Rng;

use crate::formulas::{Formula, fibonacci, row_values::RowValues, staircase, wythoff};
use crate::{Answer, Board, BoardError, Ending, Moves, Outcome, Position, Solver};

/// How often a board, or a size for one row, is drawn before that is given up.
const TRIES: usize = 1000;

impl<G: Moves> Solver<G> {
    /// A random board with `outcome` that `accept` agrees to, among the
    /// [`sub_boards`](Board::sub_boards) of `limit`. A formula draws quickly on rows of any size.
    ///
    /// A won board is drawn uniformly. A lost one is drawn and then changed so that it loses, so
    /// some come more often than others. `None` means that many tries found no such board.
    ///
    /// ```
    /// use nim_relatives::{Board, Game, Outcome, Solver};
    ///
    /// let mut solver = Solver::new(Game::Wythoff);
    /// let limit = Board::new([u64::MAX; 2])?;
    /// let mut rng = nim_core::seeded(7);
    /// let lost = solver.random_board(&limit, Outcome::Loss, &mut rng, |_| true)?.unwrap();
    /// assert_eq!(solver.analyze(&lost)?.outcome(), Outcome::Loss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn random_board(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut dyn Rng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Board>, BoardError> {
        if self.is_by_formula() {
            // A row may be redrawn at any size up to its limit.
            self.analyze(limit)?;
        }
        for _ in 0..TRIES {
            let mut board = limit.random_sub_board(rng);
            if let Some(game) = self.game.named() {
                board = game.fitted(board);
            }
            let drawn = self.analyze(&board)?;
            if outcome == Outcome::Loss && drawn.outcome() == Outcome::Win {
                let Some(lost) = self.made_lost(&drawn, limit.rows(), rng) else { continue };
                board = lost.board();
            }
            if self.analyze(&board)?.outcome() == outcome && accept(&board) {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Tries to change a `won` board into a lost one within `limit`.
    fn made_lost(&self, won: &Answer, limit: &[u64], rng: &mut dyn Rng) -> Option<Position> {
        let is_within = |left: &Position| {
            left.rows.len() == limit.len()
                && left.rows.iter().zip(limit).all(|(row, most)| row <= most)
        };
        match self.formula.as_ref().filter(|_| self.ending == Ending::Normal) {
            // A board cannot hold a last take, and might be won without it.
            None | Some(Formula::Moore(_)) => {
                won.winning_moves().find(|left| left.last_take.is_none() && is_within(left))
            }
            Some(formula) => {
                redrawn(formula, won.position(), limit, rng).map(Position::new).filter(is_within)
            }
        }
    }
}

/// The rows of `won`, with one chosen anew so that `formula` calls them lost.
fn redrawn(
    formula: &Formula,
    won: &Position,
    limit: &[u64],
    rng: &mut dyn Rng,
) -> Option<Vec<u64>> {
    let mut rows = won.rows.clone();
    let widest = (0..limit.len()).max_by_key(|&index| limit[index])?;
    match (formula, won.last_take) {
        (Formula::Rows(values), _) => {
            rows[widest] = 0;
            let value = rows.iter().try_fold(0, |sum, &row| Some(sum ^ values.get(row)?))?;
            rows[widest] = random_size(values, value, limit[widest], rng)?;
        }
        (Formula::Wythoff(_), _) => {
            rows[widest] = wythoff::partner(rows[1 - widest]).try_into().ok()?
        }
        (Formula::Staircase, _) => {
            let sum = staircase::nim_sum(&rows);
            *rows.iter_mut().step_by(2).find(|row| **row ^ sum < **row)? ^= sum;
        }
        (Formula::Fibonacci, None) => {
            let index = up_to(fibonacci::indices(limit[0]).next()? as u64, rng);
            rows[0] = fibonacci::NUMBERS[index as usize] as u64;
        }
        (Formula::Fibonacci, last_take) => {
            let largest_take = fibonacci::largest_take(rows[0], last_take);
            rows[0] =
                fibonacci::terms(rows[0]).into_iter().filter(|&term| term > largest_take).sum();
        }
        (Formula::Moore(_), _) => return None,
    }
    Some(rows)
}

/// A random size of up to `largest` that has `value`.
fn random_size(values: &RowValues, value: u64, largest: u64, rng: &mut dyn Rng) -> Option<u64> {
    let Some(table) = values.table() else {
        // Without a table, the size that has a value is the value of that size.
        return values.get(value);
    };
    let value = u16::try_from(value).ok()?;
    let mut drawn = (0..TRIES).map(|_| up_to(largest, rng));
    drawn.find(|&size| table.value(size) == Some(value)).or_else(|| {
        let sizes = table.sizes(value, largest);
        sizes.get(up_to(sizes.len().checked_sub(1)? as u64, rng) as usize).copied()
    })
}

/// A uniform number from 0 to `last`. Unlike `rand`'s ranges, the draw is the same in every release.
fn up_to(last: u64, rng: &mut dyn Rng) -> u64 {
    Board::new([last]).map_or(0, |limit| limit.random_sub_board(rng).rows()[0])
}
