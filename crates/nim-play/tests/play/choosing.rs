//! What taps, clicks and keys select, and that nothing is played by accident.

use nim_play::board::Span;
use nim_play::{Action, Choice, Place, Spot, keys, text};

use crate::player::Player;

/// The first place and the number of the marked pieces in `row`.
fn marked(player: &Player, row: usize) -> Option<[u64; 2]> {
    player.scene().board.rows()[row - 1].marked.map(|Span { start, count }| [start + 1, count])
}

#[test]
fn on_the_page_nothing_is_selected_until_the_player_selects_it() {
    let mut player = Player::at("board=3,4&opponent=human");
    assert_eq!(player.does(Action::Take).sees(text!("notice-choose-first")).rows(), [3, 4]);
    assert_eq!(player.taps(1, 3).does(Action::Take).does(Action::Take).rows(), [2, 4]);
}

#[test]
fn a_tap_selects_the_piece_under_it_and_another_stretches_or_shortens_the_selection() {
    let mut player = Player::at("board=9,9");
    assert_eq!(marked(player.taps(1, 7), 1), Some([7, 1]));
    assert_eq!(marked(player.taps(1, 4), 1), Some([4, 4]));
    assert_eq!(marked(player.taps(1, 6), 1), Some([4, 2]));
    assert_eq!(marked(player.taps(1, 4), 1), Some([5, 1]));
    assert_eq!(marked(player.taps(1, 5), 1), None);
    assert_eq!(marked(player.taps(1, 5).taps(2, 9).chooses(Choice::More), 2), Some([8, 2]));
}

#[test]
fn a_tap_or_a_slide_never_selects_more_than_a_move_can_take() {
    let mut player = Player::at("board=21&max-take=3");
    assert_eq!(marked(player.taps(1, 15).taps(1, 2), 1), Some([2, 2]));
    assert_eq!(marked(player.taps(1, 20), 1), Some([18, 3]));
    assert_eq!(marked(player.taps(1, 5), 1), Some([5, 1]));
    assert_eq!(
        marked(player.chooses(Choice::Slide(Spot { row: 1, place: 9 }, 1)), 1),
        Some([7, 3])
    );
}

#[test]
fn a_tap_on_a_lone_bundle_selects_just_that_bundle() {
    for (board, row, place, expected) in
        [("0,2,3", 3, 3, [3, 1]), ("2,3,5", 3, 2, [1, 4]), ("5,7", 2, 6, [5, 2])]
    {
        let mut player = Player::at(&format!("board={board}"));
        player.does(Action::Coach).taps(row, place).sees(text!(
            "coach-after-move",
            state = text!("spares", count = 0_u32, sizes = ""),
            is_good = true
        ));
        assert_eq!(marked(&player, row), Some(expected));
    }
}

#[test]
fn only_an_action_that_brings_up_something_new_starts_the_guard_against_double_taps() {
    let mut player = Player::at("board=3,4&opponent=human");
    let mut changes_the_screen = |action| {
        let before = player.0.change_count();
        player.does(action).0.change_count() != before
    };
    let spot = Spot { row: 2, place: 2 };
    assert!(!changes_the_screen(Action::Choose(Choice::More)));
    assert!(!changes_the_screen(Action::Choose(Choice::Tap(spot))));
    assert!(changes_the_screen(Action::Take));
    assert!(changes_the_screen(Action::Open(Place::Menu)));
}

#[test]
fn a_click_during_the_computers_move_plays_nothing() {
    let mut player = Player::new(7);
    player.starts_on("9,9", 3).does(Action::Take).taps(1, 1);
    assert_eq!(player.0.game().unwrap().record().move_count(), 2);
}

#[test]
fn every_offer_has_a_key_that_no_earlier_offer_takes() {
    let screens = [
        "board=1&opponent=easy&moves=1:1",
        "board=2&opponent=friend",
        "game=rook",
        "explore",
        "lesson=3",
        "daily=2026-12-01",
    ];
    for link in screens {
        let mut player = Player::at(link);
        for action in [Action::EndPause, Action::Done, Action::Choose(Choice::Most), Action::Take] {
            let scene = player.does(action).scene();
            for offer in &scene.offers {
                let key = keys::keys_for(&offer.action)[0].to_uppercase();
                assert_eq!(keys::action_for(&key, &scene).as_ref(), Some(&offer.action), "{link}");
            }
        }
    }
}

#[test]
fn where_the_last_move_loses_the_scene_warns_of_it() {
    Player::at("board=3,4&misere").sees(text!("warning-last-piece", piece = "stick"));
    assert_eq!(Player::at("board=3,4").scene().warning, None);
}

#[test]
fn no_click_on_the_board_plays_a_move() {
    for link in ["lesson=1", "puzzles", "board=3,4", "game=queen", "game=chomp", "game=kayles"] {
        let mut player = Player::at(link);
        let changes = player.0.change_count();
        for (row, place) in (1..=8).flat_map(|row| (1..=8).map(move |place| (row, place))) {
            player.taps(row, place).taps(row, place);
        }
        assert_eq!(player.0.change_count(), changes, "{link}");
    }
}

#[test]
fn finger_mouse_and_keys_each_have_their_own_instruction() {
    for link in ["lesson=1", "board=3,4", "game=rook", "game=chomp", "game=kayles", "explore"] {
        for language in nim_play::Language::all() {
            let scene = Player::at(&format!("{link}&lang={}", language.code())).scene();
            let how = scene.choosing.unwrap();
            assert!(how.by_touch != how.by_mouse && how.by_mouse != how.by_keys, "{link}");
        }
    }
}

#[test]
fn enter_takes_the_first_offer_at_the_end_of_a_game() {
    for (link, next) in [("opponent=easy", Action::NextStep), ("opponent=human", Action::Rematch)] {
        let scene = Player::at(&format!("board=2&{link}")).takes(1, 2).scene();
        assert_eq!(keys::action_for("Enter", &scene), Some(next));
    }
}
