use alloc::{format, string::String, vec::Vec};
use core::{fmt, str::FromStr};

use itertools::Itertools;

use crate::{ParseGameError, bits, limits};

/// What a take may leave of a row. Each kind has one bit of a [`Code`]'s digit, from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leaves {
    /// The take is the whole row.
    Nothing,
    /// The take is from the end of a longer row.
    OneRow,
    /// The take is from inside the row.
    TwoRows,
}

/// The code of an octal game, such as `0.77`, `.137` or `4.344`. Digits with no point stand
/// after it, so `77` is `0.77`.
///
/// The digit at place k after the point says how k sticks may be taken from a row. The digit is a
/// sum of 1 if that may empty the row, 2 if it may leave one row, and 4 if it may leave two. A 4 before
/// the point lets a move split a row without taking any. There are at most 16 places.
///
/// ```
/// let code: nim_relatives::Code = ".1370".parse()?;
/// assert_eq!(code.to_string(), "0.137");
/// # Ok::<(), nim_relatives::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// For each of the three bits of a digit, the set of takes whose digit has it.
    takes: [u32; 3],
}

impl Code {
    /// Whether a move may split a row and take nothing, which a 4 before the point allows.
    pub fn splits_without_taking(self) -> bool {
        self.allows(0, Leaves::TwoRows)
    }

    /// The takes that may leave `leaves`, in ascending order.
    pub(crate) fn takes(self, leaves: Leaves) -> impl Iterator<Item = usize> + Clone {
        bits::ones(self.takes[leaves as usize])
    }

    /// Whether taking `take` sticks may leave `leaves`. A take of 0 that may leave two rows is a
    /// split without taking.
    pub(crate) fn allows(self, take: usize, leaves: Leaves) -> bool {
        take <= limits::TAKE && self.takes[leaves as usize] >> take & 1 == 1
    }

    pub(crate) fn has_move(self, sticks: u64) -> bool {
        let mut takes = 0..=sticks.min(limits::TAKE as u64) as usize;
        takes.any(|take| match sticks - take as u64 {
            0 => self.allows(take, Leaves::Nothing),
            1 => self.allows(take, Leaves::OneRow),
            _ => self.allows(take, Leaves::OneRow) || self.allows(take, Leaves::TwoRows),
        })
    }

    /// The most sticks that a move may take.
    pub(crate) fn largest_take(self) -> usize {
        self.takes.iter().fold(1, |all, takes| all | takes).ilog2() as usize
    }

    fn digit(self, take: usize) -> u32 {
        (0..3).map(|bit| (self.takes[bit] >> take & 1) << bit).sum()
    }

    /// A phrase for each kind of move. Takes with the same digit share one.
    pub(crate) fn moves_in_words(self) -> Vec<String> {
        let phrase = |first: usize| {
            let digit = self.digit(first);
            let takes: Vec<usize> =
                (1..=limits::TAKE).filter(|&take| self.digit(take) == digit).collect();
            let how = match digit {
                _ if digit == 0 || takes[0] != first => return None,
                1 => "if that is the whole row",
                2 => "from the end of a row, but not the whole row",
                3 => "from the end of a row, or as the whole row",
                4 => "from inside a row, which leaves two rows",
                5 => "from inside a row, which leaves two rows, or as the whole row",
                6 => "from anywhere in a row, which may split it, but not the whole row",
                _ => "from anywhere in a row, which may split it or empty it",
            };
            Some(format!("take {} {how}", alternatives(&takes)))
        };
        let split = self.allows(0, Leaves::TwoRows).then(|| "split a row in two".into());
        split.into_iter().chain((1..=limits::TAKE).filter_map(phrase)).collect()
    }
}

/// The numbers as in "1, 5 or 9".
fn alternatives(numbers: &[usize]) -> String {
    match numbers {
        [first @ .., last] if !first.is_empty() => {
            format!("{} or {last}", first.iter().format(", "))
        }
        _ => numbers.iter().join(""),
    }
}

impl FromStr for Code {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        // Books print the point raised.
        let (before, after) = text.split_once(['.', '·']).unwrap_or(("", text));
        let mut takes = match before {
            "4" => [0, 0, 1],
            "" | "0" if !after.is_empty() => [0; 3],
            _ => return Err(ParseGameError::InvalidCode),
        };
        for (take, digit) in (1..).zip(after.chars()) {
            let digit = digit.to_digit(8).ok_or(ParseGameError::InvalidCode)?;
            if take > limits::TAKE {
                return Err(ParseGameError::CodeTooLong { most: limits::TAKE });
            }
            for (bit, takes) in takes.iter_mut().enumerate() {
                *takes |= (digit >> bit & 1) << take;
            }
        }
        Ok(Self { takes })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let after = (1..=self.largest_take().max(1)).map(|take| self.digit(take));
        write!(f, "{}.{}", self.digit(0), after.format(""))
    }
}
