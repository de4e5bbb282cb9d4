//! The main keys at the foot of a screen, and the list of all that work on it.

use nim_play::keys::{self, KeyHelp, printed_name};
use nim_play::scene::Scene;
use nim_play::{Action, Language, Text as Words, View, text};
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

/// A key at the foot of a screen.
#[derive(Clone)]
pub struct Key {
    name: String,
    effect: String,
    click: Option<Click>,
}

impl Key {
    pub fn new(name: &Words, effect: &Words, language: Language) -> Self {
        Self { name: language.say(name), effect: language.say(effect), click: None }
    }

    /// Several keys under one name, so that a click on it would be unclear.
    pub fn arrows(name: &str, effect: String) -> Self {
        Self { name: name.into(), effect, click: None }
    }

    /// The same key, which a click presses.
    pub fn pressing(self, code: KeyCode) -> Self {
        Self { click: Some(Click::Key(code)), ..self }
    }

    fn line(&self) -> Line<'_> {
        match self.effect.as_str() {
            "" => format!("[ {} ]", self.name).bold().fg(BLUE).into(),
            effect => vec![self.name.as_str().bold().fg(BLUE), " ".into(), effect.into()].into(),
        }
    }

    fn width(&self) -> u16 {
        self.line().width() as u16
    }
}

/// The name of Ctrl with this `letter`.
pub fn control(letter: &str) -> Words {
    text!("terminal-control", letter)
}

/// The key that lists the others.
pub fn list(language: Language) -> Key {
    Key::new(&printed_name("?"), &text!("keys"), language).pressing(KeyCode::Char('?'))
}

/// The keys that end every footer, unless text is being typed.
pub fn always(language: Language) -> Vec<Key> {
    let quit = Key::new(&printed_name("q"), &text!("terminal-quit"), language);
    vec![list(language), quit.pressing(KeyCode::Char('q'))]
}

pub fn of_scene(scene: &Scene) -> Vec<Key> {
    let mut shown = Vec::new();
    if let Some(choosing) = &scene.choosing {
        shown.extend(
            (scene.board.rows().len() != 1).then(|| Key::arrows("↑↓", choosing.up_down.clone())),
        );
        shown.push(Key::arrows("←→", choosing.left_right.clone()));
    }
    if let Some(Action::Answer(_)) = scene.offers.first().map(|offer| &offer.action) {
        shown.push(Key::new(&text!("terminal-type"), &text!("terminal-one-of"), scene.language));
    }
    for offer in scene.offers.iter().chain([&scene.back]) {
        let Some(key) = keys::keys_for(&offer.action).first() else { continue };
        let effect = if let Action::Answer(_) = offer.action { "" } else { &offer.label };
        let click = Some(Click::Offer(offer.action.clone()));
        shown.push(Key { name: scene.say(&printed_name(key)), effect: effect.into(), click });
    }
    shown
}

/// The keys at the foot of a screen, on up to three lines.
pub struct Footer(Vec<Vec<Key>>);

impl Footer {
    /// Lays out the `main` keys and then the `last`. If three lines are too few, the latest of
    /// the `main` keys are left out.
    pub fn new(mut main: Vec<Key>, last: Vec<Key>, width: u16) -> Self {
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
pub fn draw_list(frame: &mut Frame, area: Rect, view: &View, language: Language) {
    let help = |(keys, effect): (Words, Words)| KeyHelp {
        keys: language.say(&keys),
        effect: language.say(&effect),
    };
    let mut lines = match view {
        View::Board(scene) => keys::help(scene),
        View::Menu(_) => Vec::from(
            [
                (text!("keys-up-down"), text!("terminal-line")),
                (text!("verbatim", text = "← →"), text!("terminal-change")),
                (printed_name("Enter"), text!("terminal-choose")),
                (printed_name("l"), text!("learn")),
                (printed_name("Escape"), text!("terminal-go-back")),
            ]
            .map(help),
        ),
    };
    let anywhere = [
        (text!("terminal-mouse"), text!("terminal-mouse-effect")),
        (control("L"), text!("terminal-redraw")),
        (control("Z"), text!("terminal-suspend")),
        (printed_name("q"), text!("terminal-quit")),
    ];
    lines.extend(anywhere.map(help));
    let width = lines.iter().map(|line| line.keys.chars().count() + 2).max().unwrap_or(0);
    let line = |KeyHelp { keys, effect }| {
        Line::from(vec![format!("{keys:width$}").bold().fg(BLUE), effect.into()])
    };
    let text: Text = lines.into_iter().map(line).collect();
    let area = area.centered(Length(text.width() as u16 + 4), Length(text.height() as u16 + 2));
    let how_to_close = Line::raw(format!(" {} ", language.say(&text!("terminal-close-keys"))));
    let block = panel(&language.say(&text!("keys"))).title_bottom(how_to_close.right_aligned());
    frame.render_widget(Paragraph::new(text).block(block), area);
}
