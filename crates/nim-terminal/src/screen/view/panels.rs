//! The binary table and the moves so far, beside the board.

use nim_play::scene::{BinaryTable, PastMove, Scene};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::drawn::Scroll;
use super::style::{BLUE, GREY, panel, wrapped};
use crate::output::columns;

pub const WIDTH: u16 = 27;
/// The table's heading, its rule, its sum and its marks.
const TABLE_EXTRAS: u16 = 4;

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene) {
    let mut moves_area = area;
    if let Some(columns) = &scene.binary_table {
        let lines = columns.values.len() as u16 + TABLE_EXTRAS;
        let block = if area.height >= lines + 2 {
            panel("In binary")
        } else {
            Block::new().padding(Padding::horizontal(2))
        };
        let text = binary_table(columns, scene.focus.map(|spot| spot.row), block.inner(area));
        let [table_area, rest] = area.layout(&Layout::vertical([Length(lines + 2), Fill(1)]));
        frame.render_widget(Paragraph::new(text).block(block), table_area);
        moves_area = rest;
    }
    if let Some(moves) = scene.history.as_ref().filter(|_| moves_area.height > 2) {
        let text = history(moves, panel("").inner(moves_area));
        frame.render_widget(Paragraph::new(text).block(panel("Moves")), moves_area);
    }
}

/// The table of values in binary. The rows that do not fit share one line.
fn binary_table(columns: &BinaryTable, row_in_view: Option<usize>, room: Rect) -> Text<'static> {
    let rows = columns.values.len();
    let spare = room.height.saturating_sub(TABLE_EXTRAS).into();
    let lines = if rows <= spare { rows } else { spare.max(2) - 1 };
    let shown =
        Scroll::default().showing(row_in_view.map(|row| row.saturating_sub(1)), lines, rows);
    let table = columns::table(columns, shown, room.width.into());
    if table.lines.iter().any(|line| line.len() > room.width.into()) {
        return wrapped("The columns are too wide for this panel.", room.width).fg(GREY);
    }
    let marks = table.odd_marks.unwrap_or_default().bold().fg(BLUE);
    table.lines.into_iter().map(Line::raw).chain([marks.into()]).collect()
}

/// The latest moves that fit. A move whose words are long takes several lines.
fn history(moves: &[PastMove], room: Rect) -> Text<'static> {
    let mut lines = Vec::new();
    for PastMove { number, name, played } in moves.iter().rev() {
        let label = format!("{number:>2} ");
        let words =
            wrapped(&format!("{name}: {played}"), room.width.saturating_sub(label.len() as u16));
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
