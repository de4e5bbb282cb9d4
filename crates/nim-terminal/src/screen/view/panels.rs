//! The binary table and the moves so far, beside the board.

use nim_play::scene::{BinaryTable, PastMove, Scene};
use nim_play::text;
use nim_text::digits;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::drawn::Scroll;
use super::style::{BLUE, GREY, panel, wrapped};

/// The least width of a window that has room for the list of moves, one to a line.
pub const ROOMY_WINDOW: u16 = 76;
/// The table's heading, its rule and its sum.
const TABLE_EXTRAS: u16 = 3;

/// The columns that the panels take in a `window` of so many, beside a `board` that needs so many.
pub fn width(window: u16, board: u64) -> u16 {
    let spare = u64::from(window).saturating_sub(board);
    if window < ROOMY_WINDOW { spare.clamp(23, 27) as u16 } else { 31 }
}

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene) {
    let mut moves_area = area;
    if let Some(columns) = &scene.binary_table {
        let lines = columns.values.len() as u16 + TABLE_EXTRAS;
        let block = if area.height >= lines + 2 {
            panel(&scene.say(&text!("binary-title")))
        } else {
            Block::new().padding(Padding::horizontal(2))
        };
        let text = binary_table(columns, scene, block.inner(area));
        let [table_area, rest] = area.layout(&Layout::vertical([Length(lines + 2), Fill(1)]));
        frame.render_widget(Paragraph::new(text).block(block), table_area);
        moves_area = rest;
    }
    if let Some(moves) = scene.history.as_ref().filter(|_| moves_area.height > 2) {
        let text = history(moves, panel("").inner(moves_area));
        frame.render_widget(
            Paragraph::new(text).block(panel(&scene.say(&text!("terminal-moves")))),
            moves_area,
        );
    }
}

/// The table of values in binary, with as many rows as fit.
fn binary_table(table: &BinaryTable, scene: &Scene, room: Rect) -> Text<'static> {
    let [heading, total] =
        [text!("binary-row"), text!("binary-spares")].map(|label| scene.say(&label));
    let margin = heading.chars().count().max(total.chars().count());
    // Past a few places there is room only for the digits, and not for what each stands for.
    let cell = if table.places <= 5 { digits(1 << (table.places - 1)) + 1 } else { 1 };
    if margin + 1 + cell * table.places as usize > room.width.into() {
        return wrapped(&scene.say(&text!("terminal-too-wide")), room.width).fg(GREY);
    }
    let line = |label: &str, number: &dyn Fn(u32) -> u64| {
        let cells: String =
            (0..table.places).rev().map(|place| format!("{:>cell$}", number(place))).collect();
        Line::raw(format!("{label:>margin$} {cells}"))
    };
    let bits = |label: &str, value: u64| line(label, &|place| value >> place & 1);
    let in_view = scene.focus.map(|spot| spot.row.saturating_sub(1));
    let shown = Scroll::default().showing(
        in_view,
        room.height.saturating_sub(TABLE_EXTRAS).into(),
        table.values.len(),
    );
    let mut lines =
        vec![if cell > 1 { line(&heading, &|place| 1 << place) } else { heading.into() }];
    lines.extend(shown.map(|index| bits(&(index + 1).to_string(), table.values[index])));
    let sum = bits(&total, table.nim_sum).bold().fg(BLUE);
    lines.extend(["─".repeat(sum.width()).into(), sum]);
    lines.into()
}

/// The latest moves that fit. A move whose words are long takes several lines.
fn history(moves: &[PastMove], room: Rect) -> Text<'static> {
    let mut lines = Vec::new();
    for PastMove { number, played } in moves.iter().rev() {
        let label = format!("{number:>2} ");
        let words = wrapped(played, room.width.saturating_sub(label.len() as u16));
        if !lines.is_empty() && lines.len() + words.height() > room.height.into() {
            break;
        }
        let labelled = words.into_iter().enumerate().map(|(index, line)| {
            let start = if index == 0 { label.clone() } else { " ".repeat(label.len()) };
            Line::from_iter([start.fg(GREY)].into_iter().chain(line))
        });
        lines.splice(..0, labelled);
    }
    lines.into()
}
