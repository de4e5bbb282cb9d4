//! The time from a key to its finished frame on 1,000 rows, through a real pseudo-terminal.

#[path = "../tests/common/mod.rs"]
mod common;

#[cfg(unix)]
fn main() {
    use common::terminal::{PAGE_DOWN, PAGE_UP, Terminal, from_row, your_turn};
    use std::time::{Duration, Instant};

    const TARGET: Duration = Duration::from_millis(16);
    let board: String = (0..1000).map(|row| format!("{},", 1 + row * 37 % 101)).collect();
    let folder = common::Folder::new();
    let mut game = Terminal::open(&folder.path(""), &format!("tui --board {board}"));
    game.waits_for(your_turn()).types("c1").waits_for(nim_play::text!("binary-spares"));

    // Each key scrolls by ten rows. The line that is waited for is the last to change.
    let down = (1..100).map(|page| (PAGE_DOWN, page));
    let mut times: Vec<Duration> = down
        .chain((0..99).rev().map(|page| (PAGE_UP, page)))
        .map(|(key, page)| {
            let began = Instant::now();
            game.types(key).waits_for(from_row("question", 10 * page + 1, 1));
            began.elapsed()
        })
        .collect();
    times.sort();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    let verdict = if slowest < TARGET { "met" } else { "MISSED" };
    println!(
        "a frame on 1,000 rows: median {median:.2?}, slowest {slowest:.2?}, target {TARGET:?}: {verdict}"
    );
}

#[cfg(not(unix))]
fn main() {}
