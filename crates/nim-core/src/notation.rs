//! Numbers, lists and moves as people type them. What could mean two things is refused.

use alloc::{string::String, vec::Vec};
use core::{fmt, iter, ops::RangeInclusive};

use thiserror::Error;

use crate::{IllegalMove, InvalidValue, limits};

const BRACKETS: [(char, char); 2] = [('[', ']'), ('(', ')')];
const QUOTES: [(char, char); 2] = [('"', '"'), ('\'', '\'')];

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

pub(crate) fn parse_row_and_take(text: &str) -> Result<(usize, u64), ParseError> {
    let text = text.trim();
    let not_a_move = || ParseError::NotAMove(excerpt(text));
    let number = |part| match parse_number(part) {
        Err(ParseError::NotANumber(_)) => Err(not_a_move()),
        result => result,
    };
    let halves = text.split_once([',', ':']).or_else(|| text.split_once([' ', '\t']));
    let (row, take) = halves.ok_or_else(not_a_move)?;
    Ok((number(row)?.try_into().map_err(|_| not_a_move())?, number(take)?))
}

pub(crate) fn parse_rows(text: &str) -> Result<Vec<u64>, ParseError> {
    // One row too many is enough to refuse a board, however long its text.
    const ENOUGH: usize = limits::BOARD_ROWS + 1;
    let bracketed = text.trim().strip_prefix(['\'', '`']).unwrap_or(text);
    match inside(bracketed, &BRACKETS) {
        Some(rows) if rows.starts_with(['[', '(']) => {
            rows.split_inclusive([']', ')']).map(lisp_row).take(ENOUGH).collect()
        }
        rows => list(rows.unwrap_or(text), parse_number)?.take(ENOUGH).collect(),
    }
}

fn lisp_row(text: &str) -> Result<u64, ParseError> {
    inside(text, &BRACKETS)
        .map(str::split_whitespace)
        .filter(|words| words.clone().all(|word| word.eq_ignore_ascii_case("x")))
        .map(|sticks| sticks.count() as u64)
        .ok_or_else(|| ParseError::NotALispRow(excerpt(text.trim())))
}

/// A number, or two with a dash between them.
pub(crate) fn parse_range(text: &str) -> Result<RangeInclusive<u64>, ParseError> {
    let ends = text.split_once(['-', '\u{2013}']);
    let ends = ends.filter(|(first, last)| !first.is_empty() && !last.is_empty());
    let (first, last) = ends.unwrap_or((text, text));
    let range = parse_number(first)?..=parse_number(last)?;
    if range.is_empty() { Err(ParseError::BackwardRange(excerpt(text))) } else { Ok(range) }
}

/// The text in lower case, if it begins with a letter.
pub(crate) fn name(text: &str) -> Option<String> {
    text.trim().starts_with(char::is_alphabetic).then(|| text.trim().to_lowercase())
}

/// The items of a list with one kind of separator. Empty cells at its end do not count.
pub(crate) fn list<T>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, ParseError>,
) -> Result<impl Iterator<Item = Result<T, ParseError>>, ParseError> {
    let mixed = || ParseError::MixedSeparators(excerpt(text));
    if text.contains(',') && text.contains(';') {
        return Err(mixed());
    }
    let list = text.trim_end_matches(|c: char| c == ',' || c == ';' || c.is_whitespace());
    let separator = [',', ';', '\t'].into_iter().find(|&c| list.trim_start().contains(c));
    let mut cells = list
        .split(move |c: char| separator.map_or(c.is_ascii_whitespace(), |s| c == s))
        .filter(move |cell| separator.is_some() || !cell.is_empty())
        .map(|cell| inside(cell, &QUOTES).unwrap_or(cell.trim()));
    Ok(iter::from_fn(move || match cells.next()? {
        "" => cells.any(|cell| !cell.is_empty()).then(|| Err(ParseError::EmptyCell(excerpt(text)))),
        cell => Some(parse(cell).map_err(|error| {
            let are_numbers = cell.split_ascii_whitespace().all(|word| parse(word).is_ok());
            if are_numbers { mixed() } else { error }
        })),
    }))
}

/// The trimmed text inside one of the pairs, if one surrounds it.
pub(crate) fn inside<'a>(text: &'a str, pairs: &[(char, char)]) -> Option<&'a str> {
    let strip = |&(open, close): &(char, char)| text.trim().strip_prefix(open)?.strip_suffix(close);
    pairs.iter().find_map(strip).map(str::trim)
}

pub(crate) fn excerpt(text: &str) -> String {
    shorten(text, 40)
}

pub(crate) fn shorten(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => [&text[..end], "..."].concat(),
        None => text.into(),
    }
}

pub(crate) fn write_list(f: &mut fmt::Formatter<'_>, numbers: &[u64]) -> fmt::Result {
    let separators = iter::once("").chain(iter::repeat(","));
    separators.zip(numbers).try_for_each(|(separator, number)| write!(f, "{separator}{number}"))
}

/// Writes `1, 3 or 4`, and shortens the middle of a long list.
pub(crate) fn write_choices(
    f: &mut fmt::Formatter<'_>,
    mut numbers: impl Iterator<Item = u64>,
) -> fmt::Result {
    const SHOWN: usize = 12;
    numbers.next().map_or(Ok(()), |first| write!(f, "{first}"))?;
    let Some(mut last) = numbers.next() else { return Ok(()) };
    let mut middle = 0;
    for number in numbers {
        if middle < SHOWN {
            write!(f, ", {last}")?;
        }
        last = number;
        middle += 1;
    }
    if middle > SHOWN {
        write!(f, ", ... ({} more)", middle - SHOWN)?;
    }
    write!(f, " or {last}")
}
