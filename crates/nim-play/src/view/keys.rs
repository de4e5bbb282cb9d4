//! Which key means which action on a screen with a board.
//!
//! Keys are named as a browser names them: `h`, `7`, `Enter`, `Escape`, `ArrowUp`, `PageDown`.

use serde::Serialize;

use crate::language::Text;
use crate::text;
use crate::view::action::{Action, Choice};
use crate::view::place::Place;
use crate::view::scene::Scene;

/// How many rows Page Up and Page Down go.
const PAGE: usize = 10;
const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A line of the list of keys.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyHelp {
    pub keys: String,
    pub effect: String,
}

/// The keys for an action that a scene offers. The first key is the one to show.
pub fn keys_for(action: &Action) -> &'static [&'static str] {
    match action {
        Action::Take | Action::Continue | Action::Share => &["Enter"],
        Action::Hint => &["h"],
        Action::Undo => &["u"],
        Action::Coach | Action::CheckMap => &["c"],
        Action::GoFirst => &["1", "f"],
        Action::GoSecond => &["2", "s"],
        &Action::Answer(digit) => DIGITS.get(digit.into()..=digit.into()).unwrap_or_default(),
        Action::Open(Place::Lesson(_)) | Action::LargerMap => &["l"],
        Action::Rematch | Action::ChangeRule => &["r"],
        Action::SwapSeats | Action::SkipStep => &["s"],
        Action::NewBoard | Action::NextMistake | Action::NextLesson | Action::ClearMap => &["n"],
        Action::NextStep | Action::Open(Place::Daily { .. }) => &["t"],
        Action::Open(Place::Map(_)) => &["x"],
        Action::AddStep => &["a"],
        Action::Review => &["v"],
        Action::Previous => &["b", "ArrowLeft"],
        Action::PreviousStep | Action::DayBefore => &["b"],
        Action::DayAfter => &["f"],
        Action::Next => &["f", "ArrowRight", "Enter"],
        Action::Done => &["Escape", "v", "Enter"],
        Action::Open(_) => &["m", "Escape"],
        _ => &[],
    }
}

/// What `key` does in `scene`, if anything. Letter case does not matter.
pub fn action_for(key: &str, scene: &Scene) -> Option<Action> {
    let has_key =
        |action: &&Action| keys_for(action).iter().any(|own| own.eq_ignore_ascii_case(key));
    let mut actions = scene.offers.iter().chain([&scene.back]).map(|offer| &offer.action);
    // Once a game has ended, Enter takes the obvious next step, whatever its own key.
    let offered =
        if scene.is_over && key == "Enter" { actions.next() } else { actions.find(has_key) };
    let offered = offered.cloned();
    let choice = choice_for(key).map(Action::Choose);
    if scene.choosing.is_some() { choice.or(offered) } else { offered.or(choice) }
}

/// Every key that does something in `scene`.
pub fn help(scene: &Scene) -> Vec<KeyHelp> {
    let mut lines = Vec::new();
    let mut add =
        |keys: Text, effect: String| lines.push(KeyHelp { keys: scene.say(&keys), effect });
    if let Some(choosing) = &scene.choosing {
        add(text!("keys-up-down"), choosing.up_down.clone());
        add(text!("keys-left-right"), choosing.left_right.clone());
        if !scene.board.rows().is_empty() {
            add(text!("keys-digits"), scene.say(&text!("keys-how-many")));
        }
    }
    for offer in scene.offers.iter().chain([&scene.back]) {
        if let Some(key) = keys_for(&offer.action).first() {
            add(printed_name(key), offer.label.clone());
        }
    }
    lines
}

/// A key's name as it is printed on a keyboard.
pub fn printed_name(key: &str) -> Text {
    text!("key-name", key)
}

fn choice_for(key: &str) -> Option<Choice> {
    Some(match key {
        "ArrowUp" => Choice::Up(1),
        "ArrowDown" => Choice::Down(1),
        "PageUp" => Choice::Up(PAGE),
        "PageDown" => Choice::Down(PAGE),
        "ArrowLeft" => Choice::Fewer,
        "ArrowRight" => Choice::More,
        "Home" => Choice::Fewest,
        "End" => Choice::Most,
        "Backspace" => Choice::EraseDigit,
        _ => Choice::Digit(DIGITS.iter().position(|&digit| digit == key)? as u8),
    })
}
