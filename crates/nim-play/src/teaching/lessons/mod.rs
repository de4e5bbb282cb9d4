//! What the lessons say and ask. Each teaches in steps, and ends in a test on fresh boards.

mod nim;
mod values;

use super::coach::Picture;
use super::puzzles::PuzzleKind;

#[derive(Debug)]
pub struct Lesson {
    pub title: &'static str,
    pub steps: &'static [LessonStep],
    /// The rule that wins the test, which stays in view there.
    pub rule: &'static str,
    /// The boards of the test. The steps are played under its rules too.
    pub test: PuzzleKind,
    /// How many boards of the test must be won in a row, unaided.
    pub boards_to_win: u32,
    /// Whether a game against the expert follows, under the same rules.
    pub ends_in_a_game: bool,
}

/// A sentence or two about a board, and then something to do.
#[derive(Debug)]
pub struct LessonStep {
    pub board: &'static [u64],
    pub picture: Picture,
    pub text: &'static str,
    /// Without a question, the board is played to its end. The computer starts a lost board.
    pub question: Option<Question>,
}

#[derive(Debug)]
pub struct Question {
    pub text: &'static str,
    /// The number of a row to leave out of the picture.
    pub covered: Option<usize>,
    /// Each option is one digit, so that one key gives it.
    pub options: &'static [u8],
    pub answer: u8,
    /// The reason, which follows any answer, right or wrong.
    pub because: &'static str,
}

const fn play(board: &'static [u64], picture: Picture, text: &'static str) -> LessonStep {
    LessonStep { board, picture, text, question: None }
}

const fn ask(
    board: &'static [u64],
    picture: Picture,
    text: &'static str,
    question: Question,
) -> LessonStep {
    LessonStep { board, picture, text, question: Some(question) }
}

/// Links and stored progress name a lesson by its place here, so a new one goes at the end.
pub const LESSONS: [Lesson; 7] = [
    nim::ONE_PILE,
    nim::TWO_ROWS,
    nim::BUNDLES,
    nim::THE_METHOD,
    nim::LONGER_ROWS,
    nim::MISERE,
    values::VALUES,
];
