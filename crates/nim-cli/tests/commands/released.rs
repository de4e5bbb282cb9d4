//! What the releases wrote: 0a79172 in `released`, and each later one in a folder there.
//! Add a folder for a new release; never edit the files.
//!
//! Each line of a `results.tsv` is a command, and the lines of JSON that it printed or saved.

use std::{fs, path::Path};

use crate::common::*;
use serde_json::Value;

const RELEASES: [&str; 2] = ["tests/released", "tests/released/4b9ff85"];

/// A copy of a release's files, and the names of the records among them.
fn copy_of(release: &str) -> (Folder, Vec<String>) {
    let folder = Folder::new();
    let mut records = Vec::new();
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(release)).unwrap();
    for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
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

#[test]
fn a_seed_gives_what_it_gave() {
    for (folder, _) in RELEASES.map(copy_of) {
        for line in folder.read("results.tsv").lines() {
            let (command, then) = line.split_once('\t').unwrap();
            let printed = folder.run(command, "quit\n").out;
            let text = if command.contains("--save") { folder.read("game.json") } else { printed };
            let now = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            let now = now.collect();
            let then = serde_json::from_str(then).unwrap();
            assert!(keeps(&now, &then), "{command}\n{now}\n{then}");
        }
    }
}

#[test]
fn records_are_saved_again_whole() {
    for (folder, records) in RELEASES.map(copy_of) {
        for name in records {
            folder.run(&format!("--resume {name} --save copy.json --force"), "quit\n").exits(0);
            assert_eq!(folder.read("copy.json").trim(), folder.read(&name).trim());
        }
    }
}
