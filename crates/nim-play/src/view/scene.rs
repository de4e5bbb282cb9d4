//! All that a screen with a board shows.

use serde::Serialize;

use crate::language::{Language, Text};
use crate::text;
use crate::view::action::{Action, Spot};
use crate::view::board::BoardView;
use crate::view::place::Place;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    #[serde(skip)]
    pub language: Language,
    pub title: String,
    /// The score, or how far the player has come.
    pub score: String,
    /// The character that the player is up against.
    pub opponent: Option<Character>,
    /// The rule of the game.
    pub rules: String,
    /// A few words that nobody may miss, where the last move loses.
    pub warning: Option<String>,
    /// What a lesson, a puzzle or a map says about this board. It may have several lines.
    pub lesson: Option<String>,
    /// What a row of 1, of 2 and so on counts as, where the player needs that table.
    pub values: Vec<u64>,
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
    /// The way out of the screen.
    pub back: Offer,
}

/// The words that a frontend needs for choosing a move, since it knows no game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choosing {
    /// Whether `Action::Take` would do something now.
    pub is_ready: bool,
    /// How to choose with a finger, a mouse and keys.
    pub by_touch: String,
    pub by_mouse: String,
    pub by_keys: String,
    /// Whether the player is so new that the way to choose should be shown as well as told.
    pub is_shown: bool,
    /// What Up and Down choose, in a word or two.
    pub up_down: String,
    /// What Left and Right choose, in a word or two.
    pub left_right: String,
    /// Whether `Choice::Fewer` and `Choice::More` change an amount, and so deserve buttons.
    pub has_amount: bool,
}

/// One of the computer's four levels, each of which has a name and a face.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Character {
    Easy,
    Medium,
    Hard,
    Expert,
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
    pub title: String,
    pub is_ticked: bool,
    pub is_current: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastMove {
    pub number: usize,
    /// The move as a sentence.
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
    pub(crate) fn new(language: Language, board: BoardView, rules: String) -> Self {
        Self {
            language,
            opponent: None,
            values: Vec::new(),
            title: String::new(),
            score: String::new(),
            rules,
            warning: None,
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
            back: Offer::new(Action::Open(Place::Menu), &text!("menu"), language),
        }
    }

    pub fn say(&self, text: &Text) -> String {
        self.language.say(text)
    }

    pub(crate) fn offer(&mut self, action: Action, label: &Text) {
        self.offers.push(Offer::new(action, label, self.language));
    }

    /// Puts a sentence before the detail.
    pub(crate) fn begin_detail_with(&mut self, sentence: &Text) {
        self.detail = format!("{} {}", self.say(sentence), self.detail).trim_end().into();
    }

    /// Puts a sentence after the detail.
    pub(crate) fn end_detail_with(&mut self, sentence: &Text) {
        self.detail = format!("{} {}", self.detail, self.say(sentence)).trim_start().into();
    }
}

impl Offer {
    pub(crate) fn new(action: Action, label: &Text, language: Language) -> Self {
        Self { action, label: language.say(label) }
    }
}

impl Choosing {
    /// The words for choosing a square of a grid. `how` chooses its sentence by `$device`.
    pub(crate) fn on_grid(how: &Text, language: Language) -> Self {
        let by = |device| language.say(&how.clone().with("device", device));
        Self {
            is_ready: false,
            by_touch: by("touch"),
            by_mouse: by("mouse"),
            by_keys: by("keys"),
            is_shown: false,
            up_down: language.say(&text!("keys-row")),
            left_right: language.say(&text!("keys-column")),
            has_amount: false,
        }
    }
}

impl Character {
    /// From the easiest up, in the order of the computer's levels.
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> Text {
        Text::new(["name-easy", "name-medium", "name-hard", "name-expert"][self as usize])
    }
}
