//! Finds the values of many splits for a whole block of rows at once.
//!
//! Split a part of one size off each row of a block, and the other parts are a run of neighbouring
//! rows. So one read of that run gives a split of every row, and a few vector comparisons record
//! which of 32 values each split has.

use alloc::{vec, vec::Vec};
use core::array;

use super::mask::ValueClass;
use super::vectors::vectorized;

/// The rows of a block.
pub(super) const BLOCK: usize = 64;
/// Every rank is below this, so that its group and its class fit in a byte.
pub(super) const RANK_BOUND: u16 = 1024;
/// A group is eight ranks, with a bit for each. One pass looks for this many groups.
const GROUPS: usize = 4;
pub(super) const RANKS_PER_PASS: u16 = 8 * GROUPS as u16;
/// The work of splitting one part off a block.
const WORK_PER_PART: usize = 8;

/// For each row of a block, a bit for each rank of one pass that some split is known to have.
pub(super) type Found = [u32; BLOCK];

/// A part to split off every row of a block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    /// How many rows lie between the run of the other parts and the block.
    gap: u32,
    group: u8,
}

/// Parts, listed by their rank's place in its group.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts(pub(super) [Vec<Part>; 8]);

impl Parts {
    /// Adds a part that leaves other parts which are `distance` smaller than their rows.
    pub(super) fn push(&mut self, distance: usize, class: ValueClass, rank: u16) {
        // With a shorter distance the other parts would be rows of the block, which have no value yet.
        if let Some(gap) = distance.checked_sub(BLOCK) {
            let part = Part { gap: gap as u32, group: group(class, rank) };
            self.0[usize::from(rank % 8)].push(part);
        }
    }
}

/// The rows before the block, in the form that vectors compare. Padding stands for sizes below 1.
#[derive(Clone, Debug)]
pub(super) struct Sieve {
    groups: Vec<u8>,
    /// One bit for the rank's place in its group.
    bits: Vec<u8>,
    /// The bits of all ranks together, which no nim-sum of ranks exceeds.
    rank_bits: u16,
}

impl Sieve {
    pub(super) fn new() -> Self {
        Self { groups: vec![0; BLOCK + 1], bits: vec![0; BLOCK + 1], rank_bits: 0 }
    }

    /// The size of the row that is to be pushed next.
    pub(super) fn next_size(&self) -> usize {
        self.groups.len() - BLOCK
    }

    pub(super) fn push(&mut self, class: ValueClass, rank: u16) {
        self.groups.push(group(class, rank));
        self.bits.push(1 << (rank % 8));
        self.rank_bits |= rank;
    }

    /// Splits `parts`, whose ranks all have `place`, off the rows of the next block. Adds to
    /// `found` the ranks of `class` from `first` on that those splits have.
    pub(super) fn split_off(
        &self,
        parts: &[Part],
        place: usize,
        class: ValueClass,
        first: u16,
        found: &mut Found,
        work: &mut usize,
    ) {
        let first_group = group(class, first);
        if self.rank_bits < RANKS_PER_PASS / 2 {
            *work += WORK_PER_PART / 2 * parts.len() + BLOCK;
            self.find_in_groups::<{ GROUPS / 2 }>(parts, place, first_group, found);
        } else {
            *work += WORK_PER_PART * parts.len() + BLOCK;
            self.find_in_groups::<GROUPS>(parts, place, first_group, found);
        }
    }

    /// Does the work of `split_off` for `COUNT` groups from `first_group` on.
    fn find_in_groups<const COUNT: usize>(
        &self,
        parts: &[Part],
        place: usize,
        first_group: u8,
        found: &mut Found,
    ) {
        vectorized(
            #[inline(always)]
            || {
                // With these lengths known, the loop needs no check of its indices.
                let all_groups = &self.groups[..];
                let all_bits = &self.bits[..self.groups.len()];
                let Some(last_start) = all_groups.len().checked_sub(BLOCK) else { return };
                let mut bytes = [[0_u8; BLOCK]; COUNT];
                for part in parts {
                    let start = last_start.saturating_sub(part.gap as usize);
                    let groups = &all_groups[start..][..BLOCK];
                    let bits = &all_bits[start..][..BLOCK];
                    let groups: [u8; BLOCK] = array::from_fn(|row| groups[row] ^ part.group);
                    for (index, bytes) in (0..).zip(&mut bytes) {
                        let wanted = first_group | index;
                        for row in 0..BLOCK {
                            bytes[row] |=
                                bits[row] & u8::from(groups[row] == wanted).wrapping_neg();
                        }
                    }
                }
                for (row, found) in found.iter_mut().enumerate() {
                    let bits = u32::from_le_bytes(array::from_fn(|index| {
                        bytes.get(index).map_or(0, |bytes| bytes[row])
                    }));
                    *found |= xor_places(bits, place);
                }
            },
        );
    }
}

/// The highest bit is the class. Parts of different classes make a common value, so the exclusive
/// or of two parts' groups is the group of their split.
fn group(class: ValueClass, rank: u16) -> u8 {
    u8::from(class == ValueClass::Common) << 7 | (rank / 8) as u8
}

/// Moves each bit to the place that is the nim-sum of its own and `place`, which is below 8.
#[inline(always)]
fn xor_places(mut bits: u32, place: usize) -> u32 {
    for (distance, lower) in [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0F0F_0F0F)] {
        if place & distance != 0 {
            bits = (bits & lower) << distance | bits >> distance & lower;
        }
    }
    bits
}
