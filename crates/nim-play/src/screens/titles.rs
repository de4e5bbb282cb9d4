//! What a list calls a game or a step of a task. Nothing is solved for that.

use nim_core::Seat;

use crate::game::{Name, Setup, Start};
use crate::language::Text;
use crate::link::read::Address;
use crate::link::task::Task;
use crate::stored::presets::Preset;
use crate::teaching::lessons::lesson;
use crate::text;
use crate::view::place::Place;

/// A game by its card and its opponent.
pub fn of_game(setup: &Setup, has_friend: bool) -> Option<Text> {
    let title = match &setup.start {
        Start::Given(board) => Preset::title_of(&setup.rules, board)?,
        _ => setup.rules.look()?.title(&setup.rules),
    };
    Some(match Name::of_both(&setup.participants, has_friend.then_some(Seat::Second)) {
        [_, Name::Player(_)] => text!("game-of-two", title),
        [_, opponent] => opponent.in_text(text!("game-against", title)),
    })
}

/// A task by its title, or else as just a task.
pub fn of_task(task: &Task) -> Text {
    match task.title.trim() {
        "" => text!("task"),
        title => text!("verbatim", text = nim_text::escape(title)),
    }
}

/// The step that has this `fragment`, with its board if it has one.
pub fn of_step(fragment: &str) -> Text {
    let title = || {
        let address = Address::of_fragment(fragment).ok()?;
        let rules = address.rules().ok()?;
        let title = match address.place(Default::default()).ok()? {
            None => of_game(&address.setup().ok()?.0, false)?,
            Some(Place::Lesson(number)) => return Some(lesson(number).ok()?.title(number)),
            Some(Place::Map(_)) => text!("map-title", game = rules.look()?.title(&rules)),
            Some(Place::Daily { follows_today: true, .. }) => text!("daily"),
            Some(Place::Daily { date, .. }) => text!("daily-title", date = date.to_string()),
            Some(Place::Puzzle(_)) => text!("puzzle"),
            Some(_) => text!("puzzles"),
        };
        Some(
            address
                .board()
                .map_or(title.clone(), |board| text!("step-on-board", title, board = &board)),
        )
    };
    title().unwrap_or_else(|| text!("verbatim", text = nim_text::excerpt(fragment, 40)))
}
