//! Which key or click means which action.

use nim_play::scene::Scene;
use nim_play::{Action, Choice};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

/// How many rows Page Up and Page Down go.
const PAGE: usize = 10;

/// What a click on a place of the screen does.
#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    /// The same as this key.
    Key(KeyCode),
    /// Chooses a row's pieces up to this one.
    Piece { row: usize, pieces: u64 },
    /// Selects a line of the menu, and presses the key there.
    Line(usize, KeyCode),
}

/// The places that can be clicked in the latest frame.
pub type Targets = Vec<(Rect, Click)>;

/// Ctrl-C, which leaves even while text is being typed.
pub const INTERRUPT: KeyCode = KeyCode::Char('\x03');
/// Ctrl-L and Ctrl-Z.
pub const REDRAW: KeyCode = KeyCode::Char('\x0c');
pub const SUSPEND: KeyCode = KeyCode::Char('\x1a');

/// The key without its modifiers, and as one code where several do the same.
pub fn plain(key: KeyEvent) -> Option<KeyCode> {
    // Control with Alt is AltGr, which types a character.
    let is_control =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match (is_control, key.code) {
        (true, KeyCode::Char('c')) => INTERRUPT,
        (true, KeyCode::Char('l')) => REDRAW,
        (true, KeyCode::Char('z')) if cfg!(unix) => SUSPEND,
        (true, KeyCode::Char('h')) | (false, KeyCode::Delete) => KeyCode::Backspace,
        (true, KeyCode::Char('j')) => KeyCode::Enter,
        (true, _) => return None,
        (_, KeyCode::BackTab) => KeyCode::Up,
        (_, KeyCode::Tab) => KeyCode::Down,
        (_, code) => code,
    })
}

/// The keys for an action that a scene offers. The first is the one that is shown.
pub fn keys_for(action: &Action) -> Vec<KeyCode> {
    use KeyCode::{Char, Enter, Esc, Left, Right};
    match action {
        Action::Take | Action::Continue => vec![Enter],
        Action::Hint => vec![Char('h')],
        Action::Undo => vec![Char('u')],
        Action::Coach => vec![Char('c')],
        &Action::Answer(digit) => vec![Char((b'0' + digit).into())],
        Action::Learn | Action::Lesson(_) => vec![Char('l')],
        Action::Rematch => vec![Char('r')],
        Action::SwapSeats | Action::SkipStep => vec![Char('s')],
        Action::NewBoard | Action::NextMistake | Action::NextLesson => vec![Char('n')],
        Action::Review => vec![Char('v')],
        Action::Previous => vec![Char('b'), Left],
        Action::PreviousStep => vec![Char('b')],
        Action::Next => vec![Right],
        Action::BackToGame => vec![Esc, Char('v'), Enter],
        Action::Menu => vec![Char('m'), Esc],
        _ => vec![],
    }
}

/// What a key does on a screen with a board. One that means nothing there still ends a pause.
pub fn action_for(key: KeyCode, scene: &Scene) -> Action {
    // Caps Lock should not turn the keys off.
    let key = key.as_char().map_or(key, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
    let mut offers = scene.offers.iter().map(|offer| &offer.action);
    match (offers.find(|action| keys_for(action).contains(&key)), choice_for(key)) {
        (_, Some(choice)) if scene.is_choosing => Action::Choose(choice),
        (Some(offered), _) => offered.clone(),
        (_, choice) => choice.map_or(Action::EndPause, Action::Choose),
    }
}

fn choice_for(key: KeyCode) -> Option<Choice> {
    Some(match key {
        KeyCode::Up => Choice::Up(1),
        KeyCode::Down => Choice::Down(1),
        KeyCode::PageUp => Choice::Up(PAGE),
        KeyCode::PageDown => Choice::Down(PAGE),
        KeyCode::Left => Choice::Fewer,
        KeyCode::Right => Choice::More,
        KeyCode::Home => Choice::Fewest,
        KeyCode::End => Choice::Most,
        KeyCode::Backspace => Choice::EraseDigit,
        key => Choice::Digit(key.as_char()?.to_digit(10)? as u8),
    })
}
