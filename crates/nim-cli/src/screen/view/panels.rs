//! The coach and the moves so far, beside the board.

use nim_core::{Move, Outcome, Position, Reason};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;

use super::{BLUE, GREY, panel, rounded, window, wrapped};
use crate::report::{columns, explain};
use crate::screen::scene::Scene;

/// The fewest lines that the moves are left, with their border.
const MOVES_HEIGHT: u16 = 3;

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene) {
    let mut moves_area = area;
    if scene.shows_coach {
        let spared = if scene.history.is_some() { MOVES_HEIGHT } else { 0 };
        let room = panel("").inner(Rect { height: area.height.saturating_sub(spared), ..area });
        let text = coach(scene, room);
        let height = if scene.history.is_some() {
            room.height.min(text.height() as u16)
        } else {
            room.height
        };
        let [coach_area, rest] = area.layout(&Layout::vertical([Length(height + 2), Fill(1)]));
        let title = if scene.marked.is_some() { "After this move" } else { "Coach" };
        frame.render_widget(Paragraph::new(text).block(panel(title)), coach_area);
        moves_area = rest;
    }
    if let Some((moves, names)) = scene.history {
        let text = history(moves, names, scene.start.rows().len(), panel("").inner(moves_area));
        frame.render_widget(Paragraph::new(text).block(panel("Moves")), moves_area);
    }
}

/// The binary columns of the board that the marked move would leave, and what they mean.
fn coach(scene: &Scene, room: Rect) -> Text<'static> {
    /// The table's heading, its rule, its sum, its marks and its line for other rows.
    const TABLE_EXTRAS: usize = 5;
    let left = scene.marked.and_then(|next| scene.position.after(next).ok());
    let (position, rows) = (left.as_ref().unwrap_or(scene.position), scene.start.rows().len());
    let sums = [scene.position, position].map(|position| position.analyze().nim_sum());
    let mut words = match left {
        Some(_) => {
            wrapped(&format!("nim-sum {} → {}", sums[0], sums[1]), room.width)
                + wrapped(&verdict(position), room.width)
        }
        None => wrapped(&format!("nim-sum {}", sums[0]), room.width),
    };
    if rows == 1 && !scene.position.is_over() {
        words +=
            wrapped(&format!("Leave {}.", explain::sizes_to_leave(scene.position)), room.width);
    }

    let spare = usize::from(room.height).saturating_sub(words.height() + TABLE_EXTRAS);
    let shown = window(scene.focus, if rows <= spare + 1 { rows } else { spare.max(1) }, rows);
    let mut table = columns::table(position, scene.start, shown, room.width.into());
    if sums[1] == 0 {
        table.push(String::new());
    }
    if table.iter().any(|line| line.len() > room.width.into()) {
        return words + wrapped("The columns are too wide for this panel.", room.width).fg(GREY);
    }
    let styled = |line: String| {
        if line.ends_with('^') { line.bold().fg(BLUE).into() } else { Line::raw(line) }
    };
    table.into_iter().map(styled).collect::<Text>() + words
}

/// What a move that leaves this position has done.
fn verdict(left: &Position) -> String {
    let cause = match left.analyze().reason() {
        Reason::NoMove => "The last move".into(),
        Reason::EvenColumns => "All even".into(),
        Reason::OddColumns | Reason::MisereBorder => "Not all even".into(),
        Reason::MisereException { ones } => {
            format!("Misère, {} 1s", if ones % 2 == 0 { "even" } else { "odd" })
        }
    };
    format!("{cause}: {}", if left.analyze().outcome() == Outcome::Loss { "wins" } else { "loses" })
}

/// The latest moves that fit.
fn history(moves: &[Move], names: [&str; 2], rows: usize, room: Rect) -> Text<'static> {
    let first = moves.len().saturating_sub(room.height.into());
    let line = |(index, played): (usize, &Move)| {
        let number = format!("{:>2} ", index + 1);
        let taken = match rows {
            1 => format!(" takes {}", rounded(played.take())),
            _ => format!(" row {}: -{}", played.row(), rounded(played.take())),
        };
        let width = usize::from(room.width).saturating_sub(number.len() + taken.len()).min(9);
        let name = console::pad_str(names[index % 2], width, console::Alignment::Left, Some("…"));
        Line::from(vec![number.fg(GREY), name.into_owned().into(), taken.into()])
    };
    moves.iter().enumerate().skip(first).map(line).collect()
}
