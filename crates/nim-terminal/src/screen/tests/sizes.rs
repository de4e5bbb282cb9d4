//! The smallest window and a large one.

use nim_play::Language;
use nim_play::menu::Control;
use nim_play::scene::Scene;

use super::*;

#[test]
fn pieces_grow_with_the_window() {
    for (board, take) in [("3,4,5", Take::Any), ("21", Take::at_most(3).unwrap())] {
        let mut player = in_game(board, take, Kind::Human);
        let [small, large] = [(60, 18), (160, 50)].map(|size| {
            player.size = size;
            player.targets()[0].0.area()
        });
        assert!(large >= 4 * small, "{small} {large}");
    }
}

/// What must be on the screen of `scene`. The list of keys has all but the first offer.
fn needed_for(scene: Scene) -> Vec<String> {
    let mut needed = Vec::new();
    let rows = scene.board.rows();
    for (number, row) in (1_usize..).zip(rows).filter(|_| rows.len() > 1 && !scene.is_over) {
        needed.extend([scene.say(&text!("terminal-row", number)), format!("({})", row.pieces)]);
    }
    let spares =
        rows.iter().flat_map(|row| &row.bundles).filter(|one| one.has_partner == Some(false));
    needed.extend(spares.map(|bundle| format!("{}?", bundle.value)));
    needed.extend(
        scene.sizes_to_leave.iter().filter(|&&size| size > 0).map(|size| format!("└{size}")),
    );
    needed.extend(scene.binary_table.iter().map(|_| scene.say(&text!("binary-spares"))));
    needed.push(nim_text::numbers(scene.values.clone(), " "));
    // The rest may give way to the board: the rule to a lesson, that to an explanation, and the
    // coach's line to the bundles.
    let is_explaining = !scene.detail.is_empty() && Some(&scene.detail) != scene.last_move.as_ref();
    needed.extend(scene.coach.filter(|_| rows.iter().all(|row| row.bundles.is_empty())));
    needed.push(
        scene
            .lesson
            .map_or(scene.rules, |lesson| if is_explaining { String::new() } else { lesson }),
    );
    let is_needed = |(index, offer): &(usize, nim_play::scene::Offer)| {
        *index == 0 || matches!(offer.action, Action::Answer(_))
    };
    needed.extend(
        scene.offers.into_iter().enumerate().filter(is_needed).map(|(_, offer)| offer.label),
    );
    needed.extend([scene.title, scene.score, scene.headline, scene.detail, scene.back.label]);
    needed.extend(scene.warning);
    needed
}

/// Checks that every word, row, bundle and key that the view needs is on the screen.
fn assert_shows_everything(player: &mut Player) {
    let needed = match player.screen.app.view() {
        View::Menu(menu) => {
            let selected = &menu.lines[player.screen.menu_cursor.index(&menu)];
            let label = match &selected.control {
                Control::Options { options, chosen, .. } => &options[*chosen],
                _ => &selected.label,
            };
            [label, &selected.help].into_iter().chain(&menu.summary).cloned().collect()
        }
        View::Board(scene) if player.screen.shows_keys => {
            let helps = nim_play::keys::help(&scene).into_iter().map(|help| help.effect);
            let mut needed: Vec<String> = helps
                .flat_map(|effect| effect.split(' ').map(String::from).collect::<Vec<_>>())
                .collect();
            needed.push(scene.say(&text!("terminal-quit")));
            needed
        }
        View::Board(scene) => {
            if let Some(focus) =
                scene.focus.filter(|_| scene.choosing.is_some() && scene.board.rows().is_empty())
            {
                player.place_of(&Click::Board(focus));
            }
            needed_for(*scene)
        }
    };
    let screen = player.text();
    let all = squeezed(&screen);
    for text in needed {
        assert!(all.contains(&squeezed(&text)), "no {text:?} in\n{screen}");
    }
}

/// In each language, opens a screen in the smallest window, and checks it after each of the `keys`.
fn check(open: Action, keys: &str) {
    for language in Language::all() {
        let mut player = at_menu(7);
        (player.size, player.screen.app.language) = ((60, 18), language);
        player.screen.act(&open).unwrap();
        assert_shows_everything(&mut player);
        for key in keys.chars() {
            assert_shows_everything(player.presses(&[match key {
                '\n' => Enter,
                '>' => Right,
                '|' => Down,
                key => Char(key),
            }]));
        }
    }
}

/// A mistake with its reply, the coach's pictures, the hints, and a right move.
const TURN: &str = "\n>\n\n\nchchch\n\n";

#[test]
fn the_menu_and_the_form_fit_the_smallest_window() {
    check(Action::NextStep, &format!("\n\nm{}", "|".repeat(20)));
    check(
        Action::Open(Place::Custom),
        &format!("|{0}|{1}||{0}||>>|{1}|{1}|>||", ">".repeat(11), ">".repeat(5)),
    );
}

#[test]
fn every_game_and_its_review_fit_the_smallest_window() {
    (0..10).for_each(|card| check(Action::PlayCard(card), &format!("{TURN}{TURN}?")));
    check(Action::PlayCard(1), &format!("{}v\n\n\n\n\nn", "\n".repeat(14)));
    check(Action::NextStep, "hh\n\nhh\n\nhh\n?");
}

#[test]
fn every_lesson_fits_the_smallest_window() {
    for (lesson, steps) in (1..).zip([4, 2, 5, 6, 2, 3, 7]) {
        let keys = format!("0123{TURN}s").repeat(steps) + &"hhh\n\n".repeat(5);
        check(Action::Open(Place::Lesson(lesson)), &keys);
    }
}

#[test]
fn every_puzzle_fits_the_smallest_window() {
    for day in test_day().iter_days().take(7) {
        check(Action::Open(Place::daily(day)), &format!("\n>\n\n\n{}", "hhh\n\n".repeat(3)));
    }
    check(Action::Open(Place::today(test_day())), &"hhh\n\n".repeat(8));
    check(Action::Open(Place::Puzzles), TURN);
}

#[test]
fn every_map_fits_the_smallest_window() {
    for game in [
        "board=20&max-take=3",
        "board=9,9",
        "game=queen&board=9,9",
        "game=chomp&board=9,9",
        "game=kayles&board=20",
    ] {
        check(Action::Open(Place::Map(format!("explore&{game}"))), ">\nc\n\n\n\n?");
    }
}
