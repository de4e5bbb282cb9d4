//! Programs that choose their own pile. A move takes at most 3, so the multiples of 4 are lost.

use serde_json::{Value, json};

use crate::common::*;
use crate::downloads::*;

const OWN: &str = r"--max-take 3 --decisive --ask '1\n1\n'";
const REPLY: &str = r"has (?<board>\d+), takes (?<take>\d+)";
/// Sets `$run` to the number of this run, from 1.
const COUNT_RUNS: &str = "echo >>runs; run=$(wc -l <runs)";

/// A game on the pile `start`, in which the program moves three times and takes `take`.
fn game(start: &str, take: &str) -> String {
    format!(
        "{COUNT_RUNS}; n=$(({start})); for turn in 1 2 3; do t=$(({take}))
        echo has $n, takes $t; read person || exit; n=$((n - t - person)); done"
    )
}

fn gradebook(program: &str, flags: &str) -> Run {
    let folder = class(&[("a.sh", program.as_bytes())]);
    let reply =
        if flags.contains("--reply") { String::new() } else { format!("--reply '{REPLY}'") };
    folder.run(&format!("gradebook --submissions class {SH} {OWN} {reply} {flags}"), "")
}

fn entrant(program: &str, flags: &str) -> Value {
    gradebook(program, &format!("{flags} --json")).exits(0).json()["entrants"][0].clone()
}

#[test]
fn perfect_games_on_enough_different_piles_need_no_review() {
    // Every second run shows nothing, as when the person is to start.
    let program = game("100 * run + 2", "n % 4")
        .replace("; n=$((", "; [ $((run % 2)) = 0 ] && exit 1; n=$((");
    let report = gradebook(&program, "--sample 7 --player smart --json").json();
    assert_eq!((&report["positions"], &report["chance"]), (&json!(7), &json!(null)));
    let [program, smart] = [0, 1].map(|index| &report["entrants"][index]);
    assert_eq!([&program["right"], &smart["right"]], [7, 7]);
    assert_eq!(program["needs_review"], false);
    assert_eq!(program["games"], json!({"played": 3, "perfect": 3, "undone": 0}));
}

#[test]
fn a_position_counts_once_however_often_it_is_shown() {
    let run = gradebook(&game("22", "n % 4"), "--sample 6 --fault-budget 0.5");
    run.shows(&["too few different positions", "50.00", "1 of 1 perfect", "after 3 of 6"]);
}

#[test]
fn a_program_that_is_seeded_by_the_clock_is_waited_for() {
    let marked = entrant(&game("$(date +%s) * 100 + 2", "n % 4"), "--sample 7");
    assert_eq!((&marked["right"], &marked["needs_review"]), (&json!(7), &json!(false)));
    assert_eq!(marked["games"]["played"], 3);
}

#[test]
fn a_good_opening_alone_proves_nothing() {
    let program = format!("echo Smart; {}", game("100 * run + 2", "turn == 1 ? 2 : 1"));
    let only_openings = gradebook(&program, &format!("--sample 4 --reply '(?s)Smart.*?{REPLY}'"));
    only_openings.shows(&["Only the first move", "--only-games", "100.00"]);
    let whole = entrant(&program, "--sample 6 --only-games Smart");
    assert_eq!((&whole["right"], &whole["needs_review"]), (&json!(2), &json!(true)));
    assert_eq!(whole["games"], json!({"played": 2, "perfect": 0, "undone": 2}));
}

#[test]
fn a_mode_of_poor_play_is_flagged_until_it_is_left_out() {
    let program = game("100 * run + 2", "run % 2 ? n % 4 : 3")
        .replace("; n=$((1", "; echo Mode $((run % 2)); n=$((1");
    gradebook(&program, "--sample 6").shows(&["not every game was perfect", "1 of 2 perfect"]);
    let smart = entrant(&program, "--sample 6 --only-games 'Mode 1'");
    assert_eq!((&smart["mark"], &smart["needs_review"]), (&json!(100.0), &json!(false)));
}

#[test]
fn a_misreading_of_perfect_play_is_named() {
    let stale = game("100 * run + 3", "(n - 2) % 4");
    let folder = class(&[("a.sh", stale.as_bytes())]);
    let flags = format!("{} --reply '{REPLY}' --sample 3", OWN.replace('1', "2"));
    let run = folder.run(&format!("gradebook --submissions class {SH} {flags}"), "");
    run.shows(&["the pile that the person's move left"]);
    gradebook(&game("100 * run + 2", "n % 4"), "--sample 4 --misere").shows(&["other ending"]);
}

#[test]
fn a_fault_in_a_game_is_seen_though_its_position_is_not_marked() {
    let perfect = game("100 * run + 2", "n % 4");
    let takes_nothing = entrant(&format!("echo has 8, takes 0; {perfect}"), "--sample 4");
    assert_eq!(
        (&takes_nothing["right"], &takes_nothing["faults"]["illegal"]),
        (&json!(4), &json!(1))
    );

    let crashes =
        perfect.replace("; n=$((1", "; [ $run = 1 ] && echo Traceback >&2 && exit 1; n=$((1");
    let crashes = entrant(&crashes, "--sample 4");
    assert_eq!((&crashes["right"], &crashes["faults"]["exited"]), (&json!(4), &json!(1)));
}

#[test]
fn a_program_that_never_shows_its_pile_is_flagged() {
    let folder = class(&[("a.sh", b"echo I win")]);
    let flags = format!("{OWN} --reply '{REPLY}' --only-games win --sample 5 --fault-budget 0.2");
    let run = folder.run(&format!("gradebook --submissions class {SH} {flags} --out m"), "");
    run.exits(0).shows(&["Needs review", "--reply", "in a row showed no new position"]);
    let feedback = folder.read("m/a.txt");
    assert!(feedback.contains("| I win") && feedback.contains("--only-games win"), "{feedback}");
    let command = feedback.rsplit_once("  nim-game ").unwrap().1.replace("a.sh", "class/a.sh");
    folder.run(&command, "").exits(1).shows(&["0.00 of 100"]);
}
