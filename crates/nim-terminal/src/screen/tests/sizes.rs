//! The smallest window and a large one.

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

/// Checks that every word, row, bundle and key of the view is on the screen.
fn assert_shows_everything(player: &mut Player) {
    let language = player.screen.app.language;
    let mut wanted: Vec<String> = Vec::new();
    match player.screen.app.view() {
        View::Menu(menu) => {
            let selected = &menu.lines[player.screen.menu_cursor.index(&menu)];
            wanted.extend([selected.label.clone(), selected.help.clone()]);
            wanted.extend(menu.summary);
        }
        View::Board(scene) => {
            let scene = *scene;
            let rows = scene.board.rows();
            for (number, row) in (1_usize..).zip(rows).filter(|_| rows.len() > 1 && !scene.is_over)
            {
                wanted.extend([
                    language.say(&text!("terminal-row", number)),
                    format!("({})", row.pieces),
                ]);
            }
            let lone = rows
                .iter()
                .flat_map(|row| &row.bundles)
                .filter(|one| one.has_partner == Some(false));
            wanted.extend(lone.map(|bundle| format!("{}?", bundle.value)));
            let sizes = scene.sizes_to_leave.iter().filter(|&&size| size > 0);
            wanted.extend(sizes.map(|size| format!("└{size}")));
            wanted.extend(scene.binary_table.iter().map(|_| language.say(&text!("binary-spares"))));
            wanted.extend(scene.offers.into_iter().map(|offer| offer.label));
            wanted.extend([scene.title, scene.score, scene.rules, scene.headline, scene.detail]);
            wanted.extend([scene.warning, scene.lesson, scene.coach].into_iter().flatten());
            if let Some(focus) = scene.focus.filter(|_| scene.choosing.is_some() && rows.is_empty())
            {
                player.place_of(&Click::Board(focus));
            }
        }
    }
    let screen = player.text();
    assert!(!screen.contains('…'), "{screen}");
    for text in wanted {
        assert!(squeezed(&screen).contains(&squeezed(&text)), "no {text:?} in\n{screen}");
    }
}

#[test]
#[ignore = "the longer words do not fit yet"]
fn every_screen_shows_all_that_it_needs_in_the_smallest_window() {
    let mut player = against_smart("1,3,5,7");
    player.size = (60, 18);
    let mut check = |open: Option<Action>, keys: &str| {
        open.iter().for_each(|action| player.screen.act(action).unwrap());
        for key in keys.chars() {
            assert_shows_everything(&mut player);
            player.presses(&[match key {
                '\n' => Enter,
                '>' => Right,
                '\x1b' => Esc,
                '|' => Down,
                key => Char(key),
            }]);
        }
        assert_shows_everything(&mut player);
    };
    // A mistake with its reply, the coach's pictures, the hints, and a right move.
    let turn = "\n>\n\n\nchchch\n\n";
    check(None, &format!("ccc\n\nm{}", "|".repeat(17)));
    check(None, &format!("\x1b{}v\n\n\n\n\nn", "\n".repeat(24)));
    for lesson in 1..=7 {
        check(Some(Action::Open(Place::Lesson(lesson))), &format!("0123{turn}s").repeat(7));
        check(None, &"hhh\n\n".repeat(8));
    }
    for day in test_day().iter_days().take(7) {
        check(Some(Action::Open(Place::daily(day))), &format!("\n>\n\n\n{}", "hhh\n\n".repeat(20)));
    }
    check(Some(Action::Open(Place::Puzzles)), turn);
    check(Some(Action::Open(Place::Custom)), &"|".repeat(11));
    for card in 0..10 {
        check(Some(Action::PlayCard(card)), &format!("{turn}{turn}"));
    }
    for game in ["board=20&max-take=3", "board=9,9", "game=queen", "game=chomp", "game=kayles"] {
        let limit = if game.contains("board") {
            ""
        } else if game.contains("kayles") {
            "&board=20"
        } else {
            "&board=9,9"
        };
        check(Some(Action::Open(Place::Map(format!("explore&{game}{limit}")))), ">\nc\n\n");
    }
}
