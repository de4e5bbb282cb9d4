//! The stored document: its unknown fields, and two windows that share it.

use nim_play::{Action, Place, Progress, ProgressError, text};
use serde_json::json;

use crate::player::*;

#[test]
fn fields_from_a_later_release_are_kept() {
    let mut player = Player::new(7);
    let mut later = player.visits(Place::Lesson(2)).starts_on("3,4", EXPERT).document();
    later["medals"] = json!({"gold": 1});
    later["settings"]["sound"] = json!(true);
    later["screens"]["lesson 2"]["stars"] = json!(3);
    later["screens"]["quiz 1"] = json!({"revision": [1, 0], "shown": 1, "unfinished": true});
    let mut player = Player::with_stored(&later.to_string(), "2026-12-25");
    let now = player.visits(Place::Lesson(2)).does(Action::SkipStep).starts_on("5,6", 0).document();
    for path in ["/medals", "/settings/sound", "/screens/lesson 2/stars", "/screens/quiz 1"] {
        assert_eq!(now.pointer(path), later.pointer(path));
    }
}

#[test]
fn a_document_that_is_damaged_newer_or_too_large_is_refused() {
    let large = format!(r#"{{"version":1{}}}"#, " ".repeat(Progress::MAX_BYTES));
    let cases = [
        ("", ProgressError::Damaged),
        ("[]", ProgressError::Damaged),
        ("{}", ProgressError::Damaged),
        (r#"{"version":1,"ticks":[1,"#, ProgressError::Damaged),
        (r#"{"version":2,"ticks":"all"}"#, ProgressError::Damaged),
        (r#"{"version":3,"ticks":"all"}"#, ProgressError::Newer(3)),
        (&large, ProgressError::TooLarge),
    ];
    for (stored, cause) in cases {
        assert_eq!(Progress::from_json(stored).unwrap_err(), cause, "{stored:.30}");
    }
}

#[test]
fn two_windows_keep_each_others_progress() {
    let mut one = Player::new(1);
    let mut other = Player::new(2);
    one.skips_to_the_test(5)
        .wins()
        .starts_on("1,2", EXPERT)
        .wins()
        .starts_on("7,8", EXPERT)
        .takes(2, 1);
    other
        .skips_to_the_test(2)
        .wins()
        .does(Action::Continue)
        .wins()
        .starts_on("2,3", EXPERT)
        .takes(2, 1);
    assert!(!one.hears_from(&mut other));
    assert!(!other.wins().hears_from(&mut one));
    assert_eq!(other.document()["ticks"], json!([2, 5]));
    assert_eq!(other.document()["unaided_wins"], json!({"expert": 2}));
    assert_eq!(other.continues().rows(), one.rows());
}

#[test]
fn the_same_win_counts_once_and_a_window_follows_the_game_that_another_plays() {
    let mut one = Player::at("board=3,4,5&opponent=expert");
    let mut other = one.reloaded();
    let mut idle = one.reloaded();
    one.wins();
    other.wins().hears_from(&mut one);
    assert_eq!(other.document()["unaided_wins"], json!({"expert": 1}));
    assert!(idle.hears_from(&mut other));
    idle.sees(of_you(text!("wins"))).sees(text!("changed-elsewhere"));
}

#[test]
fn idle_windows_stop_answering_each_others_writes() {
    let mut one = Player::at("lesson=2");
    let mut other = Player::at("board=3,4");
    one.hears_from(&mut other);
    other.hears_from(&mut one);
    assert_eq!(one.stored(), other.stored());
}

#[test]
fn no_selecting_in_one_window_outweighs_a_move_in_another() {
    let mut mover = Player::at("board=5,6&opponent=human");
    let mut selecting = mover.reloaded();
    (1..=5).for_each(|place| _ = selecting.taps(2, place).stored());
    assert!(!mover.takes(1, 1).hears_from(&mut selecting));
    assert!(selecting.hears_from(&mut mover));
    assert_eq!(selecting.rows(), [4, 6]);
}

#[test]
fn large_records_leave_room_for_what_is_earned() {
    let mut player = Player::at("menu");
    for (seed, notes) in [300_000, 300_000, 900_000, 300_000, 300_000].into_iter().enumerate() {
        let rules = json!({"ending": "normal", "take": "any"});
        let record = json!({"version": 1, "rules": rules, "board": [3, 4], "seed": seed, "moves": [], "notes": "n".repeat(notes)});
        player.0.open_record(&record.to_string(), 1);
        player.takes(1, 1);
    }
    assert_eq!(player.reloaded().rows(), [2, 4]);
}
