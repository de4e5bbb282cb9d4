//! The promise behind every screen, over seeded runs of whatever a player might do.

use nim_play::menu::{Control, Menu};
use nim_play::{Action, App, Choice, Field, Frontend, Place, Progress, Spot, View};
use proptest::prelude::*;

use crate::player::{Player, seeded_cases};

const LINKS: [&str; 16] = [
    "",
    "board=1,2,3&opponent=human",
    "board=2,2&opponent=expert&first=choose",
    "board=2,3&opponent=friend&names=Ada,Bo",
    "board=7&max-take=3&misere&opponent=easy&no-help",
    "game=kayles&board=5&opponent=medium",
    "game=chomp&board=3,3&opponent=hard&first=computer",
    "game=wythoff&board=3,4&misere",
    "game=fibonacci-nim&board=7",
    "game=fibonacci-nim&board=3&opponent=human&moves=2,1,0",
    "game=wythoff&board=10,10&opponent=human&moves=6-3,6-0,0-0",
    "explore&board=3&max-take=2",
    "explore&game=chomp&board=2,2",
    "puzzles&board=1,2",
    "lesson=7",
    "daily",
];

/// One thing that a player does. The number picks among what the screen has.
#[derive(Clone, Copy, Debug)]
enum Deed {
    Offer(usize),
    Key(usize),
    Tap(usize),
    /// Follows the hints, or else the first offer, which gets games finished.
    GoOn,
    Link(usize),
    Sleep,
}

fn deeds(count: usize) -> impl Strategy<Value = Vec<Deed>> {
    let number = || 0..1000_usize;
    let deed = prop_oneof![
        12 => number().prop_map(Deed::Offer),
        4 => number().prop_map(Deed::Key),
        6 => number().prop_map(Deed::Tap),
        16 => Just(Deed::GoOn),
        2 => number().prop_map(Deed::Link),
        1 => Just(Deed::Sleep),
    ];
    prop::collection::vec(deed, count)
}

fn actions(deed: Deed, app: &App) -> Vec<Action> {
    let keys = [
        Choice::Up(1),
        Choice::Down(1),
        Choice::Fewer,
        Choice::More,
        Choice::Most,
        Choice::Digit(2),
    ];
    match (deed, app.view()) {
        (Deed::Offer(number) | Deed::Key(number) | Deed::Tap(number), View::Menu(menu)) => {
            vec![match &menu.lines[number % menu.lines.len()].control {
                Control::Button { action, .. } | Control::Card { action, .. } => action.clone(),
                Control::Options { field, options, .. } => {
                    Action::SetOption(*field, number % options.len())
                }
                Control::Text { field: Field::Board, .. } => {
                    Action::SetText(Field::Board, "2,3".into())
                }
                Control::Text { field, .. } => Action::SetText(*field, "3".into()),
            }]
        }
        (Deed::Offer(number), View::Board(scene)) => {
            vec![scene.offers[number % scene.offers.len()].action.clone()]
        }
        (Deed::Key(number), _) => vec![Action::Choose(keys[number % keys.len()])],
        (Deed::Tap(number), _) => {
            vec![Action::Choose(Choice::Tap(Spot {
                row: 1 + number % 3,
                place: 1 + number as u64 % 5,
            }))]
        }
        (Deed::GoOn, View::Board(scene)) if scene.offers[0].action == Action::Take => {
            vec![
                Action::Choose(Choice::More),
                Action::Hint,
                Action::Hint,
                Action::Hint,
                Action::Take,
            ]
        }
        (Deed::GoOn, View::Board(scene)) => vec![scene.offers[0].action.clone()],
        _ => Vec::new(),
    }
}

fn carry_out(deed: Deed, player: &mut Player) {
    match deed {
        Deed::Link(number) => _ = player.opens(LINKS[number % LINKS.len()]),
        // A reload after midnight brings the next daily puzzle on purpose, so the player leaves first.
        Deed::Sleep => player.visits(Place::Menu).0.today = player.0.today.succ_opt().unwrap(),
        _ => actions(deed, &player.0).into_iter().for_each(|action| _ = player.does(action)),
    }
}

/// The view without a refusal, which answers the last action and is not kept.
fn lasting_view(player: &Player) -> String {
    match player.0.view() {
        View::Menu(menu) => serde_json::to_string(&Menu { refusal: None, ..menu }).unwrap(),
        View::Board(_) => player.view(),
    }
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    #[test]
    fn storing_and_restoring_at_any_point_changes_no_later_scene(link in 0..LINKS.len(), deeds in deeds(50)) {
        let mut steady = Player::at(LINKS[link]);
        let mut reloading = Player::at(LINKS[link]);
        for deed in deeds {
            carry_out(deed, &mut steady);
            carry_out(deed, &mut reloading);
            prop_assert_eq!(lasting_view(&steady), lasting_view(&reloading));
            let (dice, language, no_help) = (reloading.0.dice.clone(), reloading.0.language, reloading.0.no_help);
            reloading = reloading.reloaded();
            // The boards of games to come are chance, which is no part of what is stored.
            reloading.0.dice = dice;
            // A frontend keeps these two, in its storage and in the address.
            (reloading.0.language, reloading.0.no_help) = (language, no_help);
            prop_assert_eq!(lasting_view(&steady), lasting_view(&reloading));
        }
    }

    #[test]
    fn two_windows_end_with_the_same_progress_in_either_order_of_their_writes(first in deeds(25), second in deeds(25)) {
        let windows = [(1, first), (2, second)].map(|(seed, deeds)| {
            let mut player = Player::at("menu");
            player.0 = App::new(seed, player.0.today, Frontend::PAGE, Progress::default());
            deeds.into_iter().for_each(|deed| carry_out(deed, &mut player));
            player.0.progress().clone()
        });
        let merged = |order: &[usize]| {
            let mut stored = Progress::default();
            order.iter().for_each(|&index| stored.merge(windows[index].clone()));
            Progress::from_json(&stored.to_json().unwrap()).unwrap().to_json().unwrap()
        };
        prop_assert_eq!(merged(&[0, 1]), merged(&[1, 0]));
        prop_assert_eq!(merged(&[0, 1]), merged(&[0, 1, 0]));
    }

    #[test]
    fn no_damage_to_a_number_in_the_progress_makes_a_screen_panic(
        link in 0..LINKS.len(), before in deeds(8), which in 0..1000_usize, wrong in prop::sample::select(vec![0, 9, u64::MAX]), after in deeds(8),
    ) {
        let mut player = Player::at(LINKS[link]);
        before.into_iter().for_each(|deed| carry_out(deed, &mut player));
        let stored = player.stored();
        let digits: Vec<usize> = stored.match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index).collect();
        let index = digits[which % digits.len()];
        if let Ok(progress) = Progress::from_json(&format!("{}{wrong}{}", &stored[..index], &stored[index + 1..])) {
            player.0 = App::new(1, player.0.today, Frontend::PAGE, progress);
            player.opens("");
            after.into_iter().for_each(|deed| carry_out(deed, &mut player));
            prop_assert!(Progress::from_json(&player.stored()).is_ok());
        }
    }
}
