//! Progress that earlier releases stored.

use nim_play::{Action, Place, text};
use serde_json::Value;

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

/// What release f3ab921 stored on 2026-12-26, with every kind of screen.
const VERSION_2: &str = include_str!("../data/progress-v2.json");

/// Runs `check` on that document, and on the document once each of its screens has been rewritten.
fn before_and_after_rewriting(check: fn(&mut Player)) {
    let mut rewriter = Player::with_stored(VERSION_2, "2026-12-26");
    let days = ["2026-12-21", "2026-12-25", "2026-12-26"].map(|day| Place::daily(date(day)));
    let maps = ["board=5&max-take=3", "board=9&max-take=2", "game=wythoff&board=9,9"];
    let games = [1014167324, 3842877872, 1758730386, 425157002, 943636442, 2585130451, 1421383280];
    let others = [Place::Puzzles, Place::Puzzle("puzzles&board=3,4,5".into())];
    let places = days
        .into_iter()
        .chain([2, 4, 3].map(Place::Lesson))
        .chain(others)
        .chain(maps.map(map))
        .chain(games.map(Place::Game));
    for place in places {
        assert!(rewriter.0.return_to(&place), "{place:?}");
    }
    check(&mut Player::with_stored(VERSION_2, "2026-12-26").in_a_new_tab());
    check(&mut rewriter.in_a_new_tab());
}

fn map(game: &str) -> Place {
    Place::Map(format!("explore&{game}"))
}

#[test]
fn version_2_keeps_what_was_earned_and_the_settings() {
    before_and_after_rewriting(|player| {
        let original: Value = serde_json::from_str(VERSION_2).unwrap();
        for field in
            ["ticks", "best_run", "dailies", "unaided_wins", "won_games", "beaten", "version"]
        {
            assert_eq!(player.document()[field], original[field]);
        }
        assert_eq!(
            player.stars(),
            [text!("card-classic"), text!("card-queen")].map(|card| card.to_string())
        );
        player.sees(passed(1)).sees(streak(1)).sees(text!("puzzles-status", best = 2_u32));
        player
            .visits(Place::Custom)
            .sees("0.07")
            .sees("9,5")
            .sees("Zoë")
            .sees(text!("name-hard.option"));
    });
}

#[test]
fn version_2_keeps_its_games() {
    before_and_after_rewriting(|player| {
        assert_eq!(player.listed_games(), 4);
        assert_eq!(player.opens("").rows(), [16]);
        assert!(player.scene().coach.is_some() && player.scene().warning.is_some());
        let pins = player.visits(Place::Game(2585130451)).scene().board;
        assert_eq!(
            pins.rows()[0].parts().iter().map(|part| part.count).collect::<Vec<_>>(),
            [3, 5]
        );
        assert!(!player.is_offered(Action::Hint));
        let [one, two] = [1_u32, 2].map(|number| text!("name-player", number));
        player
            .visits(Place::Game(425157002))
            .sees(score(&one, [1, 0], two))
            .sees(of(one, text!("whose-turn")));
        player.visits(Place::Game(1014167324)).sees(score(you(), [1, 0], text!("name-expert")));
        player.visits(Place::Game(3842877872)).sees(of_you(text!("wins")));
        player
            .visits(Place::Game(1758730386))
            .sees(text!("that-move-loses", told = from_row("you-played", 3, 4)));

        assert!(
            player
                .visits(Place::Game(943636442))
                .sees(of("Bo", text!("whose-turn")))
                .is_offered(Action::Share)
        );
        player
            .opens("board=3,4,6&opponent=friend&seed=5&moves=1:1,2:2")
            .sees(of("Ada", text!("whose-turn")));
        assert_eq!((player.0.place(), player.rows()), (Place::Game(943636442), vec![2, 2, 6]));
    });
}

#[test]
fn version_2_keeps_its_lessons_and_puzzles() {
    before_and_after_rewriting(|player| {
        player.learns().sees(text!("bundles-tie")).sees(text!("answer-is-wrong", answer = 2_u32));
        assert!(player.0.return_to(&Place::Lesson(2)));
        player.sees(text!("lesson-passed", number = 2_u32));
        assert_eq!(
            player.visits(Place::Lesson(4)).sees(text!("method-again-leave")).rows(),
            [3, 6, 2]
        );
        assert_eq!(player.does(Action::SkipStep).sees(test_score(1)).rows(), [7, 3, 6]);
        assert_eq!(player.visits(Place::Puzzles).sees(run_score(2, 2)).rows(), [4, 1, 3]);
        player
            .opens("puzzles&board=3,4,5")
            .sees(text!("that-move-loses", told = from_row("you-played", 1, 1)));
        assert_eq!(player.opens("daily=2026-12-21").rows(), [0, 7, 6]);
        player
            .opens("daily")
            .sees(text!("hint-bundles"))
            .wins()
            .sees(daily_result(true, 1))
            .sees(streak(2));
    });
}

#[test]
fn version_2_keeps_its_maps() {
    before_and_after_rewriting(|player| {
        let two_marks = text!("map-score", count = 2_u32);
        player.visits(map("board=5&max-take=3")).sees(&two_marks).sees(text!("map-is-right"));
        player.visits(map("board=9&max-take=2")).sees(&two_marks).does(Action::CheckMap);
        player.sees(text!("test-wrong-mark", board = "1"));
        player
            .visits(map("game=wythoff&board=9,9"))
            .sees(&two_marks)
            .sees(of_you(text!("whose-turn")));
        assert_eq!(player.grid().cells[5][1].figure, nim_play::board::Figure::Queen);
    });
}
