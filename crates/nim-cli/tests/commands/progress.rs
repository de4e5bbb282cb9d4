//! The file in which `tui` keeps a player's progress.

#![cfg(target_os = "linux")]

use std::fs;

use crate::common::terminal::*;
use crate::common::*;
use nim_play::text;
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
    open(&state, "--board 7,8,9").waits_for(your_turn()).types("3\rmlnsq").ends();
    let mut next = open(&state, "");
    next.waits_for(format!("▸ {}", text!("continue")))
        .types("\r")
        .waits_for(from_row("you-played", 1, 3))
        .types("ml");
    next.waits_for(text!("lesson-rows")).waits_for(text!(
        "lesson-step",
        step = 2_u32,
        steps = 2_u32
    ));
}

#[test]
fn two_windows_add_up_their_wins() {
    let state = Folder::new();
    let mut windows = [(); 2].map(|()| open(&state, "--board 1 --opponent easy"));
    windows.iter_mut().for_each(|window| _ = window.waits_for(your_turn()));
    windows.iter_mut().for_each(|window| _ = window.types(&"\rr".repeat(20)).types("q"));
    windows.iter_mut().for_each(|window| assert!(window.ends().success()));
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"easy": 40}));
}

#[test]
fn an_idle_window_shows_what_another_earns_and_does_not_lose_its_own_game() {
    let state = Folder::new();
    let wins = |wins: u32| text!("opponent-help", about = text!("name-medium.about"), wins);
    let mut idle = open(&state, "--board 7,8,9 --opponent human");
    idle.waits_for("turn")
        .types("3\rm")
        .waits_for(format!("▸ {}", text!("continue")))
        .types(&DOWN.repeat(3));
    idle.waits_for(wins(0));
    open(&state, "--board 1 --opponent medium").waits_for(your_turn()).types("\rq").ends();
    idle.waits_for(wins(1)).types("q").ends();
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"medium": 1}));
    open(&state, "").waits_for(format!("▸ {}", text!("continue"))).types("\r").waits_for("(4)");
}

#[test]
fn a_guest_and_a_seed_recall_nothing_and_flags_win() {
    let settings = json!({
        "board": "5,6", "take": "2", "ending": "normal", "opponent": "hard", "first": "user", "names": ["Ada", ""]
    });
    let stored = json!({"version": 1, "ticks": [1, 2], "settings": settings}).to_string();
    let state = with_file(&stored);
    let none_passed = text!("learn-status", ticks = 0_u32, lessons = 7_u32);
    open(&state, "--guest").waits_for(&none_passed).types("lq").ends();
    assert_eq!(state.read(FILE), stored);

    open(&state, "--seed 7")
        .waits_for(&none_passed)
        .waits_for(text!("name-medium.option"))
        .types("lq")
        .ends();
    assert_eq!(state.read(FILE), stored);
    open(&state, "--seed 7 --board 1").waits_for(your_turn()).types("\rq").ends();
    assert_eq!(state.json(FILE)["unaided_wins"], json!({"smart": 1}));
    let mut flagged = open(&state, "--max-take 4 --names Bo,Cy");
    flagged
        .waits_for(text!("start-this-game"))
        .types("\r")
        .waits_for(text!("rule-up-to", most = 4_u32, piece = "stick"))
        .waits_for(of("Bo", text!("whose-turn")))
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
            game.waits_for(your_turn()).types("\r").waits_for("Warning").waits_for(cause);
        } else {
            game.waits_for("Warning").waits_for(cause).types("\r");
        }
        assert!(game.waits_for(you_win()).types("q").ends().success());
        game.waits_for("progress is not kept");
        assert_eq!(state.read(FILE), stored);
    }
}
