//! What a script may do, and how its mistakes are named.
#![cfg(feature = "script")]

use nim_relatives::{Analyzer, Board, Ending, Game, Position, Script};

fn at(rows: &[u64]) -> Position {
    Board::new(rows).unwrap().into()
}

/// The value of a board, or why the script or the board is refused.
fn value(source: &str, rows: &[u64]) -> Result<u64, String> {
    let script = Script::new("my.rhai", source).map_err(|error| error.to_string())?;
    let mut analyzer = Analyzer::new(script, Ending::Normal).with_budget(200_000_000);
    let position = at(rows);
    let solution = analyzer.solve(&position).map_err(|error| error.to_string())?;
    Ok(solution.value().unwrap())
}

#[test]
fn a_script_of_kayles_agrees_with_kayles_under_both_endings() {
    let source =
        "fn row(n) { for k in 1..=min(n, 2) { for a in 0..=n - k { leave([a, n - k - a]); } } }";
    for ending in [Ending::Normal, Ending::Misere] {
        let mut stated = Analyzer::new(Script::new("kayles", source).unwrap(), ending);
        let mut named = Analyzer::new("kayles".parse::<Game>().unwrap(), ending);
        for position in Board::new([4, 9]).unwrap().sub_boards().map(Position::from) {
            let stated = stated.solve(&position).unwrap();
            let named = named.solve(&position).unwrap();
            assert_eq!(stated.outcome(), named.outcome(), "{position}");
            assert_eq!(stated.row_values(), named.row_values(), "{position}");
        }
    }
}

#[test]
fn every_function_reads_the_constants_at_the_top() {
    let source = "const MOST = 3; let least = 1; const T = [0, 0];
        fn takes(n) { least..=min(n, MOST) }
        fn row(n) { print(n); debug(n); for k in takes(n) { let t = T; t.push(1); for zero in T { k += zero; } leave(n - k + T[1] + T.len() - 2 + global::MOST - MOST); } }";
    assert_eq!(value(source, &[10]), Ok(2));
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (source, parts) in [
        ("fn row(n) {\n leave(n - 1;\n}", &["my.rhai, line 2"][..]),
        ("fn row(n) {\n\n if m > 0 { leave(0); } }", &["line 3", "not found: m,", "row 3"]),
        ("fn row(n) {\n leav(1); leave(0); }", &["line 2", "leav (i64)"]),
        ("fn row(n) {\n leave(n - 2); }", &["line 2", "negative row -1", "row 1"]),
        ("fn row(n) {\n leave(n / 0); }", &["line 2", "by zero"]),
        ("fn row(n) {\n leave(1, 2); }", &["line 2", "one array"]),
        ("fn row(n) { leave([0.5]); }", &["whole number, not 0.5"]),
        ("fn board(rows) {\n leave(rows[1]); }", &["line 2", "out of bounds", "board 3"]),
        ("fn row(n) { leave(n); }", &["from 3 leads back to 3"]),
        ("fn row(n) { leave(row(n)); }", &["64 nested calls"]),
        ("fn row(n) { let a = [n]; loop { a += a; } leave(a); }", &["limit of 100000 items"]),
        ("fn board(rows) { rows.push(1); leave(rows); }", &["may never end", "grown to 3,1,1"]),
        ("fn row(n) { loop { try { leave(0); } catch {} } }", &["limit of 1000000 moves"]),
        ("fn row(n) { [n - 1] }", &["never calls leave"]),
        ("fn row(n) {\n leav(n - 1); }", &["never calls leave", "line 2"]),
        ("const T = [3, 1];\nfn row(n) { T.sort(); leave([]); }", &["line 2", "constant"]),
        ("fn rows(n) { leave(0); }", &["must define fn row(n) or"]),
        ("fn row(n) { leave(0); } fn board(b) {}", &["both"]),
        ("import \"other\"; fn row(n) { leave(0); }", &["line 1", "import"]),
        ("fn row(n) { leave(timestamp()); }", &["timestamp"]),
        ("fn row(n) { sleep(9); leave(0); }", &["cannot sleep"]),
    ] {
        let error = value(source, &[3]).unwrap_err();
        assert!(parts.iter().all(|part| error.contains(part)), "{source}: {error}");
    }
    assert!(
        value("fn row(n) { leave(0); }", &[u64::MAX]).unwrap_err().contains("9223372036854775807")
    );
}

#[test]
fn an_endless_script_is_stopped() {
    let error = value("fn row(n) { loop {} leave(0); }", &[3]).unwrap_err();
    assert!(error.contains("the script may never end"), "{error}");
}

#[test]
fn long_expressions_within_nested_calls_do_not_overflow_the_stack() {
    let recursing = |terms| {
        let sum = format!("f(n - 1){}", " + 1".repeat(terms));
        format!(
            "fn f(n) {{ if n == 0 {{ return 0; }} {sum} }} fn row(n) {{ f(60); if n > 0 {{ leave(0); }} }}"
        )
    };
    assert_eq!(value(&recursing(1), &[1]), Ok(1));
    assert!(value(&recursing(120), &[1]).unwrap_err().contains("nested too deeply"));
}
