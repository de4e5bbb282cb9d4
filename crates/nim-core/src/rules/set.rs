use alloc::{collections::BTreeSet, sync::Arc, vec::Vec};
use core::fmt;

use crate::{InvalidValue, limits, text};

/// The amounts in a [`Take::Set`](crate::Take::Set): at least one, and none of them 0.
///
/// A set is written `1,3,4`, and parses from ranges such as `2-5,9` too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u64>", into = "Vec<u64>"))]
pub struct TakeSet(Arc<[u64]>);

impl TakeSet {
    /// The most amounts that a set may hold.
    pub const MAX_LEN: usize = limits::SET_LEN;
    /// The largest amount that a set may hold.
    pub const MAX_AMOUNT: u64 = limits::SET_AMOUNT;

    /// The amounts, ascending and without repeats.
    pub fn amounts(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self, InvalidValue> {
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

impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_list(f, &self.0)
    }
}
