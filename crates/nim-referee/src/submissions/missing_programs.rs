//! Tells a program that the teacher has not installed from a student's own mistake.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use nim_text::quoted;
use regex::regex;

use super::StudentCommands;
use crate::bot::{Launch, shell};
use crate::stop::OwnTrouble;

/// A student's own Makefile or script may count on these.
const COMPILERS: [&str; 4] = ["cc", "gcc", "g++", "javac"];

/// Fails as the referee's own trouble if the `report` of a failure shows that a program was not
/// found, and the teacher's commands or scripts name that program.
pub fn check_installed(commands: &StudentCommands, report: &str) -> Result<()> {
    let mut commands: Vec<_> = commands.launches().flat_map(Launch::commands).collect();
    let scripts: Vec<_> = commands.iter().flatten().filter_map(|word| script_in(word)).collect();
    let scripts = scripts.join("\n");
    commands.extend(shell::commands_in(&scripts));

    let complaints = report.lines().filter(|line| regex!("not found|No such file").is_match(line));
    let blamed: Vec<_> =
        complaints.flat_map(|line| line.split([' ', ':', '\'', '‘', '’'])).collect();
    // A shell has this status for a missing program, in whatever language it complains.
    let is_any_blamed = report.contains("exit status: 127");
    let missing = (commands.iter().filter_map(|command| shell::program_of(command)))
        .filter(|name| is_any_blamed || blamed.contains(name))
        .filter(|name| !scripts.contains(&format!("{name}()")))
        .chain(COMPILERS.into_iter().filter(|name| blamed.contains(name)))
        .find(|name| shell::is_missing(name));
    missing.map_or(Ok(()), |name| {
        Err(anyhow!("{} is not installed, or not in PATH", quoted(name)).context(OwnTrouble))
    })
}

/// The text of the teacher's shell script, if `word` names one.
fn script_in(word: &str) -> Option<String> {
    let text = Path::new(word).is_file().then(|| fs::read_to_string(word).ok())??;
    (word.ends_with(".sh") || regex!(r"^#!.*[/ ](ba|z)?sh\b").is_match(&text)).then_some(text)
}
