//! The file in which `tui` keeps a player's progress.

#![cfg(target_os = "linux")]

use std::fs;

use crate::common::terminal::{DOWN, Terminal};
use crate::common::*;
use serde_json::json;

const FILE: &str = "nim-game/progress.json";

fn open(state: &Folder, flags: &str) -> Terminal {
    let folder = state.path("");
    Terminal::open_with(&folder, &format!("tui {flags}"), 80, |command| {
        command.env("XDG_STATE_HOME", &folder)
    })
}

fn with_file(contents: &str) -> Folder {
    let state = Folder::new();
    fs::create_dir(state.path("nim-game")).unwrap();
    state.write(FILE, contents);
    state
}

#[test]
fn the_next_run_goes_on_with_the_game_and_the_lesson() {
    let state = Folder::new();
    open(&state, "--board 7,8,9").waits_for("Your turn").types("3\rmlnsq").ends();
    let mut next = open(&state, "");
    next.waits_for("▸ Continue").types("\r").waits_for("You: 3 from row 1").types("ml");
    next.waits_for("Lesson 2").waits_for("step 2 of 2");
}

#[test]
fn two_windows_add_up_their_wins() {
    let state = Folder::new();
    let mut windows = [(); 2].map(|()| open(&state, "--board 1 --opponent easy"));
    windows.iter_mut().for_each(|window| _ = window.waits_for("Your turn"));
    windows.iter_mut().for_each(|window| _ = window.types(&"\rr".repeat(20)).types("q"));
    windows.iter_mut().for_each(|window| assert!(window.ends().success()));
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"easy": 40}));
}

#[test]
fn an_idle_window_shows_what_another_earns_and_does_not_lose_its_own_game() {
    let state = Folder::new();
    let mut idle = open(&state, "--board 7,8,9 --opponent human");
    idle.waits_for("turn").types("3\rm").waits_for("▸ Continue").types(&DOWN.repeat(7));
    idle.waits_for("Your unaided wins: 0");
    open(&state, "--board 1 --opponent medium").waits_for("Your turn").types("\rq").ends();
    idle.waits_for("Your unaided wins: 1").types("q").ends();
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"medium": 1}));
    open(&state, "").waits_for("▸ Continue").types("\r").waits_for("3 from row 1");
}

#[test]
fn a_guest_and_a_seed_recall_nothing_and_flags_win() {
    let settings = json!({
        "board": "5,6", "take": "2", "ending": "normal", "opponent": "hard", "first": "user", "names": ["Ada", ""]
    });
    let stored = json!({"version": 1, "ticks": [1, 2], "settings": settings}).to_string();
    let state = with_file(&stored);
    open(&state, "--guest").waits_for("0 of 7").types("lq").ends();
    assert_eq!(state.read(FILE), stored);

    open(&state, "--seed 7").waits_for("0 of 7").waits_for("medium").types("lq").ends();
    assert_eq!(state.read(FILE), stored);
    open(&state, "--seed 7 --board 1").waits_for("Your turn").types("\rq").ends();
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"smart": 1}));
    let mut flagged = open(&state, "--max-take 4 --names Bo,Cy");
    flagged
        .waits_for("2 of 7")
        .types("\r")
        .waits_for("Take 1 to 4")
        .waits_for("Bo's turn")
        .waits_for("(6)");
}

#[test]
fn a_file_that_is_damaged_newer_or_read_only_is_reported_and_left_alone() {
    for (stored, cause) in [
        ("{\"version\":1,", "damaged"),
        ("{\"version\":3}", "release"),
        ("{\"version\":1}", "only"),
    ] {
        let state = with_file(stored);
        let mut permissions = fs::metadata(state.path(FILE)).unwrap().permissions();
        permissions.set_readonly(cause == "only");
        fs::set_permissions(state.path(FILE), permissions).unwrap();
        let mut game = open(&state, "--board 1");
        if cause == "only" {
            game.waits_for("Your turn").types("\r").waits_for("Warning").waits_for(cause);
        } else {
            game.waits_for("Warning").waits_for(cause).types("\r");
        }
        assert!(game.waits_for("You win!").types("q").ends().success());
        game.waits_for("progress is not kept");
        assert_eq!(state.read(FILE), stored);
    }
}
