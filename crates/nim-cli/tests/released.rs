//! What the release at commit 0a79172 wrote. Add to these files for a new release; never edit them.
//!
//! Each line of `results.tsv` is a command, and the lines of JSON that it printed or saved.

mod common;

use common::*;
use serde_json::Value;

const RECORDS: [(&str, &str); 4] = [
    ("any.json", include_str!("released/any.json")),
    ("bound.json", include_str!("released/bound.json")),
    ("set.json", include_str!("released/set.json")),
    ("coins.json", include_str!("released/coins.json")),
];

fn folder_of_records() -> Folder {
    let folder = Folder::new();
    RECORDS.iter().for_each(|(name, record)| folder.write(name, record));
    folder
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
    let folder = folder_of_records();
    for line in include_str!("released/results.tsv").lines() {
        let (command, then) = line.split_once('\t').unwrap();
        let printed = folder.run(command, "").out;
        let text = if command.starts_with("play") { folder.read("game.json") } else { printed };
        let now = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
        assert!(keeps(&now, &serde_json::from_str(then).unwrap()), "{command}\n{now}\n{then}");
    }
}

#[test]
fn records_are_saved_again_whole() {
    let folder = folder_of_records();
    for (name, record) in RECORDS {
        folder.run(&format!("--resume {name} --save copy.json --force"), "quit\n").exits(0);
        assert_eq!(folder.read("copy.json").trim(), record.trim());
    }
}
