//! A position as a screen shows it, and the move that a selection there stands for.

use anyhow::{Context, Result, anyhow};
use nim_core::Board;
use serde::{Deserialize, Serialize};

use super::position::{Move, Position, State, only_move_that_takes};
use super::relative::RelativePosition;
use super::rules::Look;
use super::words::{self, Name, Phrase};
use crate::view::action::Spot;
use crate::view::board::{BoardView, Cell, Figure, Grid, GridStyle, Row, Span};
use crate::view::scene::Scene;

/// A chessboard has at least this many steps from one edge to the other.
const CHESSBOARD_STEPS: u64 = 7;
/// The longest row that is drawn in bundles: 8 + 4 + 2 + 1. Once no row of Nim is longer, no row's
/// trace is either, which leaves room for the bundles.
pub(crate) const LONGEST_BUNDLED_ROW: u64 = 15;

/// Pieces that lie side by side in a row, or one cell of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Selection {
    pub row: usize,
    pub span: Span,
}

impl Selection {
    /// The piece or the cell at `spot`.
    pub fn at(Spot { row, place }: Spot) -> Self {
        Self { row, span: Span { start: place.saturating_sub(1), count: 1 } }
    }

    /// The first place that is selected.
    pub fn spot(self) -> Spot {
        Spot { row: self.row, place: self.span.start.saturating_add(1) }
    }
}

/// The cell that is `across` from the left and `up` from the bottom, in a grid of so many `lines`.
pub(crate) fn plotted_spot([across, up]: [u64; 2], lines: usize) -> Spot {
    Spot { row: lines - up as usize, place: across + 1 }
}

impl Position {
    /// A scene with nothing but this position and its rule.
    pub(crate) fn scene(&self) -> Scene {
        Scene::new(self.view(), words::how_to_play(self), words::misere_warning(self))
    }

    /// The board, with nothing selected.
    pub fn view(&self) -> BoardView {
        let piece = words::piece(self);
        match (self.relative(), self.look()) {
            (Some(position), Some(Look::Pins)) => {
                BoardView::Rows { piece, rows: position.pins().into() }
            }
            (Some(position), Some(Look::Chessboard(figure))) => {
                self.with_open_cells(chessboard(self.first_board(), position.rows(), figure))
            }
            (Some(position), Some(Look::Bar)) => {
                self.with_open_cells(bar(self.first_board(), position.rows()))
            }
            _ => BoardView::Rows { piece, rows: self.closed_rows() },
        }
    }

    /// Rows whose pieces have closed up to the right.
    fn closed_rows(&self) -> Vec<Row> {
        let board = self.board();
        let are_short =
            board.rows().len() > 1 && board.rows().iter().all(|&row| row <= LONGEST_BUNDLED_ROW);
        let row = |(&first, &pieces): (&u64, &u64)| {
            let places = if are_short { first.min(LONGEST_BUNDLED_ROW) } else { first.max(pieces) };
            let gap = Span { start: 0, count: places.saturating_sub(pieces) };
            Row::new(places, Vec::from_iter((gap.count > 0).then_some(gap)))
        };
        self.first_board().rows().iter().zip(board.rows()).map(row).collect()
    }

    fn with_open_cells(&self, mut grid: Grid) -> BoardView {
        for Selection { row, span } in self.moves().filter_map(|next| self.selection_of(&next)) {
            grid.cells[row - 1][span.start as usize].is_open = true;
        }
        BoardView::Grid(grid)
    }

    /// Where the legal move `next` is on the screen.
    pub(crate) fn selection_of(&self, next: &Move) -> Option<Selection> {
        let from_the_left = |row: usize, count| {
            let shown = self.closed_rows().into_iter().nth(row.checked_sub(1)?)?;
            Some(Selection { row, span: Span { start: shown.places - shown.pieces, count } })
        };
        let (to, at) = match next {
            Move::Take(next) => return from_the_left(next.row(), next.take()),
            Move::Leave { to, at } => (to, *at),
        };
        let position = self.relative()?;
        let count = position.taken(to);
        match self.look()? {
            Look::Rows => from_the_left(1, count),
            Look::Pins => {
                let Spot { row, place } = position.first_pin_to_go(to, at)?;
                Some(Selection { row, span: Span { start: place - 1, count } })
            }
            Look::Chessboard(_) => self.square_of(to).map(Selection::at),
            Look::Bar => {
                let left = |index: usize| to.get(index).copied().unwrap_or(0);
                let index = (0..position.rows().len()).find(|&i| left(i) < position.rows()[i])?;
                Some(Selection::at(Spot { row: index + 1, place: left(index) + 1 }))
            }
        }
    }

    /// The square of this game's chessboard that stands for two `rows`.
    pub(crate) fn square_of(&self, rows: &[u64]) -> Option<Spot> {
        Some(plotted_spot(rows.try_into().ok()?, chessboard_lines(self.first_board())))
    }

    /// The legal move that `selection` stands for, or why there is none.
    pub(crate) fn move_at(&self, selection: Selection) -> Result<Move> {
        let Selection { row, span } = selection;
        let position = match &self.state {
            State::Relative(position) => position,
            State::Nim(position) => {
                let legal = |next| position.after(next).map(|_| Move::Take(next));
                let pile_of = self.is_one_pile().then(|| words::piece(self).noun());
                let next = nim_core::Move::new(row, span.count).and_then(legal);
                return next.map_err(|illegal| anyhow!(words::illegal(&illegal, pile_of)));
            }
        };
        match self.look().context("this game is not drawn")? {
            Look::Rows => only_move_that_takes(position, span.count),
            Look::Pins => pins_move(position, selection),
            Look::Chessboard(figure) => {
                let up = chessboard_lines(self.first_board()).wrapping_sub(row) as u64;
                let to = position.legal_board(&[span.start, up]);
                to.map(Move::from)
                    .with_context(|| format!("the {} cannot move there", figure.noun()))
            }
            Look::Bar => {
                let bitten = |(number, &squares): (usize, &u64)| {
                    if number < row { squares } else { squares.min(span.start) }
                };
                let rows: Vec<u64> = (1..).zip(position.rows()).map(bitten).collect();
                let cause =
                    if rows[0] == 0 { "that square is poisoned" } else { "that square is gone" };
                position.legal_board(&rows).map(Move::from).context(cause)
            }
        }
    }

    /// Shows in `scene` the move that `mover` plays here.
    pub(crate) fn announce(&self, scene: &mut Scene, mover: &Name, played: &Move) {
        if let Some(selection) = self.selection_of(played) {
            self.mark(scene, selection);
        }
        scene.headline = format!("{}.", Phrase::of(self, played).by(mover));
    }

    /// Shows in `scene` what `selection` would remove, or where it would land.
    pub(crate) fn mark(&self, scene: &mut Scene, selection: Selection) {
        let Selection { row, span } = selection;
        scene.focus = Some(selection.spot());
        match &mut scene.board {
            BoardView::Rows { rows, .. } => {
                let shown = rows.get_mut(row.wrapping_sub(1));
                if let Some(shown) = shown.filter(|shown| shown.holds(span)) {
                    shown.marked = Some(span);
                    scene.focus = Some(Spot { row, place: span.end() });
                }
            }
            BoardView::Grid(grid)
                if grid.cell(selection.spot()).is_some_and(|cell| cell.is_open) =>
            {
                let reach = if grid.style == GridStyle::Bar { usize::MAX } else { 1 };
                let lines = grid.cells.iter_mut().skip(row - 1).take(reach);
                for cell in
                    lines.flat_map(|line| line.iter_mut().skip(span.start as usize).take(reach))
                {
                    cell.is_marked = cell.figure != Figure::Missing;
                }
            }
            BoardView::Grid(_) => {}
        }
    }
}

fn pins_move(position: &RelativePosition, selection: Selection) -> Result<Move> {
    let count = selection.span.count;
    let parts = position.parts_without(selection.row, selection.span);
    let to = position.legal_board(&parts.context("the pins must stand side by side")?);
    let to = to.with_context(|| {
        let place = if position.takes().contains(&count) { " from there" } else { "" };
        format!("no move takes {}{place}", nim_text::count(count, "pin"))
    })?;
    Ok(Move::Leave { to, at: Some(selection.spot()) })
}

fn chessboard_lines(first: &Board) -> usize {
    first.rows()[1].max(CHESSBOARD_STEPS) as usize + 1
}

fn chessboard(first: &Board, rows: &[u64], figure: Figure) -> Grid {
    let column_numbers: Vec<u64> = (0..=first.rows()[0].max(CHESSBOARD_STEPS)).collect();
    let row_numbers: Vec<u64> = (0..chessboard_lines(first) as u64).rev().collect();
    let cell = |across: u64, up: u64| match [across, up] {
        square if square == rows => {
            Cell::new(figure, format!("{across},{up}, the {}", figure.noun()))
        }
        [0, 0] => Cell::new(Figure::Corner, "0,0, the corner".into()),
        _ => Cell::new(Figure::Plain, format!("{across},{up}")),
    };
    let line = |&up: &u64| column_numbers.iter().map(|&across| cell(across, up)).collect();
    let cells = row_numbers.iter().map(line).collect();
    Grid { style: GridStyle::Chessboard, cells, row_numbers, column_numbers }
}

fn bar(first: &Board, rows: &[u64]) -> Grid {
    let column_numbers: Vec<u64> = (1..=first.rows()[0]).collect();
    let row_numbers: Vec<u64> = (1..=first.rows().len() as u64).collect();
    let cell = |row: u64, column: u64| {
        let name = format!("row {row}, square {column}");
        match rows.get(row as usize - 1) {
            _ if row == 1 && column == 1 => Cell::new(Figure::Poison, name + ", poisoned"),
            Some(&squares) if column <= squares => Cell::new(Figure::Plain, name),
            _ => Cell::new(Figure::Missing, name + ", gone"),
        }
    };
    let line = |&row: &u64| column_numbers.iter().map(|&column| cell(row, column)).collect();
    let cells = row_numbers.iter().map(line).collect();
    Grid { style: GridStyle::Bar, cells, row_numbers, column_numbers }
}
