//! The values of separate rows, in the named games that have them.

use alloc::{boxed::Box, sync::Arc};

use super::lasker;
use crate::moves::replaced;
use crate::progress::Progress;
use crate::remains::Remains;
use crate::table::Table;
use crate::{BoardError, Period, Position};

#[derive(Clone, Debug)]
pub(crate) enum RowValues {
    /// In Nim, a row's value is its size.
    Nim,
    Lasker,
    /// An answer shares the table, to make its winning moves from.
    Table(Arc<Table>),
}

impl RowValues {
    pub(crate) fn get(&self, size: u64) -> Option<u64> {
        match self {
            Self::Nim => Some(size),
            Self::Lasker => lasker::value(size),
            Self::Table(table) => table.value(size).map(u64::from),
        }
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Finds the values of all rows of up to `sticks`.
    pub(crate) fn prepare(
        &mut self,
        sticks: u64,
        progress: &mut Progress,
    ) -> Result<(), BoardError> {
        if self.get(sticks).is_some() {
            return Ok(());
        }
        let Self::Table(table) = self else {
            return Err(BoardError::RowTooLarge { sticks, largest: lasker::LARGEST_ROW });
        };
        Arc::make_mut(table).prepare(sticks, &mut |share| progress.report(share))
    }

    pub(crate) fn look_for_period(&mut self) -> Option<Period> {
        let Self::Table(table) = self else { return None };
        Arc::make_mut(table).look_for_period()
    }

    /// The boards on which one move has brought the nim-sum of the prepared `rows` to 0.
    pub(crate) fn balancing_moves(&self, rows: &[u64]) -> impl Iterator<Item = Position> {
        let values = rows.iter().filter_map(|&row| self.get(row));
        let nim_sum = values.clone().fold(0, |sum, value| sum ^ value);
        values.enumerate().flat_map(move |(index, value)| {
            self.moves_to(rows[index], value ^ nim_sum).map(move |remains| {
                Position::new(match remains {
                    Remains::One(left) => replaced(rows, index, &[left]),
                    Remains::Two(smaller, larger) => replaced(rows, index, &[smaller, larger]),
                })
            })
        })
    }

    /// The moves from a row of `sticks` to the value `target`.
    fn moves_to(&self, sticks: u64, target: u64) -> Box<dyn Iterator<Item = Remains> + '_> {
        match self {
            Self::Nim => Box::new((target < sticks).then_some(Remains::One(target)).into_iter()),
            Self::Lasker => Box::new(lasker::moves_to(sticks, target)),
            Self::Table(table) => Box::new(table.moves_to(sticks, target)),
        }
    }
}
