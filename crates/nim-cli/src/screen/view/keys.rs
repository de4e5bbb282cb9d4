//! The main keys at the foot of a screen, and the list of all of them.

use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::{BLUE, panel};
use crate::screen::action::{Action, Targets};
use crate::screen::scene::Key;

pub const ALWAYS: [Key; 2] =
    [("?", "keys", Some(Action::Key('?'))), ("q", "quit", Some(Action::Quit))];

const ALL: [(&str, &str); 16] = [
    ("↑ ↓", "choose the row; PgUp and PgDn go by ten"),
    ("← → 0-9", "choose the amount; Backspace corrects it"),
    ("Home End", "the smallest or the largest amount"),
    ("Enter", "take, go on, or skip the wait"),
    ("mouse", "point at what should go, and click"),
    ("h", "a hint"),
    ("c", "the coach: binary columns and the nim-sum"),
    ("u", "undo, back to your previous turn"),
    ("r s", "after a game: a rematch, or the other seat"),
    ("n v", "after a game: a new board, or the review"),
    ("a", "in a puzzle: show the answer"),
    ("n b", "in a review: the next mistake, or a move back"),
    ("n b", "in a lesson: the next lesson, or the one before"),
    ("m Esc", "the menu, where l opens the lessons"),
    ("?", "this list; any key closes it"),
    ("q Ctrl-C", "leave"),
];

/// Draws as many of `keys` as fit before the `last` ones.
pub fn draw_main(frame: &mut Frame, area: Rect, keys: &[Key], last: &[Key], targets: &mut Targets) {
    const GAP: u16 = 2;
    let line =
        |&(key, words, _): &Key| Line::from(vec![key.bold().fg(BLUE), " ".into(), words.into()]);
    let width = |key: &Key| line(key).width() as u16 + GAP;
    let mut room = (area.width + GAP).saturating_sub(last.iter().map(width).sum());
    let fitting = keys
        .iter()
        .take_while(|key| room.checked_sub(width(key)).inspect(|&left| room = left).is_some());
    let mut x = area.x;
    for key in fitting.chain(last) {
        let place = Rect { x, width: width(key) - GAP, ..area }.intersection(area);
        frame.render_widget(line(key), place);
        targets.extend(key.2.map(|action| (place, action)));
        x += width(key);
    }
}

pub fn draw_all(frame: &mut Frame, area: Rect) {
    let line = |(keys, words): (&str, &'static str)| {
        Line::from(vec![format!("{keys:9}").bold().fg(BLUE), words.into()])
    };
    let text: Text = ALL.into_iter().map(line).collect();
    let area = area.centered(Length(text.width() as u16 + 4), Length(text.height() as u16 + 2));
    frame.render_widget(Paragraph::new(text).block(panel("Keys")), area);
}
