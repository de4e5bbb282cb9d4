//! Misère play of separate rows. No value of a row decides it, so whole boards are searched.

use alloc::vec::Vec;

use super::store::{Facts, Store};
use super::walk;
use crate::numbering::Numbering;
use crate::position::Left;
use crate::progress::Progress;
use crate::{BoardError, Leave, Moves, Position};

/// Boards that differ only in the order of their rows, or in rows with no move, are solved once.
#[derive(Debug, Default)]
pub(super) struct Sums {
    pub(super) store: Store,
    sizes: Numbering,
    /// The moves from each of the `sizes` of row, without the rows that have no move.
    row_moves: Vec<Leave>,
    leave: Leave,
}

impl Sums {
    /// Solves `rows`, each of which is solved in `single_rows`.
    pub(super) fn solve(
        &mut self,
        game: &dyn Moves,
        single_rows: &Store,
        rows: &[u64],
        progress: &mut Progress,
    ) -> Result<Facts, BoardError> {
        let mut list_moves = |from: &Position, leave: &mut Leave| {
            leave.clear();
            let mut next = Vec::new();
            for (index, &row) in from.rows.iter().enumerate() {
                if from.rows.get(index + 1) == Some(&row) {
                    continue;
                }
                let id = match self.sizes.find(Left::new(&[row])) {
                    Some(id) => id,
                    None => {
                        self.row_moves.push(live_moves(game, single_rows, row, leave)?);
                        self.sizes.number(Left::new(&[row]))
                    }
                };
                for left in self.row_moves[id as usize].iter() {
                    next.clone_from(&from.rows);
                    next.remove(index);
                    for &part in left.rows {
                        next.insert(next.partition_point(|&other| other < part), part);
                    }
                    leave.rows(&next)?;
                    leave.spend(WORK_TO_SORT);
                }
            }
            Ok(())
        };
        let start = live_rows(single_rows, rows);
        walk::solve(
            &mut self.store,
            Left::new(&start),
            false,
            &mut list_moves,
            &mut self.leave,
            progress,
        )
    }
}

/// The work of putting the rows of a move in order.
const WORK_TO_SORT: u64 = 10;
/// Keeping a move counts as this many times the work of finding it, which bounds their memory.
const WORK_TO_KEEP: u64 = 40;

/// The moves from `row`, whose work is charged to `payer`.
fn live_moves(
    game: &dyn Moves,
    single_rows: &Store,
    row: u64,
    payer: &mut Leave,
) -> Result<Leave, BoardError> {
    let mut all = Leave::default();
    all.list(game, &Position::new([row]))?;
    let mut live = Leave::default();
    all.iter().try_for_each(|left| live.rows(&live_rows(single_rows, left.rows)))?;
    payer.spend(all.work().saturating_add(live.work() * WORK_TO_KEEP));
    Ok(live)
}

/// The rows that have a move, in ascending order.
fn live_rows(single_rows: &Store, rows: &[u64]) -> Vec<u64> {
    let is_over = |row: u64| single_rows.facts(Left::new(&[row])).is_some_and(|row| row.is_over);
    let mut live: Vec<u64> = rows.iter().copied().filter(|&row| !is_over(row)).collect();
    live.sort_unstable();
    live
}
