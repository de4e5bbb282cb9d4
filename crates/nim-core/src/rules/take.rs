use alloc::string::{String, ToString};
use core::{borrow::Borrow, fmt, num::NonZeroU64};

use crate::{Amounts, InvalidValue, TakeSet};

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
    pub fn allows(&self, amount: u64) -> bool {
        self.amounts(u64::MAX).contains(amount)
    }

    /// What a move may take from a row of `sticks`.
    ///
    /// A larger row allows all that a smaller one does, and the rest of the crate relies on that.
    #[inline(always)]
    pub(crate) fn amounts(&self, sticks: u64) -> Amounts<'_> {
        match self {
            Self::Any => Amounts::up_to(sticks),
            Self::Max(max) => Amounts::up_to(sticks.min(max.get())),
            Self::Set(set) => Amounts::listed(set.amounts()).within(sticks),
        }
    }

    /// Whether a row of `sticks` has a move.
    pub(crate) fn opens(&self, sticks: u64) -> bool {
        !self.amounts(sticks).is_empty()
    }

    /// Whether a game can end with sticks left over.
    pub fn can_leave_sticks(&self) -> bool {
        !self.opens(1)
    }

    /// The size of the smallest row that has a move.
    pub(crate) fn smallest_open_row(&self) -> u64 {
        let smallest_take = self.amounts(u64::MAX).nth(0);
        smallest_take + u64::from(!self.opens(smallest_take))
    }

    /// How it is written.
    pub fn notation(&self) -> TakeNotation {
        match self {
            Self::Any => TakeNotation::Any,
            Self::Max(max) => TakeNotation::Bound(max.to_string()),
            Self::Set(set) => TakeNotation::Amounts(set.to_string()),
        }
    }
}

/// A [`Take`] as it is written. Every kind of take, later ones too, has one of these forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TakeNotation {
    /// Nothing needs to be said.
    Any,
    /// The most that a move may take.
    Bound(String),
    /// The only amounts that a move may take.
    Amounts(String),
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
