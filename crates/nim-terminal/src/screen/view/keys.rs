//! The main keys at the foot of a screen, and the list of all that work on it.

use nim_play::keys::{self, KeyHelp};
use nim_play::scene::Scene;
use nim_play::{Action, View};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::drawn::Drawn;
use super::style::{BLUE, panel};
use crate::screen::input::Click;

/// The columns between two keys of a footer.
const GAP: u16 = 2;

const MENU_KEYS: [(&str, &str); 5] = [
    ("Up, Down; PgUp, PgDn", "choose the line"),
    ("Left, Right", "change the option"),
    ("Enter", "open the line, or play"),
    ("l", "the lessons"),
    ("Esc", "go back"),
];

const TERMINAL_KEYS: [(&str, &str); 3] = [
    ("the mouse", "point, and click"),
    ("Ctrl-L; Ctrl-Z", "draw again; suspend"),
    ("q, Ctrl-C", "leave"),
];

/// A key at the foot of a screen.
#[derive(Clone)]
pub struct Key<'a> {
    name: &'a str,
    effect: &'a str,
    click: Option<Click>,
}

impl<'a> Key<'a> {
    /// A key that a click presses.
    pub fn new(name: &'a str, effect: &'a str, code: KeyCode) -> Self {
        Self { name, effect, click: Some(Click::Key(code)) }
    }

    /// Several keys under one name, so that a click on it would be unclear.
    pub fn unclickable(name: &'a str, effect: &'a str) -> Self {
        Self { name, effect, click: None }
    }

    fn line(&self) -> Line<'a> {
        match self.effect {
            "" => format!("[ {} ]", self.name).bold().fg(BLUE).into(),
            effect => vec![self.name.bold().fg(BLUE), " ".into(), effect.into()].into(),
        }
    }

    fn width(&self) -> u16 {
        self.line().width() as u16
    }
}

/// The key that lists the others.
pub fn list() -> Key<'static> {
    Key::new("?", "keys", KeyCode::Char('?'))
}

/// The keys that end every footer, unless text is being typed.
pub fn always() -> Vec<Key<'static>> {
    vec![list(), Key::new("q", "quit", KeyCode::Char('q'))]
}

pub fn of_scene(scene: &Scene) -> Vec<Key<'_>> {
    let mut shown = Vec::new();
    if let Some(choosing) = &scene.choosing {
        shown.extend(
            (scene.board.rows().len() != 1).then(|| Key::unclickable("↑↓", choosing.up_down)),
        );
        shown.push(Key::unclickable("←→", choosing.left_right));
    }
    if let Some(Action::Answer(_)) = scene.offers.first().map(|offer| &offer.action) {
        shown.push(Key::unclickable("type", "one of"));
    }
    for offer in &scene.offers {
        let Some(key) = keys::keys_for(&offer.action).first() else { continue };
        let effect = if let Action::Answer(_) = offer.action { "" } else { &offer.label };
        let click = Some(Click::Offer(offer.action.clone()));
        shown.push(Key { name: keys::short_name(key), effect, click });
    }
    shown
}

/// The keys at the foot of a screen, on up to three lines.
pub struct Footer<'a>(Vec<Vec<Key<'a>>>);

impl<'a> Footer<'a> {
    /// Lays out the `main` keys and then the `last`. If three lines are too few, the latest of
    /// the `main` keys are left out.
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
        if lines.len() > 3 && main.pop().is_some() {
            Self::new(main, last, width)
        } else {
            Self(lines)
        }
    }

    pub fn height(&self) -> u16 {
        self.0.len() as u16
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, drawn: &mut Drawn) {
        for (keys, line) in self.0.iter().zip(area.rows()) {
            let mut x = line.x;
            for key in keys {
                let place = Rect { x, width: key.width(), ..line }.intersection(line);
                frame.render_widget(key.line(), place);
                drawn.targets.extend(key.click.clone().map(|click| (place, click)));
                x += key.width() + GAP;
            }
        }
    }
}

/// Lists every key that does something in `view`.
pub fn draw_list(frame: &mut Frame, area: Rect, view: &View) {
    let help = |(keys, effect): (&str, &str)| KeyHelp { keys: keys.into(), effect: effect.into() };
    let mut lines = match view {
        View::Menu(_) => MENU_KEYS.map(help).into(),
        View::Board(scene) => keys::help(scene),
    };
    lines.extend(TERMINAL_KEYS.map(help));
    let width = lines.iter().map(|line| line.keys.len() + 2).max().unwrap_or(0);
    let line = |KeyHelp { keys, effect }| {
        Line::from(vec![format!("{keys:width$}").bold().fg(BLUE), effect.into()])
    };
    let text: Text = lines.into_iter().map(line).collect();
    let area = area.centered(Length(text.width() as u16 + 4), Length(text.height() as u16 + 2));
    let block = panel("Keys").title_bottom(Line::raw(" any key closes this list ").right_aligned());
    frame.render_widget(Paragraph::new(text).block(block), area);
}
