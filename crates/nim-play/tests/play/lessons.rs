//! The lessons, tried by simulated learners.

use std::collections::BTreeSet;

use nim_core::{Outcome, seeded};
use nim_play::scene::Tone;
use nim_play::{Action, Choice, Field, Place, Text, text};

use crate::learner::{follow_the_rule, pass};
use crate::player::*;

const SEEDS: u64 = 30;
/// The lessons on Nim. The one on values has tests of its own.
const LESSONS: usize = 6;

/// How many of all the ticks a learner earns without a second try. `turn` makes their move.
fn ticks_at_the_first_try(mut turn: impl FnMut(&mut Player)) -> u64 {
    let mut ticks = 0;
    for (seed, lesson) in
        (0..SEEDS).flat_map(|seed| (1..=LESSONS).map(move |lesson| (seed, lesson)))
    {
        let mut player = Player::new(seed);
        player.skips_to_the_test(lesson);
        for _ in 0..60 {
            match player.scene() {
                scene if scene.tone == Tone::Bad || player.has_tick(lesson) => break,
                scene if scene.choosing.is_some() => turn(&mut player),
                _ => _ = player.does(Action::Continue),
            }
        }
        ticks += u64::from(player.has_tick(lesson));
    }
    ticks
}

#[test]
fn learners_who_do_not_think_earn_under_one_tick_in_twenty() {
    let mut rng = seeded(7);
    let only_enter = ticks_at_the_first_try(|player| _ = player.does(Action::Take));
    let smallest = ticks_at_the_first_try(|player| {
        player.does(Action::Choose(Choice::More)).does(Action::Take);
    });
    let random = ticks_at_the_first_try(|player| {
        let next = player.position().random_move(&mut rng).unwrap();
        player.takes(next.row(), next.take());
    });
    println!("ticks: only Enter {only_enter}, smallest move {smallest}, random {random}");
    assert!([only_enter, smallest, random].iter().all(|ticks| 20 * ticks < SEEDS * LESSONS as u64));
}

#[test]
fn each_lessons_rule_wins_all_its_boards_and_the_method_beats_the_expert_unaided() {
    for seed in 0..SEEDS {
        let mut player = Player::new(seed);
        for lesson in 1..=LESSONS {
            player.learns();
            while player.0.place() == Place::Lesson(lesson) {
                follow_the_rule(&mut player, lesson);
            }
            if lesson >= 5 {
                while !player.scene().is_over {
                    follow_the_rule(&mut player, lesson);
                }
                player
                    .sees(score(you(), [1, 0], text!("name-expert")))
                    .does_not_see(text!("won-with-help"));
            }
        }
        player.visits(Place::Menu).sees(passed(6));
    }
}

#[test]
fn no_word_comes_before_the_step_that_teaches_it() {
    let taught_by = [
        ("trap", text!("pile-leave-four")),
        ("bundle", text!("bundles-tie")),
        ("partner", text!("bundles-partners")),
        ("spare", text!("bundles-partners")),
        ("balance", text!("bundles-balanced")),
        ("binary", text!("larger-table")),
        ("nim-sum", text!("larger-table")),
    ]
    .map(|(word, teaching)| (word, teaching.to_string()));
    let (mut player, mut seen) = (Player::new(7), String::new());
    for lesson in 1..=LESSONS {
        player.visits(Place::Lesson(lesson));
        while player.0.place() == Place::Lesson(lesson) {
            seen += &player.text();
            // A mistake, the coach and the hints have words of their own.
            let mut stray = player.returns_on("2026-12-25");
            if stray.learns().scene().choosing.is_some() {
                for action in [Action::Hint, Action::Coach] {
                    (0..3).for_each(|_| seen += &stray.does(action.clone()).text());
                }
                let position = stray.position();
                if position.analyze().winning_moves().count() < position.legal_moves().count() {
                    seen += &stray.slips().text();
                    seen += &stray.does(Action::Continue).text();
                }
            }
            for (word, teaching) in &taught_by {
                assert!(
                    !seen.contains(word) || seen.contains(teaching),
                    "{word}: {}",
                    player.text()
                );
            }
            follow_the_rule(&mut player, lesson);
        }
    }
    assert!(
        taught_by.iter().all(|(_, teaching)| seen.contains(teaching)) && !seen.contains("value")
    );
}

#[test]
fn help_or_a_mistake_earns_no_tick() {
    let helps: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.does(Action::Hint),
        |player| player.does(Action::Coach).does(Action::Coach),
        |player| player.slips().does(Action::Undo),
    ];
    for help in helps {
        let mut player = Player::new(7);
        player.skips_to_the_test(4).wins().sees(test_score(1)).does(Action::Continue);
        help(&mut player);
        // Nor does leaving and coming back wipe the slate.
        let mut player = player.returns_on("2026-12-26");
        player
            .learns()
            .wins()
            .sees(test_score(0))
            .sees(text!("lesson-board-counts", counts = false))
            .does(Action::Continue);
        assert!(!player.wins().has_tick(4));
        assert!(player.does(Action::Continue).wins().has_tick(4));
    }
}

fn spares(sizes: &[u64]) -> Text {
    text!("spares", count = sizes.len(), sizes = Text::all_of(sizes))
}

#[test]
fn a_wrong_move_is_explained_and_punished_in_the_lessons_words() {
    let cases = [
        (
            1,
            3,
            (1, 1),
            text!("wrong-pile", left = 9_u32, count = 8_u32, piece = "coin"),
            text!("lost-pile", count = 8_u32, piece = "coin"),
        ),
        (
            2,
            1,
            (2, 1),
            text!("wrong-unequal-rows", one = 2_u32, other = 4_u32),
            text!("lost-equal-rows"),
        ),
        (3, 4, (3, 2), text!("wrong-spares", spares = spares(&[2])), text!("lost-equal-rows")),
        (6, 1, (3, 5), text!("wrong-even-singles", count = 2_u32), text!("lost-odd-singles")),
    ];
    for (lesson, skipped, (row, take), why, punishment) in cases {
        let mut player = Player::new(7);
        player.visits(Place::Lesson(lesson));
        (0..skipped).for_each(|_| _ = player.does(Action::SkipStep));
        let board = player.rows();
        assert_eq!(player.takes(row, take).sees(why).scene().tone, Tone::Bad);
        player.does(Action::Continue).sees(punishment);
        let reply = player.marked().unwrap();
        assert_eq!(player.position().after(reply).unwrap().analyze().outcome(), Outcome::Loss);
        assert_eq!(player.does(Action::Continue).rows(), board);
    }
}

#[test]
fn hints_come_in_three_stages() {
    let mut player = Player::new(7);
    player.starts_on("1,2,5", 3).does(Action::Hint).sees(text!("hint-bundles"));
    assert_eq!(
        player.does(Action::Hint).sees(text!("hint-row-by-method", row = 3_u32)).marked(),
        None
    );
    player.does(Action::Hint).sees(from_row("order", 3, 2)).does(Action::Take);
    assert_eq!(player.rows(), [1, 2, 3]);
}

#[test]
fn bundles_regroup_as_the_selection_changes() {
    let picture = |player: &mut Player| -> Vec<String> {
        let sign = |has_partner| if has_partner == Some(true) { "" } else { "?" };
        let bundle = |bundle: &nim_play::board::Bundle| {
            format!("{}{}", bundle.value, sign(bundle.has_partner))
        };
        player
            .scene()
            .board
            .rows()
            .iter()
            .map(|row| row.bundles.iter().map(bundle).collect())
            .collect()
    };
    let mut player = Player::new(7);
    assert_eq!(picture(player.starts_on("1,2,5", 3).does(Action::Coach)), ["1", "2?", "4?1"]);
    player.points_at(3, 2).sees(spares(&[]));
    assert_eq!(picture(&mut player), ["1", "2", "21"]);
    assert!(
        player.scene().binary_table.is_none()
            && player.does(Action::Coach).scene().binary_table.is_some()
    );
    // Of three 1s, the lone one is in the row that holds the lone 2.
    assert_eq!(picture(player.starts_on("1,1,3", 3).does(Action::Coach)), ["1", "1", "2?1?"]);

    player.visits(Place::Menu).does(Action::SetOption(Field::Game, 3));
    let pile = player.does(Action::Play).does(Action::Coach).scene();
    assert!(pile.binary_table.is_none() && pile.board.rows()[0].bundles.is_empty());
    assert_eq!(pile.sizes_to_leave, [1, 5, 9, 13, 17, 21]);
}

#[test]
fn the_rule_of_values_earns_the_last_tick_and_the_lessons_then_say_that_they_are_over() {
    for seed in 0..10 {
        let mut player = Player::new(seed);
        player.visits(Place::Lesson(7));
        pass(&mut player, 7);
        assert!(
            [1, 2, 3, 1, 4, 3, 2].starts_with(&player.scene().values)
                && player.scene().values.len() > 3
        );
        player.sees(text!("lesson-to-the-games")).does(Action::Continue).sees(passed(1));
    }
}

#[test]
fn the_values_on_the_pins_are_those_of_the_parts_that_the_move_would_leave() {
    let values = |player: &mut Player| -> Vec<u64> {
        player
            .scene()
            .board
            .rows()
            .iter()
            .flat_map(|row| &row.bundles)
            .map(|bundle| bundle.value)
            .collect()
    };
    let groups = |values: &str, is_balanced: bool| text!("state-groups", values, is_balanced);
    let mut player = Player::at("game=kayles&board=11,4");
    assert_eq!(values(player.does(Action::Coach).sees(groups("6 and 1", false))), [6, 1]);
    assert_eq!(values(player.taps(1, 4).sees(groups("3, 2 and 1", true))), [3, 2, 1]);
}

#[test]
fn each_lesson_keeps_its_own_place_and_a_ticked_one_starts_again() {
    let mut player = Player::new(7);
    player.skips_to_the_test(4).wins().does(Action::Continue);
    player.visits(Place::Lesson(3)).does(Action::SkipStep).opens("lesson=4").sees(test_score(1));
    let rows = player.rows();
    assert_eq!(
        player.does(Action::PreviousStep).does(Action::SkipStep).sees(test_score(1)).rows(),
        rows
    );
    player
        .wins()
        .visits(Place::Lesson(3))
        .sees(text!("bundles-partners"))
        .visits(Place::Lesson(4))
        .sees(text!("method-biggest"));
}

#[test]
fn a_lessons_test_repeats_no_board_and_no_one_move_opens_them_all() {
    for (lesson, seed) in (1..=7).flat_map(|lesson| [(lesson, 1), (lesson, 2)]) {
        // The last lesson has only six boards to draw from.
        let draws = if lesson == 3 { 12 } else { 6 };
        let (mut boards, mut openings) = (BTreeSet::new(), BTreeSet::new());
        let mut player = Player::new(seed);
        player.skips_to_the_test(lesson);
        for _ in 0..draws {
            let mut rows = player.rows();
            rows.sort_unstable();
            assert!(boards.insert(rows), "lesson {lesson}: {:?} again", player.rows());
            (0..3).for_each(|_| _ = player.does(Action::Hint));
            openings.insert(player.marked().unwrap().take());
            player = player.wins_with_hints().does(Action::Continue).reloaded();
        }
        assert!(openings.len() > 1, "lesson {lesson}");
    }
}

#[test]
fn a_lessons_test_does_not_print_its_answer() {
    for lesson in 1..=7 {
        let scene = Player::new(7).skips_to_the_test(lesson).scene();
        assert!(scene.coach.is_none() && scene.sizes_to_leave.is_empty());
        assert!(
            scene.board.rows().iter().all(|row| row.marked.is_none() && row.bundles.is_empty())
        );
        assert!(lesson > 1 || !scene.lesson.unwrap().contains(char::is_numeric));
    }
}
