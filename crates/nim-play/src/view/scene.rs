//! All that a screen with a board shows.

use serde::Serialize;

use crate::view::action::{Action, Spot};
use crate::view::board::BoardView;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    pub title: String,
    /// The score, or how far the player has come.
    pub score: String,
    /// The rule of the game, in one sentence.
    pub rules: String,
    /// A few words that nobody may miss, where the last move loses.
    pub warning: Option<String>,
    /// What a lesson, a puzzle or a map says about this board.
    pub lesson: Option<String>,
    pub board: BoardView,
    /// The place to keep in view. While the player is choosing, the cursor is there.
    pub focus: Option<Spot>,
    /// How to choose on this board, while the player is choosing.
    pub choosing: Option<Choosing>,
    /// The latest moves, where they are of interest.
    pub history: Option<Vec<PastMove>>,
    /// The latest move that the board shows, in words.
    pub last_move: Option<String>,
    /// The coach's line. The coach's picture is the next two fields and the rows' bundles.
    pub coach: Option<String>,
    /// The sizes at which a lone pile is lost.
    pub sizes_to_leave: Vec<u64>,
    pub binary_table: Option<BinaryTable>,
    /// All the lessons, while one of them is showing.
    pub lessons: Vec<LessonTab>,
    /// Whether the headline is the result of a game or of a map.
    pub is_over: bool,
    /// What is happening now, in one line.
    pub headline: String,
    pub tone: Tone,
    pub detail: String,
    /// What the player can do. The first offer is the obvious one.
    pub offers: Vec<Offer>,
}

/// The words that a frontend needs for choosing a move, since it knows no game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choosing {
    /// Whether `Action::Take` would do something now.
    pub is_ready: bool,
    /// How to choose with a finger, in one sentence.
    pub by_touch: String,
    /// What Up and Down choose, in a word.
    pub up_down: &'static str,
    /// What Left and Right choose, in a word.
    pub left_right: &'static str,
    /// Whether `Choice::Fewer` and `Choice::More` change an amount, and so deserve buttons.
    pub has_amount: bool,
}

/// The table of the rows' values in binary.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BinaryTable {
    /// How many binary places the table has.
    pub places: u32,
    pub sticks: Vec<u64>,
    pub values: Vec<u64>,
    pub nim_sum: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LessonTab {
    pub number: usize,
    pub title: &'static str,
    pub is_ticked: bool,
    pub is_current: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastMove {
    pub number: usize,
    pub name: String,
    /// The move in a few words, such as "2 from row 3".
    pub played: String,
}

/// An action that makes sense now, and a word or two for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    pub action: Action,
    pub label: String,
}

/// Whether the headline is good or bad news.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Scene {
    /// A scene with nothing but a board and its rule.
    pub(crate) fn new(board: BoardView, rules: String, warning: Option<String>) -> Self {
        Self {
            title: String::new(),
            score: String::new(),
            rules,
            warning,
            lesson: None,
            board,
            focus: None,
            choosing: None,
            history: None,
            last_move: None,
            coach: None,
            sizes_to_leave: Vec::new(),
            binary_table: None,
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

    /// Puts a sentence before the detail.
    pub(crate) fn begin_detail_with(&mut self, sentence: &str) {
        self.detail = format!("{sentence} {}", self.detail).trim_end().into();
    }
}
