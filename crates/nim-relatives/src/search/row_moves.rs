use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use crate::Position;

/// The most rows that the kept moves may leave in all.
const MAX_ROWS: usize = 500_000;

/// What each move from one row leaves, with the nim-sum of that.
pub(super) type Valued = Arc<[(Position, u32)]>;

/// The moves from the rows that were asked about, since a listing asks about each again and again.
#[derive(Debug, Default)]
pub(super) struct RowMoves {
    by_size: BTreeMap<u64, Valued>,
    rows: usize,
}

impl RowMoves {
    pub(super) fn get(&self, size: u64) -> Option<Valued> {
        self.by_size.get(&size).cloned()
    }

    pub(super) fn keep(&mut self, size: u64, moves: Vec<(Position, u32)>) -> Valued {
        if self.rows > MAX_ROWS {
            *self = Self::default();
        }
        self.rows += 1 + moves.iter().map(|(left, _)| left.rows().len().max(1)).sum::<usize>();
        self.by_size.entry(size).or_insert(moves.into()).clone()
    }
}
