//! The rules by which a file of boards is read: comments change nothing, a doubtful file is
//! refused, and malformed CSV is refused by line.

use std::io::Write;

use crate::common::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn analyze(flags: &str, file: &str) -> Run {
    run(&format!("analyze --file - {flags}"), file)
}

/// Each has three cells a line.
const FILES: [&str; 5] = [
    "3 4 5\n1 2 3",
    "3,4,5\n1,2,3",
    "id;a;b\n1;4;5\n2;2;2",
    "a,b,winner\n3,4,1",
    "Week 3\n3\t4\t5\n1\tx\t3",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default()
    })]

    #[test]
    fn a_comment_above_the_first_board_changes_nothing(
        file in prop::sample::select(&FILES[..]),
        comment in r#"# ?((winning|id|label|IMPORTANT!|a|N/A|3|Nim|"|#)[ ,;\t]?){0,5}"#,
    ) {
        let cells = comment.split([',', ';', '\t']).count();
        prop_assume!(cells < 3 && (cells == 1 || !comment.contains(['3', 'N', '!']) || comment.starts_with("# ")));
        let (plain, commented) = (analyze("", file), analyze("", &format!("{comment}\n{file}")));
        prop_assert_eq!((commented.status, commented.out), (plain.status, plain.out));
    }
}

#[test]
fn comments_of_any_kind_are_skipped_in_silence() {
    for comment in [
        "# the winning move",
        "#URGENT!",
        "# 3,4,5",
        "# a, or b, to move",
        "# rows: a, b, c",
        "# a,b,c,id",
        "## a,b,id",
        "#",
    ] {
        for board in ["3 4 5", "3,4,5"] {
            let answers = analyze("", &format!("{comment}\n{board}\n{comment}\n{board}\n"));
            assert_eq!(answers.exits(0).count("3,4,5: win"), 2, "{comment}");
            assert!(!answers.err.contains("note"), "{}", answers.err);
        }
    }
    analyze("", &format!("{}# far to the right\n2,2\n", ",".repeat(2000))).exits(0);
    let far_above = format!("id,a\n{}7,1\n", "# more\n".repeat(500));
    assert_eq!(analyze("", &far_above).exits(0).out, "1: win, take 1 from row 1\n");
}

#[test]
fn a_comment_with_the_cells_of_the_data_is_a_header_or_data() {
    assert_eq!(analyze("", "#,a,b\n7,2,2\n").exits(0).out, "2,2: loss\n");
    analyze("", "# a,b\n2,2\n").exits(0).notes("the columns a, b");
    analyze("", "# a,label\n2 1\n").refuses("not of one kind");
    analyze("", "#N/A,#N/A\n2,2\n").exits(2).notes("error: standard input, line 1");
    analyze("", "5\n#WERT!\n").exits(2).notes("error: standard input, line 2");
    assert_eq!(analyze("", "id,a,b\n#A1,2,2\n#A2,3,3\n").exits(0).count("loss"), 2);
}

#[test]
fn a_title_is_skipped_though_it_has_a_word_for_each_column() {
    for title in
        ["Heap removed", "Nim, and the winner", "Week 3", "week 3", "Name: Ann", "// boards"]
    {
        for board in ["2 2", "2,2"] {
            let answers = analyze("", &format!("{title}\n{board}\n1 2 3\n"));
            assert_eq!(answers.exits(0).notes(&format!("skipped {title:?}")).count("loss"), 2);
        }
    }
    assert_eq!(analyze("", "Nim Boards\n2,2\n").exits(0).out, "2,2: loss\n");
}

#[test]
fn a_first_line_like_pandas_header_needs_header() {
    for first in ["0,1,2", "0;1;2;;", "\"0\",\"1\",\"2\"", "0 1 2", "Week 3\n\n# easy\n0\t1\t2"] {
        let separator = [",", ";", "\t", " "].into_iter().find(|it| first.contains(it)).unwrap();
        let file = format!("{first}\n{}\n", ["5", "6", "3"].join(separator));
        analyze("", &file).notes("--header yes").refuses("--header no");
        assert_eq!(analyze("--header yes", &file).exits(0).out, "5,6,3: loss\n");
        assert_eq!(analyze("--header no", &file).exits(0).out.lines().count(), 2);
    }
    for file in ["0\n1\n", "0,1,3\n", "[0,1,2]\n", "a,b,c\n0,1,2\n", "2,2\n0,1,2\n"] {
        analyze("", file).exits(0).shows(&["0"]);
    }
    let labelled = "0,1,label\n2,2,loss\n";
    analyze("--columns 1-2", labelled).refuses("--header yes");
    analyze("--header yes", labelled).refuses("--columns 1-2");
    assert_eq!(analyze("--header yes --columns 1-2", labelled).exits(0).out, "2,2: loss\n");
    assert_eq!(analyze("--header yes", "a,b\n2,2\n").exits(0).out, "2,2: loss\n");
    run("analyze 3 --header no", "").refuses("need --file");
}

#[test]
fn a_first_column_that_counts_up_needs_columns() {
    for file in [
        "1,6,6\n2,7,1\n3,9,9",
        "101;6;6\r\n\r\n# hard\r\n102;7;1\r\n103;9;9\r\n5;5;5\r\n",
        "x y\n1 6 6\n2 7 1\n3 9 9\n",
        "   p  q\n0  6  6\n1  7  1\n2  9  9\n",
        "\"1\",6,6\n\"2\",7,1\n\"3\",9,9\n",
        "1.0,6,6\n2.0,7,1\n3.0,9,9\n",
    ] {
        analyze("", file).notes("--columns 2-").refuses("--columns 1-");
        analyze("--columns 2-", file).exits(0).shows(&["6,6: loss\n7,1: win", "\n9,9: loss"]);
        analyze("--columns 1-", file).exits(0).shows(&[",6,6: ", ",7,1: ", ",9,9: "]);
    }
    for file in [
        "1,5\n2,5\n4,5\n",
        "1\n2\n3\n",
        "9,9\n1,5\n2,5\n3,5\n",
        "a,b\n1,5\n2,5\n3,5\n",
        "id,a\n1,1\n2,2\n3,3\n",
        "[1,5]\n[2,5]\n[3,5]\n",
    ] {
        assert!(analyze("", file).exits(0).out.lines().count() >= 3, "{file}");
    }
    assert_eq!(analyze("", "1,1\n2,2\n").exits(0).out, "1,1: loss\n2,2: loss\n");
}

#[test]
fn whoever_waits_for_an_answer_gets_it_and_a_later_doubt_still_stops_the_file() {
    let folder = Folder::new();
    let mut child = folder.spawn("analyze --file -");
    for (lines, answer) in [("1,1\n\n", "1,1: loss\n"), ("2,2\n", "2,2: loss\n")] {
        child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        assert_eq!(read_until(&mut child.stdout, '\n'), answer);
    }
    finish(child, "3,3\n").refuses("counts up from 1");
}

#[test]
fn names_that_are_not_of_one_kind_need_columns() {
    for names in
        ["a,b,c", "x,y,z", "C,B,A", "row9,row10,row11", "Pile A,Pile B,Pile C", "h_1, h_2, h_3"]
    {
        let answers = analyze("", &format!("{names}\nsticks,sticks,sticks\n1,2,3\n"));
        assert_eq!(answers.exits(0).out, "1,2,3: loss\n", "{names}");
    }
    analyze("", "Nr, left pile, right pile\n5,5,5\n").refuses("not of one kind");
    for (names, rows) in [
        ("Nr,a,b", "2-3"),
        ("Nr a b", "2-3"),
        ("n,a,b", "2-3"),
        ("№,Куча 1,Куча 2", "2-3"),
        ("x1,x2,y", "1-2"),
        ("Pile A, Pile B, Best move", "1-2"),
    ] {
        let file = format!("{names}\n5,5,5\n");
        analyze("", &file).notes("--columns 1- if").refuses(&format!("as in --columns {rows}"));
        assert_eq!(analyze(&format!("--columns {rows}"), &file).exits(0).out, "5,5: loss\n");
        analyze("--columns 1-", &file).exits(0).shows(&["5,5,5: win"]);
    }
}

#[test]
fn each_bad_line_is_named_and_the_last_message_gives_advice() {
    let answers = analyze("", "4,2,-1\n5,3,2\n6,1,-1\n");
    answers.exits(2).notes("line 1").notes("line 3").notes("2 bad lines; if a column is no row");
    analyze("--layout counted", "1 x\n2 y\n").notes("\"x\"").refuses("cannot be followed");
}

#[test]
fn a_mistyped_column_is_the_one_that_is_named() {
    analyze("--columns one,tow", "Week 3\none,two\n1,2\n").refuses("the column \"tow\"");
}

#[test]
fn whoever_sends_a_bad_line_first_is_told_at_once() {
    let folder = Folder::new();
    let mut child = folder.spawn("analyze --file -");
    child.stdin.as_mut().unwrap().write_all(b"1,x\n").unwrap();
    assert!(read_until(&mut child.stderr, '\n').contains("line 1"));
    finish(child, "").exits(2);
}

#[test]
fn the_limit_on_rows_holds_for_decimals() {
    let answers = analyze("", &format!("2,2\n{}\n", "1.0,".repeat(1_000_001)));
    answers.exits(2).notes("line 2: it is past the limit of 1000000 rows").shows(&["2,2: loss"]);
}

#[test]
fn malformed_csv_spoils_its_own_line_and_no_other() {
    for (line, cause) in [
        ("2,2,\"tricky", "line 3: a quote is not closed"),
        ("2,2,\"very\" tricky", "line 3: text follows a closing quote"),
        ("2,1,200,ok", "line 3: it has more cells than the header"),
    ] {
        let file =
            format!("x,y,remark\n1,1,\n{line}\n3,3,ok,,\n4,4,\"two\nlines\"\n5,5,6\" tall\n");
        let answers = analyze("--columns x,y", &file);
        answers.exits(2).notes(cause).notes("1 bad line");
        assert_eq!(answers.out, "1,1: loss\n3,3: loss\n4,4: loss\n5,5: loss\n");
    }
    analyze("", "x,y\n1,1\n2,1,200\n").exits(2).notes("line 3: it has more cells");
    analyze("--columns x", "x,y\n2,1,200\n1,1\n").exits(2).notes("line 2: it has more cells");
    analyze("--columns x", "x,y\n\"2,1\n1,1\n")
        .exits(2)
        .notes("line 2: a quote")
        .shows(&["1: win"]);
    analyze("--columns x", "x,y,z\n\"1,1\",a;b,c\n").exits(0).shows(&["1,1: loss"]);
    for file in ["name,x\n\"Ann\nLee\",1\n", "\"Ann\nLee\";1\n", "\"Ann\nLee\" 1 2\n"] {
        analyze("--columns 2", file).exits(0).shows(&["1: win"]);
    }
    // Two stray quotes make well-formed CSV, so only a note can be given.
    analyze("--columns x", "x,y\n1,\"\n2,\"\n").exits(0).notes("line 2: read 1 more line");
    analyze("", "id,\"row\none\"\n7,1\n").exits(0).shows(&["1: win"]);
}
