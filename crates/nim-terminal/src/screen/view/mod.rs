//! Draws the state, and changes nothing. No colour says anything that a shape or a word does not.

mod board;
mod drawn;
mod grid;
mod keys;
mod menu;
mod menu_list;
mod panels;
mod pieces;
mod rows;
mod scene;
mod style;
mod words;

pub use drawn::Drawn;
use nim_play::menu::Refusal;
use nim_play::{View, text};
use ratatui::Frame;
use ratatui::layout::Constraint::Max;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::state::Screen;

const SMALLEST: Size = Size::new(60, 18);
const LARGEST: Size = Size::new(200, 60);

/// Whether every screen can be drawn in `window`.
pub fn fits(window: Rect) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

/// Draws `screen`, and brings `drawn` up to date from the frame before.
pub fn draw(frame: &mut Frame, screen: &Screen, in_colour: bool, drawn: &mut Drawn) {
    let whole = frame.area();
    let area = whole.centered(Max(LARGEST.width), Max(LARGEST.height));
    let language = screen.app.language;
    let notice: Vec<String> = screen.storage.notice.iter().map(|text| language.say(text)).collect();
    let notice = Some(notice.join(" ")).filter(|notice| !notice.is_empty());
    drawn.targets.clear();
    match screen.app.view() {
        _ if !fits(whole) => {
            let text = language.say(&text!("terminal-too-small", size = SMALLEST.to_string()));
            frame.render_widget(style::wrapped(&text, whole.width), whole);
        }
        view if screen.shows_keys => keys::draw_list(frame, area, &view, language, drawn),
        View::Menu(mut shown) => {
            shown.refusal = shown.refusal.or(notice.map(|text| Refusal { text, field: None }));
            menu::draw(frame, area, &shown, screen, drawn);
        }
        View::Board(mut shown) => {
            shown.detail = notice.unwrap_or(shown.detail);
            scene::draw(frame, area, &shown, drawn);
        }
    }
    if !in_colour {
        frame.buffer_mut().set_style(whole, Style::new().fg(Color::Reset));
    }
}
