//! The moves from the row whose value is being computed.

use super::splits::Splits;
use super::splitting::Splitting;
use crate::code::Leaves;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) rules: Splitting,
    /// The values of all smaller rows.
    pub(super) values: &'a [u16],
    /// The values of at least the smaller half of them, from the largest down to size 1.
    pub(super) reversed: &'a [u16],
}

impl<'a> Row<'a> {
    pub(super) fn size(self) -> usize {
        self.values.len()
    }

    /// Whether a move that does not split the row leaves `value`.
    pub(super) fn shortens_to(self, value: u16) -> bool {
        let can_empty = value == 0 && self.rules.code.allows(self.size(), Leaves::Nothing);
        can_empty || self.remainders(Leaves::OneRow).any(|left| self.values[left] == value)
    }

    /// The numbers of sticks above 0 that a move may leave as `leaves`.
    pub(super) fn remainders(self, leaves: Leaves) -> impl Iterator<Item = usize> {
        let size = self.size();
        let takes = self.rules.code.takes(leaves);
        takes.take_while(move |&take| take < size).map(move |take| size - take)
    }

    pub(super) fn splits(self, sticks: usize) -> Splits<'a> {
        let count = self.rules.largest_smaller_part(sticks as u64) as usize;
        Splits {
            smaller: &self.reversed[self.reversed.len() - count..],
            larger: &self.values[sticks - count..sticks],
        }
    }
}
