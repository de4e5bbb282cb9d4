//! What is proven about the values, as a textbook would say it.

use alloc::{format, string::String};
use core::fmt;

use super::{Values, halves::Half};
use crate::text;

/// Completes "a row's value is ...", unless the values come from a table.
pub(crate) fn formula(values: &Values) -> Option<String> {
    let halving = |size: &str| format!("v, where {size} is 2v+1 times a power of two");
    Some(match values {
        Values::Size => "its size".into(),
        Values::Remainder(modulus) => format!("its size mod {modulus}"),
        Values::ModThree => "its size mod 3".into(),
        Values::Half(Half::Down) => halving("its size plus 1"),
        Values::Half(Half::Up) => halving("its size plus 2"),
        Values::Half(Half::Plain) => {
            halving("its size plus 1") + ", with 0 and 1 exchanged unless the row is empty"
        }
        Values::Table(_) => return None,
    })
}

/// Says which sizes lose, given that those with `value` do, if a pattern is proven.
pub(crate) fn losing_pattern(values: &Values, value: u64) -> Option<String> {
    let sizes = match values {
        Values::Size => return Some(format!("the only losing size is {value}")),
        &Values::Half(half) => {
            let (k, first) = half.family(value).next()?;
            let zero = if value == 0 && first > 0 { "0 and " } else { "" };
            let factor = Some(half.odd_factor(value)).filter(|&factor| factor > 1);
            let factor = factor.map_or(String::new(), |factor| format!("{factor} * "));
            format!("{zero}those of the form {factor}2^k - {}, for k from {k} on", half.shift())
        }
        Values::Remainder(_) | Values::ModThree | Values::Table(_) => {
            let (start, length) = values.period().map(|period| (period.start, period.length))?;
            let lap = start.next_multiple_of(length);
            let remainders = Choices(|| {
                let later = values.sizes(value).filter_map(|size| size.checked_sub(lap));
                later.take_while(|&remainder| remainder < length)
            });
            let early = Choices(|| values.sizes(value).take_while(|&size| size < start));
            match (start, early.0().next()) {
                (0, _) => format!("those with n mod {length} = {remainders}"),
                (_, None) => format!("those from {start} on with n mod {length} = {remainders}"),
                _ => format!(
                    "those with n = {early}, and from {start} on with n mod {length} = {remainders}"
                ),
            }
        }
    };
    Some(format!("the losing sizes are {sizes}"))
}

struct Choices<F>(F);

impl<F: Fn() -> I, I: Iterator<Item = u64>> fmt::Display for Choices<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_choices(f, self.0())
    }
}
