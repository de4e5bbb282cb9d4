//! The menu and the form of settings: a list that scrolls, with the selected card's picture beside it.

use nim_play::keys::printed_name;
use nim_play::menu::{Control, Group, Menu, MenuLine};
use nim_play::text;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Text;

use super::board;
use super::drawn::Drawn;
use super::keys::{self, Footer, Key};
use super::menu_list::List;
use super::style::{GREY, RED, WOOD, inset, wrapped};
use crate::screen::input::{INTERRUPT, START_AFRESH};
use crate::screen::state::Screen;

/// The least and the most columns for a card's picture beside the list.
const PICTURE_WIDTHS: (u16, u16) = (26, 44);
const LOGO_WIDTH: u16 = 13;
/// The lines beneath the list, for the selected line's help or for a refusal.
const WORD_LINES: u16 = 3;

pub fn draw(frame: &mut Frame, area: Rect, menu: &Menu, screen: &Screen, drawn: &mut Drawn) {
    let selected = screen.menu_cursor.index(menu);
    let (list, line) = (List::new(menu, selected), &menu.lines[selected]);
    let words = words(menu, line, inset(area).width);
    let footer = footer(menu, &line.control, screen, inset(area).width);
    let word_lines = (words.height() as u16).clamp(WORD_LINES, 2 * WORD_LINES);
    let room = area.height - word_lines - footer.height();
    let list_lines = room.min(list.layout(room - 2).len() as u16 + 2);
    let [_, middle, words_area, _, footer_area] = area.layout(&Layout::vertical([
        Fill(1),
        Length(list_lines),
        Length(word_lines),
        Fill(1),
        Length(footer.height()),
    ]));
    frame.render_widget(words.centered(), inset(words_area));
    footer.draw(frame, inset(footer_area), drawn);

    let side_width = if menu.back.is_some() { 0 } else { PICTURE_WIDTHS.1 };
    let middle = middle.centered_horizontally(Length(list.width() + side_width));
    let card = if let Control::Card { picture, .. } = &line.control { Some(picture) } else { None };
    // In a narrow window the picture takes its room from the list, whose cards have short lines.
    let list_width = list.width().min(middle.width - card.map_or(0, |_| PICTURE_WIDTHS.0));
    let [list_area, side] = middle.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
    list.draw(frame, list_area, screen.seed, drawn);
    match card {
        Some(picture) => board::draw_picture(frame, side.inner(Margin::new(1, 1)), picture),
        None if side.width >= LOGO_WIDTH => draw_logo(frame, side),
        None => {}
    }
}

/// The refusal, or else what the `selected` line is for and what the menu comes to.
fn words(menu: &Menu, selected: &MenuLine, width: u16) -> Text<'static> {
    if let Some(refusal) = &menu.refusal {
        return wrapped(&refusal.text, width).bold().fg(RED);
    }
    // A game's line may have had no room for its board.
    let status = Some(&selected.status).filter(|_| selected.group == Group::Older);
    let notes = status.into_iter().chain(&menu.summary).flat_map(|note| wrapped(note, width));
    wrapped(&selected.help, width) + notes.map(|line| line.fg(GREY)).collect::<Text>()
}

fn footer(menu: &Menu, selected: &Control, screen: &Screen, width: u16) -> Footer {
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
    main.extend(menu.back.as_ref().map(|back| {
        key(printed_name("Escape"), text!("verbatim", text = back.label.as_str()), KeyCode::Esc)
    }));
    let last = match selected {
        Control::Text { .. } => vec![key(keys::control("C"), text!("terminal-quit"), INTERRUPT)],
        _ => keys::always(language),
    };
    Footer::new(main, last, width, 3)
}

fn draw_logo(frame: &mut Frame, area: Rect) {
    let logo = Text::from(vec![
        "●   ● ● ●   ●".fg(RED).into(),
        "┃ ╲ ┃ ┃ ┃╲ ╱┃".fg(WOOD).into(),
        "┃  ╲┃ ┃ ┃   ┃".fg(WOOD).into(),
    ]);
    frame.render_widget(logo.centered(), area.centered_vertically(Length(3)));
}
