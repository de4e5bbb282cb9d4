//! Games of Nim, with their coach, score and review.

use super::*;

#[test]
fn enter_alone_starts_a_newcomer_on_seven_coins_against_the_easiest_level() {
    for seed in 0..10 {
        let mut player = at_menu(seed);
        assert_eq!(player.types("\n").sees(your_turn()).board(), "7");
        player.sees(text!("goal-last-piece", piece = "coin", ending = "wins"));
        player
            .wins_with_hints()
            .types("n")
            .wins_with_hints()
            .sees(score([2, 0], text!("name-easy")));
    }
}

#[test]
fn the_cursor_offers_only_legal_moves() {
    let mut player = in_game("1,6,0,30", Take::one_of([2, 5, 12]).unwrap(), Kind::Human);
    player
        .presses(&[Up])
        .sees(from_row("question", 2, 2))
        .presses(&[Right, Right])
        .sees(from_row("question", 2, 5));
    player.presses(&[Down]).types("1\n").sees(text!("take-not-allowed", take = 1_u32));
    let [one, two] = [1_u32, 2].map(|number| text!("name-player", number));
    player.types("2\n").sees(of(two, text!("whose-turn"))).sees(of(one, from_row("played", 4, 12)));
}

#[test]
fn clicks_show_what_will_go_and_only_a_click_on_take_takes_it() {
    let mut player = against_smart("3,5");
    player.clicks(2, 5).clicks(2, 5).clicks(2, 5).clicks(2, 2);
    assert_eq!((player.text().matches('×').count(), player.game().moves().len()), (4, 0));
    let Rect { x, y, .. } = player.place_of(&Click::Offer(Action::Take));
    player.mouse(CLICK, x, y);
    player.sees(of(text!("name-computer"), from_row("plays", 1, 2))).sees("(3)");
    assert_eq!(player.types("\n").sees(your_turn()).types("u").game().moves(), []);
}

#[test]
fn the_coach_follows_the_selection() {
    let spares = |count: u32, sizes: &str| text!("spares", count, sizes);
    let mut player = against_smart("3,4,5");
    player.types("c").sees("═2?═").sees("─4✓─").presses(&[Right, Right]).sees(spares(0, ""));
    assert!(!player.shows("2?"));
    let sum = |digits| format!("{} {digits}", text!("binary-spares"));
    player.types("c").sees("4 2 1").sees(sum("0 0 0"));
    player.presses(&[Left]).sees(sum("0 1 1")).sees(spares(2, "2 and 1"));
}

#[test]
fn the_score_follows_the_players_through_swaps_and_undo() {
    let stands = |wins| score(wins, text!("name-computer"));
    let mut player = against_smart("5");
    player.types("5\n").sees(stands([1, 0])).types("u").sees(stands([0, 0]));
    player.types("5\ns\n").sees(stands([1, 1])).sees(text!("seat-that-wins", is_first = true));
    player.types("r\n").sees(stands([1, 2])).types("s").sees(your_turn()).sees(stands([1, 2]));
}

#[test]
fn the_review_shows_the_reply_to_a_mistake_and_lets_the_player_try_again() {
    let mut player = against_smart("2,3");
    player.types("2\n\n").sees(text!(
        "could-have-won",
        name = text!("name-you"),
        who = "you",
        number = 1_u32
    ));
    player.types("v").sees(from_row("you-played", 1, 2));
    player.types("\n").sees(of(text!("name-expert"), from_row("plays", 2, 3)));
    player.types("\n").presses(&[Down]).types("\n\n").sees(your_turn());
    player.types("n").sees(of(text!("name-computer"), text!("wins")));
    player.presses(&[Esc]).sees(text!("play-again")).types("vl");
    assert_eq!(player.screen.app.place(), Place::Lesson(2));
}

#[test]
fn an_early_left_arrow_does_not_leave_a_lessons_board() {
    at_menu(7).types("lsss2\n").presses(&[Left]).sees(text!("pile-leave-eight")).sees(text!(
        "move-take",
        form = "question",
        count = 1_u32,
        piece = "coin"
    ));
}

#[test]
fn many_long_rows_scroll_and_a_small_window_says_so() {
    let mut player = against_smart(&"18446744073709551615,".repeat(1000));
    player.presses(&[PageDown; 100]).is_on(text!("terminal-row", number = 1000_u32));
    player.sees("of 1000").sees("(18446744073709551615)").sees("…");
    player.size = (40, 10);
    player.sees(text!("terminal-too-small", size = "60x18"));
}

#[test]
fn a_bots_move_is_shown_and_one_that_an_undo_has_overtaken_is_dropped() {
    let mut player = in_game("3,4", Take::Any, Kind::Bot);
    let stale = player.types("1\n").screen.app.take_bot_turn().unwrap();
    let fresh = player.types("u2\n").screen.app.take_bot_turn().unwrap();
    assert!(player.screen.app.take_bot_turn().is_none());
    player.screen.app.play_bot_answer(stale.position, Ok("2 2".parse().unwrap())).unwrap();
    player.sees(of(text!("name-bot"), text!("is-thinking")));
    player.screen.app.play_bot_answer(fresh.position, Ok("2 3".parse().unwrap())).unwrap();
    assert_eq!(player.sees(of(text!("name-bot"), from_row("plays", 2, 3))).board(), "1,1");
}

#[test]
fn the_first_click_of_a_turn_selects_just_the_piece_under_it() {
    for place in [1, 5] {
        against_smart("5,3").clicks(1, place).sees(from_row("question", 1, 1));
    }
}
