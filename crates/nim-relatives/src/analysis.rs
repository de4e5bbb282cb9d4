use alloc::{boxed::Box, vec, vec::Vec};
use core::{iter, num::NonZeroU64};

use crate::formulas::{fibonacci, moore, staircase, wythoff};
use crate::moves::replaced;
use crate::remains::Remains;
use crate::{Board, BoardError, Game, Moves, Outcome, Position, Solver, chomp};

/// The numbers that decide a board, with which a person can check its outcome.
///
/// ```
/// use nim_relatives::{Reason, Solver};
///
/// let mut solver = Solver::new("kayles".parse()?);
/// let board = "1,11".parse()?;
/// let reason = Reason::Values { values: vec![1, 6], nim_sum: 7 };
/// assert_eq!(solver.analyze(&board)?.reason(), &reason);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// In a game that [has values](Game::has_values), a board is lost when their nim-sum is 0.
    Values {
        /// The value of each row.
        values: Vec<u64>,
        /// The exclusive or of the values.
        nim_sum: u64,
    },
    /// In Wythoff's game, a board is lost when it is the one lost pair with its difference.
    WythoffPair {
        /// The lost pair with the board's difference, the smaller row first.
        pair: [u128; 2],
    },
    /// In Moore's Nim, a board is lost when no binary column has a remainder.
    Columns {
        /// How many rows have a 1 in each column, from the ones' column upwards.
        counts: Vec<u64>,
        /// The remainder of each count on division by K+1.
        remainders: Vec<u64>,
    },
    /// In staircase Nim, a board is lost when rows 1, 3, 5 and so on have a nim-sum of 0.
    OddRows {
        /// The exclusive or of the odd rows.
        nim_sum: u64,
    },
    /// In Fibonacci Nim, a pile is lost when its smallest term cannot be taken.
    FibonacciSum {
        /// The Fibonacci numbers that sum to the pile, largest first, with no two neighbours.
        terms: Vec<u64>,
        /// The most that this move may take.
        largest_take: u64,
    },
    /// In Chomp, a search finds the whole board's value, and the board is lost when that is 0.
    BoardValue {
        /// The least number that is not the value of a board one move away.
        value: u64,
    },
}

impl Solver {
    /// Who wins `board`, with which moves, and why.
    ///
    /// # Errors
    ///
    /// If the game is not played on such rows, or the board is past a limit. The solver stays usable.
    pub fn analyze<'a>(&'a mut self, board: &'a Board) -> Result<Analysis<'a>, BoardError> {
        self.analyze_with_progress(board, |_| {})
    }

    /// The same as [`analyze`](Self::analyze), with `progress` as in [`prepare`](Self::prepare).
    pub fn analyze_with_progress<'a>(
        &'a mut self,
        board: &'a Board,
        mut progress: impl FnMut(f64),
    ) -> Result<Analysis<'a>, BoardError> {
        self.prepare_rows(board.rows(), &mut progress)?;
        Ok(Analysis::new(self, board.rows()))
    }

    /// The same for a position, whose last take replaces the game's.
    pub(crate) fn analyze_position<'a>(
        &'a mut self,
        position: &'a Position,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Analysis<'a>, BoardError> {
        self.prepare_rows(position.rows(), progress)?;
        let last_take = position.last_take().or(self.game().last_take());
        Ok(Analysis::after(self, position.rows(), last_take))
    }

    fn prepare_rows(
        &mut self,
        rows: &[u64],
        progress: &mut dyn FnMut(f64),
    ) -> Result<(), BoardError> {
        self.game().check(rows)?;
        if self.game() == Game::Chomp {
            chomp::check_reach(rows, self.search.budget())?;
            return self.search.solve_with_progress(&Position::new(rows), progress).map(drop);
        }
        self.prepare(rows.iter().copied().max().unwrap_or(0), progress)
    }
}

/// The answer for one board, from [`Solver::analyze`].
#[derive(Clone, Debug)]
pub struct Analysis<'a> {
    solver: &'a Solver,
    rows: &'a [u64],
    reason: Reason,
}

impl<'a> Analysis<'a> {
    /// The solver has checked the rows, and is prepared for them.
    pub(crate) fn new(solver: &'a Solver, rows: &'a [u64]) -> Self {
        Self::after(solver, rows, solver.game().last_take())
    }

    fn after(solver: &'a Solver, rows: &'a [u64], last_take: Option<NonZeroU64>) -> Self {
        let reason = match solver.game() {
            Game::Octal(_) | Game::Grundy | Game::Lasker | Game::Rook | Game::Nim => {
                let values: Vec<u64> = rows.iter().filter_map(|&row| solver.value(row)).collect();
                Reason::Values { nim_sum: values.iter().fold(0, |sum, value| sum ^ value), values }
            }
            Game::Wythoff => Reason::WythoffPair { pair: wythoff::pair(rows[0].abs_diff(rows[1])) },
            Game::Moore(most_rows) => {
                let counts = moore::column_counts(rows);
                let modulus = most_rows.saturating_add(1);
                let remainders = counts.iter().map(|&count| count % modulus).collect();
                Reason::Columns { counts, remainders }
            }
            Game::Staircase => Reason::OddRows { nim_sum: staircase::nim_sum(rows) },
            Game::Chomp => {
                Reason::BoardValue { value: solver.search.known_value(rows).unwrap_or(0) }
            }
            Game::FibonacciNim { .. } => Reason::FibonacciSum {
                terms: fibonacci::terms(rows[0]),
                largest_take: fibonacci::largest_take(rows[0], last_take),
            },
        };
        Self { solver, rows, reason }
    }

    /// What perfect play on both sides brings the player to move.
    pub fn outcome(&self) -> Outcome {
        let is_lost = match &self.reason {
            Reason::Values { nim_sum, .. } | Reason::OddRows { nim_sum } => *nim_sum == 0,
            Reason::BoardValue { value } => *value == 0,
            Reason::WythoffPair { pair } => pair[0] == self.rows[0].min(self.rows[1]).into(),
            Reason::Columns { remainders, .. } => remainders.iter().all(|&left| left == 0),
            Reason::FibonacciSum { terms, largest_take } => {
                terms.last().is_none_or(|smallest| smallest > largest_take)
            }
        };
        if is_lost { Outcome::Loss } else { Outcome::Win }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        let can_move = |(index, &row): (usize, &u64)| match (self.solver.game(), &self.reason) {
            (Game::Octal(code), _) => code.has_move(row),
            (Game::Grundy, _) => row > 2,
            (Game::Chomp, _) => row > u64::from(index == 0),
            (_, Reason::FibonacciSum { largest_take, .. }) => *largest_take > 0,
            _ => row > 0,
        };
        !self.rows.iter().enumerate().any(can_move)
    }

    /// The numbers that decide the outcome.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The board that each winning move leaves, each once. The moves are found as they are asked for,
    /// since a large board can have billions.
    ///
    /// The two parts of a split row stand in its place, the smaller first. An emptied row stays as 0.
    pub fn winning_moves(&self) -> impl Iterator<Item = Board> {
        let board = |rows| Board::try_from(rows).expect("only a board of few rows gains a row");
        self.winning_rows().map(board)
    }

    pub(crate) fn winning_rows(&self) -> Box<dyn Iterator<Item = Vec<u64>> + 'a> {
        let Self { solver, rows, .. } = *self;
        match (solver.game(), &self.reason) {
            _ if self.outcome() == Outcome::Loss => Box::new(iter::empty()),
            (Game::Wythoff, _) => Box::new(wythoff::winning_moves(rows[0], rows[1]).map(Vec::from)),
            (Game::Moore(most_rows), _) => Box::new(moore::winning_moves(rows, most_rows)),
            (Game::Chomp, _) => {
                let bites = Game::Chomp.next_positions(&Position::new(rows)).into_iter().flatten();
                let is_lost = |left: &Vec<u64>| solver.search.known_value(left) == Some(0);
                Box::new(bites.map(|left| left.rows).filter(is_lost))
            }
            (_, &Reason::FibonacciSum { largest_take, .. }) => {
                let piles = fibonacci::winning_moves(rows[0], largest_take);
                Box::new(piles.into_iter().map(|pile| vec![pile]))
            }
            (_, &Reason::Values { nim_sum, .. }) => Box::new(
                (0..rows.len()).flat_map(move |index| cancel(solver, rows, index, nim_sum)),
            ),
            _ => Box::new(staircase::winning_moves(rows)),
        }
    }
}

/// The boards on which a move in the row at `index` has made `nim_sum` 0.
fn cancel<'a>(
    solver: &'a Solver,
    rows: &'a [u64],
    index: usize,
    nim_sum: u64,
) -> impl Iterator<Item = Vec<u64>> + 'a {
    let target = solver.value(rows[index]).unwrap_or(0) ^ nim_sum;
    solver.moves_to(rows[index], target).map(move |remains| match remains {
        Remains::One(left) => replaced(rows, index, &[left]),
        Remains::Two(smaller, larger) => replaced(rows, index, &[smaller, larger]),
    })
}
