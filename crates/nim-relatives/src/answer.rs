use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};
use core::{iter, num::NonZeroU64};

use crate::formulas::{moore, row_values::RowValues, staircase};
use crate::moves::replaced;
use crate::numbering::Numbering;
use crate::position::Left;
use crate::{Outcome, Position, Reason};

/// Who wins one position, with which moves, and why.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) position: Position,
    pub(crate) is_lost: bool,
    pub(crate) is_over: bool,
    pub(crate) value: Option<u64>,
    pub(crate) row_values: Option<Vec<u64>>,
    pub(crate) reason: Reason,
    pub(crate) winning_moves: WinningMoves,
}

/// How the winning moves of a won position are made.
#[derive(Clone, Debug)]
pub(crate) enum WinningMoves {
    Listed(Vec<Position>),
    /// What the winning moves leave of a row of each size.
    BySize(BTreeMap<u64, Vec<Position>>),
    /// The moves that bring the nim-sum of these values to 0.
    Balancing(RowValues),
    Moore(NonZeroU64),
    Staircase,
}

impl Answer {
    /// The position that is answered.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What perfect play on both sides brings the player to move.
    pub fn outcome(&self) -> Outcome {
        if self.is_lost { Outcome::Loss } else { Outcome::Win }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The position's value in normal play, whatever the ending. Moore's, staircase and Fibonacci
    /// Nim give none, and Wythoff's game gives none past rows of 2,000.
    pub fn value(&self) -> Option<u64> {
        self.value
    }

    /// Each row's value in normal play, if the game has separate rows.
    pub fn row_values(&self) -> Option<&[u64]> {
        self.row_values.as_deref()
    }

    /// The numbers that decide the outcome.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The position that each winning move leaves, each once. The moves are made as they are asked
    /// for, since a large board can have billions.
    ///
    /// In a named game, the two parts of a split row stand in its place, the smaller first, and an
    /// emptied row stays as 0.
    pub fn winning_moves(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        let rows = self.position.rows();
        match &self.winning_moves {
            _ if self.is_lost => Box::new(iter::empty()),
            WinningMoves::Listed(moves) => Box::new(moves.iter().cloned()),
            WinningMoves::BySize(moves) => Box::new(in_each_row(rows, moves)),
            WinningMoves::Balancing(values) => Box::new(values.balancing_moves(rows)),
            WinningMoves::Moore(most_rows) => {
                Box::new(moore::winning_moves(rows, *most_rows).map(Position::new))
            }
            WinningMoves::Staircase => Box::new(staircase::winning_moves(rows).map(Position::new)),
        }
    }
}

/// The boards that `rows` become when one of them makes one of the `moves` of its size, each once.
fn in_each_row(
    rows: &[u64],
    moves: &BTreeMap<u64, Vec<Position>>,
) -> impl Iterator<Item = Position> {
    // Moves in different rows can leave one board. A board's difference from `rows` is small to keep.
    let mut differences = Numbering::default();
    let in_row =
        move |(index, size)| moves.get(size).into_iter().flatten().zip(iter::repeat(index));
    rows.iter().enumerate().flat_map(in_row).filter_map(move |(left, index)| {
        let board = replaced(rows, index, left.rows());
        let same = iter::zip(rows, &board).take_while(|(old, new)| old == new).count();
        let changed = &board[same..board.len().min(same + left.rows().len())];
        let difference = [&[same as u64, board.len() as u64], changed].concat();
        differences.insert(Left::new(&difference)).then(|| Position::new(board))
    })
}
