use core::str::FromStr;

use super::{ParseError, parse_number};
use crate::Move;
use crate::text::excerpt;

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let not_a_move = || ParseError::NotAMove(excerpt(text));
        let number = |part| match parse_number(part) {
            Err(ParseError::NotANumber(_)) => Err(not_a_move()),
            result => result,
        };
        let halves = text.split_once([',', ':']).or_else(|| text.split_once([' ', '\t']));
        let (row, take) = halves.ok_or_else(not_a_move)?;
        let row = number(row)?.try_into().map_err(|_| not_a_move())?;
        Ok(Self::new(row, number(take)?)?)
    }
}
