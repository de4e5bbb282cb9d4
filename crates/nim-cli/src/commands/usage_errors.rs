//! What is said about a command line that cannot be parsed.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process;

use anyhow::anyhow;
use clap::error::{ContextKind, ContextValue, ErrorKind};

/// Our own error, where clap's would mislead. Otherwise this function shows clap's error, or the
/// help, and exits.
pub fn explain(mut error: clap::Error, arguments: &[OsString]) -> anyhow::Error {
    if !error.use_stderr() {
        error.exit();
    }
    let words: Vec<String> = arguments.iter().cloned().flat_map(OsString::into_string).collect();
    if let Some(flag) = misplaced_game_flag(&error, &words) {
        return anyhow!(
            "{flag} does not go with this command: Nim's relatives are analysed and played, but not \
             refereed; try nim-game play --game kayles, or nim-game analyze --game kayles 1 11"
        );
    }
    match (error.kind(), negative_word(&error, &words), split_list_tip(&words)) {
        (ErrorKind::UnknownArgument, Some(word), _) => {
            return anyhow!("{} is negative", nim_text::quoted(word));
        }
        (ErrorKind::UnknownArgument | ErrorKind::ArgumentConflict, _, Some(tip)) => {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        _ => {}
    }
    escape_arguments(&mut error);
    let _ = write!(io::stderr(), "{}", error.render());
    process::exit(error.exit_code())
}

/// The word that the error is about, if it is negative. Clap calls the "-1" of "-1,3" a flag.
fn negative_word<'a>(error: &clap::Error, words: &'a [String]) -> Option<&'a String> {
    let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg) else { return None };
    let is_negative = matches!(flag.as_bytes(), [b'-', b'0'..=b'9', ..]);
    words.iter().find(|word| is_negative && word.starts_with(flag))
}

/// The flag of Nim's relatives that the error is about, unless it is a slip for `--games N`.
fn misplaced_game_flag<'a>(error: &'a clap::Error, words: &[String]) -> Option<&'a str> {
    let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg) else { return None };
    let is_count = |pair: &[String]| pair[0] == "--game" && pair[1].parse::<u64>().is_ok();
    let is_slip = error.get(ContextKind::SuggestedArg).is_some() && words.windows(2).any(is_count);
    let is_unknown = error.kind() == ErrorKind::UnknownArgument;
    (is_unknown && !is_slip && ["--game", "--rule", "--last-take"].contains(&flag.as_str()))
        .then_some(flag)
}

/// Escapes and shortens the arguments that the error quotes.
fn escape_arguments(error: &mut clap::Error) {
    let escaped = |(kind, value): (ContextKind, &ContextValue)| match value {
        ContextValue::String(text) => {
            Some((kind, ContextValue::String(nim_text::excerpt(text, 60))))
        }
        ContextValue::StyledStrs(tips) => {
            let tips = tips.iter().map(|tip| nim_text::excerpt(&tip.to_string(), 200).into());
            Some((kind, ContextValue::StyledStrs(tips.collect())))
        }
        _ => None,
    };
    for (kind, value) in error.context().filter_map(escaped).collect::<Vec<_>>() {
        error.insert(kind, value);
    }
}

/// Advice for a list that the shell has split into several words, as in `--board 1 3 5`.
fn split_list_tip(words: &[String]) -> Option<String> {
    let lists: &[&str] = match words.get(1)?.as_str() {
        // Here the words after a set of takes are a board.
        "analyze" => &["--up-to"],
        _ => &["--board", "--up-to", "--takes", "--players", "--names"],
    };
    let is_split = |run: &&[String]| lists.contains(&run[0].as_str()) && !run[2].starts_with('-');
    let flag = &words.windows(3).find(is_split)?[0];
    Some(format!("{flag} needs one word: write its list with commas, and no spaces"))
}
