//! The run of puzzles, and the daily puzzle.

use nim_core::{Ending, Take};
use nim_play::{Action, Place, text};

use crate::player::*;

#[test]
fn a_run_gets_harder_and_ends_at_the_first_mistake() {
    for seed in 0..20 {
        let (mut player, mut seen) = (Player::new(seed), Vec::new());
        assert_eq!(player.visits(Place::Puzzles).rows().len(), 2);
        for _ in 0..25 {
            seen.push(player.position());
            player.wins().does(Action::Continue);
        }
        assert!(seen.iter().any(|start| start.board().rows().len() == 5));
        assert!(seen.iter().any(|start| start.rules().ending() == Ending::Misere));
        for take in [Take::at_most(3).unwrap(), Take::one_of([1, 3, 4]).unwrap()] {
            assert!(seen.iter().any(|start| *start.rules().take() == take));
        }
        player.does(Action::Hint).wins().does(Action::Continue).sees(run_score(25, 25));
        player.slips().sees(text!("run-has-ended", length = 25_u32));
        player.does(Action::NewBoard).sees(run_score(0, 25));
        player.returns_on("2027-01-01").sees(text!("puzzles-status", best = 25_u32));
    }
}

#[test]
fn a_date_gives_everyone_the_same_puzzle_in_every_release() {
    let week: Vec<String> = (21..28)
        .map(|day| {
            let open = Action::Open(Place::daily(date(&format!("2026-12-{day}"))));
            let [one, other] = [1, 2].map(|seed| Player::new(seed).does(open.clone()).position());
            assert_eq!(one, other);
            one.board().to_string()
        })
        .collect();
    assert_eq!(week.join(" "), "2,7,6 22 5,6,7,8 2,3,5 4,5,11 1,5,10,7,3 10,11");
}

#[test]
fn a_puzzle_that_no_lesson_covers_has_a_table_that_outlasts_a_mistake_and_the_coach() {
    let mut player = Player::new(7);
    let values = player.visits_the_daily().scene().values;
    assert_eq!(values, [1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(player.slips().scene().values, values);
    assert_eq!(player.does(Action::Undo).does(Action::Coach).scene().values, values);
    let mut values_on = |day| player.visits(Place::daily(date(day))).scene().values;
    assert_eq!(values_on("2026-12-27"), [1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2]);
    assert!(values_on("2026-12-26").is_empty());
    player.visits(Place::Puzzles);
    (0..9).for_each(|_| _ = player.wins().does(Action::Continue));
    assert!(player.scene().values.starts_with(&[1, 2, 3, 0]));
}

#[test]
fn a_streak_counts_days_in_a_row_and_the_result_gives_no_move_away() {
    let mut player = Player::new(7);
    player.visits_the_daily().wins();
    assert_eq!(player.sees(streak(1)).scene().detail, daily_result(false, 0).to_string());

    let mut player = player.returns_on("2026-12-26");
    player.sees(streak(1)).visits_the_daily().slips().does(Action::Undo).does(Action::Hint);
    // Another day's puzzle neither wipes today's slate nor counts when its day comes.
    player.visits(Place::daily(date("2026-12-28"))).wins();
    let mut player = player.returns_on("2026-12-26");
    player.visits_the_daily().wins().sees(daily_result(true, 1)).sees(streak(2));

    let mut player = player.returns_on("2026-12-28");
    assert!(!player.visits_the_daily().scene().is_over);
    player.visits(Place::daily(date("2026-12-27"))).wins().sees(streak(0));
}

#[test]
fn today_is_asked_when_it_is_needed() {
    let mut player = Player::at("daily");
    player.wins().0.today = date("2026-12-26");
    player.does_not_see(text!("daily-is-for-everyone"));
    assert!(player.is_offered(Action::Open(Place::today(date("2026-12-26")))));
    let title = text!("daily-title", date = "2026-12-26");
    player.reloaded().sees(&title).sees(text!("daily-is-for-everyone"));
    player.in_a_new_tab().opens("").sees(&title);
    player.opens("daily=2026-12-26").wins().sees(streak(2));
}

#[test]
fn a_result_describes_its_own_attempt_and_is_shared_without_a_move() {
    let mut player = Player::at("daily");
    player.wins().0.today = date("2026-12-26");
    player.visits_the_daily().does(Action::DayBefore).slips().does(Action::Undo).does(Action::Hint);
    player.wins().sees(daily_result(true, 1)).sees(streak(1));
    let share = player.0.shares(false).remove(0);
    let title = text!("daily-title", date = "2026-12-25");
    assert_eq!(share.text.unwrap(), format!("{title}\n🟥🟨 {}", daily_result(true, 1)));
    assert_eq!(share.link, "daily=2026-12-25");
}

#[test]
fn a_daily_puzzle_that_is_begun_before_midnight_and_won_after_it_counts() {
    let mut player = Player::at("daily");
    player.wins().0.today = date("2026-12-26");
    let best = player.visits_the_daily().position().analyze().winning_move().unwrap();
    let rows = player.takes(best.row(), best.take()).rows();
    player.0.today = date("2026-12-27");
    let mut player = player.reloaded();
    assert_eq!(player.sees(text!("daily-still-counts")).rows(), rows);
    player.wins().sees(streak(2)).visits_the_daily().wins().sees(streak(3));
}
