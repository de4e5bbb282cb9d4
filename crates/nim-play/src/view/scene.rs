//! All that a screen with a board shows, as plain data.

use nim_core::{Board, Move, Position};
use serde::Serialize;

use crate::Action;
pub use crate::coach::Bundle;
use crate::explain::Columns;
use crate::words::{self, Name, Piece};

/// The most past moves that a scene lists.
const LISTED_MOVES: usize = 100;

#[derive(Debug, Serialize)]
pub struct Scene {
    pub title: String,
    /// The score, or how far the player has come.
    pub score: String,
    pub rules: String,
    /// What a lesson or a puzzle says about this board.
    pub lesson: Option<String>,
    pub piece: Piece,
    pub rows: Vec<Row>,
    /// The number of the row to keep in view.
    pub focus: Option<usize>,
    /// The pieces that are about to go. They are the first of their row.
    pub marked: Option<Move>,
    /// Whether the player is choosing a move.
    pub is_choosing: bool,
    /// The latest moves, where they are of interest.
    pub history: Option<Vec<PastMove>>,
    /// The latest move that the board shows, in words.
    pub last_move: Option<String>,
    /// The coach's line. Its picture is the next two fields and the rows' bundles.
    pub coach: Option<String>,
    /// The sizes at which a lone pile is lost.
    pub sizes_to_leave: Vec<u64>,
    pub columns: Option<Columns>,
    /// All the lessons, while one of them is showing.
    pub lessons: Vec<LessonTab>,
    /// Whether the headline is the result of a game.
    pub is_over: bool,
    /// What is happening now, in one line.
    pub headline: String,
    pub tone: Tone,
    pub detail: String,
    /// What the player can do. The first is the obvious thing.
    pub offers: Vec<Offer>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    /// How many pieces have gone since the start. They leave a trace.
    pub gone: u64,
    pub pieces: u64,
    /// The bundles of the pieces that are not marked, in their order, if the coach shows them.
    pub bundles: Vec<Bundle>,
    /// Whether a lesson asks the player to ignore this row.
    pub is_covered: bool,
}

#[derive(Debug, Serialize)]
pub struct LessonTab {
    pub number: usize,
    pub title: &'static str,
    pub is_ticked: bool,
    pub is_current: bool,
}

#[derive(Debug, Serialize)]
pub struct PastMove {
    pub number: usize,
    pub name: String,
    pub played: Move,
}

/// An action that makes sense now, and a word or two for it.
#[derive(Clone, Debug, Serialize)]
pub struct Offer {
    pub action: Action,
    pub label: String,
}

/// Whether the headline is good or bad news.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Scene {
    /// A scene with nothing but `position`, which play has reached from `start`.
    pub(crate) fn new(start: &Board, position: &Position) -> Self {
        let piece = Piece::of(position);
        let row = |(&first, &pieces)| Row {
            gone: first - pieces,
            pieces,
            bundles: Vec::new(),
            is_covered: false,
        };
        Self {
            title: "Nim".into(),
            score: String::new(),
            rules: words::how_to_play(position.rules(), start.rows().len() == 1),
            lesson: None,
            piece,
            rows: start.rows().iter().zip(position.board().rows()).map(row).collect(),
            focus: None,
            marked: None,
            is_choosing: false,
            history: None,
            last_move: None,
            coach: None,
            sizes_to_leave: Vec::new(),
            columns: None,
            lessons: Vec::new(),
            is_over: false,
            headline: String::new(),
            tone: Tone::Plain,
            detail: String::new(),
            offers: Vec::new(),
        }
    }

    pub(crate) fn offer(&mut self, action: Action, label: &str) {
        self.offers.push(Offer { action, label: label.into() });
    }

    pub(crate) fn mark(&mut self, next: Move) {
        (self.focus, self.marked) = (Some(next.row()), Some(next));
    }

    /// Shows the move that `mover` plays in `position`.
    pub(crate) fn announce(&mut self, mover: &Name, position: &Position, played: Move) {
        self.mark(played);
        self.headline = format!("{} {}.", mover.does("take"), words::taking_in(position, played));
    }

    /// `names` are by seat.
    pub(crate) fn list_moves(&mut self, moves: &[Move], names: &[Name; 2]) {
        let latest = moves.iter().enumerate().skip(moves.len().saturating_sub(LISTED_MOVES));
        let past = |(index, &played): (usize, &Move)| PastMove {
            number: index + 1,
            name: names[index % 2].to_string(),
            played,
        };
        self.history = Some(latest.map(past).collect());
    }
}
