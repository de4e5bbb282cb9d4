//! What a person has selected on a board. What is legal comes from the position.

use serde::{Deserialize, Serialize};

use crate::game::{Handling, Position, Selection};
use crate::view::action::{Choice, Spot};
use crate::view::board::{BoardView, Grid, Row, Span};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cursor {
    row: usize,
    /// The selected places. While nothing is selected, the span is empty.
    span: Span,
    /// Whether digits gave the amount, so that another digit goes on with it.
    is_typed: bool,
}

impl Cursor {
    /// A cursor that rests at `spot`, and has selected nothing.
    pub fn resting_at(Spot { row, place }: Spot) -> Self {
        Self { row, span: Span { start: place.saturating_sub(1), count: 0 }, is_typed: false }
    }

    pub fn on(Selection { row, span }: Selection) -> Self {
        Self { row, span, is_typed: false }
    }

    pub fn spot(self) -> Spot {
        Selection { row: self.row, span: self.span }.spot()
    }

    /// What is selected, if anything. It need not be a legal move.
    pub fn selection(self) -> Option<Selection> {
        (self.span.count > 0 || self.is_typed)
            .then_some(Selection { row: self.row, span: self.span })
    }

    /// Changes the selection on the `shown` board.
    pub fn choose(&mut self, choice: Choice, position: &Position, shown: &BoardView) {
        let is_pins = position.look().handling() == Handling::Neighbours;
        let chosen = match (choice, shown) {
            (_, BoardView::Grid(grid)) => {
                moved_on_grid(self.spot(), choice, grid).map(Selection::at).map(Self::on)
            }
            (Choice::Tap(spot), _) => tapped(spot, position, shown.rows()),
            (Choice::Slide(from, to), _) => slid(from, to, position, shown.rows()).map(Self::on),
            (Choice::Digit(digit), _) => self.with_digit(digit, position),
            (Choice::EraseDigit, _) if self.is_typed && self.span.count > 9 => {
                Some(Self { span: Span { count: self.span.count / 10, ..self.span }, ..*self })
            }
            _ if is_pins => self.stepped_among_pins(choice, position, shown.rows()).map(Self::on),
            _ => self.stepped_among_amounts(choice, position, shown.rows().len()).map(Self::on),
        };
        *self = chosen.unwrap_or(*self);
        if position.look().handling() == Handling::Amounts {
            self.keep_on_the_pieces(shown.rows());
        }
    }

    /// Pieces that close up are all alike, so a selection of them may shift until it fits.
    fn keep_on_the_pieces(&mut self, rows: &[Row]) {
        if let Some(row) = rows.get(self.row.wrapping_sub(1)) {
            let last_start = row.places.saturating_sub(self.span.count);
            self.span.start = self.span.start.min(last_start).max(row.places - row.pieces);
        }
    }

    fn with_digit(self, digit: u8, position: &Position) -> Option<Self> {
        // Where no amount has two digits, a second digit is a correction, unless it is a 0.
        let goes_on =
            self.is_typed && (amount_above(position, self.row, 9).is_some() || digit == 0);
        let so_far = if goes_on { self.span.count } else { 0 };
        let count = so_far.checked_mul(10)?.checked_add(digit.into())?;
        Some(Self { span: Span { count, ..self.span }, is_typed: true, ..self })
    }

    /// Where pieces close up, the keys choose a row and an amount.
    fn stepped_among_amounts(
        self,
        choice: Choice,
        position: &Position,
        rows: usize,
    ) -> Option<Selection> {
        let here = |wanted| {
            let count = nearest_amount(position, self.row, wanted)?;
            Some(Selection { row: self.row, span: Span { count, ..self.span } })
        };
        let smallest = |row| {
            Some(Selection {
                row,
                span: Span { start: 0, count: nearest_amount(position, row, 0)? },
            })
        };
        match choice {
            Choice::Fewer => here(self.span.count.saturating_sub(1)),
            Choice::More => {
                here(amount_above(position, self.row, self.span.count).unwrap_or(u64::MAX))
            }
            Choice::Most => here(u64::MAX),
            Choice::Fewest | Choice::EraseDigit => here(0),
            _ => self.in_another_row(choice, rows, smallest),
        }
    }

    /// Where it matters which pins go, Left and Right step through all of a row's moves.
    fn stepped_among_pins(
        self,
        choice: Choice,
        position: &Position,
        rows: &[Row],
    ) -> Option<Selection> {
        let takes = position.relative()?.takes();
        let candidates = |row: usize| {
            let starts = 0..rows.get(row.wrapping_sub(1)).map_or(0, |shown| shown.places);
            let spans =
                starts.flat_map(|start| takes.iter().map(move |&count| Span { start, count }));
            spans.map(move |span| Selection { row, span })
        };
        let is_legal = |candidate: &Selection| position.move_at(*candidate).is_ok();
        let order = |span: Span| [span.start, span.count];
        let mut here = candidates(self.row);
        match choice {
            Choice::Fewer if self.span.count > 0 => {
                here.rfind(|one| order(one.span) < order(self.span) && is_legal(one))
            }
            Choice::More => here.find(|one| order(one.span) > order(self.span) && is_legal(one)),
            Choice::Most => here.rfind(is_legal),
            Choice::Fewer | Choice::Fewest | Choice::EraseDigit => here.find(is_legal),
            _ => self.in_another_row(choice, rows.len(), |row| candidates(row).find(is_legal)),
        }
    }

    /// Goes up or down among the rows that have a `first_move`.
    fn in_another_row(
        self,
        choice: Choice,
        rows: usize,
        first_move: impl Fn(usize) -> Option<Selection>,
    ) -> Option<Selection> {
        match choice {
            Choice::Up(count) => {
                (1..self.row.min(rows + 1)).rev().filter_map(first_move).take(count).last()
            }
            Choice::Down(count) => {
                (self.row.saturating_add(1)..=rows).filter_map(first_move).take(count).last()
            }
            _ => None,
        }
    }
}

/// The cell that `choice` leads to from the cell at `from`.
pub fn moved_on_grid(from: Spot, choice: Choice, grid: &Grid) -> Option<Spot> {
    let Spot { row, place } = from;
    let last_place = grid.column_numbers.len() as u64;
    let to = match choice {
        Choice::Up(count) => Spot { row: row.saturating_sub(count).max(1), place },
        Choice::Down(count) => Spot { row: row.saturating_add(count).min(grid.cells.len()), place },
        Choice::Fewer => Spot { row, place: place.saturating_sub(1).max(1) },
        Choice::More => Spot { row, place: place.saturating_add(1).min(last_place) },
        Choice::Fewest => Spot { row, place: 1 },
        Choice::Most => Spot { row, place: last_place },
        Choice::Tap(spot) => spot,
        _ => return None,
    };
    grid.cell(to).map(|_| to)
}

/// A tap selects the piece under it, or the lone bundle that holds the piece. A further tap in that
/// row stretches the selection to there, and a tap on the selection shortens it.
fn tapped(spot: Spot, position: &Position, rows: &[Row]) -> Option<Cursor> {
    let piece = Selection::at(spot).span;
    let row = rows.get(spot.row.checked_sub(1)?).filter(|row| row.holds(piece))?;
    let mut lone_bundles = row.bundles.iter().filter(|bundle| bundle.has_partner == Some(false));
    let span = match row.marked {
        None => {
            lone_bundles.find(|lone| lone.span.contains(spot.place)).map_or(piece, |lone| lone.span)
        }
        Some(marked) if marked.start == piece.start => {
            Span { start: piece.end(), count: marked.count - 1 }
        }
        Some(marked) if marked.contains(spot.place) => {
            Span { count: piece.start - marked.start, ..marked }
        }
        Some(marked) => {
            let is_possible = |span: &Span| {
                row.holds(*span) && amount_above(position, spot.row, span.count - 1).is_some()
            };
            // Where pieces are all alike, those that were chosen may as well come over to this one.
            let start =
                if piece.start < marked.start { piece.start } else { piece.start - marked.count };
            let joined = Some(Span { start, count: marked.count + 1 })
                .filter(|_| position.look().handling() == Handling::Amounts);
            [covering(marked, piece)].into_iter().chain(joined).find(is_possible).unwrap_or(piece)
        }
    };
    Some(Cursor::on(Selection { row: spot.row, span }))
}

/// The pieces from `from` towards the place `to`, as far as they touch and one move can take them.
fn slid(from: Spot, to: u64, position: &Position, rows: &[Row]) -> Option<Selection> {
    let parts = rows.get(from.row.checked_sub(1)?)?.parts();
    let part = parts.into_iter().find(|part| part.contains(from.place))?;
    let reach = nearest_amount(position, from.row, u64::MAX)? - 1;
    let to = to.clamp(part.start + 1, part.end());
    let to = to.clamp(from.place.saturating_sub(reach), from.place.saturating_add(reach));
    let span = Span { start: to.min(from.place) - 1, count: to.abs_diff(from.place) + 1 };
    Some(Selection { row: from.row, span })
}

fn covering(one: Span, other: Span) -> Span {
    let start = one.start.min(other.start);
    Span { start, count: one.end().max(other.end()) - start }
}

/// The least amount over `floor` that a move can take from `row`.
fn amount_above(position: &Position, row: usize, floor: u64) -> Option<u64> {
    match position.nim() {
        Some(nim) => nim.amounts(row).above(floor),
        None => position.relative()?.takes().into_iter().find(|&take| take > floor),
    }
}

/// The largest amount up to `wanted` that a move can take from `row`, or else the smallest.
fn nearest_amount(position: &Position, row: usize, wanted: u64) -> Option<u64> {
    let at_most = match position.nim() {
        Some(nim) => nim.amounts(row).at_most(wanted),
        None => position.relative()?.takes().into_iter().rfind(|&take| take <= wanted),
    };
    at_most.or_else(|| amount_above(position, row, 0))
}
