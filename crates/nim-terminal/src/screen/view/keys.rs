//! The main keys at the foot of a screen, and the list of all of them.

use nim_play::{Action, scene::Scene};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::{BLUE, panel};
use crate::screen::input::{self, Click, Targets};

/// A key at the foot of a screen.
#[derive(Clone)]
pub struct Key<'a> {
    name: String,
    effect: &'a str,
    /// What a click on it presses.
    code: Option<KeyCode>,
}

impl<'a> Key<'a> {
    pub fn new(code: KeyCode, effect: &'a str) -> Self {
        let name = match code {
            input::INTERRUPT => "Ctrl-C".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Enter => "Enter".into(),
            code => code.to_string(),
        };
        Self { name, effect, code: Some(code) }
    }

    /// Keys that work as a pair, so that a click on them would be unclear.
    pub fn pair(name: &str, effect: &'a str) -> Self {
        Self { name: name.into(), effect, code: None }
    }

    fn line(&self) -> Line<'a> {
        match self.effect {
            "" => format!("[ {} ]", self.name).bold().fg(BLUE).into(),
            effect => vec![self.name.clone().bold().fg(BLUE), " ".into(), effect.into()].into(),
        }
    }

    fn width(&self) -> u16 {
        self.line().width() as u16
    }
}

pub fn always() -> Vec<Key<'static>> {
    vec![Key::new(KeyCode::Char('?'), "keys"), Key::new(KeyCode::Char('q'), "quit")]
}

pub fn of_scene(scene: &Scene) -> Vec<Key<'_>> {
    let mut keys = Vec::new();
    if scene.is_choosing {
        keys.extend((scene.rows.len() > 1).then(|| Key::pair("↑↓", "row")));
        keys.push(Key::pair("←→", "amount"));
    }
    if let Some(Action::Answer(_)) = scene.offers.first().map(|offer| &offer.action) {
        keys.push(Key::pair("type", "one of"));
    }
    for offer in &scene.offers {
        let effect = if let Action::Answer(_) = offer.action { "" } else { &offer.label };
        keys.extend(input::keys_for(&offer.action).first().map(|&key| Key::new(key, effect)));
    }
    keys
}

const ALL: [(&str, &str); 16] = [
    ("↑ ↓", "choose the row; PgUp and PgDn go by ten"),
    ("← → 0-9", "choose the amount; Home, End: least, most"),
    ("Enter", "take, go on, or skip the wait"),
    ("mouse", "point at what should go, and click"),
    ("h", "a hint; again for the row, and the move"),
    ("c", "the coach: bundles, and then binary"),
    ("u", "undo"),
    ("r s", "after a game: a rematch, or the other seat"),
    ("n v", "after a game: a new board, or the review"),
    ("n l", "in a review: the next mistake, or its lesson"),
    ("s b", "in a lesson: skip a step, or go back one"),
    ("n 0-9", "in a lesson: the next one, or an answer"),
    ("m Esc", "the menu, where l opens the lessons"),
    ("Ctrl-L Z", "draw the screen again, or suspend"),
    ("?", "this list; any key closes it"),
    ("q Ctrl-C", "leave"),
];

/// The keys at the foot of a screen, on one line or two.
pub struct Footer<'a>(Vec<Vec<Key<'a>>>);

const GAP: u16 = 2;

impl<'a> Footer<'a> {
    /// If two lines are too few, the latest of the `main` keys are left out.
    pub fn new(mut main: Vec<Key<'a>>, last: Vec<Key<'a>>, width: u16) -> Self {
        let mut lines = vec![Vec::new()];
        let mut used = 0;
        for key in main.iter().chain(&last) {
            if used + key.width() > width {
                lines.push(Vec::new());
                used = 0;
            }
            used += key.width() + GAP;
            lines.last_mut().into_iter().for_each(|line| line.push(key.clone()));
        }
        if lines.len() > 2 && main.pop().is_some() {
            Self::new(main, last, width)
        } else {
            Self(lines)
        }
    }

    pub fn height(&self) -> u16 {
        self.0.len() as u16
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, targets: &mut Targets) {
        for (keys, line) in self.0.iter().zip(area.rows()) {
            let mut x = line.x;
            for key in keys {
                let place = Rect { x, width: key.width(), ..line }.intersection(line);
                frame.render_widget(key.line(), place);
                targets.extend(key.code.map(|code| (place, Click::Key(code))));
                x += key.width() + GAP;
            }
        }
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
