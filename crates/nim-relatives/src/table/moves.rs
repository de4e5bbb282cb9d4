//! The moves from one row to a given value.

use alloc::vec::Vec;
use core::iter;

use itertools::Itertools;

use super::Table;
use crate::code::Leaves;
use crate::remains::Remains;

impl Table {
    /// The moves from a row of `sticks` to the value `target`, the smallest takes first.
    pub(crate) fn moves_to(&self, sticks: u64, target: u64) -> impl Iterator<Item = Remains> {
        let takes = 0..=sticks.min(self.rules.code.largest_take() as u64);
        takes.flat_map(move |take| self.ways_to_leave(sticks - take, take as usize, target))
    }

    /// The ways in which `take` may leave `left` sticks with the value `target`.
    fn ways_to_leave(&self, left: u64, take: usize, target: u64) -> impl Iterator<Item = Remains> {
        let allows = |leaves| self.rules.code.allows(take, leaves);
        let may_stay_whole = allows(if left == 0 { Leaves::Nothing } else { Leaves::OneRow });
        let has_target = self.value(left).map(u64::from) == Some(target);
        let whole = (may_stay_whole && has_target).then_some(Remains::One(left));
        let parts = allows(Leaves::TwoRows).then(|| self.smaller_parts(left, target));
        let splits = parts.into_iter().flatten().map(move |part| Remains::Two(part, left - part));
        whole.into_iter().chain(splits)
    }

    /// The smaller part of each split of `sticks` that has the value `target`, in ascending order.
    fn smaller_parts(&self, sticks: u64, target: u64) -> impl Iterator<Item = u64> {
        let last = self.rules.largest_smaller_part(sticks);
        let has_target = move |&part: &u64| {
            let values = self.value(part).zip(self.value(sticks - part));
            values.is_some_and(|(smaller, larger)| u64::from(smaller ^ larger) == target)
        };
        // Once both parts are in the repeating values, the splits repeat too.
        let (start, length) = self.period.map_or((u64::MAX, 0), |p| (p.start.max(1), p.length));
        let early = (1..=last.min(start - 1)).filter(has_target);
        let repeating = iter::once_with(move || {
            let first: Vec<u64> =
                (start..=last.min(start + length - 1)).filter(has_target).collect();
            let laps = if first.is_empty() { 0 } else { u64::MAX };
            (0..laps).cartesian_product(first).map(move |(lap, part)| part + lap * length)
        });
        early.chain(repeating.flatten().take_while(move |&part| part <= last))
    }
}
