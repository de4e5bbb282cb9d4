//! The colours, frames and kinds of text that every screen uses.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Padding};

// Middle tones, which show on both light and dark backgrounds.
pub const WOOD: Color = Color::Indexed(172);
pub const CHOCOLATE: Color = Color::Indexed(130);
pub const RED: Color = Color::Indexed(160);
pub const GREEN: Color = Color::Indexed(34);
pub const BLUE: Color = Color::Indexed(33);
pub const GREY: Color = Color::Indexed(244);

/// Any text, escaped and broken into lines.
pub fn wrapped(text: &str, width: u16) -> Text<'static> {
    textwrap::fill(&nim_text::escape(text), usize::from(width)).into()
}

/// `area` without its first and last column.
pub fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// A frame, with `title` in its top edge unless that is empty.
pub fn panel(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(GREY)
        .padding(Padding::horizontal(1));
    if title.is_empty() { block } else { block.title(format!(" {title} ").fg(Color::Reset)) }
}
