//! The menu and the form of settings: a list that scrolls, with the selected card's picture beside it.

use nim_play::keys::printed_name;
use nim_play::menu::{Control, Menu, MenuLine};
use nim_play::text;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};

use super::board;
use super::drawn::Drawn;
use super::keys::{self, Footer, Key};
use super::style::{BLUE, GREY, RED, WOOD, escaped, face, inset, panel, wrapped};
use crate::screen::input::{Click, INTERRUPT, START_AFRESH};
use crate::screen::state::Screen;

const WIDEST: u16 = 96;
const FORM_WIDTH: u16 = 58;
/// The least width of the list, and of a card's picture beside it.
const LIST_WIDTH: u16 = 56;
const PICTURE_WIDTH: u16 = 26;
const LOGO_WIDTH: u16 = 13;
const LABEL_WIDTH: usize = 21;
/// The most characters of a typed value that are shown. They are its last, where the typing is.
const VALUE_CHARS: usize = 24;
/// The lines beneath the list, for the selected line's help or for a refusal.
const WORD_LINES: u16 = 3;

pub fn draw(frame: &mut Frame, area: Rect, menu: &Menu, screen: &Screen, drawn: &mut Drawn) {
    let selected = screen.menu_cursor.index(menu);
    let width = inset(area).width;
    let rules =
        menu.summary.iter().flat_map(|rules| wrapped(rules, width)).map(|line| line.fg(GREY));
    let words = match &menu.refusal {
        Some(refusal) => wrapped(&refusal.text, width).bold().fg(RED),
        None => wrapped(&menu.lines[selected].help, width) + rules.collect::<Text>(),
    };
    let footer = footer(&menu.lines[selected].control, screen, width);
    let word_lines = (words.height() as u16).clamp(WORD_LINES, 2 * WORD_LINES);
    let list_lines = (menu.lines.len() as u16 + 2).min(area.height - word_lines - footer.height());
    let [_, middle, words_area, _, footer_area] = area.layout(&Layout::vertical([
        Fill(1),
        Length(list_lines),
        Length(word_lines),
        Fill(1),
        Length(footer.height()),
    ]));
    frame.render_widget(words.centered(), inset(words_area));
    footer.draw(frame, inset(footer_area), drawn);

    if menu.back.is_some() {
        return draw_list(
            frame,
            middle.centered_horizontally(Length(FORM_WIDTH)),
            menu,
            screen,
            drawn,
        );
    }
    let middle = middle.centered_horizontally(Max(WIDEST));
    let card = match &menu.lines[selected].control {
        Control::Card { picture, .. } => Some(picture),
        _ => None,
    };
    // In a narrow window the picture takes its room from the list, whose cards have short lines.
    let list_width =
        if card.is_some() { LIST_WIDTH.min(middle.width - PICTURE_WIDTH) } else { LIST_WIDTH };
    let [list, side] = middle.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
    draw_list(frame, list, menu, screen, drawn);
    match card {
        Some(picture) => board::draw_picture(frame, side.inner(Margin::new(1, 1)), picture),
        None if side.width >= LOGO_WIDTH => draw_logo(frame, side),
        None => {}
    }
}

fn footer(selected: &Control, screen: &Screen, width: u16) -> Footer {
    let language = screen.app.language;
    let key = |name, effect, code| Key::new(&name, &effect, language).pressing(code);
    let arrows = |name, effect| Key::arrows(name, language.say(&effect));
    let enter = if let Control::Button { .. } = selected {
        text!("terminal-choose")
    } else {
        text!("terminal-play")
    };
    let mut main = vec![
        key(printed_name("Enter"), enter, KeyCode::Enter),
        arrows("↑↓", text!("terminal-line")),
    ];
    if let Control::Options { .. } = selected {
        main.push(arrows("←→", text!("terminal-change")));
    }
    if screen.storage.can_start_afresh() {
        main.push(key(keys::control("N"), text!("start-afresh"), START_AFRESH));
    }
    let last = match selected {
        Control::Text { .. } => vec![key(keys::control("C"), text!("terminal-quit"), INTERRUPT)],
        _ => keys::always(language),
    };
    Footer::new(main, last, width)
}

fn draw_logo(frame: &mut Frame, area: Rect) {
    let logo = Text::from(vec![
        "●   ● ● ●   ●".fg(RED).into(),
        "┃ ╲ ┃ ┃ ┃╲ ╱┃".fg(WOOD).into(),
        "┃  ╲┃ ┃ ┃   ┃".fg(WOOD).into(),
    ]);
    frame.render_widget(logo.centered(), area.centered_vertically(Length(3)));
}

fn draw_list(frame: &mut Frame, area: Rect, menu: &Menu, screen: &Screen, drawn: &mut Drawn) {
    let selected = screen.menu_cursor.index(menu);
    let seed =
        Line::raw(format!(" {} ", menu.language.say(&text!("terminal-seed", seed = screen.seed))))
            .right_aligned();
    let mut block = panel(&menu.title).title(seed);
    let inner = block.inner(area);
    let shown = drawn.menu_lines.showing(Some(selected), inner.height.into(), menu.lines.len());
    if shown.end < menu.lines.len() {
        let more = menu.language.say(&text!("terminal-more", arrows = "↓"));
        block = block.title_bottom(Line::raw(format!(" {more} ")).right_aligned());
    }
    frame.render_widget(block, area);
    for (index, place) in shown.zip(inner.rows()) {
        let line = &menu.lines[index];
        frame.render_widget(text_of(line, index == selected), place);
        let key = match line.control {
            Control::Button { .. } | Control::Card { .. } => KeyCode::Enter,
            Control::Text { .. } => KeyCode::Right,
            Control::Options { .. } => {
                let back_arrow = Rect { x: place.x + LABEL_WIDTH as u16 + 1, width: 3, ..place };
                drawn.targets.push((back_arrow, Click::Line(index, KeyCode::Left)));
                KeyCode::Right
            }
        };
        drawn.targets.push((place, Click::Line(index, key)));
    }
}

fn text_of(
    MenuLine { label, control, status, face: character, .. }: &MenuLine,
    is_selected: bool,
) -> Line<'static> {
    let value = match control {
        Control::Button { .. } => format!("  {}", escaped(status)),
        Control::Card { has_star: true, .. } => "  ★".into(),
        Control::Card { .. } => String::new(),
        Control::Text { text, .. } => {
            let text = nim_text::escape(text);
            let hidden = text.chars().count().saturating_sub(VALUE_CHARS);
            let end: String = text.chars().skip(hidden).collect();
            let start = if hidden > 0 { '…' } else { ' ' };
            format!("{start} {end}{}", if is_selected { "_" } else { "" })
        }
        Control::Options { options, chosen, .. } => format!("‹ {} ›", options[*chosen]),
    };
    let (marker, style) =
        if is_selected { ('▸', Style::new().bold().fg(BLUE)) } else { (' ', Style::new()) };
    let face = character.map_or("", face);
    Line::styled(format!("{marker} {:LABEL_WIDTH$}{value} {face}", escaped(label)), style)
}
