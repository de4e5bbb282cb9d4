use core::{borrow::Borrow, fmt, num::NonZeroU64};

use super::endless;
use crate::{Amounts, InvalidValue, TakeSet, text};

/// The amounts that a move may take from a row.
///
/// ```
/// use nim_core::Take;
///
/// assert!(Take::at_most(3)?.allows(2));
/// assert!(!Take::one_of([1, 3, 4])?.allows(2));
/// assert_eq!(Take::parse_bound("half")?, Take::Half);
/// assert_eq!(Take::parse_amounts("2-4,9")?, Take::one_of([2, 3, 4, 9])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Take {
    /// Any amount.
    #[default]
    Any,
    /// From 1 up to this bound.
    Max(NonZeroU64),
    /// Only these amounts. Without 1 among them, a game can end with sticks left over.
    Set(TakeSet),
    /// From 1 up to half the row, rounded down. A last single stick may be taken.
    Half,
    /// From 1 up to half the row, rounded down, so that a single stick stays.
    HalfDown,
    /// From 1 up to half the row, rounded up.
    HalfUp,
    /// 1, 2, 4, 8 and so on.
    PowersOfTwo,
    /// 1, 2, 3, 5, 8 and so on, on rows of up to 10,000,000.
    Fibonacci,
    /// 1, 4, 9 and so on, on rows of up to 1,000,000.
    Squares,
    /// 2, 3, 5, 7 and so on, on rows of up to 100,000.
    Primes,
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

    /// Whether a move may take `amount` from a row that is large enough.
    pub fn allows(&self, amount: u64) -> bool {
        match self {
            // The lists of squares and primes end with the largest row that can be prepared.
            Self::Squares => amount > 0 && amount.isqrt().pow(2) == amount,
            Self::Primes => endless::is_prime(amount),
            Self::Any
            | Self::Max(_)
            | Self::Set(_)
            | Self::PowersOfTwo
            | Self::Fibonacci
            | Self::Half
            | Self::HalfDown
            | Self::HalfUp => self.amounts(u64::MAX).contains(amount),
        }
    }

    /// What a move may take from a row of `sticks`.
    ///
    /// A larger row allows all that a smaller one does, and the rest of the crate relies on that.
    #[inline(always)]
    pub(crate) fn amounts(&self, sticks: u64) -> Amounts<'_> {
        // The two commonest kinds are spared a call, several times a move.
        match self {
            Self::Any => Amounts::up_to(sticks),
            Self::Max(max) => Amounts::up_to(sticks.min(max.get())),
            _ => self.amounts_by_kind(sticks),
        }
    }

    #[inline(never)]
    fn amounts_by_kind(&self, sticks: u64) -> Amounts<'_> {
        let of = |list| Amounts::listed(list).within(sticks);
        match self {
            Self::Any | Self::Max(_) => self.amounts(sticks),
            Self::Set(set) => of(set.amounts()),
            Self::Half => Amounts::up_to(if sticks == 1 { 1 } else { sticks / 2 }),
            Self::HalfDown => Amounts::up_to(sticks / 2),
            Self::HalfUp => Amounts::up_to(sticks.div_ceil(2)),
            Self::PowersOfTwo => of(endless::powers_of_two()),
            Self::Fibonacci => of(endless::fibonacci()),
            Self::Squares => of(endless::squares()),
            Self::Primes => of(endless::primes()),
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
}

/// Words that complete "a move takes ...". A long set is shortened.
impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("any number"),
            Self::Max(max) => write!(f, "at most {max}"),
            Self::Set(set) => match set.amounts() {
                [only] => write!(f, "exactly {only}"),
                amounts => text::write_choices(f, amounts.iter().copied()),
            },
            Self::Half => f.write_str("at most half of a row, or its last one"),
            Self::HalfDown => f.write_str("at most half of a row, rounded down"),
            Self::HalfUp => f.write_str("at most half of a row, rounded up"),
            Self::PowersOfTwo => f.write_str("a power of two"),
            Self::Fibonacci => f.write_str("a Fibonacci number"),
            Self::Squares => f.write_str("a square number"),
            Self::Primes => f.write_str("a prime number"),
        }
    }
}
