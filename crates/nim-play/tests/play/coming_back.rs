//! Puzzles, the daily puzzle, and what is remembered.

use nim_core::{Outcome, Rules};
use nim_play::{Action, Choice, Field, SeatedGame};

use crate::player::{EXPERT, HUMAN, Player, date};

#[test]
fn a_run_gets_harder_and_ends_at_the_first_mistake() {
    for seed in 0..20 {
        let (mut player, mut seen) = (Player::new(seed), String::new());
        assert_eq!(player.does(Action::Puzzles).rows().len(), 2);
        for _ in 0..25 {
            seen += &format!("{} rows. {}", player.rows().len(), player.scene().rules);
            player.wins().does(Action::Continue);
        }
        assert!(["5 rows", "loses", "1 to 3", "1, 3 or 4"].iter().all(|kind| seen.contains(kind)));
        player.does(Action::Hint).wins().does(Action::Continue).sees(&["run 25, best 25"]);
        player.slips().sees(&["ended at 25"]).does(Action::NewBoard).sees(&["run 0, best 25"]);
        player.returns_on("2027-01-01").sees(&["best run 25"]);
    }
}

#[test]
fn a_date_gives_everyone_the_same_puzzle_in_every_release() {
    let week: Vec<String> = (21..28)
        .map(|day| {
            let open = Action::Daily(Some(date(&format!("2026-12-{day}"))));
            let [one, other] = [1, 2].map(|seed| Player::new(seed).does(open.clone()).position());
            assert_eq!(one, other);
            one.board().to_string()
        })
        .collect();
    assert_eq!(week.join(" "), "2,7,6 22 5,6,7,8 2,3,5 4,5,11 1,5,10,7,3 10,11");
}

#[test]
fn a_puzzle_that_no_lesson_covers_says_what_its_rows_count_as() {
    let mut player = Player::new(7);
    player.does(Action::Daily(None)).sees(&["Rows of 1 to 11 count as 1 2 3 0 1 2 3 0 1 2 3."]);
    player.does(Action::Daily(Some(date("2026-12-27")))).sees(&["as 1 0 1 2 3 2 0 1 0 1 2."]);
    assert!(!player.does(Action::Daily(Some(date("2026-12-26")))).text().contains("count as"));
    player.does(Action::Puzzles);
    (0..9).for_each(|_| _ = player.wins().does(Action::Continue));
    player.sees(&["count as 1 2 3 0"]);
}

#[test]
fn a_streak_counts_days_in_a_row_and_the_result_gives_no_move_away() {
    let mut player = Player::new(7);
    player.does(Action::Daily(None)).wins();
    assert_eq!(player.scene().detail, "Nim daily 2026-12-25: won unaided, no mistake. Streak: 1.");

    let mut player = player.returns_on("2026-12-26");
    player
        .sees(&["streak 1"])
        .does(Action::Daily(None))
        .slips()
        .does(Action::Undo)
        .does(Action::Hint);
    // Another day's puzzle neither wipes today's slate nor counts when its day comes.
    player.does(Action::Daily(Some(date("2026-12-28")))).wins();
    let mut player = player.returns_on("2026-12-26");
    player.does(Action::Daily(None)).wins().sees(&["won with help, 1 mistake. Streak: 2."]);

    let mut player = player.returns_on("2026-12-28");
    assert!(!player.does(Action::Daily(None)).scene().is_over);
    player.does(Action::Daily(Some(date("2026-12-27")))).wins().sees(&["streak 0"]);
}

#[test]
fn an_unfinished_game_goes_on_as_it_would_have() {
    let mut player = Player::new(7);
    player
        .does(Action::SetText(Field::UserName, "Ada".into()))
        .starts_on("9,12,15,20", 0)
        .takes(1, 1);
    let mut later = player.returns_on("2026-12-26");
    later
        .sees(&["Continue"])
        .does(Action::Custom)
        .sees(&["9,12,15,20", "easy", "Ada"])
        .does(Action::Resume(None));
    assert_eq!(later.does(Action::Take).rows(), player.does(Action::Take).rows());
    assert_eq!(later.0.game().unwrap().record().nim(), player.0.game().unwrap().record().nim());
}

#[test]
fn a_finished_game_can_be_seen_again_while_an_unfinished_one_is_kept() {
    let mut player = Player::new(7);
    let won = player.starts_on("1,2", EXPERT).wins().0.game().unwrap();
    let finished = SeatedGame::new(won.record().clone(), won.participants().clone(), 8);
    let unfinished = player.starts_on("9,12", EXPERT).takes(1, 1).rows();
    player.0.open_game(finished).unwrap();
    let place = player.0.place();
    assert!(player.does(Action::Menu).0.return_to(&place));
    assert_eq!(player.does(Action::Done).rows(), [0, 0]);
    assert_eq!(player.does(Action::Resume(None)).rows(), unfinished);
}

#[test]
fn only_a_whole_game_without_help_is_an_unaided_win() {
    let mut player = Player::new(7);
    player.starts_on("3,4,5", EXPERT).takes(1, 2);
    let mut player = player.returns_on("2026-12-26");
    player
        .does(Action::Resume(None))
        .wins()
        .sees(&["That was unaided! Your unaided wins against expert so far: 1."]);
    player.does(Action::Undo).wins().sees(&["not unaided"]);
    for help in [Action::Hint, Action::Coach] {
        player.does(Action::Rematch).does(help).wins().sees(&["not unaided"]);
    }
    assert!(
        !player.does(Action::Menu).sees(&["Your unaided wins: 1."]).text().contains("Continue")
    );
}

#[test]
fn a_game_stays_unaided_when_it_is_opened_again_from_a_file_or_a_link() {
    let mut player = Player::new(7);
    let game = player.starts_on("3,4,5", EXPERT).takes(1, 2).0.game().unwrap();
    let reopened = || SeatedGame::new(game.record().clone(), game.participants().clone(), 8);
    let (known, unknown) = (reopened(), reopened());
    for (mut player, game, result) in
        [(player, known, "was unaided"), (Player::new(7), unknown, "not unaided")]
    {
        player.0.open_game(game).unwrap();
        player.wins().sees(&[result]);
    }
}

#[test]
fn the_review_explains_a_mistake_names_its_lesson_and_lets_the_player_win_after_all() {
    let mut player = Player::new(7);
    player.starts_on("1,2,5", EXPERT).takes(3, 4);
    while !player.scene().is_over {
        player.does(Action::Take).does(Action::EndPause);
    }
    player.does(Action::Review).sees(&[
        "you took 4 from row 3",
        "a 2 without a partner",
        "Lesson 4",
    ]);
    player.does(Action::Continue).sees(&["takes 2 from row 2"]).does(Action::Continue).wins();
    player
        .does(Action::Continue)
        .sees(&["move 2 of"])
        .does(Action::NextMistake)
        .sees(&["expert won"]);
}

#[test]
fn between_two_people_undo_takes_back_the_move_just_made() {
    let mut player = Player::new(7);
    assert_eq!(player.starts_on("3,4", HUMAN).takes(1, 2).does(Action::Undo).rows(), [3, 4]);
}

#[test]
fn the_player_can_win_each_random_board_of_the_menu() {
    for card in 0..10 {
        let start = Player::new(7).does(Action::PlayCard(card)).0.game().unwrap().record().start();
        assert_eq!((1..=3).contains(&card), start.outcome() == Outcome::Loss, "{card}");
        assert_eq!(card < 2, start.nim().is_some_and(|start| *start.rules() == Rules::default()));
    }
}

#[test]
fn a_pile_of_coins_has_no_rows_and_no_sticks() {
    let mut player = Player::new(7);
    player.does(Action::SetText(Field::Take, "3".into())).starts_on("2", HUMAN);
    player.does(Action::Choose(Choice::Digit(3))).sees(&["the pile has only 2 coins, not 3"]);
    assert!(!player.text().contains("row") && !player.text().contains("stick"));
}

#[test]
fn today_is_asked_when_it_is_needed() {
    let mut player = Player::at("daily");
    player.wins().0.today = date("2026-12-26");
    assert!(!player.text().contains("this board today") && player.is_offered(Action::Daily(None)));
    player.reloaded().sees(&["Daily 2026-12-26", "this board today"]);
    player.in_a_new_tab().opens("").sees(&["Daily 2026-12-26"]);
    player.opens("daily=2026-12-26").wins().sees(&["Streak: 2."]);
}

#[test]
fn a_result_describes_its_own_attempt_and_is_shared_without_a_move() {
    let mut player = Player::at("daily");
    player.wins().0.today = date("2026-12-26");
    player
        .does(Action::Daily(None))
        .does(Action::DayBefore)
        .slips()
        .does(Action::Undo)
        .does(Action::Hint);
    player.wins().sees(&["2026-12-25: won with help, 1 mistake.", "streak 1"]);
    let share = player.0.shares(false).remove(0);
    assert_eq!(share.text.unwrap(), "Nim daily 2026-12-25\n🟥🟨 won with help, 1 mistake");
    assert_eq!(share.link, "daily=2026-12-25");
}

#[test]
fn help_in_an_abandoned_game_does_not_follow_its_board() {
    let mut player = Player::new(7);
    player.starts_on("3,4,5", EXPERT).does(Action::Hint);
    player.starts_on("3,4,5", EXPERT).wins().sees(&["That was unaided"]);
}

#[test]
fn a_new_game_or_a_link_leaves_the_unfinished_one_within_reach() {
    let mut player = Player::at("board=9,12,15&opponent=expert");
    let rows = player.takes(1, 1).rows();
    player.does(Action::Play).sees(&["Your unfinished game is kept in the menu."]);
    player
        .opens("board=5,6&seed=1")
        .takes(1, 1)
        .does(Action::Menu)
        .sees(&["Nim on 9,12,15 2 moves"]);
    assert_eq!(player.in_a_new_tab().opens("opponent=expert&board=9,12,15").rows(), rows);
}

#[test]
fn the_oldest_of_very_many_unfinished_games_goes_with_a_word() {
    let mut player = Player::at("menu");
    for seed in 0..30 {
        assert!(!player.opens(&format!("board=9,9&seed={seed}")).text().contains("oldest"));
        player.takes(1, 1);
    }
    player.does(Action::Play).sees(&["replaces the oldest"]);
}

#[test]
fn the_score_and_the_seats_come_back() {
    let mut player = Player::at("board=0,2&opponent=human");
    player.takes(2, 2).does(Action::SwapSeats).takes(2, 1);
    player.reloaded().sees(&["Player 1 · 1 : 0 · Player 2", "Player 1's turn"]);
    let link = player.0.link();
    player.in_a_new_tab().opens(&link).sees(&["1 : 0", "Player 1's turn"]);
}

#[test]
fn a_name_belongs_to_a_person() {
    let mut player = Player::new(7);
    player
        .does(Action::SetText(Field::UserName, "you".into()))
        .does(Action::SetText(Field::OpponentName, "Bo".into()));
    player.starts_on("3,4", HUMAN).sees(&["You 0 : 0 Bo", "Your turn"]);
    player.starts_on("3,4", EXPERT).sees(&["You 0 : 0 expert", "You play the computer (expert)."]);
}

#[test]
fn a_bad_setting_is_named_at_its_field_and_spoils_no_later_opening() {
    for (field, text) in [
        (Field::Board, "3,x"),
        (Field::Board, "0,0"),
        (Field::Take, "most"),
        (Field::Game, "grundy"),
    ] {
        let mut player = Player::at("menu");
        let menu = player.does(Action::SetText(field, text.into())).does(Action::Play).menu();
        assert!(menu.is_custom);
        assert_eq!(menu.refusal.unwrap().field, Some(field));
        assert!(player.in_a_new_tab().opens("").scene().choosing.is_some());
    }
}

#[test]
fn the_form_states_the_rule_of_a_pile_however_its_board_is_typed() {
    let rule = |board: &str| {
        let mut player = Player::at("menu");
        player.does(Action::Custom).does(Action::SetText(Field::Take, "3".into()));
        player.does(Action::SetText(Field::Board, board.into())).menu().rules.unwrap()
    };
    assert_ne!(rule("21"), rule("3,4"));
    for board in [" 21 ", "21,", "[21]"] {
        assert_eq!(rule(board), rule("21"), "{board}");
    }
}

#[test]
fn a_win_offers_the_next_level_and_the_expert_lets_the_player_choose_a_seat() {
    let mut player = Player::at("board=1,2&opponent=hard");
    player.wins().sees(&["next level: expert"]).does(Action::NextLevel).sees(&["First or second?"]);
    player.does(Action::GoFirst).wins().does(Action::Menu).sees(&["Nim true", "Classic false"]);
    player.does(Action::SetOption(Field::Opponent, EXPERT)).does(Action::PlayCard(1));
    player.does(Action::GoSecond).does(Action::EndPause).wins().sees(&["You 1 : 0 expert"]);
    assert!(!player.is_offered(Action::NextLevel));
    player.does(Action::NewBoard).sees(&["First or second?", "You 1 : 0 expert"]);
    player.does(Action::Menu).sees(&["Classic true"]);
}

#[test]
fn a_right_retry_is_called_right() {
    let mut player = Player::at("board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1");
    player.does(Action::Undo).takes(3, 2).sees(&["Right: your new move keeps the win."]);
}
