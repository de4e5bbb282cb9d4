//! Random boards with a given outcome. Lost boards are too few to be met by chance.

use alloc::vec::Vec;

use nim_core::{Ending, rand::Rng};

use crate::formulas::{fibonacci, staircase, wythoff};
use crate::{Analysis, Analyzer, Board, BoardError, Game, Outcome, Position, Solver, chomp};

/// How often a board, or a size for one row, is drawn before that is given up.
const TRIES: usize = 1000;

impl Solver {
    /// A random board with `outcome` that `accept` agrees to, among the
    /// [`sub_boards`](Board::sub_boards) of `limit`. Drawing is quick on rows of any size.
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
    /// As for [`analyze`](Self::analyze) on `limit`.
    pub fn random_board(
        &mut self,
        limit: &Board,
        outcome: Outcome,
        rng: &mut dyn Rng,
        accept: impl Fn(&Board) -> bool,
    ) -> Result<Option<Board>, BoardError> {
        self.analyze(limit)?;
        let has_outcome = |rows: &[u64]| Analysis::new(self, rows).outcome() == outcome;
        let draw = |_| {
            let mut rows = draw_board(Some(self.game()), limit, rng).rows().to_vec();
            if outcome == Outcome::Loss && !has_outcome(&rows) {
                self.make_lost(&mut rows, limit.rows(), rng)?;
            }
            let is_within = is_within(&rows, limit);
            Board::try_from(rows)
                .ok()
                .filter(|board| is_within && has_outcome(board.rows()) && accept(board))
        };
        Ok((0..TRIES).find_map(draw))
    }

    /// Tries to change won `rows` into lost ones. The rows may end up past `limit`.
    fn make_lost(&self, rows: &mut Vec<u64>, limit: &[u64], rng: &mut dyn Rng) -> Option<()> {
        let widest = (0..limit.len()).max_by_key(|&index| limit[index])?;
        match self.game() {
            Game::Octal(_) | Game::Grundy | Game::Lasker | Game::Rook | Game::Nim => {
                rows[widest] = 0;
                let value = rows.iter().try_fold(0, |sum, &row| Some(sum ^ self.value(row)?))?;
                rows[widest] = self.random_size(value, limit[widest], rng)?;
            }
            Game::Wythoff => rows[widest] = wythoff::partner(rows[1 - widest]).try_into().ok()?,
            Game::Moore(_) | Game::Chomp => {
                let lost = Analysis::new(self, rows).winning_rows().next()?;
                *rows = lost;
            }
            Game::Staircase => {
                let sum = staircase::nim_sum(rows);
                *rows.iter_mut().step_by(2).find(|row| **row ^ sum < **row)? ^= sum;
            }
            Game::FibonacciNim { last_take: None } => {
                let index = up_to(fibonacci::indices(limit[0]).next()? as u64, rng);
                rows[0] = fibonacci::NUMBERS[index as usize] as u64;
            }
            Game::FibonacciNim { last_take } => {
                let largest_take = fibonacci::largest_take(rows[0], last_take);
                let terms = fibonacci::terms(rows[0]).into_iter();
                rows[0] = terms.filter(|&term| term > largest_take).sum();
            }
        }
        Some(())
    }

    /// A random size of up to `largest` that has `value`.
    fn random_size(&self, value: u64, largest: u64, rng: &mut dyn Rng) -> Option<u64> {
        let Some(table) = &self.table else {
            // Without a table, the size that has a value is the value of that size.
            return self.value(value);
        };
        let value = u16::try_from(value).ok()?;
        let mut drawn = (0..TRIES).map(|_| up_to(largest, rng));
        drawn.find(|&size| table.value(size) == Some(value)).or_else(|| {
            let sizes = table.sizes(value, largest);
            sizes.get(up_to(sizes.len().checked_sub(1)? as u64, rng) as usize).copied()
        })
    }
}

impl Analyzer {
    /// As [`Solver::random_board`]. Where a search answers, a lost board is what a winning move
    /// leaves of a won one, if that is still within `limit`.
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
        let ending = self.ending();
        if let Some(solver) = self.solver.as_mut().filter(|_| ending == Ending::Normal) {
            return solver.random_board(limit, outcome, rng, accept);
        }
        for _ in 0..TRIES {
            let drawn = Position::from(draw_board(self.ruleset().game(), limit, rng));
            let solution = self.solve(&drawn)?;
            let found = match solution.outcome() {
                actual if actual == outcome => Some(drawn.board()),
                Outcome::Loss => None,
                // A last take would be lost with the position, and the board might then be won.
                Outcome::Win => solution
                    .winning_moves()
                    .find(|left| left.last_take().is_none() && is_within(left.rows(), limit))
                    .map(|left| left.board()),
            };
            if let Some(board) = found.filter(&accept) {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }
}

fn draw_board(game: Option<Game>, limit: &Board, rng: &mut dyn Rng) -> Board {
    let board = limit.random_sub_board(rng);
    if game == Some(Game::Chomp) { chomp::into_bar(board) } else { board }
}

fn is_within(rows: &[u64], limit: &Board) -> bool {
    rows.len() == limit.rows().len() && rows.iter().zip(limit.rows()).all(|(row, most)| row <= most)
}

/// A uniform number from 0 to `last`. Unlike `rand`'s ranges, the draw is the same in every release.
fn up_to(last: u64, rng: &mut dyn Rng) -> u64 {
    Board::new([last]).map_or(0, |limit| limit.random_sub_board(rng).rows()[0])
}
