use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{ops::RangeInclusive, str::FromStr};

use super::list::{inside, list};
use super::{ParseError, parse_number};
use crate::text::excerpt;
use crate::{Take, TakeSet};

impl Take {
    /// Reads the most that a move may take: a number, `half`, `half-down` or `half-up`.
    ///
    /// # Errors
    ///
    /// If the text is none of these, or is 0.
    pub fn parse_bound(text: &str) -> Result<Self, ParseError> {
        match name(text).as_deref() {
            None => Ok(Self::at_most(parse_number(text)?)?),
            Some("half") => Ok(Self::Half),
            Some("half-down") => Ok(Self::HalfDown),
            Some("half-up") => Ok(Self::HalfUp),
            Some(_) => Err(ParseError::UnknownBound(excerpt(text))),
        }
    }

    /// Reads the only amounts that a move may take: a [`TakeSet`], `powers-of-two`, `fibonacci`,
    /// `squares` or `primes`.
    ///
    /// # Errors
    ///
    /// If the text is none of these.
    pub fn parse_amounts(text: &str) -> Result<Self, ParseError> {
        match name(text).as_deref() {
            None => text.parse().map(Self::Set),
            Some("powers-of-two") => Ok(Self::PowersOfTwo),
            Some("fibonacci") => Ok(Self::Fibonacci),
            Some("squares") => Ok(Self::Squares),
            Some("primes") => Ok(Self::Primes),
            Some(_) => Err(ParseError::UnknownSet(excerpt(text))),
        }
    }

    /// How this take is written.
    pub fn notation(&self) -> TakeNotation {
        match self {
            Self::Any => TakeNotation::Any,
            Self::Max(max) => TakeNotation::Bound(max.to_string()),
            Self::Set(set) => TakeNotation::Amounts(set.to_string()),
            Self::Half => TakeNotation::Bound("half".into()),
            Self::HalfDown => TakeNotation::Bound("half-down".into()),
            Self::HalfUp => TakeNotation::Bound("half-up".into()),
            Self::PowersOfTwo => TakeNotation::Amounts("powers-of-two".into()),
            Self::Fibonacci => TakeNotation::Amounts("fibonacci".into()),
            Self::Squares => TakeNotation::Amounts("squares".into()),
            Self::Primes => TakeNotation::Amounts("primes".into()),
        }
    }
}

/// A [`Take`] as it is written. Every kind of take, later ones too, has one of these forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TakeNotation {
    /// Nothing needs to be said.
    Any,
    /// The most that a move may take, as [`Take::parse_bound`] reads it.
    Bound(String),
    /// The only amounts that a move may take, as [`Take::parse_amounts`] reads them.
    Amounts(String),
}

impl FromStr for TakeSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let items = inside(text, &[('{', '}'), ('[', ']'), ('(', ')')]).unwrap_or(text);
        let ranges = list(items, parse_range)?.collect::<Result<Vec<_>, _>>()?;
        Ok(Self::new(ranges.into_iter().flatten())?)
    }
}

/// A number, or two with a dash between them.
fn parse_range(text: &str) -> Result<RangeInclusive<u64>, ParseError> {
    let ends = text.split_once(['-', '\u{2013}']);
    let ends = ends.filter(|(first, last)| !first.is_empty() && !last.is_empty());
    let (first, last) = ends.unwrap_or((text, text));
    let range = parse_number(first)?..=parse_number(last)?;
    if range.is_empty() { Err(ParseError::BackwardRange(excerpt(text))) } else { Ok(range) }
}

/// The text in lower case, if it begins with a letter.
fn name(text: &str) -> Option<String> {
    text.trim().starts_with(char::is_alphabetic).then(|| text.trim().to_lowercase())
}
