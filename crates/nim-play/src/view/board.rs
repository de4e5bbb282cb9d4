//! The two kinds of board that a frontend draws: rows of pieces with gaps, and a grid.

use serde::{Deserialize, Serialize};

use crate::language::{Language, Text, Value};
use crate::text;
use crate::view::action::Spot;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind")]
pub enum BoardView {
    Rows { piece: Piece, rows: Vec<Row> },
    Grid(Grid),
}

/// What a row is made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Stick,
    Coin,
    Marble,
    Pin,
}

/// The catalogue chooses a piece's noun by these keys.
impl From<Piece> for Value {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Stick => "stick",
            Piece::Coin => "coin",
            Piece::Marble => "marble",
            Piece::Pin => "pin",
        }
        .into()
    }
}

/// Places that lie side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    /// How many of the row's places lie to the left of the span.
    pub start: u64,
    pub count: u64,
}

impl Span {
    /// How many of the row's places reach as far as the end of the span.
    pub fn end(self) -> u64 {
        self.start.saturating_add(self.count)
    }

    /// Whether the span covers `place`, which counts from 1.
    pub fn contains(self, place: u64) -> bool {
        self.start < place && place <= self.end()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    /// How many places are drawn: the pieces and their gaps.
    pub places: u64,
    /// How many pieces the row has now.
    pub pieces: u64,
    /// Where pieces have gone, from left to right. Pieces that close up leave one gap at the left.
    pub gaps: Vec<Span>,
    /// The pieces that are about to go.
    pub marked: Option<Span>,
    /// Where the pieces stood that the last move took.
    pub trace: Option<Span>,
    /// The coach's groups of the pieces that are not marked, from left to right.
    pub bundles: Vec<Bundle>,
    /// Whether a lesson asks the player to ignore this row.
    pub is_covered: bool,
}

/// Pieces that the coach ties together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bundle {
    pub span: Span,
    /// The number on the bundle: its size in Nim, and its value in another game.
    pub value: u64,
    /// Whether another bundle pairs with this one, where partners are shown and decide the game.
    pub has_partner: Option<bool>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Grid {
    pub style: GridStyle,
    /// The lines of cells, from the top. All are equally long. A lone line may be wrapped.
    pub cells: Vec<Vec<Cell>>,
    /// The number beside each line. A lone line has none.
    pub row_numbers: Vec<u64>,
    /// The number beneath each column.
    pub column_numbers: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GridStyle {
    Chessboard,
    /// A bar of chocolate.
    Bar,
    /// A worksheet, with a box for each board.
    Map,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    pub figure: Figure,
    /// Whether the selected move removes this cell or lands on it, or a pupil has marked it.
    pub is_marked: bool,
    /// Whether the last move removed this cell, or began on it.
    pub is_trace: bool,
    /// Whether the cell stands for a legal move, or for a board of a map. Any cell can be selected.
    pub is_open: bool,
    /// The board that a box of a map stands for, unless it is a square of a chessboard.
    pub label: String,
    /// The cell in words, for someone who cannot see it.
    pub spoken: String,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// No square: one that was eaten, or a place on a map that is no board.
    Missing,
    Plain,
    Poison,
    Rook,
    Queen,
    /// The corner where a piece's journey ends.
    Corner,
}

impl Cell {
    pub(crate) fn new(figure: Figure, spoken: String) -> Self {
        let label = String::new();
        Self { figure, is_marked: false, is_trace: false, is_open: false, label, spoken }
    }
}

impl BoardView {
    /// The rows of pieces. A grid has none.
    pub fn rows(&self) -> &[Row] {
        if let Self::Rows { rows, .. } = self { rows } else { &[] }
    }

    pub(crate) fn rows_mut(&mut self) -> &mut [Row] {
        if let Self::Rows { rows, .. } = self { rows } else { &mut [] }
    }

    /// Each row in words, for someone who cannot see it. A grid's cells speak for themselves.
    pub fn spoken_rows(&self, language: Language) -> Vec<String> {
        let Self::Rows { piece, rows } = self else { return Vec::new() };
        let describe = |(number, row): (usize, &Row)| {
            let size = match rows.len() {
                1 => text!("spoken-pile", count = row.pieces, piece = *piece),
                _ => text!("spoken-row", number, count = row.pieces, piece = *piece),
            };
            let sentences = [size].into_iter().chain(row.spoken_details(*piece));
            sentences.map(|text| language.say(&text)).collect::<Vec<_>>().join(" ")
        };
        (1..).zip(rows).map(describe).collect()
    }
}

impl Grid {
    pub(crate) fn cell(&self, Spot { row, place }: Spot) -> Option<&Cell> {
        let column = usize::try_from(place).ok()?.checked_sub(1)?;
        self.cells.get(row.checked_sub(1)?)?.get(column)
    }
}

impl Row {
    /// A row of `places` with these `gaps`, and nothing selected.
    pub(crate) fn new(places: u64, gaps: Vec<Span>) -> Self {
        let pieces = places - gaps.iter().map(|gap| gap.count).sum::<u64>();
        Self {
            places,
            pieces,
            gaps,
            marked: None,
            trace: None,
            bundles: Vec::new(),
            is_covered: false,
        }
    }

    /// The stretches of pieces between the gaps, from left to right.
    pub fn parts(&self) -> Vec<Span> {
        let starts = [0].into_iter().chain(self.gaps.iter().map(|gap| gap.end()));
        let ends = self.gaps.iter().map(|gap| gap.start).chain([self.places]);
        let parts = starts.zip(ends).map(|(start, end)| Span { start, count: end - start });
        parts.filter(|part| part.count > 0).collect()
    }

    /// Whether `span` has pieces at all its places, and at least one.
    pub(crate) fn holds(&self, span: Span) -> bool {
        let covers = |part: &Span| part.start <= span.start && span.end() <= part.end();
        span.count > 0 && span.count <= self.pieces && self.parts().iter().any(covers)
    }

    /// The row once the pieces of `taken` have left a gap.
    pub(crate) fn without(&self, taken: Span) -> Self {
        let mut gaps = self.gaps.clone();
        gaps.insert(gaps.partition_point(|gap| gap.start < taken.start), taken);
        Self::new(self.places, gaps)
    }

    fn spoken_details(&self, piece: Piece) -> Vec<Text> {
        let mut details = Vec::new();
        let parts = self.parts();
        if parts.len() > 1 {
            let sizes = nim_text::numbers(parts.iter().map(|part| part.count), ", ");
            details.push(text!("spoken-groups", sizes));
        }
        details.extend(self.marked.map(|marked| text!("spoken-chosen", count = marked.count)));
        details.extend(self.is_covered.then(|| text!("spoken-covered")));
        details.extend(self.bundles.iter().map(|bundle| match bundle.has_partner {
            _ if piece == Piece::Pin => {
                text!("spoken-group-value", size = bundle.span.count, value = bundle.value)
            }
            None => text!("spoken-bundle", size = bundle.value),
            Some(true) => text!("spoken-bundle-with-partner", size = bundle.value),
            Some(false) => text!("spoken-spare", size = bundle.value),
        }));
        details
    }
}
