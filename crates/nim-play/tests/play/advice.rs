//! What the coach, a mistake and the review say is true of the board on show.

use nim_play::{Action, text};

use crate::player::*;

#[test]
fn the_coach_names_only_a_pile_that_one_move_can_leave() {
    for pile in 2..=21_u64 {
        let mut player = Player::at(&format!("board={pile}&max-take=3&misere"));
        let line = match (pile - 1) % 4 {
            0 => text!("no-move-wins"),
            take => text!("coach-leave", count = pile - take, piece = "coin"),
        };
        assert_eq!(player.does(Action::Coach).scene().coach.unwrap(), line.to_string());
    }
}

#[test]
fn groups_of_pins_are_told_in_the_order_that_they_are_drawn() {
    for (board, row, values) in [("3,4", 1, "2 and 1"), ("4,3", 2, "1 and 2")] {
        let mut player = Player::at(&format!("puzzles&game=kayles&board={board}"));
        player.taps(row, 1).confirms().sees(text!("wrong-groups", values));
    }
}

#[test]
fn the_review_counts_the_choice_of_the_losing_seat_as_a_mistake() {
    for (first, chose_a_seat) in [("choose", true), ("user", false)] {
        let mut player = Player::at(&format!("board=1,3,5,7&opponent=expert&first={first}"));
        player.does(Action::GoFirst);
        while let Some(next) = player.position().legal_moves().next() {
            player.takes(next.row(), next.take());
        }
        let moves = player.0.game().unwrap().record().move_count();
        let fact = text!("seat-that-wins", is_first = false);
        player.does(Action::Review).sees(text!("review-lost-from-the-start", chose_a_seat, fact));
        player.sees(text!(
            "review-score",
            number = 1_u32,
            moves,
            mistakes = u32::from(chose_a_seat)
        ));
    }
}

#[test]
fn the_rematch_of_a_game_with_the_coach_can_be_won_without_help() {
    let mut player = Player::at("board=3,4,5&opponent=expert");
    player.does(Action::Coach).wins().sees(text!("won-with-help"));
    assert_eq!(player.does(Action::Rematch).scene().coach, None);
    assert_eq!(player.wins().unaided_wins("expert"), 1);
}
