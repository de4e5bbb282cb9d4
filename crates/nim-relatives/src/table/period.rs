use core::{iter, num::Wrapping};

/// How the values of rows repeat. Both numbers are the smallest that are true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    /// From this size on, a row has the same value as one that is `length` sticks longer.
    pub start: u64,
    /// How many sticks apart the values repeat.
    pub length: u64,
}

impl Period {
    /// The period of an octal game's `values`, if they prove one.
    ///
    /// By the Guy–Smith theorem, values that repeat from a start of at least 1 through the first
    /// 2·(start + length) + `largest_take` rows repeat for ever. They do so when the last half of
    /// the values, and half of `largest_take` more, also stood `length` rows earlier.
    pub(super) fn find(values: &[u16], largest_take: usize) -> Option<Self> {
        Self::of_last(values, (values.len() + largest_take).div_ceil(2))
    }

    /// The period that at least the last `run` of the `values` have.
    pub(crate) fn of_last(values: &[u16], run: usize) -> Option<Self> {
        let length = repeat_distance(values.get(1..)?, run)?;
        let last_exception = iter::zip(values, &values[length..]).rposition(|(a, b)| a != b);
        Some(Self {
            start: last_exception.map_or(0, |size| size as u64 + 1),
            length: length as u64,
        })
    }

    /// The smallest row that the period gives the same value as a row of `sticks`.
    pub(super) fn first_like(self, sticks: u64) -> u64 {
        sticks.checked_sub(self.start).map_or(sticks, |past| self.start + past % self.length)
    }
}

/// The least distance at which the last `run` values stand again.
///
/// Values can repeat for millions of rows and then stop, so only runs with equal hashes are compared.
fn repeat_distance(values: &[u16], run: usize) -> Option<usize> {
    const FACTOR: Wrapping<u64> = Wrapping(0x2545_F491_4F6C_DD1D);
    let last_start = values.len().checked_sub(run)?;
    let word = |index: usize| Wrapping(u64::from(values[index]));
    let wanted =
        (last_start..values.len()).rfold(Wrapping(0), |hash, index| hash * FACTOR + word(index));
    let power = Wrapping(FACTOR.0.wrapping_pow(run as u32));
    let mut hash = wanted;
    let start = (0..last_start).rfind(|&start| {
        hash = hash * FACTOR + (word(start) - power * word(start + run));
        hash == wanted && values[start..start + run] == values[last_start..]
    });
    start.map(|start| last_start - start)
}
