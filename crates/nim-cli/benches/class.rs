//! What marking costs: the sandbox around a class, and typing a conversation line by line.

#[path = "../tests/common/mod.rs"]
mod common;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io};

use common::{Folder, bots::write_with_folders};

const STUDENTS: usize = 100;
const ROUNDS: usize = 5;

const BOT: &str = "import json, sys
for line in sys.stdin:
    board: list[int] = json.loads(line)['board']
    print(board.index(max(board)) + 1, max(board), flush=True)
";

fn main() {
    if env::args().any(|argument| argument == "--talk") {
        return talk();
    }
    time_conversations();
    if !cfg!(target_os = "linux") {
        println!("a class of {STUDENTS}: skipped, since only Linux has the sandbox");
    } else if Command::new("python3")
        .arg("--version")
        .output()
        .is_ok_and(|run| run.status.success())
    {
        time_class();
    } else {
        println!("a class of {STUDENTS}: skipped, since it needs python3");
    }
}

/// A program that starts at once, so that the typing weighs as much as it can. It reads the number
/// of rows and then the rows, on any lines, and empties the largest.
fn talk() {
    let lines = io::stdin().lines().map_while(Result::ok);
    let mut numbers = lines.flat_map(|line| {
        println!("Go on.");
        line.split(' ').flat_map(str::parse).collect::<Vec<usize>>()
    });
    let count = numbers.next().unwrap();
    let rows: Vec<_> = numbers.take(count).collect();
    let take = rows.iter().max().unwrap();
    println!("{take} from {}", 1 + rows.iter().position(|sticks| sticks == take).unwrap());
}

fn time_conversations() {
    let program = env::current_exe().unwrap();
    let program = shlex::try_quote(program.to_str().unwrap()).unwrap();
    let ways = [r"{rows}\n{lines}\n", r"{rows} {board}\n"].map(|ask| {
        format!(
            r"--bot '{{}} --talk' {program} --ask '{ask}' --reply '(?<take>\d+) from (?<row>\d+)' --no-sandbox"
        )
    });
    compare("383 conversations, of five lines and of one", &Folder::new(), ways, 1, 2.0);
}

fn time_class() {
    let folder = Folder::new();
    for student in 0..STUDENTS {
        write_with_folders(&folder, &format!("class/{student}/nim.py"), BOT);
    }
    let ways =
        ["", "--no-sandbox"].map(|flag| format!("--submissions class --run 'python3 {{}}' {flag}"));
    let title = format!("a class of {STUDENTS}, with the sandbox and without");
    compare(&title, &folder, ways, STUDENTS, 1.2);
}

/// Prints how much longer the first of two ways takes to mark so many `entrants`.
fn compare(title: &str, folder: &Folder, ways: [String; 2], entrants: usize, target: f64) {
    // Each pair runs back to back, so that a change in the machine's load falls on both.
    let pair = |_| ways.each_ref().map(|flags| time(folder, flags, entrants));
    let ratio = |[first, second]: &[Duration; 2]| first.div_duration_f64(*second);
    let mut pairs: Vec<_> = (0..ROUNDS).map(pair).collect();
    pairs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let [least, median, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|rank| ratio(&pairs[rank]));
    let [first, second] = pairs[ROUNDS / 2];
    let verdict = if median <= target { "met" } else { "MISSED" };
    println!(
        "{title}: {first:.2?} and {second:.2?}, {median:.2} times as long \
         ({least:.2} to {most:.2}), target {target}: {verdict}"
    );
}

fn time(folder: &Folder, flags: &str, entrants: usize) -> Duration {
    let began = Instant::now();
    let output = folder.command(&format!("gradebook {flags} --csv")).output().unwrap();
    let elapsed = began.elapsed();
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches(",35.25,").count(), entrants);
    elapsed
}
