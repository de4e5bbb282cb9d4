//! The lessons' boards and questions. Each teaches in steps, and ends in a test on fresh boards.
//!
//! The words are in the catalogue. A lesson's message has its test's text as `.test`, and a
//! question's has `.ask` and `.because`.

use anyhow::{Context, Result};
use nim_core::{Board, Position};

use super::coach::Picture::{self, Bundles, Hidden, Partners, Table};
use super::puzzles::PuzzleKind;
use crate::game::{Rules, rows_differ};
use crate::language::Text;
use crate::text;

#[derive(Debug)]
pub struct Lesson {
    /// The message of the lesson's title.
    pub words: &'static str,
    /// Stored progress names a step by its place here.
    pub steps: &'static [LessonStep],
    /// The boards of the test. The steps are played under its rules too.
    pub test: PuzzleKind,
    /// How many boards of the test must be won in a row, unaided.
    pub boards_to_win: u32,
    /// The index of the step from which on the table of values is shown, in a lesson that has one.
    pub table_from: Option<usize>,
    /// Whether a game against the expert follows, under the same rules.
    pub ends_in_a_game: bool,
}

/// A few sentences about a board, and then something to do.
#[derive(Debug)]
pub struct LessonStep {
    pub words: &'static str,
    pub board: &'static [u64],
    pub picture: Picture,
    /// Without a question, the board is played to its end. The computer starts a lost board.
    pub question: Option<Question>,
}

#[derive(Debug)]
pub struct Question {
    /// The number of a row to leave out of the picture.
    pub covered: Option<usize>,
    /// Each option is one digit, so that one key gives it.
    pub options: &'static [u8],
    pub answer: u8,
}

/// Links and stored progress name a lesson by its place here, so a new one goes at the end.
pub const LESSONS: [Lesson; 7] =
    [ONE_PILE, TWO_ROWS, BUNDLES, THE_METHOD, LONGER_ROWS, MISERE, PINS];

/// The lesson with this number, from 1.
pub fn lesson(number: usize) -> Result<&'static Lesson> {
    LESSONS
        .get(number.wrapping_sub(1))
        .with_context(|| text!("no-such-lesson", number, lessons = LESSONS.len()))
}

impl Lesson {
    /// The title, with the lesson's `number` before it.
    pub fn title(&self, number: usize) -> Text {
        text!("lesson-title", number, title = Text::new(self.words))
    }

    /// Whether one of the steps is played on this board.
    pub fn teaches_on(&self, rules: &Rules, board: &Board) -> bool {
        self.test.has_rules(rules) && self.steps.iter().any(|step| step.board == board.rows())
    }
}

const ONE_PILE: Lesson = taught(
    "lesson-pile",
    &[
        play("pile-take-all", &[3], Hidden),
        play("pile-of-four", &[4], Hidden),
        play("pile-leave-four", &[6], Partners),
        play("pile-leave-eight", &[10], Partners),
    ],
    PuzzleKind::rows(13, &[27]).taking("3"),
);

const TWO_ROWS: Lesson = taught(
    "lesson-rows",
    &[play("rows-copy", &[3, 3], Hidden), play("rows-make-equal", &[2, 5], Hidden)],
    PuzzleKind::rows(4, &[9, 9]),
);

const BUNDLES: Lesson = taught(
    "lesson-bundles",
    &[
        play("bundles-tie", &[7, 6, 3], Bundles).ask(&[4, 2, 1], 1),
        play("bundles-partners", &[1, 2, 7], Partners).ask(&[4, 2, 1], 4),
        play("bundles-three-alike", &[3, 3, 2], Partners).ask(&[2, 1], 2),
        play("bundles-balanced", &[1, 2, 3], Partners),
        play("bundles-take-spare", &[2, 3, 5], Partners),
    ],
    PuzzleKind { suits: needs_no_method, ..PuzzleKind::rows(1, &[7, 7, 7]) },
);

/// Whether just one row holds all the spares, and taking them leaves a board that the lesson on
/// bundles has taught how to win: 1,2,3, or two equal rows that are not trivial.
fn needs_no_method(position: &Position) -> bool {
    let (rows, spare) = (position.board().rows(), position.analyze().nim_sum());
    let holds_spares = |row: &&u64| **row & spare == spare;
    let mut left: Vec<u64> =
        rows.iter().map(|row| if holds_spares(&row) { row - spare } else { *row }).collect();
    left.sort_unstable();
    rows.iter().filter(holds_spares).count() == 1
        && (left == [1, 2, 3] || left[0] == 0 && left[1] >= 3)
}

const THE_METHOD: Lesson = taught(
    "lesson-method",
    &[
        play("method-biggest", &[1, 2, 5], Partners).ask(&[1, 2, 3], 3),
        play("method-cover", &[1, 2, 5], Partners).ask(&[0, 1, 2, 3], 3).covering(3),
        play("method-leave", &[1, 2, 5], Bundles),
        play("method-again", &[3, 6, 2], Hidden).ask(&[1, 2, 3], 2),
        play("method-again-cover", &[3, 6, 2], Hidden).ask(&[0, 1, 2, 3, 5], 1).covering(2),
        play("method-again-leave", &[3, 6, 2], Hidden),
    ],
    PuzzleKind::rows(2, &[7, 7, 7]),
);

const LONGER_ROWS: Lesson = Lesson {
    boards_to_win: 1,
    ends_in_a_game: true,
    ..taught(
        "lesson-larger",
        &[
            play("larger-eights", &[2, 5, 8, 9], Partners),
            play("larger-table", &[9, 8, 3], Table).ask(&[8, 4, 2, 1], 2),
        ],
        PuzzleKind { suits: has_a_bundle_of_eight, ..PuzzleKind::rows(1, &[9, 9, 9, 9]) },
    )
};

fn has_a_bundle_of_eight(position: &Position) -> bool {
    rows_differ(position) && position.board().rows().iter().any(|&row| row >= 8)
}

const MISERE: Lesson = Lesson {
    ends_in_a_game: true,
    ..taught(
        "lesson-misere",
        &[
            play("misere-singles", &[1, 1, 1], Hidden),
            play("misere-one-long-row", &[1, 1, 5], Hidden),
            play("misere-whole-game", &[2, 3, 4], Partners),
        ],
        PuzzleKind::rows(2, &[6, 6, 6]).misere(),
    )
};

const PINS: Lesson = Lesson {
    boards_to_win: 1,
    table_from: Some(5),
    ..taught(
        "lesson-pins",
        &[
            play("pins-split", &[3], Hidden),
            play("pins-two", &[2], Hidden).ask(&[0, 1, 2, 3], 2),
            play("pins-together", &[1, 2], Bundles).ask(&[0, 1, 2, 3], 3),
            play("pins-three", &[3], Hidden).ask(&[0, 1, 2, 3], 3),
            play("pins-four", &[4], Hidden).ask(&[0, 1, 2, 3, 4], 1),
            play("pins-balanced", &[4, 1], Partners),
            play("pins-table", &[6, 2], Partners),
        ],
        PuzzleKind { game: "kayles", ..PuzzleKind::rows(4, &[7, 7]) },
    )
};

const fn taught(words: &'static str, steps: &'static [LessonStep], test: PuzzleKind) -> Lesson {
    Lesson { words, steps, test, boards_to_win: 2, table_from: None, ends_in_a_game: false }
}

const fn play(words: &'static str, board: &'static [u64], picture: Picture) -> LessonStep {
    LessonStep { words, board, picture, question: None }
}

impl LessonStep {
    /// The step with a question about its board, in place of a game on it.
    const fn ask(self, options: &'static [u8], answer: u8) -> Self {
        Self { question: Some(Question { covered: None, options, answer }), ..self }
    }

    const fn covering(mut self, row: usize) -> Self {
        if let Some(question) = &mut self.question {
            question.covered = Some(row);
        }
        self
    }
}
