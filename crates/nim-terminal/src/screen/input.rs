//! The terminal's keys and clicks, in the terms of `nim-play`'s table of keys.

use nim_play::board::BoardView;
use nim_play::scene::Scene;
use nim_play::{Action, Choice, Spot, keys};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// What a click on a place of the screen does.
#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    /// The click does what this key does.
    Key(KeyCode),
    /// The click asks for an action that the scene offers.
    Offer(Action),
    /// The click is on this piece or square.
    Board(Spot),
    /// The click selects the menu's line with this index, and presses the key there.
    Line(usize, KeyCode),
}

/// A grid of one line is wrapped after this many cells, which shows a pattern in tens.
pub const STRIP_LINE: usize = 10;

/// Ctrl-C, which leaves even while text is being typed.
pub const INTERRUPT: KeyCode = KeyCode::Char('\x03');
/// Ctrl-L.
pub const REDRAW: KeyCode = KeyCode::Char('\x0c');
/// Ctrl-N.
pub const START_AFRESH: KeyCode = KeyCode::Char('\x0e');
/// Ctrl-Z.
pub const SUSPEND: KeyCode = KeyCode::Char('\x1a');

/// The key without its modifiers, and as one code where several do the same.
pub fn plain(key: KeyEvent) -> Option<KeyCode> {
    // Control with Alt is AltGr, which types a character.
    let is_control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match (is_control, key.code) {
        (true, KeyCode::Char('c')) => INTERRUPT,
        (true, KeyCode::Char('l')) => REDRAW,
        (true, KeyCode::Char('n')) => START_AFRESH,
        (true, KeyCode::Char('z')) if cfg!(unix) => SUSPEND,
        (true, KeyCode::Char('h')) | (false, KeyCode::Delete) => KeyCode::Backspace,
        (true, KeyCode::Char('j')) => KeyCode::Enter,
        (true, _) => return None,
        (_, KeyCode::BackTab) => KeyCode::Up,
        (_, KeyCode::Tab) => KeyCode::Down,
        (_, code) => code,
    })
}

/// What `key` does on a screen with a board. A key that means nothing there still ends a pause.
pub fn actions_for(key: KeyCode, scene: &Scene) -> Vec<Action> {
    let is_strip = matches!(&scene.board, BoardView::Grid(grid) if grid.row_numbers.is_empty());
    // Only the terminal knows where a strip wraps.
    let by_lines = |choice, lines| vec![Action::Choose(choice); lines * STRIP_LINE];
    match keys::action_for(&name_of(key), scene) {
        Some(Action::Choose(Choice::Up(lines))) if is_strip => by_lines(Choice::Fewer, lines),
        Some(Action::Choose(Choice::Down(lines))) if is_strip => by_lines(Choice::More, lines),
        action => vec![action.unwrap_or(Action::EndPause)],
    }
}

/// The name that the table of keys has for `key`, which is a browser's.
fn name_of(key: KeyCode) -> String {
    match key {
        KeyCode::Char(character) => character.into(),
        KeyCode::Esc => "Escape".into(),
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("Arrow{key:?}"),
        _ => format!("{key:?}"),
    }
}
