//! The values when a move takes at most half of a row.
//!
//! Under half-down, a row of n has the value v where n+1 is 2v+1 times a power of two. Half-up is
//! the same with n+2, and half has the values 0 and 1 exchanged. An empty row always has value 0.

use core::iter;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Half {
    Plain,
    Down,
    Up,
}

impl Half {
    pub(super) fn value(self, sticks: u64) -> u64 {
        let shifted = u128::from(sticks) + self.shift();
        if sticks == 0 {
            0
        } else {
            self.exchange((shifted >> shifted.trailing_zeros() >> 1) as u64)
        }
    }

    /// The largest size below `sticks` that has `value`. No move reaches a smaller one.
    pub(super) fn size_below(self, sticks: u64, value: u64) -> Option<u64> {
        let odd = self.odd_factor(value);
        let most = u128::from(sticks) + self.shift() - 1;
        let doublings = (most / odd).checked_ilog2();
        let size = doublings.map_or(0, |doublings| (odd << doublings).saturating_sub(self.shift()));
        Some(size as u64).filter(|&size| size < sticks && self.value(size) == value)
    }

    /// The sizes of the form (2v+1) * 2^k - shift that have `value`, each with its k.
    pub(super) fn family(self, value: u64) -> impl Iterator<Item = (usize, u64)> {
        let shifted = iter::successors(Some(self.odd_factor(value)), |n| n.checked_mul(2));
        let size = move |shifted: u128| u64::try_from(shifted.checked_sub(self.shift())?).ok();
        let sizes = shifted.enumerate().filter_map(move |(k, shifted)| Some((k, size(shifted)?)));
        sizes.filter(move |&(_, size)| self.value(size) == value)
    }

    pub(super) fn shift(self) -> u128 {
        match self {
            Self::Plain | Self::Down => 1,
            Self::Up => 2,
        }
    }

    pub(super) fn odd_factor(self, value: u64) -> u128 {
        2 * u128::from(self.exchange(value)) + 1
    }

    fn exchange(self, value: u64) -> u64 {
        match self {
            Self::Plain if value <= 1 => value ^ 1,
            Self::Plain | Self::Down | Self::Up => value,
        }
    }
}
