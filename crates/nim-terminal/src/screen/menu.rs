//! Moving about the menu, and typing in it.

use nim_play::menu::{Control, Menu, MenuLine};
use nim_play::{Action, Field, Place};
use ratatui::crossterm::event::KeyCode;

/// How many lines Page Up and Page Down go.
const PAGE: usize = 10;

/// The selected line of the menu.
///
/// Lines come and go without a key, as when a bot ends the game or another window begins one. So
/// the cursor holds what its line is for, and never where the line stands.
#[derive(Debug, Default)]
pub struct MenuCursor {
    selected: Option<Purpose>,
    /// Whether the line has been typed in. Until then, a character replaces its text.
    is_edited: bool,
}

/// What a line is for. No two lines of a menu have the same purpose.
#[derive(Debug, PartialEq)]
enum Purpose {
    Does(Action),
    Chooses(Field),
    Types(Field),
}

impl Purpose {
    fn of(line: &MenuLine) -> Self {
        match &line.control {
            Control::Button { action, .. } | Control::Card { action, .. } => {
                Self::Does(action.clone())
            }
            Control::Options { field, .. } => Self::Chooses(*field),
            Control::Text { field, .. } => Self::Types(*field),
        }
    }
}

impl MenuCursor {
    pub fn on(line: &MenuLine) -> Self {
        Self { selected: Some(Purpose::of(line)), is_edited: false }
    }

    /// A cursor in the text of a field that has been refused, so that typing goes on from its end.
    pub fn mending(field: Field, menu: &Menu) -> Self {
        let is_typed = menu.lines.iter().any(|line| Purpose::of(line) == Purpose::Types(field));
        let purpose = if is_typed { Purpose::Types(field) } else { Purpose::Chooses(field) };
        Self { selected: Some(purpose), is_edited: true }
    }

    /// The index of the selected line. If that line has gone, the first is selected.
    pub fn index(&self, menu: &Menu) -> usize {
        menu.lines.iter().position(|line| Some(Purpose::of(line)) == self.selected).unwrap_or(0)
    }

    pub fn is_typing(&self, menu: &Menu) -> bool {
        matches!(self.control(menu), Control::Text { .. })
    }

    /// Moves the cursor, or returns what the key asks of the app.
    pub fn press(&mut self, key: KeyCode, menu: &Menu) -> Option<Action> {
        if let Some(index) = self.index_after(key, menu) {
            *self = Self::on(&menu.lines[index]);
            return None;
        }
        match (key, self.control(menu)) {
            (KeyCode::Left | KeyCode::Right, Control::Options { field, options, chosen }) => {
                Some(Action::SetOption(*field, step(*chosen, key == KeyCode::Right, options.len())))
            }
            (KeyCode::Char(typed), Control::Text { .. }) => self.insert(&typed.to_string(), menu),
            (KeyCode::Backspace, Control::Text { field, text }) => {
                let mut text = text.clone();
                text.pop();
                self.is_edited = true;
                Some(Action::SetText(*field, text))
            }
            (KeyCode::Enter, Control::Button { action, .. } | Control::Card { action, .. }) => {
                Some(action.clone())
            }
            (KeyCode::Enter, _) => first_action(menu, |_| true),
            (KeyCode::Char('l' | 'L'), _) => {
                first_action(menu, |action| matches!(action, Action::Open(Place::Lesson(_))))
            }
            (KeyCode::Esc, _) => menu.back.as_ref().map(|back| back.action.clone()).or_else(|| {
                first_action(menu, |action| matches!(action, Action::Open(Place::Game(_))))
            }),
            _ => None,
        }
    }

    /// Types `typed`, if the selected line is a text field.
    pub fn insert(&mut self, typed: &str, menu: &Menu) -> Option<Action> {
        let Control::Text { field, text } = self.control(menu) else { return None };
        let kept = if std::mem::replace(&mut self.is_edited, true) { text } else { "" };
        Some(Action::SetText(*field, format!("{kept}{typed}")))
    }

    fn control<'a>(&self, menu: &'a Menu) -> &'a Control {
        &menu.lines[self.index(menu)].control
    }

    /// The index of the line that `key` leads to, if it is a key that moves the cursor.
    fn index_after(&self, key: KeyCode, menu: &Menu) -> Option<usize> {
        let index = self.index(menu);
        let last = menu.lines.len() - 1;
        Some(match key {
            KeyCode::Up | KeyCode::Down => step(index, key == KeyCode::Down, menu.lines.len()),
            KeyCode::PageUp => index.saturating_sub(PAGE),
            KeyCode::PageDown => last.min(index + PAGE),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => return None,
        })
    }
}

/// The action of the first button that is `wanted`.
fn first_action(menu: &Menu, wanted: fn(&Action) -> bool) -> Option<Action> {
    menu.lines.iter().find_map(|line| match &line.control {
        Control::Button { action } if wanted(action) => Some(action.clone()),
        _ => None,
    })
}

/// The next or the previous of `count` choices, in a ring.
fn step(index: usize, forwards: bool, count: usize) -> usize {
    (index + if forwards { 1 } else { count - 1 }) % count
}
