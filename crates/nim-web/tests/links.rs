//! Links and records, through the same calls that the page's script makes.

use nim_page::Page;
use nim_play::{Language, Text, text};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

fn opened(fragment: &str) -> Page {
    let mut page = Page::new(1, "2026-12-25", None, "en");
    page.open_address(fragment, "", 2, "null");
    page
}

fn open_record(page: &mut Page, text: &str) {
    page.open_record(text, text.len(), 2);
}

fn frame(page: &Page) -> Value {
    serde_json::from_str(&page.frame()).unwrap()
}

fn record(page: &Page) -> Value {
    serde_json::from_str(&page.record().unwrap()).unwrap()
}

#[track_caller]
fn assert_refused(page: &Page, cause: &Text) {
    let (refusal, cause) = (&frame(page)["menu"]["refusal"], Language::default().say(cause));
    assert!(refusal["text"].as_str().is_some_and(|text| text.contains(&cause)), "{refusal}");
}

#[test]
fn a_link_is_written_as_it_was_read() {
    for link in [
        "board=3,4,5&misere&max-take=3&opponent=expert&seed=7&moves=1:2,3:1",
        "board=9,9&takes=1,3,4&opponent=human&names=Zo%C3%AB+%26+%3Cb%3E,&seed=18446744073709551615",
        "board=30&max-take=half&opponent=smart:85&first=computer&names=Ada,Hal&seed=7&moves=1:9",
        "board=1,1&players=easy,hard&seed=7&moves=1:1,2:1",
        "game=chomp&board=4,4&misere&opponent=human&no-help&seed=7&moves=4-2",
        "board=3,4&opponent=expert&first=choose&seed=7",
        "explore&game=wythoff&board=9,9",
        "lesson=4",
        "daily=2024-02-29",
        "puzzles",
        "menu",
    ] {
        assert_eq!(frame(&opened(link))["link"], link);
    }
}

#[test]
fn a_link_may_be_spelled_as_other_programs_spell_it() {
    let plain = record(&opened("board=3,4,5&misere&seed=7&moves=1:2,3:1"));
    for link in [
        "Board=3%2C4%2C5&MISERE=&seed=7&moves=1%3A2%2C3%3A1",
        "&seed=7&moves=1:2,3:1,&misere&board=3+4+5&",
    ] {
        assert_eq!(record(&opened(link)), plain);
    }
    assert_eq!(frame(&opened("daily"))["scene"], frame(&opened("daily=2026-12-25"))["scene"]);
}

#[test]
fn the_link_of_a_game_in_progress_goes_on_as_that_game_would() {
    let take = |page: &mut Page| {
        for action in [json!("EndPause"), json!({"Choose": "Fewest"}), json!("Take")] {
            page.act(&action.to_string());
        }
    };
    let mut page = opened("board=random&opponent=easy&first=toss&seed=7");
    take(&mut page);
    let mut reloaded = opened(frame(&page)["link"].as_str().unwrap());
    (0..2).for_each(|_| [&mut page, &mut reloaded].into_iter().for_each(take));
    assert_eq!(record(&reloaded), record(&page));
    assert!(record(&page)["moves"].as_array().unwrap().len() > 3);
}

#[test]
fn a_bad_link_leads_to_the_menu_with_its_cause() {
    let long = format!("names={}", "a".repeat(200_000));
    let wide = format!("board={}", "1,".repeat(51));
    let row_too_long = text!("row-too-long", most = 200_u64);
    let no_lesson = |number: u64| text!("no-such-lesson", number, lessons = 7_u64);
    let too_few_left = text!("too-few-left", take = 3_u64, left = 2_u64);
    for (link, cause) in [
        ("bord=3", text!("link-misspelt-name", typed = "\"bord\"", name = "board")),
        ("board=3&board=4", text!("link-has-twice", name = "board")),
        ("board=3,-1", text!("not-a-number", typed = "\"-1\"")),
        ("board=0,0", text!("no-move-possible", board = "0,0")),
        ("board=201", row_too_long.clone()),
        ("board=9007199254740993&takes=2,999999", row_too_long.clone()),
        ("board=random&takes=999999", row_too_long.clone()),
        ("board=random pile&max-take=1000", row_too_long),
        (&wide, text!("too-many-rows", most = 50_u64)),
        (&long, text!("text-too-long", most = 200_000_u64)),
        ("misere=false", text!("link-takes-no-value", name = "misere")),
        ("max-take=2&takes=1,3", text!("link-names-clash", name = "max-take", other = "takes")),
        ("opponent=bot", text!("no-bots-here")),
        ("seed=18446744073709551616", text!("number-too-large", typed = "")),
        ("board=3&moves=1:1,1:3", text!("illegal-move", number = 2_u64, cause = too_few_left)),
        ("moves=1", text!("not-a-move", typed = "\"1\"")),
        ("lesson=0", no_lesson(0)),
        ("lesson=8", no_lesson(8)),
        ("lesson=2&board=3", text!("link-names-clash", name = "lesson", other = "board")),
        ("daily=2026-02-30", text!("not-a-date", typed = "\"2026-02-30\"")),
    ] {
        assert_refused(&opened(link), &cause);
    }
}

#[test]
fn a_record_keeps_its_own_fields_and_a_bad_one_leaves_the_game_as_it_was() {
    let mut file = json!({
        "version": 1, "rules": {"ending": "normal", "take": "any"}, "board": [3, 4], "class": "7b",
        "players": ["human", "hard"], "seed": u64::MAX, "moves": [{"row": 1, "take": 1}, {"row": 2, "take": 2}],
    });
    let mut page = opened("menu");
    let good = file.clone();
    open_record(&mut page, &file.to_string());
    assert_eq!(record(&page), good);

    file["board"] = json!([3, 9007199254740993_u64]);
    for (text, cause) in [
        (file.to_string(), text!("row-too-long", most = 200_u64)),
        ("3 4 5".into(), text!("not-a-record")),
        (" ".repeat(4_000_001), text!("record-too-large", most = 4_000_000_u64)),
    ] {
        open_record(&mut page, &text);
        assert_refused(&page, &cause);
        assert_eq!(record(&page), good);
    }
}

/// A part of a link, with a value that is likely to be right, or with any text.
const PART: &str = r"board=[0-9,]{1,6}|misere|max-take=[0-9]|takes=[0-9,]{1,4}|moves=[0-3]:[0-3]|(names|seed|first|opponent|lesson|daily)=\PC{0,4}|\PC{0,4}";

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..Config::with_cases(500) })]

    #[test]
    fn any_link_is_refused_or_opens_a_board_that_its_own_link_opens_again(parts in prop::collection::vec(PART, 1..4)) {
        let shown = frame(&opened(&parts.join("&")));
        if shown["scene"].is_null() {
            prop_assert!(shown["menu"]["refusal"]["text"].is_string());
        } else {
            let again = frame(&opened(shown["link"].as_str().unwrap()));
            prop_assert_eq!(&again["link"], &shown["link"]);
        }
    }
}
