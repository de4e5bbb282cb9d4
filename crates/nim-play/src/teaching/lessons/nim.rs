//! The six lessons on Nim, from one pile to the misère ending.

use nim_core::Position;

use super::{Lesson, Question, ask, play};
use crate::teaching::coach::Picture::{Bundles, Hidden, Partners, Table};
use crate::teaching::puzzles::PuzzleKind;

const METHOD: &str = "Cover a row with the largest lone bundle. Pair the other rows afresh, and \
                      leave in it the sum of what is lone now.";

pub const ONE_PILE: Lesson = Lesson {
    title: "One pile",
    steps: &[
        play(
            &[3],
            Hidden,
            "You and the computer take turns, and you go first. There are only 3 coins, so take them all.",
        ),
        play(
            &[4],
            Hidden,
            "Now there are 4 coins, one more than a turn can take, and the computer goes first. Whatever it takes, you can take the rest.",
        ),
        play(
            &[6],
            Partners,
            "So whoever is left with 4 coins loses. A mark shows where the last 4 begin: take the coins before it, and then finish the game.",
        ),
        play(
            &[10],
            Partners,
            "Whoever is left with 8 loses too: whatever they take, you can then leave 4. So leave 8, and then 4.",
        ),
    ],
    rule: "On every turn, leave a multiple of 4: 16, 12, 8, 4, and at last 0.",
    test: PuzzleKind::rows(13, &[19]).taking("3"),
    boards_to_win: 2,
    ends_in_a_game: false,
};

pub const TWO_ROWS: Lesson = Lesson {
    title: "Two rows",
    steps: &[
        play(
            &[3, 3],
            Hidden,
            "Now a turn takes any number of sticks, but from one row only. These rows are equal and the computer goes first: copy its moves in the other row.",
        ),
        play(
            &[2, 5],
            Hidden,
            "So whoever is left with equal rows loses. Make these rows equal, and then copy each move.",
        ),
    ],
    rule: "On every turn, make the two rows equal.",
    test: PuzzleKind::rows(4, &[8, 8]),
    boards_to_win: 2,
    ends_in_a_game: false,
};

pub const BUNDLES: Lesson = Lesson {
    title: "Bundles",
    steps: &[
        ask(
            &[7, 6, 3],
            Bundles,
            "For three rows, tie each row into bundles of 4, 2 and 1 sticks: the largest that fits first, and never two of one size. So 7 is 4 + 2 + 1.",
            Question {
                text: "A row of 5 would be a 4, and which other bundle?",
                covered: None,
                options: &[4, 2, 1],
                answer: 1,
                because: "Tie up 4 of the 5 sticks, and 1 is left: 5 is 4 + 1.",
            },
        ),
        ask(
            &[1, 2, 7],
            Partners,
            "Two bundles of the same size, in different rows, are partners (✓). A bundle without a partner is a lone bundle (?).",
            Question {
                text: "What size is the lone bundle here?",
                covered: None,
                options: &[4, 2, 1],
                answer: 4,
                because: "There are two 1s and two 2s, but only one 4.",
            },
        ),
        ask(
            &[3, 3, 2],
            Partners,
            "Partners come in twos. So of three bundles of one size, any two are partners and the third is lone.",
            Question {
                text: "What size is the lone bundle here?",
                covered: None,
                options: &[2, 1],
                answer: 2,
                because: "There are two 1s, but three 2s, so one 2 is left over.",
            },
        ),
        play(
            &[1, 2, 3],
            Partners,
            "No bundle is lone: the board is balanced, like equal rows. The computer moves. Then if two rows are left, make them equal, and if three, take the lone bundles.",
        ),
        play(
            &[2, 3, 5],
            Partners,
            "Every move upsets a balanced board, so whoever is left with one loses. Take the lone bundle, and balance the board again on every turn.",
        ),
    ],
    rule: "If two rows are left, make them equal. If three, picture their bundles of 4, 2 and 1, and take the lone ones.",
    test: PuzzleKind { suits: needs_no_method, ..PuzzleKind::rows(1, &[7, 7, 7]) },
    boards_to_win: 2,
    ends_in_a_game: false,
};

/// Whether there is one lone bundle, and taking it leaves rows so short or so few that lesson 3's
/// rule wins from there on.
fn needs_no_method(position: &Position) -> bool {
    let long_rows = position.board().rows().iter().filter(|&&sticks| sticks >= 4).count();
    position.analyze().nim_sum() == 4 && long_rows == 1 && position.board().sticks() >= 8
}

pub const THE_METHOD: Lesson = Lesson {
    title: "Finding the move",
    steps: &[
        ask(
            &[1, 2, 5],
            Partners,
            "Here the lone bundles are in different rows, so you cannot just take them. First, find the largest lone bundle.",
            Question {
                text: "Which row holds it?",
                covered: None,
                options: &[1, 2, 3],
                answer: 3,
                because: "The largest lone bundle is the 4, in row 3. If three rows had a 4, any of them would do.",
            },
        ),
        ask(
            &[1, 2, 5],
            Partners,
            "Second, cover that row, and pair the other rows afresh. Row 3 no longer counts, so the 1 in row 1 has lost its partner.",
            Question {
                text: "What is the sum of the bundles that are lone now?",
                covered: Some(3),
                options: &[0, 1, 2, 3],
                answer: 3,
                because: "Without row 3, the 1 and the 2 are both lone, and 1 + 2 is 3.",
            },
        ),
        play(
            &[1, 2, 5],
            Partners,
            "Third, leave that sum in the row that you covered, as the missing partners. Here, take 2 from row 3 to leave 3. If a sum is 0, take the whole row.",
        ),
        ask(
            &[3, 6, 2],
            Hidden,
            "Now try it without the picture. Row 1 is 2 + 1, row 2 is 4 + 2, and row 3 is a 2.",
            Question {
                text: "Which row holds the largest lone bundle?",
                covered: None,
                options: &[1, 2, 3],
                answer: 2,
                because: "There is only one 4, and it is in row 2.",
            },
        ),
        ask(
            &[3, 6, 2],
            Hidden,
            "Cover row 2, pair the other rows afresh, and add up what is lone now. Row 1 is 2 + 1, and row 3 is a 2.",
            Question {
                text: "How many sticks should you leave in row 2?",
                covered: Some(2),
                options: &[0, 1, 2, 3, 5],
                answer: 1,
                because: "The two 2s are partners, so only the 1 is lone.",
            },
        ),
        play(
            &[3, 6, 2],
            Hidden,
            "So your first move leaves 1 stick in row 2, and takes 5. Find each later move with the same three steps.",
        ),
    ],
    rule: METHOD,
    test: PuzzleKind::rows(2, &[7, 7, 7]),
    boards_to_win: 2,
    ends_in_a_game: false,
};

pub const LONGER_ROWS: Lesson = Lesson {
    title: "Larger boards",
    steps: &[
        play(
            &[2, 5, 8, 9],
            Partners,
            "Longer rows need bundles of 8 too: 9 is 8 + 1. The method is the same for any number of rows. Use it here.",
        ),
        ask(
            &[9, 8, 3],
            Table,
            "The table is the same picture in binary: 1 where a row has that bundle, and 0 where not. Its last line, the nim-sum, adds up only the lone bundles.",
            Question {
                text: "By the table, what size is the lone bundle?",
                covered: None,
                options: &[8, 4, 2, 1],
                answer: 2,
                because: "Only column 2 is marked an odd number of times. On a balanced board no column is, so the nim-sum is 0.",
            },
        ),
    ],
    rule: METHOD,
    test: PuzzleKind {
        suits: |position| {
            crate::game::rows_differ(position)
                && position.board().rows().iter().any(|&row| row >= 8)
        },
        ..PuzzleKind::rows(1, &[9, 9, 9, 9])
    },
    boards_to_win: 1,
    ends_in_a_game: true,
};

pub const MISERE: Lesson = Lesson {
    title: "The last stick loses",
    steps: &[
        play(
            &[1, 1, 1],
            Hidden,
            "Now whoever takes the last stick loses, which is called misère play. The computer goes first on 3 single sticks, each alone in its row: see who gets the last.",
        ),
        play(
            &[1, 1, 5],
            Hidden,
            "So leave an odd number of single sticks. Only one row here has more than 1 stick: take all of it or all but one, whichever does that.",
        ),
        play(
            &[2, 3, 4],
            Partners,
            "While two rows or more have over 1 stick, balance the board as before. When only one has, leave an odd number of single sticks.",
        ),
    ],
    rule: "Balance the board, until only one row has over 1 stick. Then leave an odd number of single sticks.",
    test: PuzzleKind::rows(2, &[6, 6, 6]).misere(),
    boards_to_win: 2,
    ends_in_a_game: true,
};
