use alloc::vec::Vec;
use core::str::FromStr;

use super::list::{inside, list};
use super::{ParseError, parse_number};
use crate::text::excerpt;
use crate::{Board, limits};

const BRACKETS: [(char, char); 2] = [('[', ']'), ('(', ')')];

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::try_from(parse_rows(text)?)?)
    }
}

fn parse_rows(text: &str) -> Result<Vec<u64>, ParseError> {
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
