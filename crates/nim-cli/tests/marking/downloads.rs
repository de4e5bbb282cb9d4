//! Downloads for the other tests to mark.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::common::Folder;
use crate::common::bots::{self, PERFECT_SH, TAKES_ONE_SH};

pub const SH: &str = "--run 'sh {}'";
pub const PERFECT: &[u8] = PERFECT_SH.as_bytes();
pub const TAKES_ONE: &[u8] = TAKES_ONE_SH.as_bytes();

/// Contents that begin with an arrow make a link.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default();
        if let Some(to) = bytes.strip_prefix(b"-> ") {
            zip.add_symlink(name, str::from_utf8(to).unwrap(), options).unwrap();
        } else {
            zip.start_file(name, options).unwrap();
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// A folder that has the files both in `class` and in `class.zip`.
pub fn class(files: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::new();
    for (name, bytes) in files {
        bots::write_with_folders(&folder, &format!("class/{name}"), bytes);
    }
    folder.write("class.zip", zip(files));
    folder
}

/// The entrants of a gradebook on the piles 1 to 4, where taking one is right once.
pub fn entrants(folder: &Folder, download: &str, flags: &str) -> Vec<Value> {
    let run =
        folder.run(&format!("gradebook --submissions {download} {flags} --up-to 4 --json"), "");
    run.exits(0).json()["entrants"].as_array().unwrap().clone()
}

pub fn marks(entrants: &[Value]) -> Value {
    entrants.iter().map(|one| json!([one["name"], one["id"], one["right"]])).collect()
}

#[track_caller]
pub fn gets_0_because(entrant: &Value, reason: &str) {
    let error = entrant["error"].as_str().unwrap_or_default();
    assert!(entrant["right"] == 0 && error.contains(reason), "{entrant}");
}

/// How many of the piles 1 to 4 each student in `class` gets right.
pub fn rights(folder: &Folder, flags: &str) -> Vec<u64> {
    entrants(folder, "class", flags).iter().map(|one| one["right"].as_u64().unwrap()).collect()
}

/// Writes an executable file. A child writes it, since a file that is open in any of our own
/// threads' children cannot be run.
pub fn write_program(folder: &Folder, name: &str, text: &str) {
    bots::write_with_folders(folder, "program.txt", text);
    let mut install = std::process::Command::new("sh");
    install.args(["-c", r#"mkdir -p "${0%/*}" && install program.txt "$0""#, name]);
    assert!(install.current_dir(folder.path("")).status().unwrap().success());
}
