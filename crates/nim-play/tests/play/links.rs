//! Links: how they are read and written.

use nim_play::scene::Tone;
use nim_play::{Action, Place, text};

use crate::player::*;

#[test]
fn a_link_is_written_as_it_was_read() {
    for link in [
        "game=0.77&board=8&opponent=human&seed=7&moves=3-4@1:5,1-3-2@1:2",
        "game=chomp&board=4,3&misere&opponent=human&no-help&seed=7&moves=4-1",
        "game=fibonacci-nim&board=20&opponent=expert&first=choose&seed=7",
        "explore&board=20&max-take=3",
        "explore&game=wythoff&board=9,9&no-help",
        "puzzles&board=3,4,5&misere",
        "lesson=7",
        "daily",
    ] {
        let written = Player::at(link).0.link();
        assert_eq!(written, link.replace("1-3-2", "3-1-2"));
    }
}

#[test]
fn a_query_is_read_where_there_is_no_fragment() {
    let mut player = Player::at("menu");
    player.0.open_address("", "token=abc&board=3,4,5&mis%C3%A8re", 2, None);
    assert_eq!(player.sees(text!("warning-last-piece", piece = "stick")).rows(), [3, 4, 5]);
    player.0.open_address("board=6,7", "board=3,4,5", 2, None);
    assert_eq!(player.rows(), [6, 7]);
    player.0.open_address("", "bord=3", 2, None);
    player.sees(misspelt("bord", "board"));
}

fn misspelt(typed: &str, name: &str) -> nim_play::Text {
    text!("link-misspelt-name", typed = nim_text::quoted(typed), name)
}

#[test]
fn a_bad_link_leads_to_the_menu_with_its_cause() {
    let clash = |name: &str, other: &str| text!("link-names-clash", name, other);
    let no_move = text!("no-move-leaves", from = "3,2", to = "2,1");
    for (link, cause) in [
        ("oponent=easy", misspelt("oponent", "opponent")),
        ("max_take=3", misspelt("max_take", "max-take")),
        ("daily=26-12-25", text!("not-a-date", typed = nim_text::quoted("26-12-25"))),
        ("lesson=8", text!("no-such-lesson", number = 8_u32, lessons = 7_u32)),
        ("game=kayls", text!("no-such-game")),
        ("game=grundy", text!("cannot-be-drawn")),
        ("game=4.7&board=5", text!("cannot-be-drawn")),
        ("game=rook&max-take=2", text!("only-nim-has-a-take")),
        ("game=wythoff&board=31,2", text!("grid-too-large", most = 30_u32)),
        ("game=kayles&board=150,51", text!("too-many-pins", most = 200_u32)),
        ("game=chomp&board=2,3", text!("not-a-bar")),
        ("game=chomp&board=12,12,12,12,12,12,12,12,12,12,12,12", text!("out-of-reach")),
        ("game=kayles&board=90&misere", text!("out-of-reach")),
        (
            "game=rook&board=3,5&opponent=human&moves=3-2,2-1",
            text!("illegal-move", number = 2_u32, cause = no_move),
        ),
        ("board=3&first=choose&moves=1:1", clash("first=choose", "moves")),
        ("explore&board=1,2,3", text!("map-has-too-many-rows")),
        ("explore&board=101", text!("map-too-large", most = 100_u32)),
        ("explore&opponent=easy", clash("explore", "opponent")),
    ] {
        let text = Player::at(link).refusal().text;
        assert!(text.contains(&cause.to_string()), "{link}: {text}");
    }
}

#[test]
fn sharing_offers_the_start_or_the_game_so_far_and_names_only_on_request() {
    let mut player = Player::at("board=3,4&opponent=human&names=Ada,Bo&seed=7");
    let links: Vec<String> =
        player.takes(1, 1).0.shares(false).into_iter().map(|share| share.link).collect();
    assert_eq!(
        links,
        ["board=3,4&opponent=human&seed=7", "board=3,4&opponent=human&seed=7&moves=1:1"]
    );
    assert!(player.0.shares(true).iter().all(|share| share.link.contains("names=Ada,Bo")));
}

#[test]
fn a_puzzles_link_opens_that_puzzle_outside_the_run() {
    let sender = Player::at("puzzles");
    let mut receiver = Player::at(&sender.0.shares(false)[0].link);
    assert_eq!(receiver.rows(), sender.rows());
    assert_eq!(receiver.slips().scene().tone, Tone::Bad);
    receiver.does(Action::Undo).wins().does(Action::Continue).sees(run_score(0, 0));
}

#[test]
fn a_teachers_link_gives_no_help_in_the_game_or_its_rematch() {
    let mut player = Player::at("board=1,2&opponent=expert&no-help");
    for _ in 0..2 {
        let before = player.view();
        assert_eq!(player.does(Action::Hint).does(Action::Coach).view(), before);
        player.takes(2, 2).does(Action::Review).sees(of(text!("name-expert"), text!("wins")));
        player.does_not_see(of_you(text!("could-have-won", number = 1_u32)));
        assert!(
            ![Action::Hint, Action::Coach, Action::Review]
                .into_iter()
                .any(|help| player.is_offered(help))
        );
        assert!(player.0.shares(false)[0].link.contains("no-help"));
        player.does(Action::Rematch);
    }
}

#[test]
fn a_query_and_a_fragment_make_one_game_and_only_a_sites_own_names_are_passed_over() {
    let opened = |fragment: &str, query: &str| {
        let mut player = Player::at("menu");
        player.0.open_address(fragment, query, 2, None);
        player
    };
    assert!(opened("misere", "board=3,4,5").0.link().starts_with("board=3,4,5&misere&"));
    for slip in ["msr", "miser", "oponent=easy"] {
        let refusal = opened("", &format!("board=3,4,5&{slip}")).refusal();
        assert!(refusal.text.contains(slip.trim_end_matches("=easy")), "{}", refusal.text);
    }
    for query in ["name=Ann", "id=7&page=2", "utm_source=class&lang=xx", "match=final"] {
        assert_eq!(opened("", query).rows(), [7], "{query}");
        assert_eq!(opened("", &format!("{query}&board=3,4")).rows(), [3, 4], "{query}");
    }
}

#[test]
fn help_that_a_link_has_switched_off_stays_off_behind_the_menu_and_a_reload() {
    let mut player = Player::at("board=3,4&no-help");
    let places = [Place::Puzzles, Place::Lesson(1), Place::today(player.0.today)];
    for open in (0..10).map(Action::PlayCard).chain(places.map(Action::Open)) {
        let link = player.visits(Place::Menu).does(open).0.link();
        for player in [player.in_a_new_tab().opens(&link), &mut player] {
            assert!(
                !player.is_offered(Action::Hint) && !player.is_offered(Action::Coach),
                "{link}"
            );
            let before = player.view();
            assert_eq!(player.does(Action::Hint).does(Action::Coach).view(), before, "{link}");
        }
    }
}

#[test]
fn a_file_that_is_no_record_is_refused_in_plain_words() {
    for (file, cause) in [
        (r#"{"a":1}"#, text!("not-a-record")),
        ("Dear class", text!("not-a-record")),
        (r#"{"version":1,"board":[3"#, text!("record-cut-short")),
    ] {
        let mut player = Player::at("menu");
        player.0.open_record(file, 1);
        player.sees(text!("file-cannot-be-opened", cause));
    }
}
