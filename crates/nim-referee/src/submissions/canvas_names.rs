//! Gives a file from Canvas the name that its author gave it.
//!
//! Canvas calls a second upload of `util.py` `util-1.py`, which no import would find, and later
//! ones get a UUID. But the `-3` of `lab-3.c` may be the author's, and the download does not tell.
//! So a number stays only where something asks for it.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::iter;
use std::path::Path;

use anyhow::Result;
use regex::regex;

use super::StudentCommands;
use super::copy::PrivateCopy;
use super::file_kinds::{is_document, is_zip};

/// How much of each file is searched for the names of the others.
const SEARCHED_BYTES: u64 = 100_000;

pub fn restore(copy: &mut PrivateCopy, commands: &StudentCommands) -> Result<()> {
    let files = copy.files().filter(|file| !is_zip(file)).filter_map(Path::to_str);
    let choices: Vec<Vec<String>> = files.map(possible_names).collect();
    if choices.iter().all(|names| names.len() == 1) {
        return Ok(());
    }
    let mut claims = HashMap::<&str, usize>::new();
    choices.iter().flatten().for_each(|name| *claims.entry(name).or_default() += 1);
    let words: Vec<String> = commands.launches().flat_map(|one| one.commands()).flatten().collect();
    let text = format!("'{}' {}", words.join("' '"), source_text(copy));

    for all in &choices {
        let uploaded = all[0].as_str();
        // So part-1.py and part-2.py both keep their numbers.
        let is_free = |name: &&str| *name == uploaded || claims[name] == 1;
        let mut names: Vec<&str> = all.iter().map(String::as_str).filter(is_free).collect();
        prefer(&mut names, |name| words.iter().any(|word| Path::new(word).ends_with(name)));
        prefer(&mut names, |name| commands.accepts_as_main(Path::new(name)));
        prefer(&mut names, |name| is_number_mentioned(name, &text));
        if let Some(&shortest) = names.last().filter(|&&name| name != uploaded) {
            copy.rename(Path::new(uploaded), Path::new(shortest))?;
        }
    }
    Ok(())
}

/// Keeps only the names that are wanted, unless none is.
fn prefer(names: &mut Vec<&str>, is_wanted: impl Fn(&str) -> bool) {
    if names.iter().any(|name| is_wanted(name)) {
        names.retain(|name| is_wanted(name));
    }
}

/// The name, and then the name without ever more of what Canvas may have added.
fn possible_names(name: &str) -> Vec<String> {
    let shorter =
        |name: &String| split(name).map(|[stem, _, extension]| [stem, extension].concat());
    iter::successors(Some(name.into()), shorter).collect()
}

/// The stem, the addition and the extension of a name such as `nim-1.tar.gz`.
fn split(name: &str) -> Option<[&str; 3]> {
    let pattern = regex!(
        r"(?x) ^(.+?) (-[1-9][0-9]? | -[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})
        ((?:\.[[:alnum:]]+)*)$"
    );
    Some(pattern.captures(name)?.extract().1)
}

/// Whether `text` names the file with its number, as `"lab-3.h"` and `f"level-{n}.txt"` do, and as
/// the sum `pile-1` does not.
fn is_number_mentioned(name: &str, text: &str) -> bool {
    let Some([stem, addition, _]) = split(name) else { return false };
    let ends_name = |rest: &str| regex!(r#"^(\.[a-zA-Z]|["'])"#).is_match(rest);
    text.match_indices(stem).any(|(start, _)| {
        let rest = &text[start + stem.len()..];
        !text[..start].ends_with(char::is_alphanumeric)
            && (rest.strip_prefix(addition).is_some_and(ends_name)
                || regex!(r#"^-[{%$"']"#).is_match(rest))
    })
}

/// The start of each file that may be code.
fn source_text(copy: &PrivateCopy) -> String {
    let mut bytes = Vec::new();
    for file in copy.files().filter(|file| !is_document(file) && !is_zip(file)) {
        if let Ok(file) = File::open(copy.root().join(file)) {
            let _ = file.take(SEARCHED_BYTES).read_to_end(&mut bytes);
        }
        bytes.push(b'\n');
    }
    String::from_utf8_lossy(&bytes).into()
}
