//! Seeded walks over every screen, by whatever a player might do.

use nim_play::menu::Control;
use nim_play::{Action, App, Choice, Field, Place, Spot, View};
use proptest::prelude::*;

use crate::player::Player;

pub const LINKS: [&str; 16] = [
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
pub enum Deed {
    Offer(usize),
    Key(usize),
    Tap(usize),
    /// Follows the hints, or else the first offer, which gets games finished.
    GoOn,
    Link(usize),
    Sleep,
}

pub fn deeds(count: usize) -> impl Strategy<Value = Vec<Deed>> {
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
        (Deed::GoOn, View::Menu(menu)) => Vec::from_iter(menu.back.map(|back| back.action)),
        (_, View::Menu(menu)) if menu.lines.is_empty() => Vec::new(),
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

pub fn carry_out(deed: Deed, player: &mut Player) {
    match deed {
        Deed::Link(number) => _ = player.opens(LINKS[number % LINKS.len()]),
        // A reload after midnight brings the next daily puzzle on purpose, so the player leaves first.
        Deed::Sleep => player.visits(Place::Menu).0.today = player.0.today.succ_opt().unwrap(),
        _ => actions(deed, &player.0).into_iter().for_each(|action| _ = player.does(action)),
    }
}
