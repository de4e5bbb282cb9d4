//! A row's normal-play Grundy value: the least number that is not the value of a row one move away.

pub(crate) mod formula;
pub(crate) mod period;
mod table;

use alloc::sync::Arc;

use crate::{Board, LimitError, Take};
use formula::Formula;
use period::Period;
use table::Table;

/// The values of the rows under one kind of take.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Formula(Formula),
    Table(Arc<Table>),
}

impl Values {
    pub(crate) fn new(take: &Take) -> Self {
        match take {
            Take::Any => Self::Formula(Formula::Size),
            // No row is larger than a bound of 2^64-1, so that is no bound at all.
            Take::Max(max) => {
                Self::Formula(max.checked_add(1).map_or(Formula::Size, Formula::Remainder))
            }
            Take::Set(set) => Self::Table(Arc::new(Table::new(set.clone()))),
        }
    }

    /// Makes sure that every row of `board` is covered, and so every row that play can leave.
    pub(crate) fn prepare(&mut self, board: &Board) -> Result<(), LimitError> {
        let Self::Table(table) = self else { return Ok(()) };
        let (sticks, largest) = (board.rows().iter().copied().max().unwrap_or(0), table.reach());
        if !table.covers(sticks.min(largest)) {
            Arc::make_mut(table).grow(sticks);
        }
        if table.covers(sticks) { Ok(()) } else { Err(LimitError::Values { sticks, largest }) }
    }

    pub(crate) fn covers(&self, sticks: u64) -> bool {
        match self {
            Self::Formula(_) => true,
            Self::Table(table) => table.covers(sticks),
        }
    }

    /// Runs a pass over the rows. It is compiled twice, so that plain Nim has no `match` in its loop.
    #[inline]
    pub(crate) fn hoisted<T>(&self, pass: impl Fn(&Self) -> T) -> T {
        match self {
            Self::Formula(Formula::Size) => pass(&Self::Formula(Formula::Size)),
            Self::Formula(_) | Self::Table(_) => pass(self),
        }
    }

    /// The value of a row that is covered.
    #[inline]
    pub(crate) fn of(&self, sticks: u64) -> u64 {
        match self {
            Self::Formula(formula) => formula.value(sticks),
            Self::Table(table) => table.value(sticks),
        }
    }

    /// The smallest take above `floor` that changes a row of `sticks` from `value` to `target`.
    #[inline]
    pub(crate) fn take_to(&self, sticks: u64, value: u64, target: u64, floor: u64) -> Option<u64> {
        match self {
            Self::Formula(formula) => formula.take_to(sticks, value, target, floor),
            Self::Table(table) => table.take_to(sticks, target, floor),
        }
    }

    pub(crate) fn formula(&self) -> Option<Formula> {
        match self {
            Self::Formula(formula) => Some(*formula),
            Self::Table(_) => None,
        }
    }

    pub(crate) fn period(&self) -> Option<Period> {
        match self {
            Self::Formula(formula) => formula.period(),
            Self::Table(table) => table.period(),
        }
    }
}
