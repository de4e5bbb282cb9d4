//! What is remembered of games: their moves, their score, and whether they had help.

use nim_core::{Outcome, Rules};
use nim_play::scene::Tone;
use nim_play::{Action, Choice, Field, Place, SeatedGame, text};

use crate::player::*;

#[test]
fn an_unfinished_game_goes_on_as_it_would_have() {
    let mut player = Player::new(7);
    player
        .does(Action::SetText(Field::UserName, "Ada".into()))
        .starts_on("9,12,15,20", 0)
        .takes(1, 1);
    let mut later = player.returns_on("2026-12-26");
    later
        .sees(text!("continue"))
        .visits(Place::Custom)
        .sees("9,12,15,20")
        .sees(text!("name-easy.option"))
        .sees("Ada")
        .continues();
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
    assert!(player.visits(Place::Menu).0.return_to(&place));
    assert_eq!(player.does(Action::Done).rows(), [0, 0]);
    assert_eq!(player.continues().rows(), unfinished);
}

#[test]
fn only_a_whole_game_without_help_is_an_unaided_win() {
    let mut player = Player::new(7);
    player.starts_on("3,4,5", EXPERT).takes(1, 2);
    let mut player = player.returns_on("2026-12-26");
    assert_eq!(player.continues().wins().unaided_wins("expert"), 1);
    player.does(Action::Undo).wins().sees(text!("won-with-help"));
    for help in [Action::Hint, Action::Coach] {
        player.does(Action::Rematch).does(help).wins().sees(text!("won-with-help"));
    }
    let wins = text!("opponent-help", about = text!("name-expert.about"), wins = 1_u32);
    player.visits(Place::Menu).sees(wins).does_not_see(text!("continue"));
}

#[test]
fn a_game_stays_unaided_when_it_is_opened_again_from_a_file_or_a_link() {
    let mut player = Player::new(7);
    let game = player.starts_on("3,4,5", EXPERT).takes(1, 2).0.game().unwrap();
    let reopened = || SeatedGame::new(game.record().clone(), game.participants().clone(), 8);
    let (known, unknown) = (reopened(), reopened());
    for (mut player, game, wins) in [(player, known, 1), (Player::new(7), unknown, 0)] {
        player.0.open_game(game).unwrap();
        assert_eq!(player.wins().unaided_wins("expert"), wins);
    }
}

#[test]
fn the_review_explains_a_mistake_names_its_lesson_and_lets_the_player_win_after_all() {
    let mut player = Player::new(7);
    player.starts_on("1,2,5", EXPERT).takes(3, 4);
    while !player.scene().is_over {
        player.does(Action::Take).does(Action::EndPause);
    }
    player.does(Action::Review).sees(from_row("you-played", 3, 4));
    player.sees(text!("spares", count = 1_u32, sizes = "2"));
    assert!(player.is_offered(Action::Open(Place::Lesson(4))));
    player.does(Action::Continue).sees(of(text!("name-expert"), from_row("plays", 2, 2)));
    player.does(Action::Continue).wins().does(Action::Continue);
    player.sees(text!("review-score", number = 2_u32, moves = 4_u32, mistakes = 1_u32));
    player.does(Action::NextMistake).sees(of(text!("name-expert"), text!("wins")));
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
    player.does(Action::Choose(Choice::Digit(3))).sees(text!(
        "too-few-left",
        take = 3_u32,
        left = 2_u32
    ));
    player.does_not_see("row").does_not_see("stick");
}

#[test]
fn help_in_an_abandoned_game_does_not_follow_its_board() {
    let mut player = Player::new(7);
    player.starts_on("3,4,5", EXPERT).does(Action::Hint);
    assert_eq!(player.starts_on("3,4,5", EXPERT).wins().unaided_wins("expert"), 1);
}

#[test]
fn a_new_game_or_a_link_leaves_the_unfinished_one_within_reach() {
    let mut player = Player::at("board=9,12,15&opponent=expert");
    let rows = player.takes(1, 1).rows();
    player.does(Action::Play).sees(text!("notice-other-game-is-kept"));
    let state = text!("game-state", board = nim_text::numbers(rows.clone(), ","), moves = 2_u32);
    player.opens("board=5,6&seed=1").takes(1, 1).visits(Place::Menu).sees(state);
    assert_eq!(player.in_a_new_tab().opens("opponent=expert&board=9,12,15").rows(), rows);
}

#[test]
fn a_31st_unfinished_game_drops_none() {
    let mut player = Player::at("menu");
    for seed in 0..31 {
        player.opens(&format!("board=9,9&seed={seed}")).takes(1, 1);
    }
    assert_eq!(player.in_a_new_tab().listed_games(), 31);
    assert_eq!(player.in_a_new_tab().opens("board=9,9&seed=0").rows(), [8, 8]);
}

#[test]
fn the_score_and_the_seats_come_back() {
    let mut player = Player::at("board=0,2&opponent=human");
    player.takes(2, 2).does(Action::SwapSeats).takes(2, 1);
    let [one, two] = [1_u32, 2].map(|number| text!("name-player", number));
    let (score, turn) = (score(&one, [1, 0], two), of(&one, text!("whose-turn")));
    player.reloaded().sees(&score).sees(&turn);
    let link = player.0.link();
    player.in_a_new_tab().opens(&link).sees(&score).sees(&turn);
}

#[test]
fn a_name_belongs_to_a_person() {
    let mut player = Player::new(7);
    player
        .does(Action::SetText(Field::UserName, "you".into()))
        .does(Action::SetText(Field::OpponentName, "Bo".into()));
    player
        .starts_on("3,4", HUMAN)
        .sees(score(you(), [0, 0], "Bo"))
        .sees(of_you(text!("whose-turn")));
    player.starts_on("3,4", EXPERT).sees(score(you(), [0, 0], text!("name-expert")));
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
        assert_eq!(player.0.place(), Place::Custom);
        assert_eq!(menu.refusal.unwrap().field, Some(field));
        assert!(player.in_a_new_tab().opens("").scene().choosing.is_some());
    }
}

#[test]
fn the_form_states_the_rule_of_a_pile_however_its_board_is_typed() {
    let rule = |board: &str| {
        let mut player = Player::at("menu");
        player.visits(Place::Custom).does(Action::SetText(Field::Take, "3".into()));
        player.does(Action::SetText(Field::Board, board.into())).menu().summary.unwrap()
    };
    assert_ne!(rule("21"), rule("3,4"));
    for board in [" 21 ", "21,", "[21]"] {
        assert_eq!(rule(board), rule("21"), "{board}");
    }
}

#[test]
fn a_win_offers_the_next_level_and_the_expert_lets_the_player_choose_a_seat() {
    let (expert, question) = (text!("name-expert"), of_you(text!("first-or-second")));
    let mut player = Player::at("board=2,5&opponent=hard");
    player.wins().sees(text!("next-opponent", name = expert.clone()));
    player.does(Action::NextStep).sees(&question).does(Action::GoFirst).wins();
    assert_eq!(player.stars(), [text!("card-nim").to_string()]);
    player.visits(Place::Menu).does(Action::SetOption(Field::Opponent, EXPERT));
    player.does(Action::PlayCard(1)).does(Action::GoSecond).does(Action::EndPause).wins();
    player.does(Action::NewBoard).sees(&question).sees(score(you(), [1, 0], expert));
    assert!(player.stars().contains(&text!("card-classic").to_string()));
}

#[test]
fn a_right_retry_is_called_right() {
    let mut player = Player::at("board=1,2,5&opponent=expert&moves=3:4,2:2,1:1,3:1");
    player.does(Action::Undo).takes(3, 2).sees(text!("retry-is-right"));
    assert_eq!(player.scene().tone, Tone::Good);
}

#[test]
fn the_menu_leads_back_to_the_score_of_a_match() {
    let mut player = Player::at("board=2&opponent=human&names=Ada,Bo");
    player.takes(1, 2).does(Action::Rematch).takes(1, 2).does(Action::SwapSeats).takes(1, 2);
    player.visits(Place::Menu).sees(text!("back-to-the-score"));
    player.in_a_new_tab().continues().sees(score("Ada", [2, 1], "Bo"));
}
