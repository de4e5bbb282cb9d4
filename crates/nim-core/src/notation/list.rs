//! Items between separators, in brackets or quotes.

use core::iter;

use super::ParseError;
use crate::text::excerpt;

const QUOTES: [(char, char); 2] = [('"', '"'), ('\'', '\'')];

/// The items of a list with one kind of separator. Empty cells at its end do not count.
pub(super) fn list<T>(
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
pub(super) fn inside<'a>(text: &'a str, pairs: &[(char, char)]) -> Option<&'a str> {
    let strip = |&(open, close): &(char, char)| text.trim().strip_prefix(open)?.strip_suffix(close);
    pairs.iter().find_map(strip).map(str::trim)
}
