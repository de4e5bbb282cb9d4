//! Numbers, lists and moves as people type them. What could mean two things is refused.

mod board;
mod list;
mod moves;
pub(crate) mod take;

use alloc::string::String;

use thiserror::Error;

use crate::text::excerpt;
use crate::{IllegalMove, InvalidValue};

/// Why a text could not be read. The error holds the start of that text, and shows it escaped.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Anything else where a number belongs.
    #[error("{0:?} is not a whole number")]
    NotANumber(String),
    /// A number with a minus sign.
    #[error("{0:?} is negative")]
    Negative(String),
    /// A number with a decimal point.
    #[error("{0:?} is fractional: only whole numbers will do")]
    Fractional(String),
    /// A number that does not fit in 64 bits.
    #[error("{0:?} is too large: the limit is 2^64-1, which is {max}", max = u64::MAX)]
    TooLarge(String),
    /// A number such as the `000` of `1,000`.
    #[error("{0:?} has a leading zero: write numbers without it, and with no thousands separator")]
    LeadingZero(String),
    /// A gap before a number of a list, which would shift the rows after it.
    #[error("{0:?} has an empty cell before a number: fill it in or remove it")]
    EmptyCell(String),
    /// A list such as `1;3,5`.
    #[error("{0:?} mixes separators (a decimal comma?): use one kind, between whole numbers")]
    MixedSeparators(String),
    /// Part of a Lisp list that is not a row.
    #[error("{0:?} is not a row of sticks such as (X X X)")]
    NotALispRow(String),
    /// Anything but two numbers where a move belongs.
    #[error("{0:?} is not a move: give a row and a take, such as 3 5")]
    NotAMove(String),
    /// A name that no [`Computer`](crate::Computer) has.
    #[error(
        "{0:?} is not a computer player: those are easy, medium, hard, expert, random, ordinary, smart and smart:PERCENT"
    )]
    UnknownPlayer(String),
    /// Well-formed text for a value that cannot exist.
    #[error(transparent)]
    Invalid(#[from] InvalidValue),
    /// Well-formed text for a move that is legal on no board.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A word where the most that a move may take belongs.
    #[error("{0:?} is not a whole number, half, half-down or half-up")]
    UnknownBound(String),
    /// A word where a set of takes belongs.
    #[error("{0:?} is not a set such as 1,3,4 or 2-5, powers-of-two, fibonacci, squares or primes")]
    UnknownSet(String),
    /// A range such as `5-2`.
    #[error("{0:?} runs backwards: put the smaller number first")]
    BackwardRange(String),
}

/// Reads a number as strictly as those in a board or a move are read.
///
/// ```
/// assert_eq!(nim_core::parse_number(" 12 "), Ok(12));
/// assert!(nim_core::parse_number("012").is_err());
/// ```
///
/// # Errors
///
/// Unless `text` is plain digits, without a leading zero, for a number up to 2^64-1.
pub fn parse_number(text: &str) -> Result<u64, ParseError> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_decimal = |text: &str| is_digits(&text.replacen('.', "", 1));
    let text = text.trim();
    let cause = if is_digits(text) && text.len() > 1 && text.starts_with('0') {
        ParseError::LeadingZero
    } else if is_digits(text) {
        return text.parse().map_err(|_| ParseError::TooLarge(excerpt(text)));
    } else if text.strip_prefix(['-', '\u{2212}']).is_some_and(is_decimal) {
        ParseError::Negative
    } else if is_decimal(text) {
        ParseError::Fractional
    } else {
        ParseError::NotANumber
    };
    Err(cause(excerpt(text)))
}
