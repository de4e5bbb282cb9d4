//! Draws the state, and changes nothing. No colour says anything that a shape or a word does not.

mod board;
mod keys;
mod menu;
mod panels;
mod pieces;
mod scene;

use nim_play::View;
use ratatui::Frame;
use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Padding};

use super::{Screen, input::Targets};

const SMALLEST: (u16, u16) = (60, 18);
const LARGEST: (u16, u16) = (200, 60);

// Middle tones, which show on both light and dark backgrounds.
const WOOD: Color = Color::Indexed(172);
const RED: Color = Color::Indexed(160);
const GREEN: Color = Color::Indexed(34);
const BLUE: Color = Color::Indexed(33);
const GREY: Color = Color::Indexed(244);

pub fn fits(window: Rect) -> bool {
    window.width >= SMALLEST.0 && window.height >= SMALLEST.1
}

pub fn draw(frame: &mut Frame, screen: &Screen, in_colour: bool) -> Targets {
    let whole = frame.area();
    let mut targets = Targets::new();
    let area = whole.centered(Max(LARGEST.0), Max(LARGEST.1));
    if !fits(whole) {
        let text = format!(
            "The window is too small: Nim needs {}x{}. Enlarge it, or press q.",
            SMALLEST.0, SMALLEST.1
        );
        frame.render_widget(wrapped(&text, whole.width), whole);
    } else if screen.shows_keys {
        keys::draw_all(frame, area);
    } else {
        let warning = screen.warning.as_ref().map(|warning| format!("Warning: {warning}."));
        match screen.app.view() {
            View::Menu(mut shown) => {
                shown.refusal = shown.refusal.or(warning);
                menu::draw(frame, area, &shown, screen, &mut targets);
            }
            View::Board(mut shown) => {
                shown.detail = warning.unwrap_or(shown.detail);
                scene::draw(frame, area, &shown, &mut targets);
            }
        }
    }
    if !in_colour {
        frame.buffer_mut().set_style(whole, Style::new().fg(Color::Reset));
    }
    targets
}

/// Any text, escaped and broken into lines.
fn wrapped(text: &str, width: u16) -> Text<'static> {
    textwrap::fill(&nim_text::escape(text), usize::from(width)).into()
}

/// A large number in few characters, for where it does not fit whole.
fn rounded(number: u64) -> String {
    if number < 1_000_000 { number.to_string() } else { format!("{number:.1e}") }
}

fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

fn panel(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(GREY)
        .padding(Padding::horizontal(1));
    if title.is_empty() { block } else { block.title(format!(" {title} ").fg(Color::Reset)) }
}

/// The `room` indices of `count` to show, with the row numbered `focus` among them.
fn window(focus: Option<usize>, room: usize, count: usize) -> std::ops::Range<usize> {
    // Whole pages, so that the rows do not slide away from under the mouse.
    let page = (focus.unwrap_or(1) - 1) / room.max(1);
    page * room..count.min((page + 1) * room)
}
