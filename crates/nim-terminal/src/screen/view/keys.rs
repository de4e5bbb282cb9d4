//! The main keys at the foot of a screen, and the list of all that work on it.

use nim_play::keys::{self, KeyHelp, printed_name};
use nim_play::scene::{Offer, Scene};
use nim_play::{Action, Language, Text as Words, View, text};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::drawn::Drawn;
use super::style::{BLUE, panel, wrapped};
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

    /// The key for an `offer`, if it has one. An answer's key says it all.
    pub fn of_offer(offer: &Offer, language: Language) -> Option<Self> {
        let name = language.say(&printed_name(keys::keys_for(&offer.action).first()?));
        let effect = if let Action::Answer(_) = offer.action { "" } else { &offer.label };
        Some(Self { name, effect: effect.into(), click: Some(Click::Offer(offer.action.clone())) })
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

/// The keys of `scene` but for the way back, from the most needed to the least.
pub fn of_scene(scene: &Scene) -> Vec<Key> {
    let mut shown: Vec<Key> =
        scene.offers.iter().filter_map(|offer| Key::of_offer(offer, scene.language)).collect();
    if let Some(Action::Answer(_)) = scene.offers.first().map(|offer| &offer.action) {
        shown.insert(
            0,
            Key::new(&text!("terminal-type"), &text!("terminal-one-of"), scene.language),
        );
    }
    if let Some(choosing) = &scene.choosing {
        let up_down =
            (scene.board.rows().len() != 1).then(|| Key::arrows("↑↓", choosing.up_down.clone()));
        let arrows = up_down.into_iter().chain([Key::arrows("←→", choosing.left_right.clone())]);
        let after_enter = scene
            .offers
            .iter()
            .position(|offer| offer.action == Action::Take)
            .map_or(0, |index| index + 1);
        shown.splice(after_enter..after_enter, arrows);
    }
    shown
}

/// The keys at the foot of a screen, line by line.
pub struct Footer(Vec<Vec<Key>>);

impl Footer {
    /// Lays out the `main` keys and then the `last`. If `most_lines` are too few, the latest of
    /// the `main` keys are left out.
    pub fn new(mut main: Vec<Key>, last: Vec<Key>, width: u16, most_lines: usize) -> Self {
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
        if lines.len() > most_lines && main.len() > 1 {
            main.pop();
            Self::new(main, last, width, most_lines)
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

/// Lists every key that does something in `view`. A click anywhere closes the list.
pub fn draw_list(
    frame: &mut Frame,
    area: Rect,
    view: &View,
    language: Language,
    drawn: &mut Drawn,
) {
    drawn.targets.push((area, Click::Key(KeyCode::Esc)));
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
    let text = in_two_columns(lines, panel("").inner(area).width);
    let area = area.centered(Length(text.width() as u16 + 4), Length(text.height() as u16 + 2));
    let how_to_close = Line::raw(format!(" {} ", language.say(&text!("terminal-close-keys"))));
    let block = panel(&language.say(&text!("keys"))).title_bottom(how_to_close.right_aligned());
    frame.render_widget(Paragraph::new(text).block(block), area);
}

/// Each key, with its effect wrapped beside it to make lines of up to `width`.
fn in_two_columns(helps: Vec<KeyHelp>, width: u16) -> Text<'static> {
    let margin = helps.iter().map(|help| help.keys.chars().count() + 2).max().unwrap_or(0);
    let mut lines = Vec::new();
    for KeyHelp { mut keys, effect } in helps {
        for line in wrapped(&effect, width.saturating_sub(margin as u16)) {
            let start = format!("{:margin$}", std::mem::take(&mut keys)).bold().fg(BLUE);
            lines.push(Line::from_iter([start].into_iter().chain(line)));
        }
    }
    lines.into()
}
