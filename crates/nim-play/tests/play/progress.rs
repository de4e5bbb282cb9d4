//! The stored document: its first version, its unknown fields, and two windows that share it.

use nim_play::{Action, Place, Progress, ProgressError, text};
use serde_json::{Value, json};

use crate::player::*;

#[test]
fn version_1_of_the_progress_opens_whole() {
    let mut player = Player::with_stored(include_str!("../data/progress-v1.json"), "2026-12-25");
    player.sees(passed(1)).sees(text!("puzzles-status", best = 1_u32)).sees(streak(1));
    player.sees(text!("daily-help", is_won = true));
    assert_eq!(player.unaided_wins("expert"), 1);
    assert_eq!(player.continues().sees(of("Ada", text!("whose-turn"))).rows().len(), 3);
    player.learns().sees(text!("misere-one-long-row")).visits(Place::Puzzles).sees(run_score(1, 1));
    player.visits_the_daily().sees(daily_result(false, 0)).sees(streak(1));
}

/// Release 3d96644 wrote the file, and showed all that is expected here.
#[test]
fn a_released_document_with_every_field_filled_opens_whole_before_and_after_it_is_rewritten() {
    let json = include_str!("../data/progress-v1-full.json");
    let original: Value = serde_json::from_str(json).unwrap();
    let mut migrated = Player::with_stored(json, "2026-12-27");
    for field in ["ticks", "best_run", "dailies", "unaided_wins"] {
        assert_eq!(migrated.document()[field], original[field]);
    }
    assert_eq!(migrated.document()["version"], 2);
    assert_eq!(migrated.in_a_new_tab().opens("").rows(), [2, 9, 15]);
    for mut player in [migrated.returns_on("2026-12-27"), migrated] {
        player
            .sees(passed(2))
            .sees(text!("puzzles-status", best = 3_u32))
            .sees(streak(2))
            .visits(Place::Custom);
        player.sees("9,12,15").sees(text!("list-or", first = "1, 3", last = "4")).sees("Zoë");
        player.sees(text!("ending-option", ending = "loses")).sees(text!("name-hard.option"));
        player.sees(text!("starter-opponent"));
        assert_eq!(
            player.learns().sees(text!("lesson-method")).sees(test_score(1)).rows(),
            [6, 1, 4]
        );
        assert_eq!(player.visits(Place::Puzzles).sees(run_score(2, 3)).rows(), [5, 4, 2]);
        assert_eq!(player.visits(Place::daily(date("2026-12-21"))).rows(), [0, 7, 6]);
        assert_eq!(player.visits_the_daily().rows(), [6, 10]);
        player.wins().sees(daily_result(true, 1)).sees(streak(3));
        player
            .continues()
            .sees(score("Hal", [0, 0], "Zoë"))
            .sees(text!("warning-last-piece", piece = "stick"));
        assert_eq!(player.takes(1, 1).takes(3, 1).rows(), [0, 8, 14]);
        assert_eq!(player.document()["screens"]["game 0"]["attempt"]["aided"], true);
    }
}

#[test]
fn six_ticks_stay_six() {
    Player::with_stored(r#"{"version":1,"ticks":[1,2,3,4,5,6]}"#, "2026-12-25").sees(passed(6));
}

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
