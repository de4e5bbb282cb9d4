use std::io::Write;

use crate::common::*;
use serde_json::json;

#[test]
fn json_has_the_stated_fields() {
    let expected = json!({
        "board": [4, 1], "rules": {"ending": "normal", "take": {"max": 3}}, "outcome": "win",
        "values": [0, 1], "nim_sum": 1, "winning_moves": [{"row": 1, "take": 3}, {"row": 2, "take": 1}],
    });
    assert_eq!(run("analyze 4 1 --max-take 3 --json", "").json(), expected);
}

#[test]
fn the_name_on_a_card_is_its_game() {
    for (card, flags) in [
        ("Classic", ""),
        ("misère", "--misere"),
        ("21-coins", "--misere --max-take 3"),
        ("21-coins --max-take 2", "--misere --max-take 2"),
        ("marbles", "--misere --max-take half"),
        ("the-queen", "--game wythoff"),
        ("dame --misere", "--game wythoff --misere"),
    ] {
        let answer = |flags: &str| run(&format!("analyze 9,5 --json {flags}"), "").json();
        assert_eq!(answer(&format!("--game {card}")), answer(flags), "{card}");
    }
    run("play --game 21-coins", "quit\n").exits(0).shows(&["misère play, take at most 3", "(21)"]);
}

#[test]
fn explanations_name_what_decides() {
    for (arguments, texts) in [
        ("1,3,5,7", &["loses", "nim-sum is 0", "no winning move"][..]),
        ("1,1,1 --misere", &["loses", "misère exception decides", "3, which is odd"]),
        ("1,1,9 --misere", &["wins", "misère exception", "take 8 from row 3"]),
        ("9 --max-take 3", &["mod 4", "take 1 from row 1, leaving 8 (value 0)"]),
        ("1000000000000000000 --takes 10,4,1,4", &["period 11 from row size 16"]),
        ("1,1 --takes 2 --misere", &["The last move loses", "wins", "No move is left"]),
    ] {
        run(&format!("analyze {arguments}"), "").exits(0).shows(texts);
    }
}

#[test]
fn a_huge_board_gets_a_summary() {
    let summary = run(&format!("analyze {}", "7,".repeat(5001)), "");
    summary.exits(0).shows(&["(5001 rows)", "4951 more", "5001 winning moves", "and 4951 more"]);
    assert!(summary.out.lines().count() < 130);
}

#[test]
fn files_as_people_bring_them() {
    let text = "Week 3\n\"row 1\";\"row 2\"\n\n# easy\n;;\n\"\",\"\"\n1;3;5 # won\n'((x x) (x x))";
    let encodings = [
        text.as_bytes().to_vec(),
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ];
    for bytes in encodings {
        let answers = run("analyze --file -", bytes);
        answers.exits(0).notes("line 1: skipped").notes("line 2: skipped");
        assert_eq!(answers.out, "1,3,5: win, take 3 from row 3\n2,2: loss\n");
    }
}

#[test]
fn bad_lines_are_numbered_and_the_rest_are_answered() {
    let answers = run("analyze --file -", b"1,3,x\r\n1,1\r\nrow 1\r\n\xff\r\n1,000\r\n2,2\r\n");
    assert_eq!(answers.exits(2).out, "1,1: loss\n2,2: loss\n");
    answers.notes(r#"line 1: "x""#).notes("line 3:").notes("line 4:").notes("line 5:");
    run("analyze --file -", "#N/A,3,5\n1,3,#WERT!\n#NV;3\n####,3\n#1,3\n#A,B\n")
        .refuses("4 bad lines");
    run("analyze --file -", "Title\n# nothing\n").refuses("holds no board");
    run("analyze --file missing.txt", "").refuses("missing.txt");
}

#[test]
fn each_answer_comes_before_the_next_board_is_sent() {
    let folder = Folder::new();
    let mut child = folder.spawn("analyze --file -");
    for (board, answer) in [("0\n", "0: loss, no move is left"), ("2,2\r\n", "2,2: loss")] {
        child.stdin.as_mut().unwrap().write_all(board.as_bytes()).unwrap();
        assert_eq!(read_until(&mut child.stdout, '\n').trim_end(), answer);
    }
    finish(child, "").exits(0);
}

#[test]
fn up_to_lists_every_board_or_a_seeded_sample() {
    let all = run("analyze --up-to 1,3,5,7", "");
    assert_eq!((all.count("\n"), all.count("loss")), (384, 48));

    let sample = "analyze --up-to 18446744073709551615,18446744073709551615 --sample 5 --json";
    let drawn = run(sample, "");
    let seed = drawn.err.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(run(&format!("{sample} --seed {seed}"), "").out, drawn.out);
    assert_eq!(drawn.count("\n"), 5);
}

#[test]
fn limits_and_contradictions_are_refused() {
    for (arguments, cause) in [
        ("--up-to 9999,10000", "limit of 100000000 boards"),
        ("--up-to 1 3", "--up-to needs one word"),
        ("3 --takes 1000001", "limit of 1000000"),
        ("3 --file -", "cannot be used with"),
        ("3 --sample 2", "cannot be used with"),
        ("1 3,5", "mixes separators"),
        ("-1,3", "negative"),
        ("3 '' 5", "empty word"),
        ("", "required"),
    ] {
        run(&format!("analyze {arguments}"), "").refuses(cause);
    }
    assert!(!run("analyze --takes 1,3 4 5 --misre", "").exits(2).err.contains("one word"));
    run("analyze --file -", "1,".repeat(1_000_001)).refuses("limit of 1000000 rows");
}

#[test]
fn a_balanced_sample_is_half_lost_on_rows_of_any_size() {
    for rules in ["", "--misere --max-take 3", "--max-take half", "--takes 2,5,7"] {
        let limit = "18446744073709551615,".repeat(5);
        let sample = run(&format!("analyze --up-to {limit} --sample 200 --balanced {rules}"), "");
        assert_eq!((sample.exits(0).count(": loss"), sample.count(": win")), (100, 100));
    }
    run("analyze --up-to 9 --balanced", "").refuses("--sample");
}

#[test]
fn listings_are_filtered_and_name_their_rules_apart_from_their_lines() {
    let lost = run("analyze --up-to 2,2 --misere --only loss", "");
    assert_eq!(lost.exits(0).notes("misère play").out, "0,1: loss\n1,0: loss\n2,2: loss\n");
    let csv = run("analyze --up-to 1,1 --csv", "");
    let lines =
        ["board,outcome,nim_sum,row,take\n", "\"[0,0]\",loss,0,,\n", "\"[0,1]\",win,1,2,1\n"];
    csv.exits(0).notes("normal play").shows(&lines);
}
