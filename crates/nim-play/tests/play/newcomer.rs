//! The first ten minutes: the path, the menu, the stars and the form.

use std::collections::BTreeSet;

use nim_core::Take;
use nim_play::menu::Group;
use nim_play::scene::Character;
use nim_play::{Action, Field, Place, text};

use crate::learner::pass;
use crate::player::*;

#[test]
fn a_newcomer_is_shown_the_first_move_on_seven_coins_against_the_easiest_level() {
    let mut player = Player::at("");
    assert_eq!(player.rows(), [7]);
    assert_eq!(*player.position().rules().take(), Take::at_most(2).unwrap());
    assert_eq!(player.scene().opponent, Some(Character::Easy));
    assert!(player.scene().choosing.unwrap().is_shown);
    assert!(!player.takes(1, 1).scene().choosing.unwrap().is_shown);
}

#[test]
fn one_next_step_after_another_leads_from_seven_coins_to_the_last_lesson() {
    let (mut player, mut steps) = (Player::at(""), Vec::new());
    while player.0.place() != Place::Menu {
        if let Place::Lesson(lesson) = player.0.place() {
            steps.push(format!("lesson {lesson}"));
            pass(&mut player, lesson);
            player = player.in_a_new_tab();
        } else {
            steps.push(format!(
                "{} {:?}",
                player.position().board(),
                player.scene().opponent.unwrap()
            ));
            assert_eq!(player.wins().scene().offers[0].action, Action::NextStep);
        }
        player.does(Action::NextStep);
        assert!(steps.len() < 20, "{steps:?}");
    }
    assert_eq!(
        steps.join("; "),
        "7 Easy; 7 Medium; 13 Medium; lesson 1; 18 Expert; 3,5 Medium; lesson 2; 5,8 Expert; \
         3,4,5 Medium; lesson 3; lesson 4; 3,4,5 Expert; lesson 5; lesson 6; lesson 7"
    );
    player.sees(passed(7)).does_not_see(text!("next-step"));
}

#[test]
fn a_lost_game_is_no_step() {
    let mut player = Player::at("board=7&max-take=2&opponent=easy&moves=1:2,1:2,1:1,1:2");
    assert!(!player.does(Action::Done).is_offered(Action::NextStep));
    player.visits(Place::Menu).sees(text!("first-step"));
}

#[test]
fn the_menu_leads_with_the_next_step_and_the_lessons_and_each_card_says_what_it_is() {
    let lines = Player::at("menu").menu().lines;
    let labels = [text!("first-step"), text!("learn")].map(|label| label.to_string());
    assert_eq!([&lines[0].label, &lines[1].label], labels.each_ref());
    let cards = lines.iter().filter(|line| line.group == Group::Cards);
    let abouts: BTreeSet<&str> = cards.map(|card| card.help.as_str()).collect();
    assert!(abouts.len() == 10 && !abouts.contains(""));
}

#[test]
fn unfinished_games_on_one_board_are_told_apart() {
    let mut player = Player::at("menu");
    for (game, row) in [("seed=1", 2), ("seed=2", 3), ("misere", 2), ("opponent=hard", 2)] {
        player.opens(&format!("board=1,3,5,7&{game}")).takes(row, 1);
    }
    let lines = player.opens("board=9").visits(Place::Menu).menu().lines.into_iter();
    let older = lines.filter(|line| line.group == Group::Older);
    assert_eq!(older.map(|line| (line.label, line.status)).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_star_takes_a_real_game_against_the_expert_without_help() {
    let mut player = Player::at("game=kayles&board=1&opponent=expert");
    player.taps(1, 1).confirms().sees(of_you(text!("wins")));
    for game in
        ["board=9&opponent=expert", "board=1,2&opponent=expert", "board=3,4,5&opponent=hard"]
    {
        player.opens(game).wins();
    }
    player.opens("board=3,4,5&opponent=expert").wins_with_hints();
    assert!(player.stars().is_empty());
    player.does(Action::Rematch).wins().sees(text!("won-a-star"));
    assert_eq!(player.stars(), [text!("card-nim").to_string()]);
}

#[test]
fn the_form_needs_no_typing_and_reads_what_the_screens_say() {
    let link_after = |actions: &[Action]| {
        let mut player = Player::at("menu");
        actions
            .iter()
            .fold(player.visits(Place::Custom), |player, action| player.does(action.clone()));
        player.does(Action::Play).0.link()
    };
    let typed = |field, text: &str| link_after(&[Action::SetText(field, text.into())]);
    assert!(typed(Field::Game, "Queen").starts_with("game=wythoff&"));
    assert!(typed(Field::Game, "The Rook").starts_with("game=rook&"));
    assert!(typed(Field::Take, "1 to 3").contains("&max-take=3&"));
    assert!(typed(Field::Take, "1, 3 or 4").contains("&takes=1,3,4&"));
    assert!(link_after(&[Action::SetOption(Field::Help, 1)]).contains("&no-help&"));
    for (field, options) in [(Field::Game, 11), (Field::Board, 3), (Field::Take, 12)] {
        for option in 0..options {
            assert_ne!(
                link_after(&[Action::SetOption(Field::Take, 2), Action::SetOption(field, option)]),
                "menu",
                "{field:?} {option}"
            );
        }
    }
}
