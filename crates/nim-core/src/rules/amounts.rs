/// What a move may take from one row, from [`Position::amounts`](crate::Position::amounts).
///
/// No question needs a pass over the amounts, of which there may be 2^64-1.
///
/// ```
/// use nim_core::{Ending, Position, Rules, Take};
///
/// let rules = Rules::new(Ending::Normal, Take::one_of([2, 5, 9])?);
/// let position = Position::new("1,7".parse()?, rules)?;
/// assert!(position.amounts(1).is_empty());
/// assert_eq!(position.amounts(2).above(2), Some(5));
/// assert_eq!(position.amounts(2).at_most(u64::MAX), Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Amounts<'a>(Form<'a>);

#[derive(Clone, Copy, Debug)]
enum Form<'a> {
    /// Every amount from 1 to this one.
    UpTo(u64),
    /// These amounts, in ascending order.
    Listed(&'a [u64]),
}

impl<'a> Amounts<'a> {
    /// Whether the row has no move.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether a move may take `amount`.
    #[inline]
    pub fn contains(self, amount: u64) -> bool {
        match self.0 {
            Form::UpTo(largest) => (1..=largest).contains(&amount),
            Form::Listed(list) => list.binary_search(&amount).is_ok(),
        }
    }

    /// The smallest amount that is more than `floor`.
    pub fn above(self, floor: u64) -> Option<u64> {
        self.all_above(floor).next()
    }

    /// The largest amount that is no more than `ceiling`.
    pub fn at_most(self, ceiling: u64) -> Option<u64> {
        self.within(ceiling).len().checked_sub(1).map(|rank| self.nth(rank))
    }

    pub(crate) fn up_to(largest: u64) -> Self {
        Self(Form::UpTo(largest))
    }

    pub(crate) fn listed(ascending: &'a [u64]) -> Self {
        Self(Form::Listed(ascending))
    }

    /// The amounts that are no more than `ceiling`.
    pub(crate) fn within(self, ceiling: u64) -> Self {
        match self.0 {
            Form::UpTo(largest) => Self::up_to(largest.min(ceiling)),
            Form::Listed(list) => Self::listed(&list[..list.partition_point(|&n| n <= ceiling)]),
        }
    }

    pub(crate) fn all_above(self, floor: u64) -> impl Iterator<Item = u64> + 'a {
        (self.within(floor).len()..self.len()).map(move |rank| self.nth(rank))
    }

    pub(crate) fn len(self) -> u64 {
        match self.0 {
            Form::UpTo(largest) => largest,
            Form::Listed(list) => list.len() as u64,
        }
    }

    /// The amount of this rank, which counts from 0 and is below `len`.
    pub(crate) fn nth(self, rank: u64) -> u64 {
        match self.0 {
            Form::UpTo(_) => rank + 1,
            Form::Listed(list) => list[rank as usize],
        }
    }
}
