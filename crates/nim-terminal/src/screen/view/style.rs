//! The colours, frames and kinds of text that every screen uses.

use nim_play::scene::Character;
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

/// Any text, escaped and broken into lines. Its own line breaks stay.
pub fn wrapped(text: &str, width: u16) -> Text<'static> {
    let lines: Vec<String> = text.lines().map(escaped).collect();
    textwrap::fill(&lines.join("\n"), usize::from(width)).into()
}

/// One line of text that cannot steer the terminal. A terminal has no use for the marks that
/// isolate a name which runs from right to left.
pub fn escaped(line: &str) -> String {
    nim_text::escape(line.replace(['\u{2068}', '\u{2069}'], ""))
}

/// The face of a chick, a cat, a fox or an owl.
pub fn face(character: Character) -> &'static str {
    match character {
        Character::Easy => "(•ө•)",
        Character::Medium => "=^.^=",
        Character::Hard => "\\^v^/",
        Character::Expert => "(O,O)",
    }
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
