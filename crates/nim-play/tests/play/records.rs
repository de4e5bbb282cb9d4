//! Records of both versions, and moves as a person types them.

use nim_play::game::{BoardLimits, Position, Record, Rules};
use nim_play::{Text, text};
use serde_json::{Value, json};

fn kayles(moves: Value) -> Value {
    json!({"version": 2, "rules": {"ending": "misere", "game": "0.77"}, "board": [8], "moves": moves})
}

fn parse(record: &Value) -> anyhow::Result<Record> {
    Record::parse(&record.to_string(), BoardLimits::NONE)
}

#[test]
fn a_record_of_version_2_is_written_as_it_was_read() {
    let mut file = kayles(json!([{"to": [2, 5], "at": {"row": 1, "place": 6}}]));
    file["players"] = json!(["Ada (human)", "expert"]);
    file["seed"] = json!(u64::MAX);
    file["class"] = json!({"name": "7b"});
    let written: Value = serde_json::from_str(&parse(&file).unwrap().to_json().unwrap()).unwrap();
    assert_eq!(written, file);
}

#[test]
fn nim_by_name_is_still_written_as_version_1() {
    let rules = Rules::named("nim".parse().unwrap(), nim_core::Ending::Normal);
    let start = Position::new(&rules, "3,4".parse().unwrap(), BoardLimits::NONE).unwrap();
    assert!(nim_core::Record::from_json(&Record::new(start).unwrap().to_json().unwrap()).is_ok());
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let with = |path: &str, value: Value| {
        let mut file = kayles(json!([]));
        *file.pointer_mut(path).unwrap() = value;
        file
    };
    let illegal = |number: u32, cause: Text| text!("illegal-move", number, cause);
    for (file, cause) in [
        (
            kayles(json!([{"to": [3, 4]}, {"to": [4]}])),
            illegal(2, text!("no-move-leaves", from = "3,4", to = "4")),
        ),
        (
            kayles(json!([{"to": [7]}, {"row": 1, "take": 1}])),
            illegal(2, text!("record-needs-board-left")),
        ),
        (kayles(json!([{"to": [-1]}])), illegal(1, text!("record-needs-board-left"))),
        (with("/rules/game", json!("chess")), text!("no-such-game")),
        (
            with("/rules", json!({"ending": "normal", "game": "rook", "take": 3})),
            text!("not-a-record"),
        ),
        (with("/board", json!([5000])), text!("out-of-reach")),
        (with("/version", json!(3)), text!("record-is-newer", version = 3_u32)),
    ] {
        assert_eq!(Text::cause_of(&parse(&file).unwrap_err()).to_string(), cause.to_string());
    }
}

#[test]
fn a_person_types_the_board_that_they_leave_or_the_take_where_that_says_all() {
    for (game, board, typed, left) in [
        ("kayles", "8", "4 3", Some("3,4")),
        ("kayles", "1,8", "8", Some("0,8")),
        ("kayles", "8", "take 1", None),
        ("kayles", "1,1", "take 1", Some("0,1")),
        ("kayles", "2", "nothing", Some("0")),
        ("fibonacci-nim", "20", "2", Some("18")),
        ("fibonacci-nim", "20", "Leave 18", Some("18")),
        ("chomp", "4,4", "4", Some("4,0")),
        ("rook", "3,5", "2,3", None),
    ] {
        let rules = Rules::named(game.parse().unwrap(), nim_core::Ending::Normal);
        let start = Position::new(&rules, board.parse().unwrap(), BoardLimits::NONE).unwrap();
        let after = start.parse_move(typed).and_then(|next| start.after(&next));
        assert_eq!(
            after.ok().map(|after| after.board().to_string()).as_deref(),
            left,
            "{game}: {typed}"
        );
    }
}
