//! Lists and excerpts as they stand in a message.

use alloc::string::String;
use core::{fmt, iter};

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
