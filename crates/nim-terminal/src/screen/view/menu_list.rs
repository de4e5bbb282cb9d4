//! The lines of a menu, in a frame that is as wide as they need. What does not fit is left out whole.

use nim_play::menu::{Control, Group, Menu, MenuLine};
use nim_play::text;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::drawn::{Drawn, arrows};
use super::style::{BLUE, escaped, face, panel};
use crate::screen::input::Click;

/// The most characters of a typed value that are shown. They are its last, where the typing is.
const VALUE_CHARS: usize = 24;
/// The columns of the frame, its padding and the cursor.
const EDGES: usize = 6;

pub struct List<'a> {
    menu: &'a Menu,
    selected: usize,
    /// The columns from a label's start to its value.
    label_width: usize,
}

impl<'a> List<'a> {
    pub fn new(menu: &'a Menu, selected: usize) -> Self {
        // An older game's label is a whole title, and would push every value aside.
        let aligned = menu.lines.iter().filter(|line| line.group != Group::Older);
        let label_width = aligned.map(|line| width_of(&line.label) + 1).max().unwrap_or(0);
        Self { menu, selected, label_width }
    }

    /// The columns in which nothing is left out, whichever options are chosen.
    pub fn width(&self) -> u16 {
        let width = |line: &MenuLine| {
            let value = match &line.control {
                Control::Options { options, .. } => {
                    options.iter().map(|one| width_of(one) + 4).max()
                }
                Control::Text { .. } => Some(VALUE_CHARS + 3),
                _ => None,
            };
            let value =
                value.unwrap_or(0).max(width_of(&value_of(line, false)) + width_of(&face_of(line)));
            self.label_width.max(width_of(&line.label) + 1) + value
        };
        (self.menu.lines.iter().map(width).max().unwrap_or(0) + EDGES) as u16
    }

    /// The index of the menu's line on each line of the list. If so many `lines` allow it, a blank
    /// one parts the groups.
    pub fn layout(&self, lines: u16) -> Vec<Option<usize>> {
        let all = &self.menu.lines;
        let begins_a_group = |index: usize| index > 0 && all[index].group != all[index - 1].group;
        let with_gap =
            |index| begins_a_group(index).then_some(None).into_iter().chain([Some(index)]);
        let mut layout: Vec<_> = (0..all.len()).flat_map(with_gap).collect();
        if layout.len() > lines.into() {
            layout.retain(Option::is_some);
        }
        layout
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, seed: u64, drawn: &mut Drawn) {
        let note = |text| Line::raw(format!(" {} ", self.menu.language.say(&text))).right_aligned();
        let mut block = panel(&escaped(&self.menu.title)).title(note(text!("terminal-seed", seed)));
        let inner = block.inner(area);
        let layout = self.layout(inner.height);
        let wanted = layout.iter().position(|&index| index == Some(self.selected));
        let shown = drawn.menu_lines.showing(wanted, inner.height.into(), layout.len());
        let arrows = arrows(shown.clone(), layout.len(), ["↑", "↓"]);
        if !arrows.is_empty() {
            block = block.title_bottom(note(text!("terminal-more", arrows)));
        }
        frame.render_widget(block, area);
        for (index, place) in layout[shown].iter().zip(inner.rows()) {
            index.iter().for_each(|&index| self.draw_line(frame, place, index, drawn));
        }
    }

    fn draw_line(&self, frame: &mut Frame, place: Rect, index: usize, drawn: &mut Drawn) {
        let text = self.text_of(index, place.width);
        let key = match self.menu.lines[index].control {
            Control::Button { .. } | Control::Card { .. } => KeyCode::Enter,
            Control::Text { .. } | Control::Options { .. } => KeyCode::Right,
        };
        if let Some((before, _)) = text.split_once('‹') {
            let back_arrow = Rect { x: place.x + width_of(before) as u16 - 1, width: 3, ..place };
            drawn.targets.push((back_arrow, Click::Line(index, KeyCode::Left)));
        }
        drawn.targets.push((place, Click::Line(index, key)));
        let style =
            if index == self.selected { Style::new().bold().fg(BLUE) } else { Style::new() };
        frame.render_widget(Line::styled(text, style), place);
    }

    /// The fullest form of the line with this `index` that fits in `room`.
    fn text_of(&self, index: usize, room: u16) -> String {
        let (line, is_selected) = (&self.menu.lines[index], index == self.selected);
        let (label, value) = (escaped(&line.label), value_of(line, is_selected));
        let gap = " ".repeat(self.label_width.saturating_sub(width_of(&label)).max(1));
        let is_field = matches!(line.control, Control::Options { .. } | Control::Text { .. });
        let forms = [
            format!("{label}{gap}{value}{}", face_of(line)),
            format!("{label}{gap}{value}"),
            format!("{label} {value}"),
        ];
        let fitting = forms.into_iter().find(|form| width_of(form.trim_end()) + 2 <= room.into());
        let text = fitting.unwrap_or(if is_field && is_selected { value } else { label });
        format!("{} {text}", if is_selected { '▸' } else { ' ' })
    }
}

fn value_of(MenuLine { control, status, .. }: &MenuLine, is_selected: bool) -> String {
    match control {
        Control::Button { .. } if !status.is_empty() => format!("  {}", escaped(status)),
        Control::Card { has_star: true, .. } => "  ★".into(),
        Control::Button { .. } | Control::Card { .. } => String::new(),
        Control::Text { text, .. } => {
            let text = nim_text::escape(text);
            let hidden = text.chars().count().saturating_sub(VALUE_CHARS);
            let end: String = text.chars().skip(hidden).collect();
            let start = if hidden > 0 { '…' } else { ' ' };
            format!("{start} {end}{}", if is_selected { "_" } else { "" })
        }
        Control::Options { options, chosen, .. } => format!("‹ {} ›", escaped(&options[*chosen])),
    }
}

fn face_of(line: &MenuLine) -> String {
    line.face.map_or(String::new(), |character| format!("  {}", face(character)))
}

fn width_of(text: &str) -> usize {
    Span::raw(text).width()
}
