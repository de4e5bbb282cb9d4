//! `analyze` and `values` under `--game`.

use crate::common::run;
use serde_json::{Value, json};

/// What a command that succeeds prints.
#[track_caller]
fn out(arguments: &str) -> String {
    let run = run(arguments, "");
    assert_eq!(run.status, 0, "{run:?}");
    run.out
}

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&out(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn json_has_values_only_where_the_game_does() {
    assert_eq!(
        json_of("analyze --game KAYLES 1 11"),
        json!({"board": [1, 11], "rules": {"ending": "normal", "game": "0.77"}, "outcome": "win",
            "values": [1, 6], "nim_sum": 7, "winning_moves": [{"to": [1, 3, 7]}], "more": false})
    );
    assert_eq!(
        json_of("analyze --game fibonacci-nim --last-take 1 17"),
        json!({"board": [17], "rules": {"ending": "normal", "game": "fibonacci-nim", "last_take": 1},
            "outcome": "win", "values": null, "nim_sum": null, "winning_moves": [{"to": [16]}], "more": false})
    );
}

#[test]
fn more_says_whether_there_are_over_100_winning_moves() {
    // In the game 4.0 every split of an even row wins.
    for (row, more) in [("200", false), ("202", true), ("1000000000000000000", true)] {
        let line = json_of(&format!("analyze --game 4.0 {row}"));
        assert_eq!(line["winning_moves"].as_array().unwrap().len(), 100);
        assert_eq!(line["more"], more);
    }
}

#[test]
fn each_game_gives_its_reason_and_words_its_moves() {
    for (arguments, expected) in [
        ("grundy 6", &["split row 1 into 2 and 4, leaving 2,4 (values 0,0)"][..]),
        ("grundy 2 1", &["loses", "No move is left"]),
        ("lasker 2 5 7", &["The nim-sum is 15", "change places"]),
        ("staircase 3 4 1", &["The nim-sum is 2", "take 2 from row 1, leaving 1,4,1"]),
        ("staircase 1 4 3", &["move 2 from row 2 to row 1", "move 2 from row 3 to row 2"]),
        ("wythoff 10 15", &["the pair is 8 and 13", "take 2 from row 1 and 2 from row 2"]),
        ("moore:2 5 5 5", &["loses", "multiple of 3", "1s 3 0 3"]),
        ("moore:2 18446744073709551615 1", &["column 1s remainder", "1 2 2"]),
        ("fibonacci-nim 17", &["13 + 3 + 1", "up to 16", "leaving 16", "leaving 13"]),
    ] {
        let text = out(&format!("analyze --game {arguments}"));
        assert!(text.lines().all(|line| line.len() <= 80), "{text}");
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(expected.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn csv_has_the_board_that_a_winning_move_leaves() {
    let csv = |flags: &str| {
        let text = out(&format!("analyze --csv --game {flags}"));
        text.replace("outcome,nim_sum", "...").trim().replace('\n', " ")
    };
    assert_eq!(csv("kayles 1 11"), r#"board,...,to "[1,11]",win,7,"[1,3,7]""#);
    assert_eq!(csv("wythoff 1 2"), r#"board,...,to "[1,2]",loss,0,"#);
    assert_eq!(csv("kayles 1 11 --wide"), "row1,row2,...,to1,to2,to3 1,11,win,7,1,3,7");
    assert_eq!(csv("kayles 1 2 --wide"), "row1,row2,...,to1,to2,to3 1,2,win,3,1,1,");
    assert_eq!(csv("wythoff 1 2 --wide"), "row1,row2,...,to1,to2 1,2,loss,0,,");
}

#[test]
fn every_listing_reads_back_as_a_file() {
    for game in ["kayles", "wythoff", "staircase"] {
        let listing = format!("analyze --game {game} --up-to 4,9");
        for format in ["--json", "--csv", "--csv --wide"] {
            let again = run(
                &format!("analyze --game {game} --file -"),
                out(&format!("{listing} {format}")),
            );
            assert_eq!(
                (again.status, again.out),
                (0, out(&listing)),
                "{game} {format}: {}",
                again.err
            );
        }
    }
}

#[test]
fn a_board_that_does_not_fit_the_game_spoils_only_its_line() {
    let run = run("analyze --game wythoff --file -", "3,5\n1,2,3\n4,4\n");
    assert_eq!((run.status, run.out.as_str()), (2, "3,5: loss\n4,4: win, leave 0,0\n"));
    assert!(run.err.contains("line 2") && run.err.contains("two rows"), "{run:?}");
}

#[test]
fn samples_are_balanced_repeatable_and_keep_to_their_part() {
    let sample = "analyze --game wythoff --up-to 60,60 --sample 40 --balanced --seed 3 --part test";
    let (lines, part) = (out(sample), out("analyze --game wythoff --up-to 60,60 --part test"));
    assert_eq!((lines.lines().count(), &lines), (40, &out(sample)));
    for (index, line) in lines.lines().enumerate() {
        assert_eq!(line.ends_with("loss"), index % 2 == 1, "{line}");
        assert!(part.lines().any(|listed| listed == line), "{line}");
    }
    let lost = out("analyze --game fibonacci-nim --up-to 9 --only loss --csv");
    assert_eq!(lost.lines().skip(1).map(|line| &line[1..2]).collect::<String>(), "012358");
}

#[test]
fn values_claim_a_period_only_where_one_is_proven() {
    assert_eq!(
        json_of("values --game .137 --up-to 8"),
        json!({"rules": {"ending": "normal", "game": "0.137"}, "values": [0, 1, 1, 2, 0, 3, 1, 1, 0],
            "losing": [0, 4, 8], "period": {"start": 52, "length": 34}, "seems_to_repeat": null})
    );
    for game in ["officers", "grundy", "lasker"] {
        assert_eq!(json_of(&format!("values --game {game} --up-to 0"))["period"], Value::Null);
    }
    assert_eq!(out("values --game grundy --up-to 3 --csv").lines().last(), Some("3,1,win"));
}

#[test]
fn misere_play_keeps_the_values_of_normal_play() {
    let kayles = json_of("values --game 77 --misere --up-to 20");
    assert_eq!(kayles["losing"], json!([1, 4, 9, 12, 20]));
    assert_eq!(kayles["values"], json_of("values --game kayles --up-to 20")["values"]);
    assert_eq!(
        json_of("analyze --game rook --misere 1,1000000000"),
        json!({"board": [1, 1000000000], "rules": {"ending": "misere", "game": "rook"}, "outcome": "win",
            "values": [1, 1000000000], "nim_sum": 1000000001, "winning_moves": [{"to": [1, 0]}], "more": false})
    );
    assert_eq!(json_of("analyze --game wythoff --misere 2,2")["nim_sum"], 1);
    assert_eq!(json_of("analyze --game moore:2 --misere 2,2")["nim_sum"], Value::Null);
}

#[test]
fn chomp_lists_and_draws_only_bars() {
    assert_eq!(out("analyze --game chomp --up-to 4,4 --only loss --csv --wide").lines().count(), 5);
    assert_eq!(json_of("analyze --game chomp 2,2")["nim_sum"], 2);
    for flags in ["", "--balanced", "--balanced --misere"] {
        let sample =
            out(&format!("analyze --game chomp --up-to 5,5,4 --sample 20 --seed 1 {flags}"));
        assert_eq!(sample.lines().count(), 20);
        assert!(flags.is_empty() || sample.matches("loss").count() == 10, "{sample}");
    }
}

#[test]
fn columns_pick_among_the_rows_of_each_counted_board() {
    let steps = format!("200000\n9 {}\n", "1 ".repeat(199_999));
    let cases = format!("4\n3\n0 2 1\n4\n1 1 1 1\n1\n5\n{steps}");
    let run = run("analyze --game staircase --file - --layout cases --columns 2-", cases);
    let outcomes: Vec<_> = run.out.lines().map(|line| line.contains("win")).collect();
    assert_eq!(outcomes, [true, false, false, false], "{}", run.err);
}

#[test]
fn a_table_is_laid_out_by_its_period_and_says_how_far_none_was_found() {
    assert!(out("values --game kayles --up-to 30").contains("\n  24 |   4    1    2    8"));
    assert!(out("values --game .137 --up-to 40").contains("\n  34 |0*1 1 2 0*3 1\n"));
    let unproven = out("values --game .376").replace('\n', " ");
    assert!(unproven.contains("No period was proved up to size") && unproven.contains("--up-to"));
}

#[test]
fn a_game_of_two_rows_has_a_grid() {
    let wythoff = "\n0 | 0* 1  2  3\n1 | 1  2  0* 4\n2 | 2  0* 1  5\n3 | 3  4  5  6\n";
    assert!(out("values --game queen --up-to 3").ends_with(wythoff));
    assert!(out("values --game chomp --up-to 2,2").ends_with("\n0 |\n1 | 0* 1\n2 | 1  0* 2\n"));
    assert!(out("values --game staircase --up-to 1,1").ends_with("\n0 | .* .*\n1 | .  .\n"));
    assert!(out("values --max-take 1 --up-to 1,60").lines().all(|line| line.len() <= 80));
}

#[test]
fn what_does_not_go_with_a_game_says_why() {
    let too_many_rows = format!("analyze --game kayles {}", "1 ".repeat(1001));
    for (arguments, cause) in [
        ("analyze --game chomp 2,3", "longest first"),
        ("analyze --game chomp 40,40,40,40,40,40,40,40", "out of reach"),
        ("analyze --game kayles --max-take 2 3", "the game itself says"),
        ("values --game kayles --takes 1,2", "the game itself says"),
        ("analyze --game kayles --last-take 2 3", "needs --game fibonacci-nim"),
        ("analyze --last-take 2 3", "needs --game fibonacci-nim"),
        ("analyze --game fibonacci-nim --last-take 0 3", "at least 1"),
        ("values --game chomp", "no value for each size"),
        ("values --game wythoff --csv", "analyze --up-to 30,30"),
        ("values --up-to 1,2,3", "two for a grid"),
        ("analyze --game kales 3", "the games are kayles"),
        ("analyze --game 0,77 3", "an octal code is"),
        ("analyze --game 0.77777777777777777 3", "limit of 16 digits"),
        ("analyze --game grundy 1000000000", "5000000"),
        ("analyze --game wythoff --up-to 3,3,3", "two rows"),
        (&too_many_rows, "limit of 1000 rows"),
        ("coins --game=kayles", "not refereed"),
        ("grade --player smart --game 0.77", "not refereed"),
        ("match --game kayles", "not refereed"),
        ("match --game 10", "--games"),
    ] {
        let run = run(arguments, "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{arguments}: {run:?}"
        );
    }
}
