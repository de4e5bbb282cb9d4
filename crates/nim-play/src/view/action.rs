//! What a person asks for. A frontend decides which key, click or tap means which.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::menu::Field;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Changes the selected move.
    Choose(Choice),
    /// Plays the selected move.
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
    /// Answers a lesson's question.
    Answer(u8),
    SkipStep,
    PreviousStep,
    Rematch,
    SwapSeats,
    NewBoard,
    Review,
    /// The move before, in a review.
    Previous,
    /// The move after, in a review.
    Next,
    NextMistake,
    NextLesson,
    Menu,
    /// Starts the game that the menu describes.
    Play,
    /// Goes on with the unfinished game, which may be from another day.
    Resume,
    /// Shows the latest game again, even if it is over.
    BackToGame,
    /// Opens the lessons where they were left.
    Learn,
    /// Opens the lesson with this number.
    Lesson(usize),
    Puzzles,
    /// Opens the puzzle of this date, or else of today.
    Daily(Option<NaiveDate>),
    /// Picks one of a menu field's options, by index.
    SetOption(Field, usize),
    /// Replaces the text of a menu field.
    SetText(Field, String),
}

/// A change to the selected move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    /// Goes up by this many of the rows that have a move.
    Up(usize),
    Down(usize),
    Fewer,
    More,
    Fewest,
    Most,
    /// Types a digit of the amount.
    Digit(u8),
    EraseDigit,
    /// Selects the first `pieces` of a row, or the nearest amount that the rules allow.
    Point {
        row: usize,
        pieces: u64,
    },
    /// The same, but it plays the move if that is selected already.
    Click {
        row: usize,
        pieces: u64,
    },
}
