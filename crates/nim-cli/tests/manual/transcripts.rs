//! Runs the manual's transcripts, so that they cannot go stale.
//!
//! In a `console` block, `$ nim-game ...` is run, and must print what follows it. The text after a
//! question mark is typed in, a line of `...` stands for any lines, and `$ echo $?` gives the exit
//! status. A block that opens with a language and a file name, as in `text boards.txt`, is a file.
//! A backslash continues a command on the next line.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::{Folder, in_time};

#[test]
fn transcripts_are_true() {
    assert!(check_manual(false) >= 10);
}

#[test]
#[ignore = "needs python3 and racket"]
fn transcripts_with_interpreters_are_true() {
    assert!(check_manual(true) >= 2);
}

/// Checks the blocks that use Python or Racket, or those that do not, and counts their commands.
fn check_manual(with_interpreter: bool) -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    // The Python package's tests run its own page.
    let pages =
        docs.filter(|path| path.extension() == Some("md".as_ref()) && !path.ends_with("python.md"));
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(page).unwrap().replace('\r', "");
        let folder = Folder::new();
        fs::create_dir(folder.path("examples")).unwrap();
        for example in ["examples/bot.py", "examples/wrapper.py"] {
            fs::copy(root.join(example), folder.path(example)).unwrap();
        }
        for block in text.split("```").skip(1).step_by(2) {
            let (heading, body) = block.split_once('\n').unwrap();
            let needs_interpreter = body.contains("python3") || body.contains("racket");
            if let Some((_language, name)) = heading.split_once(' ') {
                crate::common::bots::write_with_folders(&folder, name, body);
            } else if heading == "console" && needs_interpreter == with_interpreter {
                commands += check_transcript(&folder, body);
            }
        }
    }
    commands
}

fn check_transcript(folder: &Folder, transcript: &str) -> usize {
    let mut status = 0;
    let mut commands = 0;
    for entry in format!("\n{transcript}").replace("\\\n", "").split("\n$ ").skip(1) {
        let (command, expected) = entry.split_once('\n').unwrap_or((entry, ""));
        let printed = match command.split_once(' ').unwrap_or((command, "")) {
            ("echo", "$?") => status.to_string(),
            ("cat", name) => folder.read(name),
            ("nim-game", arguments) => run_merged(folder, arguments, expected, &mut status),
            _ => panic!("cannot run {command}"),
        };
        let [expected, actual] = [expected, &printed].map(|text| text.lines().collect::<Vec<_>>());
        assert!(matches(&expected, &actual), "$ {command}\n{printed}");
        commands += 1;
    }
    commands
}

/// What the command prints on both outputs together, as a terminal would show it.
fn run_merged(folder: &Folder, arguments: &str, expected: &str, status: &mut i32) -> String {
    let (reader, writer) = io::pipe().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_nim-game"))
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder.path(""))
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let answers = expected.lines().filter_map(|line| line.split_once("? "));
    let typed: String = answers.map(|(_, answer)| format!("{answer}\n")).collect();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let (printed, exit) = in_time(move || (io::read_to_string(reader), child.wait()));
    *status = exit.unwrap().code().unwrap();
    printed.unwrap()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}
