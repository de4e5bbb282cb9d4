use alloc::{collections::BTreeSet, sync::Arc, vec::Vec};
use core::{borrow::Borrow, fmt, num::NonZeroU64, str::FromStr};

use crate::{InvalidValue, ParseError, notation};

/// The amounts that a move may take from a row.
///
/// ```
/// use nim_core::Take;
///
/// assert!(Take::at_most(3)?.allows(2));
/// assert!(!Take::one_of([1, 3, 4])?.allows(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Take {
    /// Any amount.
    #[default]
    Any,
    /// From 1 up to this bound.
    Max(NonZeroU64),
    /// Only these amounts. Without 1 among them, a game can end with sticks left over.
    Set(TakeSet),
}

impl Take {
    /// Allows from 1 up to `max` sticks.
    ///
    /// # Errors
    ///
    /// If `max` is 0.
    pub fn at_most(max: u64) -> Result<Self, InvalidValue> {
        NonZeroU64::new(max).map(Self::Max).ok_or(InvalidValue::ZeroTake)
    }

    /// Allows only these amounts, which may come in any order and with repeats.
    ///
    /// # Errors
    ///
    /// If there are none, if one is 0, or if they pass the limits of a [`TakeSet`].
    pub fn one_of(amounts: impl IntoIterator<Item: Borrow<u64>>) -> Result<Self, InvalidValue> {
        TakeSet::new(amounts.into_iter().map(|amount| *amount.borrow())).map(Self::Set)
    }

    /// Whether a move may take `amount` from a row that holds enough.
    #[inline]
    pub fn allows(&self, amount: u64) -> bool {
        match self {
            Self::Any => amount >= 1,
            Self::Max(max) => (1..=max.get()).contains(&amount),
            Self::Set(set) => set.0.binary_search(&amount).is_ok(),
        }
    }

    /// How many amounts may be taken from a row of `sticks`.
    #[inline]
    pub(crate) fn count(&self, sticks: u64) -> u64 {
        match self {
            Self::Any => sticks,
            Self::Max(max) => sticks.min(max.get()),
            Self::Set(set) => set.within(sticks).len() as u64,
        }
    }

    /// The allowed amount of this rank, from 0. The rank is below some row's `count`.
    #[inline]
    pub(crate) fn nth(&self, rank: u64) -> u64 {
        match self {
            Self::Any | Self::Max(_) => rank + 1,
            Self::Set(set) => set.0[rank as usize],
        }
    }

    #[inline]
    pub(crate) fn smallest(&self) -> u64 {
        self.nth(0)
    }
}

/// Words that complete "a move takes ...". A long set is shortened.
impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 12;
        match self {
            Self::Any => f.write_str("any number"),
            Self::Max(max) => write!(f, "at most {max}"),
            Self::Set(set) => match set.amounts() {
                [first, middle @ .., last] => {
                    write!(f, "{first}")?;
                    middle.iter().take(SHOWN).try_for_each(|amount| write!(f, ", {amount}"))?;
                    if middle.len() > SHOWN {
                        write!(f, ", ... ({} more)", middle.len() - SHOWN)?;
                    }
                    write!(f, " or {last}")
                }
                _ => write!(f, "exactly {set}"),
            },
        }
    }
}

/// The amounts in a [`Take::Set`]: at least one, and none of them 0. It is written `1,3,4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u64>", into = "Vec<u64>"))]
pub struct TakeSet(Arc<[u64]>);

impl TakeSet {
    /// The most amounts that a set may hold.
    pub const MAX_LEN: usize = 1_000;
    /// The largest amount that a set may hold.
    pub const MAX_AMOUNT: u64 = 1_000_000;

    /// The amounts, ascending and without repeats.
    pub fn amounts(&self) -> &[u64] {
        &self.0
    }

    fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self, InvalidValue> {
        let mut set = BTreeSet::new();
        for amount in amounts {
            match amount {
                0 => return Err(InvalidValue::ZeroTake),
                1..=Self::MAX_AMOUNT => set.insert(amount),
                _ => return Err(InvalidValue::AmountTooLarge(amount)),
            };
            if set.len() > Self::MAX_LEN {
                return Err(InvalidValue::TooManyAmounts);
            }
        }
        if set.is_empty() {
            Err(InvalidValue::EmptySet)
        } else {
            Ok(Self(set.into_iter().collect()))
        }
    }

    /// The amounts that a row of `sticks` can give.
    #[inline(never)]
    pub(crate) fn within(&self, sticks: u64) -> &[u64] {
        &self.0[..self.0.partition_point(|&amount| amount <= sticks)]
    }
}

impl TryFrom<Vec<u64>> for TakeSet {
    type Error = InvalidValue;

    fn try_from(amounts: Vec<u64>) -> Result<Self, InvalidValue> {
        Self::new(amounts)
    }
}

impl From<TakeSet> for Vec<u64> {
    fn from(set: TakeSet) -> Self {
        set.0.to_vec()
    }
}

impl FromStr for TakeSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let list = notation::inside(text, &[('{', '}'), ('[', ']'), ('(', ')')]).unwrap_or(text);
        Ok(Self::try_from(notation::numbers(list)?.collect::<Result<Vec<_>, _>>()?)?)
    }
}

impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write_list(f, &self.0)
    }
}
