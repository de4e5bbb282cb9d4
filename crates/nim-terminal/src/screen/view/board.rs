//! A board of either kind, in a frame if there is room for one.

use nim_play::board::BoardView;
use nim_play::scene::Scene;
use nim_play::text;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};

use super::drawn::Drawn;
use super::grid::GridPicture;
use super::rows::RowsPicture;
use super::style::{escaped, panel};

/// The columns and lines in which the whole board can be drawn at its smallest, without a frame.
pub fn least_size(scene: &Scene) -> (u64, u64) {
    match &scene.board {
        BoardView::Rows { piece, rows } => RowsPicture::in_scene(*piece, rows, scene).least_size(),
        BoardView::Grid(grid) => GridPicture::in_scene(grid, scene).least_size(),
    }
}

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene, drawn: &mut Drawn) {
    let (least_width, least_height) = least_size(scene);
    let is_tight = (least_height..least_height + 2).contains(&area.height.into())
        || (least_width..least_width.saturating_add(4)).contains(&area.width.into());
    let block = match &scene.board {
        BoardView::Rows { rows, .. } if scene.is_over && rows.iter().all(|row| row.pieces == 0) => {
            return draw_result(frame, area, scene);
        }
        BoardView::Rows { piece, rows } if rows.len() == 1 => {
            panel(&scene.say(&text!("terminal-pile", count = rows[0].pieces, piece = *piece)))
        }
        _ if is_tight => Block::new(),
        _ => panel(""),
    };
    let inner = block.inner(area);
    let part_shown = match &scene.board {
        BoardView::Rows { piece, rows } => {
            RowsPicture::in_scene(*piece, rows, scene).draw(frame, inner, drawn)
        }
        BoardView::Grid(grid) => GridPicture::in_scene(grid, scene).draw(frame, inner, drawn),
    };
    let caption =
        part_shown.map(|part| Line::raw(format!(" {} ", scene.say(&part))).right_aligned());
    frame.render_widget(caption.into_iter().fold(block, Block::title_bottom), area);
}

/// Draws `board` with no numbers and nothing to click, as a card of the menu shows it.
pub fn draw_picture(frame: &mut Frame, area: Rect, board: &BoardView) {
    let unused = &mut Drawn::default();
    match board {
        BoardView::Rows { piece, rows } => {
            RowsPicture::bare(*piece, rows).draw(frame, area, unused)
        }
        BoardView::Grid(grid) => GridPicture::bare(grid).draw(frame, area, unused),
    };
}

/// The result, in place of an empty board. Pieces that are left over stay in view instead.
fn draw_result(frame: &mut Frame, area: Rect, scene: &Scene) {
    let text = Line::raw(escaped(&scene.headline)).bold();
    let banner = area.centered(Length(text.width() as u16 + 10), Length(3));
    frame.render_widget(Paragraph::new(text).centered().block(panel("")), banner);
}
