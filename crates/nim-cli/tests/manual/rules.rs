//! `--rule`, and the scripts in `examples/rules` against their known answers.

use crate::common::{Folder, run};
use serde_json::{Value, json};

/// Each line of JSON that a command prints under one of the example scripts.
fn under(example: &str, arguments: &str) -> Vec<Value> {
    let folder = Folder::new();
    let path = format!("{}/../../examples/rules/{example}.rhai", env!("CARGO_MANIFEST_DIR"));
    std::fs::copy(path, folder.path("game.rhai")).unwrap();
    let run = folder.run(&format!("{arguments} --rule game.rhai --json"), "");
    assert_eq!(run.status, 0, "{run:?}");
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn check_values(example: &str, last: u64, value: impl Fn(u64) -> u64) {
    let table = &under(example, &format!("values --up-to {last}"))[0];
    assert_eq!(table["values"], Value::from_iter((0..=last).map(value)), "{example}");
    assert_eq!(table["period"], Value::Null);
}

/// Calls `check` with the rows and the value of each board up to `limit`.
fn check_boards(example: &str, limit: &str, check: impl Fn(&[u64], u64) -> bool) {
    let lines = under(example, &format!("analyze --up-to {limit}"));
    assert!(lines.len() > 100);
    for line in lines {
        let rows: Vec<u64> = serde_json::from_value(line["board"].clone()).unwrap();
        assert!(check(&rows, line["nim_sum"].as_u64().unwrap()), "{example}: {line}");
    }
}

#[test]
fn the_games_of_rows_have_their_known_values() {
    check_values("divisors", 200, |n| if n == 0 { 0 } else { n.trailing_zeros().into() });
    check_values("mock-turtles", 30, |n| 2 * n + u64::from(n.count_ones() % 2 == 0));
    check_values("hexadecimal", 40, |n| n / 6 * 3 + n % 3);
}

#[test]
fn the_games_of_boards_have_their_known_answers() {
    check_boards("sum", "7,6,6", |rows, value| {
        value == (rows[0] % 4) ^ (rows[1] % 2) ^ (rows[2] % 3)
    });
    check_boards("empty-and-divide", "12,12", |rows, value| {
        rows.contains(&0) || (value == 0) == (rows[0] * rows[1] % 2 == 1)
    });
    check_boards("euclid", "20,20", |rows, value| {
        let smaller = rows[0].min(rows[1]);
        let larger = rows[0].max(rows[1]);
        let is_below_ratio = larger * (larger - smaller) < smaller * smaller;
        (value == 0) == (smaller == 0 || larger > smaller && is_below_ratio)
    });
    check_boards("silver-dollar", "4,6,9", |coins, value| {
        !coins.is_sorted_by(|a, b| a < b) || value == coins[0] ^ (coins[2] - coins[1] - 1)
    });
}

#[test]
fn json_names_the_script_and_keeps_the_order_of_its_rows() {
    assert_eq!(
        under("euclid", "analyze 7,3")[0],
        json!({"board": [7, 3], "rules": {"ending": "normal", "rule": "game.rhai"}, "outcome": "win",
            "values": null, "nim_sum": 1, "winning_moves": [{"to": [3, 4]}], "more": false})
    );
    let last_head = &under("mock-turtles", "analyze 0")[0];
    assert_eq!(last_head["winning_moves"], json!([{"to": [0]}]));
    let misere = &under("mock-turtles", "analyze 0 --misere")[0];
    assert_eq!((&misere["outcome"], &misere["values"]), (&json!("loss"), &json!([1])));
}

#[test]
fn a_script_is_read_as_editors_save_it_and_prints_nothing() {
    let source = "// Größe\r\nfn row(n) {\r\n  print(n);\r\n  if n > 0 { leave(n - 1); }\r\n}\r\n";
    let utf_16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1 = source.chars().map(|c| c as u8).collect();
    let folder = Folder::new();
    for bytes in [format!("\u{feff}{source}").into_bytes(), utf_16, latin_1] {
        std::fs::write(folder.path("a.rhai"), bytes).unwrap();
        let run = folder.run("analyze --rule a.rhai 3 --csv", "");
        assert_eq!(run.out, "board,outcome,nim_sum,to\n3,win,1,2\n");
    }
}

#[test]
fn what_does_not_go_with_a_script_says_why() {
    let folder = Folder::new();
    std::fs::write(folder.path("a.rhai"), "fn board(rows) { leave([]); }").unwrap();
    folder.run("values --rule a.rhai", "").refuses("needs fn row(n)");
    folder.run("analyze --rule a.rhai --takes 1,2 3", "").refuses("the game itself says");
    folder.run("analyze --rule a.rhai --game kayles 3", "").refuses("cannot be used with");
    run("analyze --rule missing.rhai 3", "").refuses("cannot read missing.rhai");
}
