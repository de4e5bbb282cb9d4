use alloc::{format, string::String};
use core::fmt::Display;

use itertools::Itertools;

/// The most items of one list.
pub(crate) const SHOWN: usize = 12;

/// "1, 5 or 9", where the `conjunction` is "or".
pub(crate) fn list(items: &[impl Display], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.iter().format(", "))
        }
        _ => format!("{}", items.iter().format("")),
    }
}
