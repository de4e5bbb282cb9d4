#![cfg(feature = "serde")]

mod common;

use common::*;
use nim_core::{Board, Computer, Ending, Game, Move, Position, Record, Rules, Seat, seeded};
use proptest::prelude::*;

/// Every later release must open this file. Add a new one for a new version; never edit it.
const VERSION_1: &str = include_str!("data/record-v1.json");

#[test]
fn a_version_1_record_opens_whole() {
    let record = Record::from_json(VERSION_1).unwrap();
    assert_eq!(record.game().start(), &position(&[1, 3, 5], Ending::Misere, &set(&[1, 3, 4])));
    assert_eq!(record.game().moves(), [mv(3, 3), mv(1, 1)]);
    assert_eq!((record.players(), record.seed()), (Some(["human", "smart"]), Some(7)));
    assert_eq!(record.to_json(), VERSION_1.replace([' ', '\n', '\r'], ""));
}

#[test]
fn players_and_seed_may_be_absent_and_unknown_fields_are_kept() {
    let json = r#"{"version":1,"rules":{"ending":"normal","take":{"max":3}},"board":[9],"moves":[],"class":["7b",0.9999999999999999]}"#;
    assert_eq!(Record::from_json(json).unwrap().to_json(), json);
}

#[test]
fn damage_is_named() {
    let nested = format!("{}{}", "[".repeat(10_000), "]".repeat(10_000));
    for (good, bad, message) in [
        ("}]}", "}]", "cut short"),
        ("}]}", "}]} x", "trailing characters"),
        (r#""take": 1}"#, r#""take": 3}"#, "move 2 is illegal: row 1 has only 1 stick"),
        (r#""take": 3}"#, r#""take": 0}"#, "move 1 is illegal: a move takes at least 1"),
        (r#""row": 3"#, r#""row": 0"#, "move 1 is illegal: there is no row 0"),
        (r#"[1, 3, 5]"#, "[0, 0, 3]", "move 2 is illegal: the game is over"),
        (r#""version": 1, "rules": {"#, r#""rules": 0, "version": 2, "x": {"#, "version 2"),
        (r#""version": 1,"#, "", "missing field `version`"),
        (r#""ending""#, r#""wrap\u001b": 1, "ending""#, r"unknown field `wrap\u{1b}`"),
        (r#""set""#, r#""divisors""#, "unknown variant `divisors`"),
        (r#"{"set": [1, 3, 4]}"#, r#"{"max": 0}"#, "nonzero"),
        ("[1, 3, 4]", "[]", "at least one amount"),
        ("[1, 3, 5]", "[]", "at least one row"),
        (r#""seed": 7"#, r#""board": [9]"#, "duplicate field `board`"),
        (r#""seed": 7"#, &format!(r#""x": {nested}"#), "recursion limit"),
        (r#""smart""#, r#""smart", "third""#, "not a game record"),
    ] {
        assert!(VERSION_1.contains(good), "{good}");
        let error = Record::from_json(&VERSION_1.replace(good, bad)).unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
}

#[test]
fn serde_builds_no_invalid_value() {
    assert!(serde_json::from_str::<Move>(r#"{"row":1,"take":0}"#).is_err());
    assert!(serde_json::from_str::<Seat>("3").is_err());
    assert!(serde_json::from_str::<Rules>(r#"{"ending":"normal","take":{"set":[0]}}"#).is_err());
    assert!(serde_json::from_str::<Record>(&VERSION_1.replace(": 1,", ": 2,")).is_err());
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn records_round_trip(
        rows in prop::collection::vec(any_size(), 1..5),
        rules in any_rules(),
        label in "(?s).{0,9}",
        seed: u64,
    ) {
        let start = Position::new(Board::new(rows).unwrap(), rules).unwrap();
        let question = serde_json::to_string(&start).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Position>(&question).unwrap(), &start);

        let mut game = Game::new(start).unwrap();
        let mut rng = seeded(seed);
        while game.moves().len() < 9 && game.step(Computer::Random, &mut rng).is_ok() {}
        let record = Record::new(game).with_players(label, "random").with_seed(seed);
        prop_assert_eq!(Record::from_json(&record.to_json()), Ok(record));
    }

    #[test]
    fn any_edit_gets_a_record_or_a_printable_error(
        at in 0..VERSION_1.len(),
        cut in 0..6_usize,
        text in prop_oneof!["(?s).{0,20}", r#"[-0-9,:"\[\]{}e.]{0,4}"#],
    ) {
        let edited = [&VERSION_1[..at], &text, VERSION_1.get(at + cut..).unwrap_or("")].concat();
        for json in [edited, text] {
            match Record::from_json(&json) {
                Ok(record) => prop_assert_eq!(Record::from_json(&record.to_json()), Ok(record)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
