use core::iter;

/// How the values of rows repeat: from [`start`](Self::start) sticks on, a row has the same value
/// as one that is [`length`](Self::length) sticks longer. Both are the smallest that do.
///
/// ```
/// use nim_core::{Ending, Position, Rules, Take};
///
/// let rules = Rules::new(Ending::Normal, Take::one_of([1, 4, 10])?);
/// let period = Position::new("1000".parse()?, rules)?.analyze().period().unwrap();
/// assert_eq!((period.start(), period.length()), (16, 11));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    pub(crate) start: u64,
    pub(crate) length: u64,
}

impl Period {
    /// The row size at which the repeating part begins.
    pub fn start(self) -> u64 {
        self.start
    }

    /// How many sticks apart the values repeat.
    pub fn length(self) -> u64 {
        self.length
    }

    /// The period of `values`, if they prove one.
    ///
    /// A value depends only on the `largest_take` values before it. So if the last run of that
    /// length stood earlier too, all that followed it then must follow it again, for ever.
    pub(crate) fn find(values: &[u16], largest_take: usize) -> Option<Self> {
        let length = distance_to_last_run(values, largest_take)?;
        let last_misfit = iter::zip(values, &values[length..]).rposition(|(a, b)| a != b);
        Some(Self { start: last_misfit.map_or(0, |size| size as u64 + 1), length: length as u64 })
    }
}

/// How far back the last `run` values most recently stood as well.
///
/// Runs can be long and nearly alike, so a rolling hash picks the ones worth comparing.
fn distance_to_last_run(values: &[u16], run: usize) -> Option<usize> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let push = |hash: u64, &value: &u16| hash.wrapping_mul(BASE).wrapping_add(value.into());
    let (earlier, last) = values.split_at(values.len().checked_sub(run)?);
    let wanted = last.iter().rev().fold(0, push);
    let weight_of_leaver = BASE.wrapping_pow(run as u32);
    let mut hash = wanted;
    for (start, (entering, &leaving)) in iter::zip(earlier, &values[run..]).enumerate().rev() {
        hash = push(hash, entering).wrapping_sub(weight_of_leaver.wrapping_mul(leaving.into()));
        if hash == wanted && values[start..][..run] == *last {
            return Some(earlier.len() - start);
        }
    }
    None
}
