//! What a key or the mouse asks for.

use nim_core::Move;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Up,
    Down,
    PageUp,
    PageDown,
    Left,
    Right,
    Home,
    End,
    Enter,
    Back,
    Erase,
    Key(char),
    /// The mouse is over the last piece that this move would take.
    Point(Move),
    Click(Move),
    /// A click on this line of the menu.
    Pick(usize),
    Quit,
}

/// The places that can be clicked in the latest frame.
pub type Targets = Vec<(Rect, Action)>;

impl Action {
    pub fn of(event: &Event, targets: &Targets) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Mouse(mouse) => Self::of_mouse(mouse, targets),
            _ => None,
        }
    }

    /// So that Caps Lock does not turn the keys off.
    pub fn lowercase(self) -> Self {
        if let Self::Key(key) = self { Self::Key(key.to_ascii_lowercase()) } else { self }
    }

    fn of_key(key: &KeyEvent) -> Option<Self> {
        // Control with Alt is AltGr, which types a character.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT)
        {
            return match key.code {
                KeyCode::Char('c') => Some(Self::Quit),
                KeyCode::Char('h') => Some(Self::Erase),
                KeyCode::Char('j') => Some(Self::Enter),
                _ => None,
            };
        }
        Some(match key.code {
            KeyCode::Up | KeyCode::BackTab => Self::Up,
            KeyCode::Down | KeyCode::Tab => Self::Down,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Back,
            KeyCode::Backspace | KeyCode::Delete => Self::Erase,
            KeyCode::Char(key) => Self::Key(key),
            _ => return None,
        })
    }

    fn of_mouse(mouse: &MouseEvent, targets: &Targets) -> Option<Self> {
        let under =
            targets.iter().find(|(area, _)| area.contains((mouse.column, mouse.row).into()));
        match (mouse.kind, under.map(|&(_, action)| action)) {
            (MouseEventKind::ScrollUp, _) => Some(Self::Up),
            (MouseEventKind::ScrollDown, _) => Some(Self::Down),
            (MouseEventKind::Down(MouseButton::Left), action) => action,
            (MouseEventKind::Moved, Some(Self::Click(next))) => Some(Self::Point(next)),
            _ => None,
        }
    }
}
