//! Links: how they are read and written, and games that are played through them.

use nim_play::Action;

use crate::player::Player;

fn refusal(player: &Player) -> String {
    player.menu().refusal.unwrap().text
}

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
    player.0.open_address("", "token=abc&board=3,4,5&mis%C3%A8re", 2);
    assert_eq!(player.sees(&["last stick loses"]).rows(), [3, 4, 5]);
    player.0.open_address("board=6,7", "board=3,4,5", 2);
    assert_eq!(player.rows(), [6, 7]);
    player.0.open_address("", "bord=3", 2);
    assert!(refusal(&player).ends_with("Did you mean \"board\"?"));
}

#[test]
fn a_bad_link_leads_to_the_menu_with_its_cause() {
    for (link, cause) in [
        ("oponent=easy", "Did you mean \"opponent\"?"),
        ("max_take=3", "Did you mean \"max-take\"?"),
        ("daily=26-12-25", "is no date"),
        ("lesson=8", "no lesson 8"),
        ("game=kayls", "the games are"),
        ("game=grundy", "cannot be drawn"),
        ("game=4.7&board=5", "cannot be drawn"),
        ("game=rook&max-take=2", "only Nim"),
        ("game=wythoff&board=31,2", "limit of 30 by 30"),
        ("game=kayles&board=150,51", "limit of 200 pins"),
        ("game=chomp&board=2,3", "longest first"),
        ("game=chomp&board=12,12,12,12,12,12,12,12,12,12,12,12", "out of reach"),
        ("game=kayles&board=90&misere", "out of reach"),
        ("game=rook&board=3,5&opponent=human&moves=3-2,2-1", "move 2 is illegal"),
        ("board=3&first=choose&moves=1:1", "does not go with moves"),
        ("explore&board=1,2,3", "one pile or two rows"),
        ("explore&board=101", "limit of a pile of 100"),
        ("explore&opponent=easy", "does not go with opponent"),
    ] {
        let text = refusal(&Player::at(link));
        assert!(text.contains(cause), "{link}: {text}");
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
    receiver
        .slips()
        .sees(&["Mistake"])
        .does(Action::Undo)
        .wins()
        .does(Action::Continue)
        .sees(&["run 0, best 0"]);
}

#[test]
fn two_friends_play_a_whole_game_by_sending_links() {
    for shares_a_browser in [false, true] {
        let mut mover = Player::at("board=1,2,3&opponent=friend");
        let mut waiting = Player::at("menu");
        for (row, pieces) in [(1, 1), (3, 1), (2, 2), (3, 2)] {
            mover.takes(row, pieces).sees(&["send this move"]);
            let link = mover.0.link();
            assert!(mover.in_a_new_tab().opens(&link).scene().choosing.is_none());
            if shares_a_browser {
                waiting.hears_from(&mut mover);
            }
            assert_eq!(waiting.opens(&mover.0.shares(false)[0].link).rows(), mover.rows());
            std::mem::swap(&mut mover, &mut waiting);
        }
        mover.sees(&["Your friend wins!", "You 0 : 1 Your friend"]);
        waiting.sees(&["You win!"]);
    }
}

#[test]
fn whoever_is_sent_a_move_answers_it() {
    Player::at("board=3,4&opponent=friend&moves=1:2").sees(&["Your turn", "Your friend took 2"]);
}

#[test]
fn a_teachers_link_gives_no_help_in_the_game_or_its_rematch() {
    let mut player = Player::at("board=1,2&opponent=expert&no-help");
    for _ in 0..2 {
        let before = player.view();
        assert_eq!(player.does(Action::Hint).does(Action::Coach).view(), before);
        player.takes(2, 2).does(Action::Review).sees(&["expert wins!"]);
        assert!(
            ["slipped", "review", "hint", "coach"].iter().all(|word| !player.text().contains(word))
        );
        assert!(player.0.shares(false)[0].link.contains("no-help"));
        player.does(Action::Rematch);
    }
}
