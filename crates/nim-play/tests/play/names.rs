//! What the players are called, on the screen, in a record and in a link.

use nim_play::scene::Character;
use nim_play::{Action, Text, text};

use crate::player::*;

#[test]
fn through_any_swaps_the_screen_the_record_and_the_link_name_the_same_winner() {
    let numbered = [1_u32, 2].map(|number| text!("name-player", number).to_string());
    for (names, called) in [
        ("", numbered),
        ("&names=Sam,Sam", ["Sam 1", "Sam 2"].map(Into::into)),
        ("&names=Ada,Bo", ["Ada", "Bo"].map(Into::into)),
    ] {
        let mut player = Player::at(&format!("board=2&opponent=human{names}"));
        for winner in called.iter().cycle().take(4) {
            let result = of(winner, text!("wins"));
            player.takes(1, 2).sees(&result);
            let mut reader = Player::at("menu");
            reader.0.open_record(&player.0.game().unwrap().record().to_json().unwrap(), 1);
            reader.does(Action::Done).sees(&result);
            let link = player.0.shares(!names.is_empty()).pop().unwrap().link;
            Player::at(&link).does(Action::Done).sees(&result);
            player.does(Action::SwapSeats);
        }
        player.reloaded().sees(score(&called[0], [2, 2], &called[1]));
    }
}

#[test]
fn between_two_people_the_screen_says_who_chooses_a_seat_and_the_names_follow_the_choice() {
    let numbered = [1_u32, 2].map(|number| text!("name-player", number).to_string());
    for (names, [chooser, other]) in
        [("", numbered), ("&names=Ada,Bo", ["Ada", "Bo"].map(Into::into))]
    {
        let mut player = Player::at(&format!("board=3,4&opponent=human&first=choose{names}"));
        player.sees(of(chooser, text!("first-or-second")));
        player.does(Action::GoSecond).sees(of(other, text!("whose-turn")));
    }
}

#[test]
fn a_name_that_runs_from_right_to_left_cannot_turn_the_score_around() {
    Player::at("board=3,4&opponent=human&names=علي,Bo").sees(score(
        "\u{2068}علي\u{2069}",
        [0, 0],
        "Bo",
    ));
}

#[test]
fn each_level_is_a_character_on_the_screen_and_keeps_its_name_in_a_link() {
    let characters = [Character::Easy, Character::Medium, Character::Hard, Character::Expert];
    for (level, character) in ["easy", "medium", "hard", "expert"].into_iter().zip(characters) {
        let mut player = Player::at(&format!("board=1&first=computer&opponent={level}"));
        let name = Text::new(format!("name-{level}"));
        player.does(Action::EndPause).sees(of(&name, text!("wins"))).does_not_see(level);
        assert_eq!(player.scene().opponent, Some(character));
        assert!(player.0.link().contains(&format!("opponent={level}")));
    }
    Player::at("game=kayles&opponent=smart").does_not_see("smart").does_not_see("0.77");
}
