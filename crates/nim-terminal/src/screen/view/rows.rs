//! Rows of pieces, as large as there is room for, with the coach's marks beneath them.

use nim_play::board::{Bundle, Piece, Row};
use nim_play::scene::Scene;
use nim_play::{Language, Spot, Text, text};
use nim_text::digits;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::drawn::Drawn;
use super::pieces::{self, Look, PieceSize};
use super::style::{BLUE, GREEN, GREY, RED};
use crate::screen::input::Click;

/// A lone pile is laid out in lines of this many, which makes it easy to count.
const PILE_LINE: u64 = 10;

/// Rows of pieces, and all that is drawn among them.
pub struct RowsPicture<'a> {
    piece: Piece,
    rows: &'a [Row],
    focus: Option<Spot>,
    sizes_to_leave: &'a [u64],
    is_clickable: bool,
    /// Whether each row has its number at the left and its count at the right.
    has_labels: bool,
    language: Language,
}

/// Where the pieces go.
struct Arrangement {
    size: PieceSize,
    /// The lines beneath a piece for the coach's marks.
    mark_lines: u16,
    /// The blank lines beneath the coach's marks.
    blank_lines: u16,
    places_in_line: u64,
    lines_in_row: u64,
    /// Whether there is a place for each piece of the starting board.
    shows_all_places: bool,
}

impl Arrangement {
    /// The lines from one line of pieces to the next.
    fn step(&self) -> u16 {
        self.size.height + self.mark_lines + self.blank_lines
    }
}

impl<'a> RowsPicture<'a> {
    pub fn bare(piece: Piece, rows: &'a [Row]) -> Self {
        Self {
            piece,
            rows,
            focus: None,
            sizes_to_leave: &[],
            is_clickable: false,
            has_labels: false,
            language: Language::default(),
        }
    }

    pub fn in_scene(piece: Piece, rows: &'a [Row], scene: &'a Scene) -> Self {
        Self {
            piece,
            rows,
            focus: scene.focus,
            sizes_to_leave: &scene.sizes_to_leave,
            is_clickable: scene.choosing.is_some(),
            has_labels: rows.len() > 1,
            language: scene.language,
        }
    }

    /// The columns and lines in which all the rows can be drawn at their smallest.
    pub fn least_size(&self) -> (u64, u64) {
        let longest = self.most_places();
        let lines = 1 + u64::from(self.has_marks());
        match self.rows.len() as u64 {
            1 if self.is_pile() => {
                (3 * longest.min(PILE_LINE), longest.div_ceil(PILE_LINE).min(4) * lines + 2)
            }
            1 => (2 * longest + 4, lines + 2),
            rows => (
                longest.saturating_mul(2).saturating_add(u64::from(self.label_width()) + 5),
                rows * lines,
            ),
        }
    }

    /// Draws the rows that fit. If some are left out, the result says which are shown.
    pub fn draw(&self, frame: &mut Frame, area: Rect, drawn: &mut Drawn) -> Option<Text> {
        let rows = self.rows.len();
        let label_width = self.label_width();
        let is_cramped = digits(self.most_places()) as u16 + 3 + label_width > area.width;
        let count = |pieces: u64| match pieces {
            1_000_000.. if is_cramped => format!("({pieces:.1e})"),
            _ => format!("({pieces})"),
        };
        let count_width =
            if self.has_labels { count(self.most_places()).len() as u16 + 1 } else { 0 };
        let arrangement =
            self.arrange(area.width.saturating_sub(label_width + count_width), area.height);
        let row_height = arrangement.step() * arrangement.lines_in_row as u16;
        let pieces_width = arrangement.size.pitch * arrangement.places_in_line as u16;
        let room = (area.height + arrangement.blank_lines) / row_height;
        let focus = self.focus.map(|spot| spot.row.saturating_sub(1));
        let shown = drawn.rows.showing(focus, room.into(), rows);

        let height = (row_height * shown.len() as u16).saturating_sub(arrangement.blank_lines);
        let table = area.centered(Length(label_width + pieces_width + count_width), Length(height));
        for (index, y) in shown.clone().zip((table.y..).step_by(row_height.into())) {
            let is_focus = focus == Some(index);
            let style = if is_focus { Style::new().bold().fg(BLUE) } else { Style::new().fg(GREY) };
            let beside = |x, width| {
                Rect::new(x, y + arrangement.size.height / 2, width, 1).intersection(area)
            };
            let label = format!("{} {}", if is_focus { '▸' } else { ' ' }, self.label(index + 1));
            frame.render_widget(Span::styled(label, style), beside(table.x, label_width));
            let count = Line::styled(count(self.rows[index].pieces), style).right_aligned();
            frame.render_widget(count, beside(table.x + label_width + pieces_width, count_width));
            let pieces = Rect::new(table.x + label_width, y, pieces_width, row_height);
            self.draw_row(frame, pieces.intersection(area), &arrangement, index + 1, drawn);
        }
        (shown.len() < rows)
            .then(|| text!("terminal-rows-shown", first = shown.start + 1, last = shown.end, rows))
    }

    fn label(&self, number: usize) -> String {
        self.language.say(&text!("terminal-row", number))
    }

    /// The columns for a row's label, with its marker and a gap.
    fn label_width(&self) -> u16 {
        if self.has_labels { self.label(self.rows.len()).chars().count() as u16 + 4 } else { 0 }
    }

    /// Whether the pieces may be heaped in several lines. Pins may not, since it matters which touch.
    fn is_pile(&self) -> bool {
        self.rows.len() == 1 && self.piece != Piece::Pin
    }

    fn has_marks(&self) -> bool {
        !self.sizes_to_leave.is_empty() || self.rows.iter().any(|row| !row.bundles.is_empty())
    }

    fn most_places(&self) -> u64 {
        self.rows.iter().map(|row| row.places).max().unwrap_or(0)
    }

    fn arrange(&self, width: u16, height: u16) -> Arrangement {
        let rows = self.rows.len() as u64;
        let mark_lines = u16::from(self.has_marks());
        let most = self.most_places();
        let room = u64::from(width / 2).max(1);
        let can_heap = |&places: &u64| {
            self.is_pile()
                && places <= room
                && most.div_ceil(places) <= u64::from(height / (1 + mark_lines))
        };
        let (places_in_line, lines_in_row) =
            match [PILE_LINE, 2 * PILE_LINE].into_iter().find(can_heap) {
                Some(places) => (most.clamp(1, places), most.div_ceil(places).max(1)),
                None if most <= room => (most.max(1), 1),
                None => {
                    let longest = self.rows.iter().map(|row| row.places - leading_gap(row)).max();
                    (longest.unwrap_or(0).clamp(1, room), 1)
                }
            };
        // Rows need a line between them, unless the pieces are a line high. A pile's lines do not.
        let least_blank =
            |size: PieceSize| u16::from(rows > 1 && mark_lines == 0 && size.height > 1);
        let fits = |size: PieceSize, blank: u16| {
            let lines = rows * lines_in_row * u64::from(size.height + mark_lines + blank);
            places_in_line * u64::from(size.pitch) <= width.into()
                && lines <= (height + blank).into()
        };
        let size =
            pieces::sizes(self.piece).into_iter().find(|&size| fits(size, least_blank(size)));
        let size = size.unwrap_or(PieceSize { pitch: 2, height: 1 });
        Arrangement {
            size,
            mark_lines,
            blank_lines: u16::from((rows > 1 || size.height > 1) && fits(size, 1)),
            places_in_line,
            lines_in_row,
            shows_all_places: most <= places_in_line * lines_in_row,
        }
    }

    fn draw_row(
        &self,
        frame: &mut Frame,
        area: Rect,
        arrangement: &Arrangement,
        number: usize,
        drawn: &mut Drawn,
    ) {
        let row = &self.rows[number - 1];
        let Arrangement { size, places_in_line, lines_in_row, shows_all_places, .. } = *arrangement;
        let cursor = self.focus.filter(|spot| spot.row == number).map(|spot| spot.place);
        let room = places_in_line * lines_in_row;
        let hidden = if shows_all_places { 0 } else { places_scrolled_past(row, cursor, room) };
        let shown = room.min(row.places - hidden);
        let indent = if shows_all_places {
            places_in_line.saturating_sub(shown) as u16 * size.pitch / 2
        } else {
            0
        };
        let cell = |rank: u64| {
            let x = area.x + indent + (rank % places_in_line) as u16 * size.pitch;
            let y = area.y + (rank / places_in_line) as u16 * arrangement.step();
            Rect::new(x, y, size.pitch, size.height)
        };
        let beneath = |rank: u64, count: u64| {
            let width = count.min(room) as u16 * size.pitch;
            Rect::new(cell(rank).x, cell(rank).bottom(), width, 1).intersection(area)
        };

        for rank in 0..shown {
            let place = hidden + rank + 1;
            let look = look_at(row, place);
            let is_cut =
                rank + 1 == shown && place < row.places || rank == 0 && hidden > leading_gap(row);
            let is_cursor = cursor == Some(place) && row.marked.is_none() && self.is_clickable;
            let cell = cell(rank).intersection(area);
            for (level, line) in (0..).zip(cell.rows()) {
                let text =
                    if is_cut { "…".into() } else { pieces::line(self.piece, look, size, level) };
                frame.render_widget(
                    Line::from(if is_cursor { text.reversed() } else { text }).centered(),
                    line,
                );
            }
            if let Look::Gone | Look::JustGone = look {
                continue;
            }
            if self.is_clickable && !is_cut {
                drawn.targets.push((cell, Click::Board(Spot { row: number, place })));
            }
            let size_from_here = row.places - place + 1;
            if self.sizes_to_leave.contains(&size_from_here) {
                frame
                    .render_widget(format!("└{size_from_here}").bold().fg(GREEN), beneath(rank, 2));
            }
        }
        for bundle in &row.bundles {
            let first = bundle.span.start.max(hidden);
            if first < bundle.span.end().min(hidden + shown) {
                let under = beneath(first - hidden, bundle.span.end() - first);
                frame.render_widget(band(bundle, under.width.into()), under);
            }
        }
    }
}

/// How many empty places lie to the left of the first piece of `row`.
fn leading_gap(row: &Row) -> u64 {
    row.parts().first().map_or(row.places, |part| part.start)
}

/// How many places of a row that is longer than the `room` are left out at its left. The row moves
/// by half its width at a time, when the selection or the `cursor` would be out of view.
fn places_scrolled_past(row: &Row, cursor: Option<u64>, room: u64) -> u64 {
    let gap = leading_gap(row);
    let wanted = row.marked.map(|marked| marked.start + 1).or(cursor).unwrap_or(0).min(row.places);
    let step = (room / 2).max(1);
    // Two more places stay in view beyond the wanted one, before the mark that the row goes on.
    let beyond = wanted.saturating_sub(gap).saturating_sub(room.saturating_sub(3).max(1));
    gap.saturating_add(beyond.div_ceil(step).saturating_mul(step))
        .min(wanted.saturating_sub(1).max(gap))
}

fn look_at(row: &Row, place: u64) -> Look {
    if row.trace.is_some_and(|trace| trace.contains(place)) {
        Look::JustGone
    } else if row.gaps.iter().any(|gap| gap.contains(place)) {
        Look::Gone
    } else if row.marked.is_some_and(|marked| marked.contains(place)) {
        Look::Marked
    } else if row.is_covered {
        Look::Covered
    } else {
        Look::Present
    }
}

/// The line beneath a bundle. A lone one differs in its shape and sign as well as in its colour.
fn band(bundle: &Bundle, width: usize) -> Span<'static> {
    let value = bundle.value;
    let (label, [left, middle, right], style) = match bundle.has_partner {
        None => (value.to_string(), ["╰", "─", "╯"], Style::new()),
        Some(true) => (format!("{value}✓"), ["╰", "─", "╯"], Style::new().fg(GREEN)),
        Some(false) => (format!("{value}?"), ["╚", "═", "╝"], Style::new().bold().fg(RED)),
    };
    let text = match width.checked_sub(label.chars().count() + 2) {
        Some(spare) => {
            let before = middle.repeat(spare / 2);
            let after = middle.repeat(spare - spare / 2);
            format!("{left}{before}{label}{after}{right}")
        }
        None => format!("{label:>width$}"),
    };
    Span::styled(text, style)
}
