//! The splits of one number of sticks, and the two plain ways to learn their values.

use core::{array, iter};

use super::vectors::vectorized;

/// How many splits are compared between two tests for a match.
pub(super) const CHUNK: usize = 64;

/// The values of the two parts of some splits, side by side. The most uneven split is the last.
#[derive(Clone, Copy)]
pub(super) struct Splits<'a> {
    pub(super) smaller: &'a [u16],
    pub(super) larger: &'a [u16],
}

impl Splits<'_> {
    pub(super) fn len(self) -> usize {
        self.smaller.len()
    }

    /// The `count` most uneven splits, and the others.
    pub(super) fn divide(self, count: usize) -> [Self; 2] {
        let others = self.len().saturating_sub(count);
        let smaller = self.smaller.split_at(others);
        let larger = self.larger.split_at(others);
        [
            Self { smaller: smaller.1, larger: larger.1 },
            Self { smaller: smaller.0, larger: larger.0 },
        ]
    }

    pub(super) fn most_even(self, count: usize) -> Self {
        Self { smaller: &self.smaller[..count], larger: &self.larger[..count] }
    }

    /// Whether some split has `value`. The most uneven come first, as small rows are the most varied.
    pub(super) fn contains(self, value: u16, work: &mut usize) -> bool {
        let (smaller_rest, smaller) = self.smaller.as_rchunks::<CHUNK>();
        let (larger_rest, larger) = self.larger.as_rchunks::<CHUNK>();
        let chunk = vectorized(
            #[inline(always)]
            || {
                for (index, (smaller, larger)) in iter::zip(smaller, larger).rev().enumerate() {
                    if has_value(smaller, larger, value) {
                        return Some(index);
                    }
                }
                None
            },
        );
        *work += 30 + 6 * chunk.unwrap_or(smaller.len());
        chunk.is_some() || has_value(smaller_rest, larger_rest, value)
    }

    /// Sets the flag of each value that some split has.
    pub(super) fn mark(self, found: &mut [bool], work: &mut usize) {
        let (smaller, smaller_rest) = self.smaller.as_chunks::<8>();
        let (larger, larger_rest) = self.larger.as_chunks::<8>();
        // Reading several splits before the first write keeps the reads from waiting for the writes.
        for (smaller, larger) in iter::zip(smaller, larger) {
            for value in array::from_fn::<_, 8, _>(|index| smaller[index] ^ larger[index]) {
                found[usize::from(value)] = true;
            }
        }
        for (smaller, larger) in iter::zip(smaller_rest, larger_rest) {
            found[usize::from(smaller ^ larger)] = true;
        }
        *work += self.len() * 3 / 2;
    }
}

/// Whether some split has `value`. The loop has no early exit, so that the compiler uses vectors.
#[inline(always)]
fn has_value(smaller: &[u16], larger: &[u16], value: u16) -> bool {
    iter::zip(smaller, larger).fold(false, |any, (a, b)| any | (a ^ b == value))
}
