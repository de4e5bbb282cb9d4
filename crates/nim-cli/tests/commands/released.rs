//! The promises to whoever used a release: what its manual showed keeps working, a seed gives what
//! it gave, and its records open whole. No wording is promised.
//!
//! Each release has a folder in `released`, which its own program wrote. A line of `results.tsv` is
//! a command, and the lines of JSON that it printed or saved. Only a break that `CHANGELOG.md` lists
//! may change these files. The Rust in `library.md` runs as doctests, and `nim-play` tests progress.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::*;
use serde_json::Value;

const RELEASES: [&str; 3] = ["0a79172", "4b9ff85", "f3ab921"];

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A copy of a release's files, and the names of the records among them.
fn copy_of(release: &str) -> (Folder, Vec<String>) {
    let folder = Folder::new();
    let mut records = Vec::new();
    for entry in fs::read_dir(in_crate("tests/released").join(release)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        folder.write(name, fs::read(&path).unwrap());
        records.extend(name.ends_with(".json").then(|| name.to_owned()));
    }
    assert!(records.len() >= 4);
    (folder, records)
}

/// Whether `now` holds all that `then` did. A later release may add fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

/// As [`keeps`], for a line of JSON or of CSV.
fn line_keeps(now: &str, then: &str) -> bool {
    match (serde_json::from_str(now), serde_json::from_str(then)) {
        (Ok(now), Ok(then)) => keeps(&now, &then),
        _ => format!("{now},").starts_with(&format!("{then},")),
    }
}

#[test]
fn a_seed_gives_what_it_gave() {
    let mut changed = Vec::new();
    for (folder, _) in RELEASES.map(copy_of) {
        for line in folder.read("results.tsv").lines() {
            let (command, then) = line.split_once('\t').unwrap();
            let printed = folder.run(command, "quit\n").out;
            let text = if command.contains("--save") { folder.read("game.json") } else { printed };
            let now = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            let now = now.collect();
            if !keeps(&now, &serde_json::from_str(then).unwrap()) {
                changed.push(format!("{command}\n{now}\n{then}"));
            }
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n\n"));
}

#[test]
fn records_are_saved_again_whole() {
    for (folder, records) in RELEASES.map(copy_of) {
        for name in records {
            folder.run(&format!("--resume {name} --save copy.json --force"), "quit\n").exits(0);
            assert_eq!(folder.json("copy.json"), folder.json(&name), "{name}");
        }
    }
}

#[test]
fn the_released_manual_keeps_working() {
    assert!(check_manual(false) >= 25);
}

#[test]
#[ignore = "needs python3 and racket"]
fn the_released_manual_keeps_working_with_interpreters() {
    assert!(check_manual(true) >= 8);
}

/// Runs the pages that use an interpreter, or those that do not, and counts their commands.
fn check_manual(with_interpreter: bool) -> usize {
    let manual = include_str!("../released/f3ab921/manual.md").replace('\r', "");
    let mut commands = 0;
    for page in manual.split("\n## ").filter(|page| page.contains("python3") == with_interpreter) {
        let folder = Folder::new();
        for example in
            ["examples/bot.py", "examples/wrapper.py"].iter().filter(|_| with_interpreter)
        {
            let source = fs::read(in_crate("../..").join(example)).unwrap();
            bots::write_with_folders(&folder, example, source);
        }
        for block in page.split("```").skip(1).step_by(2) {
            let (heading, body) = block.split_once('\n').unwrap();
            if let Some((_language, name)) = heading.split_once(' ') {
                bots::write_with_folders(&folder, name, body);
            } else {
                let entries = body.strip_prefix("$ ").unwrap().split("\n$ ");
                commands += entries.inspect(|entry| check_command(&folder, entry)).count();
            }
        }
    }
    commands
}

fn check_command(folder: &Folder, entry: &str) {
    let mut lines = entry.lines();
    let command = lines.next().unwrap();
    let (mut typed, mut status, mut then) = (String::new(), 0, Vec::new());
    for line in lines {
        match line.split_once(' ') {
            Some(("<", answer)) => typed += &format!("{answer}\n"),
            Some(("exit", number)) => status = number.parse().unwrap(),
            _ => then.push(line),
        }
    }
    let printed = match command.split_once(' ').unwrap() {
        ("cat", name) => folder.read(name),
        (_, arguments) => folder.run(arguments, typed).exits(status).out.clone(),
    };
    let now: Vec<_> = printed.lines().collect();
    let is_kept = now.len() == then.len() && now.iter().zip(&then).all(|(a, b)| line_keeps(a, b));
    assert!(then.is_empty() || is_kept, "$ {entry}\nnow gives\n{printed}");
}
