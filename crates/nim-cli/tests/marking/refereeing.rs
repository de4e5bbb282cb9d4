//! `match` and `grade` with the built-in players.

use crate::common::*;
use serde_json::json;

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let on = |threads: u32, seed: u32| {
        let flags = format!("--games 1501 --swap --json --seed {seed} --threads {threads}");
        run(&format!("match --players random,smart:50 {flags}"), "").json()
    };
    let single = on(1, 7);
    assert_eq!((&single["games"], &single["complete"]), (&json!(1501), &json!(true)));
    for threads in [2, 3, 64] {
        assert_eq!(on(threads, 7), single);
    }
    assert_ne!(on(1, 8)["moves"], single["moves"]);
}

#[test]
fn swapping_alternates_the_start_and_keeps_the_names() {
    let wins = |flags: &str| {
        let report =
            run(&format!("match --players smart,smart --games 601 --json {flags}"), "").json();
        [0, 1].map(|player| report["players"][player]["wins"].as_u64().unwrap())
    };
    assert_eq!((wins(""), wins("--swap")), ([0, 601], [300, 301]));
}

#[test]
fn a_rate_with_nothing_to_count_says_so() {
    let report = run("match --players random,smart", "");
    report.exits(0).shows(&["whoever starts loses", "(random)", "0.0% to 0.4%", "n/a", "(smart)"]);
    assert_eq!(report.err, "");
}

#[test]
fn a_match_stops_at_the_move_limit() {
    let endless = "match --players smart,smart --board 2000000,2000000 --threads 2";
    run(endless, "").refuses("limit of 1000000 moves");
}

#[test]
fn perfect_play_gets_status_0_and_anything_else_1() {
    let perfect = run("grade --player smart --json --seed 1", "");
    let expected = json!({
        "rules": {"ending": "normal", "take": "any"},
        "positions": 383, "complete": true, "seed": 1, "chances": 336, "kept": 336, "failures": [], "mark": 100.0,
        "faults": {"illegal": 0, "unreadable": 0, "timeout": 0, "exited": 0},
    });
    assert_eq!(perfect.exits(0).json(), expected);

    let poor = run("grade --player random --misere --takes 2,3 --json --seed 1", "");
    assert_eq!(poor.exits(1).json()["failures"].as_array().unwrap().len(), 10);
    Folder::new().run_unread("grade --player random --up-to 99,99 --seed 1").exits(1);
}

#[test]
fn a_sample_needs_no_count_of_the_boards() {
    let largest = "18446744073709551615,".repeat(9);
    let report = run(&format!("grade --player smart --up-to {largest} --sample 50 --json"), "");
    assert_eq!(report.exits(0).json()["positions"], 50);
}

#[test]
fn impossible_requests_are_refused() {
    for (arguments, cause) in [
        ("match --players human,smart", "a human can use play"),
        ("match --players random,smart --board 0", "no move is possible"),
        ("match --players random,smart --threads 0", "--threads"),
        ("match --players random,smart --bot unused", "once for each player named bot"),
        ("grade --player smart --up-to 1,1 --takes 2", "nothing to grade"),
        ("grade --player smart --timeout nan", "above 0"),
        ("grade", "required"),
    ] {
        run(arguments, "").refuses(cause);
    }
}

#[test]
fn the_games_before_the_move_limit_are_reported() {
    // Random play takes 1.5 a move, so about half of these games are just too long.
    let flags = "--players random,random --board 1500000 --max-take 2 --seed 1 --json";
    let report = run(&format!("match {flags} --threads 2"), "");
    let report = report.exits(2).notes("limit of 1000000 moves").json();
    assert_eq!(report["complete"], false);
    let before = run(&format!("match {flags} --games {}", report["games"]), "").exits(0).json();
    assert_eq!((&report["moves"], &report["players"]), (&before["moves"], &before["players"]));
}

#[test]
fn repeats_of_one_game_get_no_interval_and_names_are_shown() {
    let report = run("match --players smart,smart --swap --names Ada,Bo", "");
    assert_eq!(report.exits(0).shows(&["(Ada)", "repeats of two", "(Bo)"]).count("interval"), 0);
    assert_eq!(
        run("match --players hard,smart:90 --json", "").json()["players"][0]["name"],
        "hard"
    );
}

#[test]
fn a_grade_without_a_won_position_is_not_called_perfect() {
    let graded = run("grade --player random --up-to 1 --misere", "");
    assert_eq!(graded.exits(0).shows(&["no position had a win"]).count("Perfect"), 0);
}
