//! The sparse-space method's split of rows into rare and common ones.
//!
//! A row is common if its value has an odd number of the mask's bits. Two common rows then have a
//! nim-sum that is not common, so a common value can only come from a split with a rare part. If few
//! rows are rare, those splits are quickly listed.

use alloc::vec::Vec;

use super::splitting::Splitting;
use crate::code::Leaves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ValueClass {
    Rare,
    Common,
}

/// Tells common values from rare ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mask {
    value_bits: u16,
    /// Whether the classes change places in rows of an even size, and in rows of an odd size.
    swaps: [bool; 2],
}

impl Mask {
    /// The mask that leaves the fewest rare rows. `counts` has, for each value
    /// below a power of two, how many rows of an even and of an odd size have it.
    pub(super) fn find(rules: Splitting, counts: &[[u32; 2]]) -> Option<Self> {
        let takes = || rules.code.takes(Leaves::TwoRows);
        let first_take = takes().next()?;
        // The parity of the size can count as one more bit, if all splits change it in the same way.
        let by_size = takes().all(|take| take % 2 == first_take % 2);
        let by_size = by_size.then_some([first_take % 2 == 1, first_take % 2 == 0]);
        let masks = [Some([false; 2]), by_size].into_iter().flatten().flat_map(|swaps| {
            let signed = |count: u32, swaps| if swaps { -i64::from(count) } else { count.into() };
            let net = |&[even, odd]: &[u32; 2]| signed(even, swaps[0]) + signed(odd, swaps[1]);
            let surpluses = walsh_hadamard(counts.iter().map(net).collect());
            let masks = (0..=u16::MAX).map(move |value_bits| Self { value_bits, swaps });
            masks.zip(surpluses).filter(|(mask, _)| mask.value_bits != 0)
        });
        masks.min_by_key(|&(_, surplus_of_rare)| surplus_of_rare).map(|(mask, _)| mask)
    }

    pub(super) fn class(self, size: usize, value: u16) -> ValueClass {
        let is_odd = (value & self.value_bits).count_ones() % 2 == 1;
        if is_odd == self.swaps[size % 2] { ValueClass::Rare } else { ValueClass::Common }
    }

    /// A value's place among those of its class: the value without the mask's lowest bit, which the
    /// class implies. Ranks are in the order of the values, and a nim-sum's rank is that of the ranks.
    pub(super) fn rank(self, value: u16) -> u16 {
        let below = self.lowest_bit() - 1;
        value >> 1 & !below | value & below
    }

    /// The value of a rare row of an even size that has this rank.
    pub(super) fn rare_value(self, rank: u16) -> u16 {
        let below = self.lowest_bit() - 1;
        let value = (rank & !below) << 1 | rank & below;
        if self.class(0, value) == ValueClass::Rare { value } else { value | self.lowest_bit() }
    }

    /// What turns the value of a rare row of an even size into that of the same rank in this class
    /// and size, by a nim-sum.
    pub(super) fn shift(self, size: usize, class: ValueClass) -> u16 {
        let is_same = (class == ValueClass::Rare) == (self.swaps[size % 2] == self.swaps[0]);
        if is_same { 0 } else { self.lowest_bit() }
    }

    fn lowest_bit(self) -> u16 {
        self.value_bits & self.value_bits.wrapping_neg()
    }
}

/// For every mask at once, the sum of the counts whose index has an even number of its bits, less
/// the sum of the others.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for half in (0..counts.len().ilog2()).map(|bit| 1 << bit) {
        for pair in counts.chunks_exact_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
    counts
}
