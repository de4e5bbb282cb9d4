//! The binary table and the moves so far, beside the board.

use nim_play::explain::Columns;
use nim_play::scene::{PastMove, Scene};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Padding, Paragraph};

use super::{BLUE, GREY, panel, rounded, window, wrapped};
use crate::output::columns;

pub const WIDTH: u16 = 27;
/// The table's heading, its rule, its sum and its marks.
const TABLE_EXTRAS: u16 = 4;

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene) {
    let mut moves_area = area;
    if let Some(columns) = &scene.columns {
        let lines = columns.values.len() as u16 + TABLE_EXTRAS;
        let block = if area.height >= lines + 2 {
            panel("In binary")
        } else {
            Block::new().padding(Padding::horizontal(2))
        };
        let text = binary_table(columns, scene.focus, block.inner(area));
        let [table_area, rest] = area.layout(&Layout::vertical([Length(lines + 2), Fill(1)]));
        frame.render_widget(Paragraph::new(text).block(block), table_area);
        moves_area = rest;
    }
    if let Some(moves) = scene.history.as_ref().filter(|_| moves_area.height > 2) {
        let text = history(moves, scene.rows.len(), panel("").inner(moves_area));
        frame.render_widget(Paragraph::new(text).block(panel("Moves")), moves_area);
    }
}

/// Rows that do not fit share one line.
fn binary_table(columns: &Columns, row_in_view: Option<usize>, room: Rect) -> Text<'static> {
    let rows = columns.values.len();
    let spare = room.height.saturating_sub(TABLE_EXTRAS).into();
    let shown = window(row_in_view, if rows <= spare { rows } else { spare.max(2) - 1 }, rows);
    let table = columns::table(columns, shown, room.width.into());
    if table.lines.iter().any(|line| line.len() > room.width.into()) {
        return wrapped("The columns are too wide for this panel.", room.width).fg(GREY);
    }
    let marks = table.odd_marks.unwrap_or_default().bold().fg(BLUE);
    table.lines.into_iter().map(Line::raw).chain([marks.into()]).collect()
}

/// The latest moves that fit.
fn history(moves: &[PastMove], rows: usize, room: Rect) -> Text<'static> {
    let line = |PastMove { number, name, played }: &PastMove| {
        let number = format!("{number:>2} ");
        let taken = match rows {
            1 => format!(" takes {}", rounded(played.take())),
            _ => format!(" row {}: -{}", played.row(), rounded(played.take())),
        };
        let width = usize::from(room.width).saturating_sub(number.len() + taken.len()).min(9);
        let name = console::pad_str(name, width, console::Alignment::Left, Some("…"));
        Line::from(vec![number.fg(GREY), name.into_owned().into(), taken.into()])
    };
    moves[moves.len().saturating_sub(room.height.into())..].iter().map(line).collect()
}
