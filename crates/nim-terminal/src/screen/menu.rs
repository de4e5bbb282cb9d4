//! Moving about the menu, and typing in it.

use nim_play::Action;
use nim_play::menu::{Control, Menu};
use ratatui::crossterm::event::KeyCode;

/// The selected line of the menu.
#[derive(Debug, Default)]
pub struct MenuCursor {
    pub line: usize,
    /// Whether this line has been typed in. Until then, a character replaces its text.
    is_edited: bool,
}

impl MenuCursor {
    pub fn on(line: usize) -> Self {
        Self { line, is_edited: false }
    }

    pub fn is_typing(&self, menu: &Menu) -> bool {
        matches!(menu.lines[self.line].control, Control::Text { .. })
    }

    /// Moves the cursor, or returns what the key asks of the app.
    pub fn press(&mut self, key: KeyCode, menu: &Menu) -> Option<Action> {
        match (key, &menu.lines[self.line].control) {
            (KeyCode::Up | KeyCode::Down, _) => {
                *self = Self::on(step(self.line, key == KeyCode::Down, menu.lines.len()));
                None
            }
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
            (KeyCode::Enter, Control::Button { action, .. }) => Some(action.clone()),
            (KeyCode::Enter, _) => Some(Action::Play),
            (KeyCode::Char('l' | 'L'), _) => Some(Action::Learn),
            (KeyCode::Esc, _) => Some(Action::Resume),
            _ => None,
        }
    }

    /// Types `typed`, if the selected line is a text field.
    pub fn insert(&mut self, typed: &str, menu: &Menu) -> Option<Action> {
        let Control::Text { field, text } = &menu.lines[self.line].control else { return None };
        let kept = if std::mem::replace(&mut self.is_edited, true) { text } else { "" };
        Some(Action::SetText(*field, format!("{kept}{typed}")))
    }
}

/// The next or the previous of `count` choices, in a ring.
fn step(index: usize, forwards: bool, count: usize) -> usize {
    (index + if forwards { 1 } else { count - 1 }) % count
}
