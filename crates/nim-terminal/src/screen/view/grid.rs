//! A grid of cells: a chessboard, a bar of chocolate or a map, as large as there is room for.

use nim_play::board::{Cell, Figure, Grid, GridStyle};
use nim_play::scene::Scene;
use nim_play::{Spot, Text, text};
use nim_text::digits;
use ratatui::Frame;
use ratatui::layout::{Constraint::Length, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::drawn::{Drawn, arrows};
use super::style::{BLUE, CHOCOLATE, GREEN, GREY, RED, WOOD};
use crate::screen::input::{Click, STRIP_LINE};

/// The sizes of a cell, the largest first. The smallest has room for a figure between brackets.
const CELL_SIZES: [Size; 5] =
    [Size::new(9, 4), Size::new(7, 3), Size::new(5, 2), Size::new(4, 1), SMALLEST_CELL];
const SMALLEST_CELL: Size = Size::new(3, 1);

/// A grid, and all that is drawn on it.
pub struct GridPicture<'a> {
    grid: &'a Grid,
    focus: Option<Spot>,
    is_clickable: bool,
    has_numbers: bool,
}

impl<'a> GridPicture<'a> {
    pub fn bare(grid: &'a Grid) -> Self {
        Self { grid, focus: None, is_clickable: false, has_numbers: false }
    }

    pub fn in_scene(grid: &'a Grid, scene: &Scene) -> Self {
        Self { grid, focus: scene.focus, is_clickable: scene.choosing.is_some(), has_numbers: true }
    }

    /// The columns and lines in which the whole grid can be drawn at its smallest.
    pub fn least_size(&self) -> (u64, u64) {
        let Size { width, height } =
            self.size_with(self.cell_sizes().last().unwrap_or(SMALLEST_CELL));
        (width.into(), height.into())
    }

    /// Draws the cells that fit. If some are left out, the result says where they lie.
    pub fn draw(&self, frame: &mut Frame, area: Rect, drawn: &mut Drawn) -> Option<Text> {
        let fits = |&cell: &Size| {
            let whole = self.size_with(cell);
            whole.width <= area.width && whole.height <= area.height
        };
        let cell =
            self.cell_sizes().find(fits).or(self.cell_sizes().last()).unwrap_or(SMALLEST_CELL);
        let (line_count, column_count) = self.shape();
        let focus = self.focus.map(|spot| self.line_and_column(spot));
        let line_room = area.height.saturating_sub(self.number_lines_at_foot()) / cell.height;
        let column_room = area.width.saturating_sub(self.margin()) / cell.width;
        let lines = drawn.rows.showing(focus.map(|(line, _)| line), line_room.into(), line_count);
        let columns = drawn.columns.showing(
            focus.map(|(_, column)| column),
            column_room.into(),
            column_count,
        );

        let width = self.margin() + columns.len() as u16 * cell.width;
        let height = lines.len() as u16 * cell.height + self.number_lines_at_foot();
        let table = area.centered(Length(width), Length(height));
        for (line, y) in lines.clone().zip((table.y..).step_by(cell.height.into())) {
            if let Some(number) = self.grid.row_numbers.get(line).filter(|_| self.has_numbers) {
                let place = Rect::new(table.x, y + (cell.height - 1) / 2, self.margin() - 1, 1);
                frame.render_widget(
                    Line::from(number.to_string().fg(GREY)).right_aligned(),
                    place.intersection(area),
                );
            }
            let is_numbered = self.number_lines_at_foot() > 0 && line + 1 == lines.end;
            for (column, x) in
                columns.clone().zip((table.x + self.margin()..).step_by(cell.width.into()))
            {
                let spot = self.spot_at(line, column);
                let Some(number) = self.grid.column_numbers.get(spot.place as usize - 1) else {
                    break;
                };
                let place = Rect::new(x, y, cell.width, cell.height).intersection(area);
                self.draw_cell(frame, place, spot, drawn);
                if is_numbered {
                    let beneath = Rect::new(x, y + cell.height, cell.width, 1).intersection(area);
                    frame
                        .render_widget(Line::from(number.to_string().fg(GREY)).centered(), beneath);
                }
            }
        }
        let arrows =
            [arrows(lines, line_count, ["↑", "↓"]), arrows(columns, column_count, ["←", "→"])]
                .concat();
        (!arrows.is_empty()).then(|| text!("terminal-more", arrows))
    }

    fn draw_cell(&self, frame: &mut Frame, area: Rect, spot: Spot, drawn: &mut Drawn) {
        let cell = &self.grid.cells[spot.row - 1][spot.place as usize - 1];
        if self.is_clickable {
            drawn.targets.push((area, Click::Board(spot)));
        }
        let is_dark = (self.grid.cells.len() - spot.row + spot.place as usize) % 2 == 1;
        let face = match self.grid.style {
            // The squares of a bar have a groove between them.
            GridStyle::Bar => Rect { width: area.width.saturating_sub(1), ..area },
            GridStyle::Chessboard | GridStyle::Map => area,
        };
        for (level, line) in (1..).zip(face.rows()) {
            let fill = fill(self.grid.style, cell, is_dark, level == face.height);
            frame.render_widget(
                Span::styled(fill.content.repeat(face.width.into()), fill.style),
                line,
            );
        }
        let middle =
            area.rows().nth(usize::from(area.height.saturating_sub(1) / 2)).unwrap_or_default();
        let has_label = !cell.label.is_empty() && area.width >= self.labelled_width();
        let sign = if has_label { Some(label(cell)) } else { sign(self.grid.style, cell) };
        let text = if self.focus == Some(spot) {
            Line::from(vec!["[".bold().fg(BLUE), sign.unwrap_or(" ".into()), "]".bold().fg(BLUE)])
        } else {
            Line::from_iter(sign)
        };
        let x = middle.x + face.width.saturating_sub(text.width() as u16) / 2;
        frame.render_widget(text, Rect { x, ..middle }.intersection(middle));
    }

    /// Whether the grid is one line with no number, which is wrapped.
    fn is_strip(&self) -> bool {
        self.grid.row_numbers.is_empty()
    }

    /// How many lines and columns of cells are drawn.
    fn shape(&self) -> (usize, usize) {
        let columns = self.grid.column_numbers.len();
        if self.is_strip() {
            (columns.div_ceil(STRIP_LINE), columns.min(STRIP_LINE))
        } else {
            (self.grid.cells.len(), columns)
        }
    }

    fn line_and_column(&self, Spot { row, place }: Spot) -> (usize, usize) {
        let index = place.saturating_sub(1) as usize;
        if self.is_strip() {
            (index / STRIP_LINE, index % STRIP_LINE)
        } else {
            (row.saturating_sub(1), index)
        }
    }

    fn spot_at(&self, line: usize, column: usize) -> Spot {
        match self.is_strip() {
            true => Spot { row: 1, place: (line * STRIP_LINE + column + 1) as u64 },
            false => Spot { row: line + 1, place: column as u64 + 1 },
        }
    }

    /// The sizes of cell that have room for the columns' numbers, the best first. A map's boxes are
    /// best with their labels, and a strip has no other numbers.
    fn cell_sizes(&self) -> impl Iterator<Item = Size> {
        let least = self.labelled_width();
        let labelled =
            [(3, 3), (1, 2), (0, 2), (0, 1)].map(|(more, height)| Size::new(least + more, height));
        let widest = digits(self.grid.column_numbers.iter().copied().max().unwrap_or(0));
        let plain = CELL_SIZES.into_iter().filter(move |cell| usize::from(cell.width) > widest);
        let (has_labels, is_strip) = (least > SMALLEST_CELL.width, self.is_strip());
        labelled
            .into_iter()
            .filter(move |_| has_labels)
            .chain(plain.filter(move |_| !(has_labels && is_strip)))
    }

    /// The columns for the longest label and a mark, between brackets.
    fn labelled_width(&self) -> u16 {
        let last_boxes = self.grid.cells.iter().filter_map(|line| line.last());
        last_boxes.map(|cell| cell.label.len() as u16).max().unwrap_or(0) + SMALLEST_CELL.width
    }

    /// The columns that the lines' numbers take.
    fn margin(&self) -> u16 {
        let largest = self.grid.row_numbers.iter().max().filter(|_| self.has_numbers);
        largest.map_or(0, |&number| digits(number) as u16 + 1)
    }

    fn number_lines_at_foot(&self) -> u16 {
        (self.has_numbers && !self.is_strip()).into()
    }

    fn size_with(&self, cell: Size) -> Size {
        let (lines, columns) = self.shape();

        Size::new(
            self.margin() + columns as u16 * cell.width,
            lines as u16 * cell.height + self.number_lines_at_foot(),
        )
    }
}

/// The character that a line of a cell is filled with.
fn fill(style: GridStyle, cell: &Cell, is_dark: bool, is_last_line: bool) -> Span<'static> {
    match style {
        _ if cell.figure == Figure::Missing => " ".into(),
        GridStyle::Map => " ".into(),
        GridStyle::Chessboard => if is_dark { "░" } else { " " }.fg(GREY),
        GridStyle::Bar if cell.is_marked => "░".fg(BLUE),
        GridStyle::Bar if cell.figure == Figure::Poison => "▒".fg(GREEN),
        GridStyle::Bar => if is_last_line { "▀" } else { "█" }.fg(CHOCOLATE),
    }
}

/// The board that a box of a map stands for, with the pupil's mark.
fn label(cell: &Cell) -> Span<'static> {
    match cell.is_marked {
        true => format!("{}●", cell.label).bold().reversed().fg(GREEN),
        false => cell.label.clone().into(),
    }
}

/// What stands in the middle of a cell, if anything.
fn sign(style: GridStyle, cell: &Cell) -> Option<Span<'static>> {
    Some(match (cell.figure, style) {
        (Figure::Rook, _) => "♜".bold().fg(WOOD),
        (Figure::Queen, _) => "♛".bold().fg(WOOD),
        (Figure::Poison, _) => "☠".bold().fg(RED),
        (_, GridStyle::Map) if cell.is_marked => "●".bold().fg(GREEN),
        (Figure::Missing, GridStyle::Bar) if cell.is_trace => "×".fg(CHOCOLATE),
        (Figure::Missing, GridStyle::Bar) => "·".fg(GREY),
        (Figure::Missing, _) => return None,
        (Figure::Plain, GridStyle::Map) => "□".into(),
        _ if cell.is_marked => "×".bold().fg(BLUE),
        (Figure::Corner, _) => "⚑".fg(RED),
        _ if cell.is_trace => "○".fg(WOOD),
        (Figure::Plain, GridStyle::Chessboard) if cell.is_open => "•".fg(GREEN),
        (Figure::Plain, _) => return None,
    })
}
