//! The rows of pieces, as large as there is room for, with the coach's marks beneath them.

use nim_core::Move;
use nim_play::scene::{Bundle, Row, Scene};
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

use super::pieces::{self, Look, Size};
use super::{BLUE, GREEN, GREY, RED, panel, rounded, window};
use crate::screen::input::{Click, Targets};
use nim_text::digits;

/// A lone pile is laid out in lines of this many, which makes it easy to count.
const PILE_LINE: u64 = 10;

/// How the pieces are arranged.
struct Grid {
    size: Size,
    /// The lines beneath a piece: one for the coach's marks, and one that is blank if there is room.
    marks: u16,
    gap: u16,
    /// The places on a line, and the lines of a row.
    places: u64,
    lines: u64,
    /// Whether there is a place for each piece of the starting board.
    has_traces: bool,
}

impl Grid {
    fn new(scene: &Scene, width: u16, height: u16) -> Self {
        let rows = scene.rows.len() as u64;
        let marks = u16::from(has_marks(scene));
        let start = longest_at_start(scene);
        let room = u64::from(width / 2).max(1);
        let now = scene.rows.iter().map(|row| row.pieces).max().unwrap_or(0);
        let wraps = |&places: &u64| {
            let lines = start.div_ceil(places);
            rows == 1 && places <= room && lines <= u64::from(height / (1 + marks))
        };
        let (places, lines) = match [PILE_LINE, 2 * PILE_LINE].into_iter().find(wraps) {
            Some(places) => (start.clamp(1, places), start.div_ceil(places).max(1)),
            None => (if start <= room { start } else { now.min(room) }.max(1), 1),
        };
        // Rows need a line between them, unless the pieces are a line high. A pile's lines do not.
        let least_gap = |size: Size| u16::from(rows > 1 && marks == 0 && size.height > 1);
        let fits = |size: Size, gap: u16| {
            let all_lines = rows * lines * u64::from(size.height + marks + gap) - u64::from(gap);
            places * u64::from(size.pitch) <= width.into() && all_lines <= height.into()
        };
        let size = pieces::sizes(scene.piece).into_iter().find(|&size| fits(size, least_gap(size)));
        let size = size.unwrap_or(Size { pitch: 2, height: 1 });
        let gap = u16::from((rows > 1 || size.height > 1) && fits(size, 1));
        Self { size, marks, gap, places, lines, has_traces: start <= places * lines }
    }

    /// The lines from one line of pieces to the next.
    fn step(&self) -> u16 {
        self.size.height + self.marks + self.gap
    }
}

fn has_marks(scene: &Scene) -> bool {
    !scene.sizes_to_leave.is_empty() || scene.rows.iter().any(|row| !row.bundles.is_empty())
}

fn longest_at_start(scene: &Scene) -> u64 {
    scene.rows.iter().map(|row| row.gone + row.pieces).max().unwrap_or(0)
}

/// The columns and lines in which the whole board can be drawn at its smallest, without a frame.
pub fn least_size(scene: &Scene) -> (u64, u64) {
    let longest = longest_at_start(scene);
    let per_line = 1 + u64::from(has_marks(scene));
    match scene.rows.len() as u64 {
        1 => (3 * longest.min(PILE_LINE), longest.div_ceil(PILE_LINE).min(4) * per_line + 2),
        rows => (longest.saturating_mul(2).saturating_add(14), rows * per_line),
    }
}

pub fn draw(frame: &mut Frame, area: Rect, scene: &Scene, targets: &mut Targets) {
    let rows = &scene.rows;
    let (least_width, least_height) = least_size(scene);
    let is_tight = (least_height..least_height + 2).contains(&area.height.into())
        || (least_width..least_width.saturating_add(4)).contains(&area.width.into());
    let mut block = match &rows[..] {
        [pile] => {
            panel(&format!("one pile of {}", nim_text::count(pile.pieces, scene.piece.noun())))
        }
        _ if is_tight => Block::new(),
        _ => panel(""),
    };
    let inner = block.inner(area);
    if scene.is_over && rows.iter().all(|row| row.pieces == 0) {
        return draw_result(frame, area, scene);
    }

    let label_width = digits(rows.len() as u64) as u16 + 8;
    let largest = longest_at_start(scene);
    let is_cramped = digits(largest) as u16 + 3 + label_width > inner.width;
    let count = |sticks: u64| {
        format!("({})", if is_cramped { rounded(sticks) } else { sticks.to_string() })
    };
    let (label_width, count_width) =
        if rows.len() == 1 { (0, 0) } else { (label_width, count(largest).len() as u16 + 1) };
    let grid =
        Grid::new(scene, inner.width.saturating_sub(label_width + count_width), inner.height);
    let row_height = grid.step() * grid.lines as u16;
    let pieces_width = grid.size.pitch * grid.places as u16;
    let shown = window(scene.focus, ((inner.height + grid.gap) / row_height).into(), rows.len());
    if shown.len() < rows.len() {
        let place = format!(" rows {}-{} of {} ", shown.start + 1, shown.end, rows.len());
        block = block.title_bottom(Line::raw(place).right_aligned());
    }
    frame.render_widget(block, area);

    let height = (row_height * shown.len() as u16).saturating_sub(grid.gap);
    let table = inner.centered(Length(label_width + pieces_width + count_width), Length(height));
    for (index, y) in shown.zip((table.y..).step_by(row_height.into())) {
        let is_focus = scene.focus == Some(index + 1);
        let style = if is_focus { Style::new().bold().fg(BLUE) } else { Style::new().fg(GREY) };
        let line = |x, width| Rect::new(x, y + grid.size.height / 2, width, 1).intersection(inner);
        let label = format!("{} Row {}", if is_focus { '▸' } else { ' ' }, index + 1);
        frame.render_widget(Span::styled(label, style), line(table.x, label_width));
        let count = Line::styled(count(rows[index].pieces), style).right_aligned();
        frame.render_widget(count, line(table.x + label_width + pieces_width, count_width));
        let pieces =
            Rect::new(table.x + label_width, y, pieces_width, row_height).intersection(inner);
        draw_row(frame, pieces, &grid, scene, index, targets);
    }
}

/// Pieces go from the left, so that Right takes more and the rest stay in their places.
fn draw_row(
    frame: &mut Frame,
    area: Rect,
    grid: &Grid,
    scene: &Scene,
    index: usize,
    targets: &mut Targets,
) {
    let row = index + 1;
    let &Row { gone, pieces, ref bundles, is_covered } = &scene.rows[index];
    let gone = if grid.has_traces { gone } else { 0 };
    let Size { pitch, height } = grid.size;
    let marked = scene.marked.filter(|next| next.row() == row).map_or(0, Move::take);
    let shown = (gone + pieces).min(grid.places * grid.lines);
    let indent =
        if grid.has_traces { grid.places.saturating_sub(shown) as u16 * pitch / 2 } else { 0 };
    let cell = |place: u64| {
        let column = (place % grid.places) as u16;
        let line = (place / grid.places) as u16;
        Rect::new(area.x + indent + column * pitch, area.y + line * grid.step(), pitch, height)
    };
    let beneath = |place: u64, count: u64| {
        Rect::new(cell(place).x, cell(place).bottom(), count as u16 * pitch, 1).intersection(area)
    };

    for place in 0..shown {
        let look = match place.checked_sub(gone) {
            None => Look::Gone,
            Some(rank) if rank < marked => Look::Marked,
            Some(_) if is_covered => Look::Covered,
            Some(_) => Look::Present,
        };
        let cell = cell(place).intersection(area);
        let is_cut = place + 1 == shown && shown < gone + pieces;
        for (level, line) in (0..).zip(cell.rows()) {
            let text = if is_cut {
                "…".into()
            } else {
                pieces::line(scene.piece, look, grid.size, level)
            };
            frame.render_widget(Line::from(text).centered(), line);
        }
        if scene.is_choosing && look != Look::Gone {
            targets.push((cell, Click::Piece { row, pieces: place + 1 - gone }));
        }
        let size_from_here = gone + pieces - place;
        if look != Look::Gone && scene.sizes_to_leave.contains(&size_from_here) {
            let mark = format!("└{size_from_here}").bold().fg(GREEN);
            frame.render_widget(mark, beneath(place, 2));
        }
    }
    let mut place = gone.saturating_add(marked);
    for &bundle in bundles {
        let under = beneath(place, bundle.size);
        frame.render_widget(band(bundle, under.width.into()), under);
        place += bundle.size;
    }
}

/// The line beneath a bundle. A lone one differs in its shape and sign as well as in its colour.
fn band(bundle: Bundle, width: usize) -> Span<'static> {
    let size = bundle.size;
    let (label, [left, middle, right], style) = match bundle.has_partner {
        None => (size.to_string(), ["╰", "─", "╯"], Style::new()),
        Some(true) => (format!("{size}✓"), ["╰", "─", "╯"], Style::new().fg(GREEN)),
        Some(false) => (format!("{size}?"), ["╚", "═", "╝"], Style::new().bold().fg(RED)),
    };
    let text = match width.checked_sub(label.chars().count() + 2) {
        Some(spare) => {
            format!(
                "{left}{}{label}{}{right}",
                middle.repeat(spare / 2),
                middle.repeat(spare - spare / 2)
            )
        }
        None => format!("{label:>width$}"),
    };
    Span::styled(text, style)
}

/// The result, in place of an empty board. Pieces that are left over stay in view instead.
fn draw_result(frame: &mut Frame, area: Rect, scene: &Scene) {
    let text = Line::raw(&scene.headline).bold();
    let banner = area.centered(Length(text.width() as u16 + 10), Length(3));
    frame.render_widget(Paragraph::new(text).centered().block(panel("")), banner);
}
