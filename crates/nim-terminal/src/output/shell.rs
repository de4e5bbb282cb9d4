//! Parts of a command that a person can paste into a shell.

use nim_core::{Ending, Rules, TakeNotation};

/// The flags that select `rules`, each after a space.
pub fn flags(rules: &Rules) -> String {
    let ending = if rules.ending() == Ending::Misere { " --misere" } else { "" };
    match rules.take().notation() {
        TakeNotation::Any => ending.into(),
        TakeNotation::Bound(bound) => format!("{ending} --max-take {bound}"),
        TakeNotation::Amounts(amounts) => format!("{ending} --takes {amounts}"),
    }
}
