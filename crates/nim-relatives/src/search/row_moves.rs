use alloc::vec::Vec;
use core::iter;

use crate::moves::replaced;
use crate::numbering::Numbering;
use crate::position::{Left, Position};

/// The boards that separate rows become when one of them makes a move of its size, each once. The
/// boards are made one at a time, as each is as long as the whole board.
pub(super) struct RowMoves {
    rows: Vec<u64>,
    sizes: Numbering,
    /// What the moves from each of the `sizes` leave of a row.
    moves_by_size: Vec<Vec<Position>>,
    /// The row whose moves are being made, and how many of them have been.
    index: usize,
    moves_made: usize,
    /// Moves in different rows can leave one board. A board's difference from `rows` is small to keep.
    differences: Numbering,
}

impl RowMoves {
    pub(super) fn new(rows: Vec<u64>, sizes: Numbering, moves_by_size: Vec<Vec<Position>>) -> Self {
        Self {
            rows,
            sizes,
            moves_by_size,
            index: 0,
            moves_made: 0,
            differences: Numbering::default(),
        }
    }
}

impl Iterator for RowMoves {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        loop {
            let size = self.sizes.find(Left::new(&[*self.rows.get(self.index)?]))?;
            let Some(left) = self.moves_by_size[size as usize].get(self.moves_made) else {
                self.index += 1;
                self.moves_made = 0;
                continue;
            };
            self.moves_made += 1;
            let board = replaced(&self.rows, self.index, &left.rows);
            let same = iter::zip(&self.rows, &board).take_while(|(old, new)| old == new).count();
            let changed = &board[same..board.len().min(same + left.rows.len())];
            let difference = [&[same as u64, board.len() as u64], changed].concat();
            if self.differences.insert(Left::new(&difference)) {
                return Some(Position::new(board));
            }
        }
    }
}
