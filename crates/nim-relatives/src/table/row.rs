//! The moves from the row whose value is being computed.

use super::splits::Splits;
use super::splitting::Splitting;
use crate::code::Leaves;

/// A row, and what is known of the smaller ones. Moves that leave an unknown row are left out.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) rules: Splitting,
    pub(super) size: usize,
    /// The values of smaller rows, from the size `first` on.
    pub(super) values: &'a [u16],
    pub(super) first: usize,
    /// The values of the smaller parts of the splits, from the largest down to size 1.
    pub(super) reversed: &'a [u16],
}

impl<'a> Row<'a> {
    /// The row that follows `values`, which are those of all smaller rows.
    pub(super) fn after(values: &'a [u16], rules: Splitting, reversed: &'a [u16]) -> Self {
        Self { rules, size: values.len(), values, first: 0, reversed }
    }

    /// Whether a move that does not split the row leaves `value`.
    pub(super) fn shortens_to(self, value: u16) -> bool {
        let can_empty = value == 0 && self.rules.code.allows(self.size, Leaves::Nothing);
        let has_value = |left| self.values.get(left - self.first) == Some(&value);
        can_empty || self.remainders(Leaves::OneRow).any(has_value)
    }

    /// The numbers of sticks above 0 that a move may leave as `leaves`.
    pub(super) fn remainders(self, leaves: Leaves) -> impl Iterator<Item = usize> {
        let size = self.size;
        let takes = self.rules.code.takes(leaves);
        takes.take_while(move |&take| take < size).map(move |take| size - take)
    }

    #[inline]
    pub(super) fn splits(self, sticks: usize) -> Splits<'a> {
        let count = self.rules.largest_smaller_part(sticks as u64) as usize;
        // These bound the sizes of the larger parts.
        let start = (sticks - count).max(self.first);
        let end = sticks.min(self.first + self.values.len());
        Splits {
            smaller: &self.reversed[self.reversed.len() - (sticks - start)..][..end - start],
            larger: &self.values[start - self.first..end - self.first],
        }
    }
}
