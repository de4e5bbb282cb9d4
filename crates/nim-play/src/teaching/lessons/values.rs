//! The lesson on values, which turn a row of Kayles into a row of Nim.

use super::{Lesson, Question, ask, play};
use crate::teaching::coach::Picture::{Bundles, Hidden, Partners};
use crate::teaching::puzzles::PuzzleKind;

pub const VALUES: Lesson = Lesson {
    title: "Values",
    steps: &[
        play(
            &[3],
            Hidden,
            "In Kayles the pins do not close up, so a move can split a row. Split this row so that you get the last pin.",
        ),
        ask(
            &[2],
            Hidden,
            "Every row has a value: the least number, from 0 up, that none of its moves leaves. No pins have value 0. One pin can only leave 0, so its value is 1.",
            Question {
                text: "What is the value of 2 pins?",
                covered: None,
                options: &[0, 1, 2, 3],
                answer: 2,
                because: "Two pins can leave the values 0 and 1. The least number missing is 2.",
            },
        ),
        ask(
            &[1, 2],
            Bundles,
            "A row of value 2 can become 1 or 0, just as 2 sticks can in Nim. So parts add up as rows of Nim do: their value is the sum of the lone bundles.",
            Question {
                text: "What is the value of these together?",
                covered: None,
                options: &[0, 1, 2, 3],
                answer: 3,
                because: "The 1 and the 2 are both lone, and 1 + 2 is 3. Equal values would be partners, and make 0.",
            },
        ),
        ask(
            &[3],
            Hidden,
            "Three pins can leave 2 pins, or 1 pin, or 1 and 1 with a gap between. Find the value of each, and then the least number missing.",
            Question {
                text: "What is the value of 3 pins?",
                covered: None,
                options: &[0, 1, 2, 3],
                answer: 3,
                because: "The moves leave the values 2, 1 and 0, since 1 and 1 are partners.",
            },
        ),
        ask(
            &[4],
            Hidden,
            "A value need not be the size. Four pins can leave 3 pins, 2 pins, 1 and 2, or 1 and 1.",
            Question {
                text: "What is the value of 4 pins?",
                covered: None,
                options: &[0, 1, 2, 3, 4],
                answer: 1,
                because: "The moves leave the values 3, 2, 3 and 0. The least number missing is 1.",
            },
        ),
        play(
            &[4, 1],
            Partners,
            "So 4 pins count as a Nim row of 1, and this board is balanced. The computer goes first. After each of its moves, balance the values again.",
        ),
        play(
            &[6, 2],
            Partners,
            "Going on in that way, 5 pins have value 4, 6 have value 3 and 7 have value 2. Choose a move that leaves the values balanced.",
        ),
    ],
    rule: "Parts of 1 to 7 pins count as Nim rows of 1 2 3 1 4 3 2. On every turn, leave those values balanced.",
    test: PuzzleKind { game: "kayles", ..PuzzleKind::rows(4, &[7, 7]) },
    boards_to_win: 1,
    ends_in_a_game: false,
};
