mod common;

use common::*;
use nim_core::{Board, Computer, IllegalMove, Move, ParseError, Percent, Take, TakeSet};
use proptest::collection::vec;
use proptest::prelude::*;

fn rows(text: &str) -> Vec<u64> {
    text.parse::<Board>().unwrap_or_else(|error| panic!("{text}: {error}")).rows().to_vec()
}

#[test]
fn boards_as_people_type_them() {
    for text in [
        "1,3,5",
        " 1  3 5 ",
        "1, 3, 5,",
        "1;3;5;;",
        "\t1,3,5",
        "\t1 3 5\t",
        "[1, 3, 5]",
        "(1 3 5)",
        r#""1","3","5","""#,
        "['1', '3', '5']",
        "1\t3\t5\t",
        "1,\t3,\t5",
        "[(X) (X X X) (X X X X X)]",
        "'((x)(x x x)(x x x x x))",
        "`[ [X] [x X x] [X X X X X] ]",
    ] {
        assert_eq!(rows(text), [1, 3, 5], "{text}");
    }
    assert_eq!(rows("(() (x) ())"), [0, 1, 0]);
    assert_eq!(rows("10,200,300"), [10, 200, 300]);
    assert_eq!(rows("0,18446744073709551615"), [0, u64::MAX]);
}

#[test]
fn doubtful_boards_are_refused_with_the_cause_and_the_text() {
    for (text, message) in [
        ("1,-3", r#""-3" is negative"#),
        ("1.5 2", r#""1.5" is fractional"#),
        ("18446744073709551616", r#""18446744073709551616" is too large"#),
        ("1,,3", r#""1,,3" has an empty cell"#),
        ("1\t\t3", "has an empty cell"),
        (",3,5", "has an empty cell"),
        ("\t3\t5", "has an empty cell"),
        (r#"1,"",3"#, "has an empty cell"),
        ("1;3,5", r#""1;3,5" mixes separators"#),
        ("1 3,5", "mixes separators"),
        ("1 200\t5", "mixes separators"),
        ("1,000,000", r#""000" has a leading zero"#),
        ("1\u{a0}200", "is not a whole number"),
        (r#""1,500""#, "is not a whole number"),
        ("1,3,x", r#""x" is not a whole number"#),
        ("+1", "is not a whole number"),
        ("[1,3", "is not a whole number"),
        ("[1,3] 5", "is not a whole number"),
        ("(X X X)", "is not a whole number"),
        ("((X) (XX))", r#""(XX)" is not a row"#),
        ("((X) X)", "is not a row"),
        ("((X) (X)", "is not a row"),
        ("(((X)))", "is not a row"),
        ("[]", "at least one row"),
        ("", "at least one row"),
    ] {
        let error = text.parse::<Board>().expect_err(text).to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn moves_as_people_type_them() {
    for text in ["3 5", "3,5", "3:5", " 3 , 5 ", "3\t5", "3   5\r"] {
        assert_eq!(text.parse(), Ok(mv(3, 5)), "{text}");
    }
    for text in ["", "3", "3 5 1", "3,5,", "3 5 please", "3.5", "row 3"] {
        assert!(matches!(text.parse::<Move>(), Err(ParseError::NotAMove(_))), "{text}");
    }
    assert_eq!("3 0".parse::<Move>(), Err(ParseError::Illegal(IllegalMove::ZeroTake)));
}

#[test]
fn players_parse_in_any_case() {
    assert_eq!("ORDINARY".parse(), Ok(Computer::Ordinary));
    for text in ["smart:101", "smart:", "smart:-1", "smart:8.5", "clever"] {
        assert!(text.parse::<Computer>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn boards_round_trip(sizes in vec(any_size(), 1..8), separator in "(, ?|; ?| {1,3}|\t)", quote in "\"?") {
        prop_assert_eq!(&rows(&Board::new(sizes.clone()).unwrap().to_string()), &sizes);
        let cells: Vec<_> = sizes.iter().map(|size| format!("{quote}{size}{quote}")).collect();
        prop_assert_eq!(&rows(&cells.join(&separator)), &sizes);
        prop_assert_eq!(&rows(&format!("[{}]", cells.join(&separator))), &sizes);
    }

    #[test]
    fn lisp_boards_round_trip(sizes in vec(0..9_u64, 1..8), quote in "['`]?", stick in "[xX] ") {
        let lists: Vec<_> = sizes.iter().map(|&n| format!("({})", stick.repeat(n as usize))).collect();
        prop_assert_eq!(rows(&format!("{quote}[{}]", lists.join(" "))), sizes);
    }

    #[test]
    fn moves_sets_and_players_round_trip(
        row: usize,
        take in 1..=u64::MAX,
        amounts in vec(1..=TakeSet::MAX_AMOUNT, 1..8),
        percent in 0..=100_u64,
    ) {
        prop_assert_eq!(mv(row, take).to_string().parse(), Ok(mv(row, take)));
        let text = TakeSet::try_from(amounts.clone()).unwrap().to_string();
        prop_assert_eq!(text.parse().map(Take::Set), Ok(set(&amounts)));
        let fallible = Computer::Fallible(Percent::new(percent).unwrap());
        for player in [Computer::Random, Computer::Ordinary, Computer::Smart, fallible] {
            prop_assert_eq!(player.to_string().parse(), Ok(player));
        }
    }

    #[test]
    fn any_text_gets_a_value_or_a_short_printable_error(
        text in prop_oneof!["(?s).{0,200}", r#"(smart:)?[-0-9xX,;:. \t\x1b"'`()\[\]é]{0,14}"#],
    ) {
        let errors = [
            text.parse::<Board>().err(),
            text.parse::<Move>().err(),
            text.parse::<TakeSet>().err(),
            text.parse::<Computer>().err(),
        ];
        for message in errors.iter().flatten().map(ParseError::to_string) {
            prop_assert!(message.len() < 600 && !message.contains(char::is_control));
        }
    }
}
