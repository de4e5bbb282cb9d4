//! What every drawn game has in common: a scene of a position, and a move marked on it.

use anyhow::Result;
use nim_core::Ending;
use serde::{Deserialize, Serialize};

use super::looks::Handling;
use super::names::Name;
use super::position::{Move, Position};
use crate::language::{Language, Text};
use crate::view::action::Spot;
use crate::view::board::{BoardView, Figure, Grid, GridStyle, Span};
use crate::view::scene::Scene;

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

/// The kind of sentence in which a move is told.
#[derive(Clone, Copy)]
pub(crate) enum Telling<'a> {
    /// "Take 2 coins."
    Order,
    /// "Take 2 coins?"
    Question,
    /// "Ada takes 2 coins."
    Now(&'a Name),
    /// "Ada took 2 coins."
    Past(&'a Name),
}

/// The cell that is `across` from the left and `up` from the bottom, in a grid of so many `lines`.
pub(crate) fn plotted_spot([across, up]: [u64; 2], lines: usize) -> Spot {
    Spot { row: lines - up as usize, place: across + 1 }
}

impl Position {
    /// A scene with nothing but this position and its rule.
    pub(crate) fn scene(&self, language: Language) -> Scene {
        self.scene_of(self.look().view(self, language), language)
    }

    /// A scene with this game's rule, around another `board`.
    pub(crate) fn scene_of(&self, board: BoardView, language: Language) -> Scene {
        let rules = self.rules();
        let rule = rules.in_words(self.is_one_pile(), language).unwrap_or_default();
        let is_misere = rules.ending() == Ending::Misere;
        let warning = is_misere.then(|| language.say(&self.look().misere_warning(self)));
        Scene { warning, ..Scene::new(language, board, rule) }
    }

    /// `grid`, with each cell open that stands for a legal move.
    pub(super) fn with_open_cells(&self, mut grid: Grid) -> BoardView {
        for Selection { row, span } in self.moves().filter_map(|next| self.selection_of(&next)) {
            grid.cells[row - 1][span.start as usize].is_open = true;
        }
        BoardView::Grid(grid)
    }

    /// Where the legal move `next` is on the screen.
    pub(crate) fn selection_of(&self, next: &Move) -> Option<Selection> {
        self.look().selection_of(self, next)
    }

    /// The legal move that `selection` stands for, or why there is none.
    pub(crate) fn move_at(&self, selection: Selection) -> Result<Move> {
        self.look().move_at(self, selection)
    }

    /// The legal move `next` as a sentence.
    pub(crate) fn tell(&self, next: &Move, telling: Telling) -> Text {
        let words = self.look().move_words(self, next);
        match telling {
            Telling::Order => words.with("form", "order"),
            Telling::Question => words.with("form", "question"),
            Telling::Now(Name::You) => words.with("form", "you-play"),
            Telling::Past(Name::You) => words.with("form", "you-played"),
            Telling::Now(mover) => mover.in_text(words.with("form", "plays")),
            Telling::Past(mover) => mover.in_text(words.with("form", "played")),
        }
    }

    /// Shows in `scene` the move that `mover` plays here.
    pub(crate) fn announce(&self, scene: &mut Scene, mover: &Name, played: &Move) {
        if let Some(selection) = self.selection_of(played) {
            mark(scene, selection);
        }
        scene.headline = scene.say(&self.tell(played, Telling::Now(mover)));
    }

    /// Shows in `scene`, whose board is what `played` has left of this position, where that move was.
    pub(crate) fn trace(&self, scene: &mut Scene, played: &Move) {
        let Some(Selection { row, span }) = self.selection_of(played) else { return };
        match (&mut scene.board, self.look().figure_spot(self)) {
            (BoardView::Grid(grid), Some(from)) => {
                grid.cells[from.row - 1][from.place as usize - 1].is_trace = true;
            }
            (BoardView::Grid(grid), None) => {
                for (line, &before) in grid.cells.iter_mut().zip(self.board().rows()) {
                    for cell in line.iter_mut().take(before as usize) {
                        cell.is_trace = cell.figure == Figure::Missing;
                    }
                }
            }
            (BoardView::Rows { rows, .. }, _) => {
                let shown = &mut rows[row - 1];
                // Pieces that close up went from just before the rest, however the row is drawn now.
                let end = match self.look().handling() {
                    Handling::Amounts => shown.places - shown.pieces,
                    _ => span.end(),
                };
                let count = span.count.min(end);
                shown.trace = Some(Span { start: end - count, count });
            }
        }
    }
}

/// Shows in `scene` what `selection` would remove, or where it would land.
pub(crate) fn mark(scene: &mut Scene, selection: Selection) {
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
        BoardView::Grid(grid) if grid.cell(selection.spot()).is_some_and(|cell| cell.is_open) => {
            let reach = if grid.style == GridStyle::Bar { usize::MAX } else { 1 };
            let lines = grid.cells.iter_mut().skip(row - 1).take(reach);
            for cell in lines.flat_map(|line| line.iter_mut().skip(span.start as usize).take(reach))
            {
                cell.is_marked = cell.figure != Figure::Missing;
            }
        }
        BoardView::Grid(_) => {}
    }
}
