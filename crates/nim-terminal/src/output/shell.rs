//! Parts of a command that a person can paste into a shell.

use nim_play::game::Rules;

/// The flags that select `rules`, each after a space. No flag names a script.
pub fn flags(rules: &Rules) -> String {
    let flag = |(name, value): (&str, Option<String>)| match value {
        Some(value) => format!(" --{name} {value}"),
        None => format!(" --{name}"),
    };
    rules.options().into_iter().map(flag).collect()
}
