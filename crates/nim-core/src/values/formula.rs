use core::{fmt, num::NonZeroU64};

use crate::Period;

/// How a row's size gives its value without a table. It displays as the end of the sentence
/// "a row's value is ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Formula {
    /// The size itself.
    Size,
    /// The size modulo this, which is one more than the bound on a take.
    Remainder(NonZeroU64),
}

impl Formula {
    #[inline]
    pub(super) fn value(self, sticks: u64) -> u64 {
        match self {
            Self::Size => sticks,
            Self::Remainder(modulus) => sticks % modulus,
        }
    }

    #[inline]
    pub(super) fn take_to(self, sticks: u64, value: u64, target: u64, floor: u64) -> Option<u64> {
        let take = match self {
            Self::Size | Self::Remainder(_) if target < value => value - target,
            Self::Remainder(modulus) if value < target && target < modulus.get() => {
                Some(modulus.get() - (target - value)).filter(|&take| take <= sticks)?
            }
            Self::Size | Self::Remainder(_) => return None,
        };
        (take > floor).then_some(take)
    }

    pub(super) fn period(self) -> Option<Period> {
        match self {
            Self::Size => None,
            Self::Remainder(modulus) => Some(Period { start: 0, length: modulus.get() }),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => f.write_str("its size"),
            Self::Remainder(modulus) => write!(f, "its size mod {modulus}"),
        }
    }
}
