//! Games of Nim, with their coach, score and review.

use super::*;

#[test]
fn enter_alone_starts_a_game_against_medium_that_can_be_won() {
    for seed in 0..10 {
        let mut player = at_menu(seed);
        player.types("\n").sees(&["0 : 0", "Your turn", "the last stick wins"]);
        assert!(!player.text().contains("nim-sum"));
        player.wins_with_hints().types("n").wins_with_hints().sees(&["You 2 : 0 medium"]);
    }
}

#[test]
fn the_cursor_offers_only_legal_moves() {
    let mut player = in_game("1,6,0,30", Take::one_of([2, 5, 12]).unwrap(), Kind::Human);
    player
        .presses(&[Up])
        .sees(&["take 2 from row 2?"])
        .presses(&[Right, Right])
        .sees(&["take 5 from row 2?"]);
    player.presses(&[Down]).types("1\n").sees(&["Not allowed: a move takes 2, 5 or 12, not 1."]);
    player.types("2\n").sees(&["Player 2's turn", "Player 1 took 12 from row 4."]);
}

#[test]
fn a_click_shows_what_will_go_and_a_second_takes_it() {
    let mut player = against_smart("3,5");
    let wanted = Click::Board(Spot { row: 2, place: 4 });
    let (place, _) = player.targets().into_iter().find(|(_, click)| *click == wanted).unwrap();
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    assert_eq!((player.text().matches('×').count(), player.game().moves().len()), (4, 0));
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    player.sees(&["smart takes 2 from row 1.", "(3)"]).types("\n").sees(&["Your turn"]);
    assert_eq!(player.types("u").game().moves(), []);
}

#[test]
fn the_coach_follows_the_selection() {
    let mut player = against_smart("3,4,5");
    player.types("c").sees(&["═2?═", "─4✓─"]).presses(&[Right, Right]).sees(&["balanced"]);
    assert!(!player.text().contains("2?"));
    player.types("c").sees(&["nim-sum 2 → 0, which wins", "4 2 1"]).presses(&[Left]).sees(&["odd"]);
}

#[test]
fn the_score_follows_the_players_through_swaps_and_undo() {
    let mut player = against_smart("5");
    player.types("5\n").sees(&["You 1 : 0 smart"]).types("u").sees(&["You 0 : 0 smart"]);
    player.types("5\ns\n").sees(&["smart wins!", "You 1 : 1 smart", "lost from the start"]);
    player
        .types("r\n")
        .sees(&["You 1 : 2 smart"])
        .types("s")
        .sees(&["Your turn", "You 1 : 2 smart"]);
}

#[test]
fn the_review_shows_the_reply_to_a_mistake_and_lets_the_player_try_again() {
    let mut player = against_smart("2,3");
    player.types("2\n\n").sees(&["smart wins!", "slipped away at move 1"]);
    player.types("v").sees(&["you took 2 from row 1"]).types("\n").sees(&["takes 3 from row 2"]);
    player.types("\n").presses(&[Down]).types("\n\n").sees(&["Your turn"]);
    player.types("n").sees(&["The end"]).presses(&[Esc]).sees(&["rematch"]);
    player.types("vl").sees(&["Lesson 2"]);
}

#[test]
fn an_early_left_arrow_does_not_leave_a_lessons_board() {
    at_menu(7).types("lsss2\n").presses(&[Left]).sees(&["step 4 of 4", "take 1 coin?"]);
}

#[test]
fn many_long_rows_scroll_and_a_small_window_says_so() {
    let mut player = against_smart(&"18446744073709551615,".repeat(1000));
    player.presses(&[PageDown; 100]).sees(&[
        "▸ Row 1000",
        "of 1000",
        "(18446744073709551615)",
        "…",
    ]);
    player.size = (40, 10);
    player.sees(&["too small"]);
}

#[test]
fn a_bots_move_is_shown_and_one_that_an_undo_has_overtaken_is_dropped() {
    let mut player = in_game("3,4", Take::Any, Kind::Bot);
    let stale = player.types("1\n").screen.app.take_bot_turn().unwrap();
    let fresh = player.types("u2\n").screen.app.take_bot_turn().unwrap();
    assert!(player.screen.app.take_bot_turn().is_none());
    player.screen.app.play_bot_answer(stale.position, Ok("2 2".parse().unwrap())).unwrap();
    player.sees(&["bot is thinking"]);
    player.screen.app.play_bot_answer(fresh.position, Ok("2 3".parse().unwrap())).unwrap();
    assert_eq!(player.sees(&["bot takes 3 from row 2"]).game().position().board().rows(), [1, 1]);
}
