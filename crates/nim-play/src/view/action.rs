//! What a person asks for. A frontend decides which click or tap means which action.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// One thing that a person, or a frontend's timer, asks of the app. Any action is safe on any
/// screen: where it has no meaning, it does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Action {
    /// Changes the selected move, or the square of a map.
    Choose(Choice),
    /// Plays the selected move, or marks the square of a map.
    Take,
    /// Goes on to whatever comes next.
    Continue,
    /// The frontend's timer has ended the [`PAUSE`](crate::PAUSE) after a computer's move.
    EndPause,
    /// Gives the next stage of a hint.
    Hint,
    Undo,
    /// Shows the coach's next picture, or none after the last.
    Coach,
    GoFirst,
    GoSecond,
    /// Answers a lesson's question.
    Answer(u8),
    SkipStep,
    PreviousStep,
    NextLesson,
    Rematch,
    SwapSeats,
    NewBoard,
    /// Starts a game against the next stronger computer.
    NextLevel,
    Review,
    /// Shows the move before, in a review.
    Previous,
    /// Shows the move after, in a review.
    Next,
    NextMistake,
    /// Opens the daily puzzle of the day before the one on show.
    DayBefore,
    DayAfter,
    /// Leaves a review for its game's result, or a game for the map that it came from.
    Done,
    /// Asks for a game from a board that the map has wrong.
    CheckMap,
    LargerMap,
    /// Opens the same map under a rule that differs a little.
    ChangeRule,
    /// Only the frontend can send a link, so the app does nothing with this action.
    Share,
    Menu,
    /// Opens the form of settings.
    Custom,
    /// Starts the game that the settings describe.
    Play,
    /// Starts the game on the menu's card with this index.
    PlayCard(usize),
    /// Goes on with the game that has this id, or else with the latest unfinished game.
    Resume(Option<u32>),
    /// Opens the lessons where they were left.
    Learn,
    /// Opens the lesson with this number.
    Lesson(usize),
    Puzzles,
    /// Opens the puzzle of this date, or else of today.
    Daily(#[cfg_attr(feature = "typescript", ts(type = "string | null"))] Option<NaiveDate>),
    /// Opens the map of the game or the settings on show, or else the latest map.
    Explore,
    /// Picks one of a field's options, by index.
    SetOption(Field, usize),
    /// Replaces the text of a field.
    SetText(Field, String),
}

/// A change to what is selected on a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Choice {
    /// Goes up by this many rows.
    Up(usize),
    /// Goes down by this many rows.
    Down(usize),
    /// Selects one piece fewer, or the move or square to the left.
    Fewer,
    /// Selects one piece more, or the move or square to the right.
    More,
    Fewest,
    Most,
    /// Types a digit of the amount.
    Digit(u8),
    EraseDigit,
    /// A mouse hovers here. Where one place says a whole move, that move is selected.
    Point(Spot),
    /// A mouse clicks here. That plays the move if it is selected, or else selects it as pointing
    /// does. On pins and maps a click is a tap.
    Click(Spot),
    /// A finger taps here. The piece joins the selected ones, or leaves them. A tap never plays.
    Tap(Spot),
    /// A finger has slid along a row from this spot to that place, and selects all between.
    Slide(Spot, u64),
}

/// A place on a board as it is drawn. Both numbers count from 1, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    pub row: usize,
    /// The place along the row, where pieces that have gone count too.
    pub place: u64,
}

/// One of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Field {
    /// A well-known game, which sets the next four fields.
    Preset,
    Game,
    Board,
    Take,
    Ending,
    Opponent,
    First,
    UserName,
    OpponentName,
}
