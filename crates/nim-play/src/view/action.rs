//! What a person asks for. A frontend decides which click or tap means which action.

use serde::{Deserialize, Serialize};

use super::place::Place;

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
    /// Takes the one step that a win leads to: a harder opponent, a larger game or a lesson.
    NextStep,
    Review,
    /// Shows the move before, in a review.
    Previous,
    /// Shows the move after, in a review.
    Next,
    NextMistake,
    /// Opens the daily puzzle of the day before the one on show.
    DayBefore,
    DayAfter,
    /// Leaves a review for its game's result, a game for the map that it came from, or a task.
    Done,
    /// Asks for a game from a board that the map has wrong.
    CheckMap,
    /// Wipes a map clean, once it has been asked for twice.
    ClearMap,
    LargerMap,
    /// Opens the same map under a rule that differs a little.
    ChangeRule,
    /// The frontend is showing the link to send.
    Share,
    /// Opens a place as it was left, or else afresh.
    Open(Place),
    /// Starts the game that the settings describe.
    Play,
    /// Starts the game on the menu's card with this index.
    PlayCard(usize),
    /// Adds the screen on show to a teacher's task. On that task, it goes to look for a screen.
    AddStep,
    /// Opens a teacher's task as a pupil would have it, at the step with this index if one is given.
    TryTask(Option<usize>),
    /// Swaps the step that has this index with the next.
    SwapSteps(usize),
    RemoveStep(usize),
    /// Only the frontend can print, so the app does nothing with this action.
    PrintPlan,
    /// Picks one of a field's options, by index.
    SetOption(Field, usize),
    /// Replaces the text of a field.
    SetText(Field, String),
}

impl Action {
    /// Whether the action asks for a hint, the coach or a review.
    pub(crate) fn is_help(&self) -> bool {
        matches!(self, Self::Hint | Self::Coach | Self::Review)
    }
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
    /// A tap or a click. The piece joins the selected ones, or leaves them. A tap never plays.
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
    Language,
    Game,
    Board,
    Take,
    Ending,
    Opponent,
    First,
    Help,
    UserName,
    OpponentName,
    Title,
}
