//! The lessons, tried by simulated learners.

use nim_core::{Outcome, seeded};
use nim_play::scene::Tone;
use nim_play::{Action, Choice, Field, Place};

use crate::player::Player;

const SEEDS: u64 = 200;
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
    println!("ticks of 1200: only Enter {only_enter}, smallest move {smallest}, random {random}");
    assert!([only_enter, smallest, random].iter().all(|ticks| 20 * ticks < SEEDS * LESSONS as u64));
}

/// The sizes of bundle of which these rows have an odd number, largest first.
fn lone_bundles(rows: &[u64]) -> Vec<u64> {
    let is_lone = |size: &u64| rows.iter().filter(|&&row| row / size % 2 == 1).count() % 2 == 1;
    [8, 4, 2, 1].into_iter().filter(is_lone).collect()
}

/// The index of a row and what to leave in it, by the words of a lesson's rule and nothing else.
fn by_the_rule(lesson: usize, rows: &[u64]) -> (usize, u64) {
    let row_where = |test: &dyn Fn(u64) -> bool| rows.iter().position(|&row| test(row)).unwrap();
    let left: Vec<u64> = rows.iter().copied().filter(|&row| row > 0).collect();
    let (lone, long_rows) = (lone_bundles(rows), rows.iter().filter(|&&row| row > 1).count());
    match (lesson, &left[..]) {
        (1, _) => (0, rows[0] / 4 * 4),
        (2, _) => (row_where(&|row| row == rows[0].max(rows[1])), rows[0].min(rows[1])),
        (3, &[one, other]) => (row_where(&|row| row == one.max(other)), one.min(other)),
        (3, _) => {
            let index = row_where(&|row| lone.iter().all(|size| row / size % 2 == 1));
            (index, rows[index] - lone.iter().sum::<u64>())
        }
        (6, _) if long_rows == 0 => (row_where(&|row| row == 1), 0),
        (6, _) if long_rows == 1 => (row_where(&|row| row > 1), left.len() as u64 % 2),
        _ => {
            let index = row_where(&|row| row / lone[0] % 2 == 1);
            (index, lone_bundles(&[&rows[..index], &rows[index + 1..]].concat()).iter().sum())
        }
    }
}

/// Does what the screen asks for, by the rule of `lesson`. It tries a question's answers in turn.
fn follow_the_rule(player: &mut Player, lesson: usize) {
    let scene = player.scene();
    if scene.choosing.is_some() {
        let rows = player.rows();
        let (index, leave) = by_the_rule(lesson, &rows);
        assert_ne!(
            player.takes(index + 1, rows[index] - leave).scene().tone,
            Tone::Bad,
            "{rows:?}"
        );
    } else if let Action::Answer(_) = scene.offers[0].action {
        let mut answers = scene.offers.into_iter().map(|offer| offer.action);
        assert!(answers.any(|answer| player.does(answer).scene().tone == Tone::Good));
    } else {
        player.does(Action::Continue);
    }
}

#[test]
fn each_lessons_rule_wins_all_its_boards_and_the_method_beats_the_expert_unaided() {
    for seed in 0..SEEDS {
        let mut player = Player::new(seed);
        for lesson in 1..=LESSONS {
            player.does(Action::Learn);
            while player.0.place() == Place::Lesson(lesson) {
                follow_the_rule(&mut player, lesson);
            }
            if lesson >= 5 {
                while !player.scene().is_over {
                    follow_the_rule(&mut player, lesson);
                }
                player.sees(&["You 1 : 0 expert", "That was unaided"]);
            }
        }
        player.does(Action::Menu).sees(&["6 of 7 ticked"]);
    }
}

#[test]
fn no_word_comes_before_the_step_that_teaches_it() {
    let taught_by = [
        ("bundle", "tie each row into bundles"),
        ("partner", "are partners"),
        (" lone", "is a lone bundle"),
        ("balance", "the board is balanced"),
        ("binary", "the same picture in binary"),
        ("nim-sum", "Its last line, the nim-sum"),
        ("misère", "is called misère"),
    ];
    let (mut player, mut seen) = (Player::new(7), String::new());
    for lesson in 1..=LESSONS {
        player.does(Action::Lesson(lesson));
        while player.0.place() == Place::Lesson(lesson) {
            seen += &player.text();
            // A mistake, the coach and the hints have words of their own.
            let mut stray = player.returns_on("2026-12-25");
            if stray.does(Action::Learn).scene().choosing.is_some() {
                for action in [Action::Hint, Action::Coach] {
                    (0..3).for_each(|_| seen += &stray.does(action.clone()).text());
                }
                let position = stray.position();
                if position.analyze().winning_moves().count() < position.legal_moves().count() {
                    seen += &stray.slips().text();
                    seen += &stray.does(Action::Continue).text();
                }
            }
            for (word, teaching) in taught_by {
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
        player.skips_to_the_test(4).wins().sees(&["1 of 2 won"]).does(Action::Continue);
        help(&mut player);
        // Nor does leaving and coming back wipe the slate.
        let mut player = player.returns_on("2026-12-26");
        player.does(Action::Learn).wins().sees(&["0 of 2 won", "practice"]).does(Action::Continue);
        assert!(!player.wins().has_tick(4));
        assert!(player.does(Action::Continue).wins().has_tick(4));
    }
}

#[test]
fn a_wrong_move_is_explained_and_punished_in_the_lessons_words() {
    let cases = [
        (1, 3, (1, 1), "That leaves 9 coins, and not a multiple of 4.", "left with 8"),
        (2, 1, (2, 1), "That leaves rows of 2 and 4, which are not equal.", "equal rows"),
        (3, 4, (3, 2), "That leaves a 2 without a partner.", "a balanced board"),
        (6, 1, (3, 5), "That leaves 2 single sticks, an even number", "an odd number of single"),
    ];
    for (lesson, skipped, (row, take), why, punishment) in cases {
        let mut player = Player::new(7);
        player.does(Action::Lesson(lesson));
        (0..skipped).for_each(|_| _ = player.does(Action::SkipStep));
        let board = player.rows();
        player.takes(row, take).sees(&["Mistake", why]);
        player.does(Action::Continue).sees(&["The computer takes", punishment]);
        let reply = player.marked().unwrap();
        assert_eq!(player.position().after(reply).unwrap().analyze().outcome(), Outcome::Loss);
        assert_eq!(player.does(Action::Continue).rows(), board);
    }
}

#[test]
fn hints_come_in_three_stages() {
    let mut player = Player::new(7);
    player.starts_on("1,2,5", 3).does(Action::Hint).sees(&["largest one without a partner"]);
    assert_eq!(player.does(Action::Hint).sees(&["take from row 3. Cover it"]).marked(), None);
    player.does(Action::Hint).sees(&["Hint: take 2 from row 3."]).does(Action::Take);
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
    player.points_at(3, 2).sees(&["balanced"]);
    assert_eq!(picture(&mut player), ["1", "2", "21"]);
    assert!(
        player.scene().binary_table.is_none()
            && player.does(Action::Coach).scene().binary_table.is_some()
    );
    // Of three 1s, the lone one is in the row that holds the lone 2.
    assert_eq!(picture(player.starts_on("1,1,3", 3).does(Action::Coach)), ["1", "1", "2?1?"]);

    player.does(Action::Menu).does(Action::SetOption(Field::Preset, 3));
    let pile = player.does(Action::Play).does(Action::Coach).scene();
    assert!(pile.binary_table.is_none() && pile.board.rows()[0].bundles.is_empty());
    assert_eq!(pile.sizes_to_leave, [1, 5, 9, 13, 17, 21]);
}

/// Steps through every move of Kayles until the parts balance by the values in the lesson's rule.
fn balance_the_values(player: &mut Player) {
    const VALUES: [u64; 8] = [0, 1, 2, 3, 1, 4, 3, 2];
    for row in 1..=2 {
        let shown = player.scene().board.rows().to_vec();
        for (start, count) in (0..7).flat_map(|start| [(start, 1), (start, 2)]) {
            let mut nim_sum = 0;
            let mut is_hit = false;
            for (number, part) in (1..)
                .zip(&shown)
                .flat_map(|(n, row)| row.parts().into_iter().map(move |part| (n, part)))
            {
                if number == row && part.start <= start && start + count <= part.end() {
                    is_hit = true;
                    nim_sum ^= VALUES[(start - part.start) as usize]
                        ^ VALUES[(part.end() - start - count) as usize];
                } else {
                    nim_sum ^= VALUES[part.count as usize];
                }
            }
            if is_hit && nim_sum == 0 {
                (start + 1..=start + count).for_each(|place| _ = player.taps(row, place));
                assert_ne!(player.confirms().scene().tone, Tone::Bad, "{}", player.text());
                return;
            }
        }
    }
    panic!("no move balances: {}", player.text());
}

#[test]
fn the_rule_of_values_earns_the_last_tick_and_the_lessons_then_say_that_they_are_over() {
    for seed in 0..30 {
        let mut player = Player::new(seed);
        player.does(Action::Lesson(7));
        while !player.has_tick(7) {
            match player.scene().choosing {
                Some(_) => balance_the_values(&mut player),
                None => follow_the_rule(&mut player, 7),
            }
        }
        player
            .sees(&["1 2 3 1 4 3 2", "the last lesson"])
            .does(Action::Continue)
            .sees(&["1 of 7 ticked"]);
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
    let mut player = Player::at("game=kayles&board=11,4");
    assert_eq!(values(player.does(Action::Coach).sees(&["nim-sum of 7"])), [6, 1]);
    assert_eq!(values(player.taps(1, 4).sees(&["the values balance"])), [3, 2, 1]);
}

#[test]
fn each_lesson_keeps_its_own_place_and_a_ticked_one_starts_again() {
    let mut player = Player::new(7);
    player.skips_to_the_test(4).wins().does(Action::Continue);
    player.does(Action::Lesson(3)).does(Action::SkipStep).opens("lesson=4").sees(&["1 of 2 won"]);
    let rows = player.rows();
    assert_eq!(
        player.does(Action::PreviousStep).does(Action::SkipStep).sees(&["1 of 2 won"]).rows(),
        rows
    );
    player
        .wins()
        .does(Action::Lesson(3))
        .sees(&["step 2"])
        .does(Action::Lesson(4))
        .sees(&["step 1"]);
}
