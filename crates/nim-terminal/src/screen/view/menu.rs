use nim_play::menu::{self, Control, Menu};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Borders;

use super::keys::{self, Key};
use super::{BLUE, GREY, RED, WOOD, inset, panel, wrapped};
use crate::screen::Screen;
use crate::screen::input::{Click, INTERRUPT, Targets};

const WIDTH: u16 = 48;
const LABEL_WIDTH: usize = 14;
/// The most characters of a typed value that are shown. It is their end that is being typed.
const VALUE_CHARS: usize = 24;

pub fn draw(frame: &mut Frame, area: Rect, menu: &Menu, screen: &Screen, targets: &mut Targets) {
    let cursor = &screen.menu_cursor;
    let is_roomy = area.height >= 24;
    let logo = match is_roomy {
        true => Text::from(vec![
            "●   ●   ●   ●     ●".fg(RED).into(),
            "┃ ╲ ┃   ┃   ┃ ╲ ╱ ┃".fg(WOOD).into(),
            "┃  ╲┃   ┃   ┃     ┃".fg(WOOD).into(),
        ]),
        false => Text::default(),
    };
    let width = inset(area).width;
    let selected = &menu.lines[cursor.line];
    let rules = menu.rules.iter().flat_map(|rules| wrapped(rules, width)).map(|line| line.fg(GREY));
    let text = match &menu.refusal {
        Some(refusal) => wrapped(refusal, width).bold().fg(RED),
        None => wrapped(&selected.help, width) + rules.collect::<Text>(),
    };
    let enter = if let Control::Button { .. } = selected.control { "choose" } else { "play" };
    let mut main = vec![Key::new(KeyCode::Enter, enter), Key::pair("↑↓", "line")];
    main.extend(
        matches!(selected.control, Control::Options { .. }).then(|| Key::pair("←→", "change")),
    );
    let last =
        if cursor.is_typing(menu) { vec![Key::new(INTERRUPT, "quit")] } else { keys::always() };

    // The smallest window has no line to spare for the frame's foot.
    let borders = if area.height >= 20 { Borders::ALL } else { Borders::ALL - Borders::BOTTOM };
    let block = panel("Nim")
        .borders(borders)
        .title(Line::raw(format!(" seed {} ", screen.seed)).right_aligned());
    let list_height = menu.lines.len() as u16 + area.height - block.inner(area).height;
    let [_, logo_area, list, words, _, footer] = area.layout(&Layout::vertical([
        Fill(1),
        Length(logo.height() as u16),
        Length(list_height),
        Length((area.height - list_height - 1).min(4)),
        Fill(1),
        Length(1),
    ]));
    frame.render_widget(logo.centered(), logo_area);
    frame.render_widget(text.centered(), inset(words));
    keys::Footer::new(main, last, width).draw(frame, inset(footer), targets);

    let list = list.centered_horizontally(Length(WIDTH));
    for (index, (shown, place)) in menu.lines.iter().zip(block.inner(list).rows()).enumerate() {
        frame.render_widget(line(shown, index == cursor.line), place);
        let back_arrow = Rect { x: place.x + LABEL_WIDTH as u16 + 1, width: 3, ..place };
        let key = if let Control::Button { .. } = shown.control {
            KeyCode::Enter
        } else {
            KeyCode::Right
        };
        if let Control::Options { .. } = shown.control {
            targets.push((back_arrow, Click::Line(index, KeyCode::Left)));
        }
        targets.push((place, Click::Line(index, key)));
    }
    frame.render_widget(block, list);
}

fn line(menu::Line { label, control, .. }: &menu::Line, is_selected: bool) -> Line<'static> {
    let value = match control {
        Control::Button { status, .. } => format!("  {status}"),
        Control::Text { text, .. } => {
            let text = nim_text::escape(text);
            let hidden = text.chars().count().saturating_sub(VALUE_CHARS);
            let end: String = text.chars().skip(hidden).collect();
            format!(
                "{} {end}{}",
                if hidden > 0 { '…' } else { ' ' },
                if is_selected { "_" } else { "" }
            )
        }
        Control::Options { options, chosen, .. } => format!("‹ {} ›", options[*chosen]),
    };
    let (marker, style) =
        if is_selected { ('▸', Style::new().bold().fg(BLUE)) } else { (' ', Style::new()) };
    Line::styled(format!("{marker} {label:LABEL_WIDTH$}{value}"), style)
}
