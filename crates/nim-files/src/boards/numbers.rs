//! Numbers as other programs write them. What is unambiguous is read, and the rest gets its cause.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail, ensure};
use nim_core::{Board, ParseError, parse_number};
use nim_text::quoted;
use regex::{Captures, regex};

use crate::csv::unpadded;
use crate::text::{TextError, is_garbled};

/// A board in any notation of the core's, with whole decimals, or as one of OpenSpiel's states.
pub fn board(text: &str) -> Result<Board> {
    let state = text.split_once(':').filter(|(who, _)| regex!(r"^\s*\([0-9]+\)$").is_match(who));
    plain(state.map_or(text, |(_, rows)| rows))?.parse().map_err(explain)
}

pub fn number(cell: &str) -> Result<u64> {
    parse_number(&plain(cell)?).map_err(explain)
}

/// A board from cells: a row in each, or all in one. `is_list` says that `1,500` is two rows.
pub fn from_cells(cells: &[&str], is_list: bool) -> Result<Board> {
    let cells = unpadded(cells);
    if let Some(cell) = cells.iter().find(|cell| !is_list && has_thousands(cell)) {
        let cell = quoted(cell);
        bail!("{cell} may have a thousands separator: remove it, or put a list in brackets");
    } else if let [only] = cells {
        return board(only);
    }
    ensure!(!cells.contains(&""), "an empty cell comes before a number: fill it in or remove it");
    Ok(cells.iter().map(|cell| number(cell)).collect::<Result<Vec<_>>>()?.try_into()?)
}

/// The text with `5.0` as `5`, and a no-break space as a space.
fn plain(text: &str) -> Result<Cow<'_, str>> {
    if text.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'.' | b'e' | b'E' | 0)) {
        return Ok(text.into());
    }
    // Rewriting is slow, so a line with too many rows is refused first.
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '+' | '-');
    let extra = text.split(is_gap).filter(|word| !word.is_empty()).nth(Board::MAX_ROWS);
    ensure!(extra.is_none(), "it is past the limit of {} rows", Board::MAX_ROWS);
    ensure!(!is_garbled(text), TextError::Encoding);
    let is_grouped = regex!("[0-9][\u{a0}\u{202f}\u{2009}][0-9]{3}([^0-9]|$)").is_match(text);
    ensure!(!is_grouped, "a no-break space may be a thousands separator: remove it or use a comma");
    let text = regex!("[0-9A-Za-z.+-]+").replace_all(text, |word: &Captures| {
        whole_number(&word[0]).unwrap_or_else(|| word[0].into())
    });
    Ok(text.replace(['\u{a0}', '\u{202f}', '\u{2009}'], " ").into())
}

/// The digits of a decimal such as `5.0` or `1.2000e+01`, if it is surely a whole number.
fn whole_number(word: &str) -> Option<String> {
    /// The largest exponent that is read, since a double holds every whole number of 15 digits.
    const MAX_EXPONENT: usize = 14;
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_decimal = regex!(r"^(0|[1-9][0-9]*)(\.[0-9]+)?$").is_match(mantissa);
    let exponent = exponent.parse().ok().filter(|&exponent| exponent <= MAX_EXPONENT)?;
    // Where the digits stop short of the units, a spreadsheet may have rounded some away.
    let (shifted, rest) = fraction.split_at_checked(exponent)?;
    let is_whole = is_decimal && rest.bytes().all(|digit| digit == b'0') && !has_thousands(word);
    is_whole.then(|| format!("{:0>1}", [units, shifted].concat().trim_start_matches('0')))
}

/// Whether the text is like `1,500`, `12 000` or `5.000`.
fn has_thousands(text: &str) -> bool {
    regex!("^[1-9][0-9]{0,2}([,. '][0-9]{3})+$").is_match(text)
}

fn explain(error: ParseError) -> anyhow::Error {
    match &error {
        ParseError::Fractional(text) | ParseError::NotANumber(text) if has_thousands(text) => {
            anyhow!("{text:?} may have a thousands separator: write whole numbers in plain digits")
        }
        ParseError::NotANumber(text) if regex!("^[0-9.]+[eE][+-]?[0-9]+$").is_match(text) => {
            anyhow!("{text:?} may be fractional or rounded: write it without an exponent")
        }
        _ => error.into(),
    }
}
