//! The rules by which a file of boards is read: comments change nothing, what cannot be known is
//! said, and malformed CSV is refused by line.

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
        prop_assume!(cells < 3);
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
    analyze("", "# a,label\n2 1\n").refuses("\"label\"");
    analyze("", "#N/A,#N/A\n2,2\n").exits(2).notes("error: standard input, line 1");
    analyze("", "#N/A,#N/A\n2,2,0\n").exits(0).notes("skipped \"#N/A,#N/A\"");
    analyze("", "5\n#WERT!\n").exits(2).notes("error: standard input, line 2");
    assert_eq!(analyze("", "id,a,b\n#A1,2,2\n#A2,3,3\n").exits(0).count("loss"), 2);
}

#[test]
fn a_skipped_title_is_quoted_with_what_was_read() {
    let answers = analyze("", "Heap removed\n7 2\n9 1\n");
    answers.exits(0).notes("\"Heap removed\", and read 2 columns as rows; --columns");
    for title in ["Nim, and the winner", "Easy, hard", "easy boards"] {
        assert_eq!(analyze("", &format!("{title}\n2,2\n1,2,3\n")).exits(0).count("loss"), 2);
    }
}

#[test]
fn a_first_column_that_counts_up_may_be_an_index() {
    for file in
        ["x y\n1 6 6\n2 7 1\n3 9 9\n", "\"X\",\"p\"\n1,6\n2,7\n", "   p  q\n0  6  6\n1  7  1\n"]
    {
        analyze("", file).exits(0).notes("may be an index, which --columns 2-");
        assert!(!analyze("--columns 2-", file).exits(0).shows(&["6", "7"]).err.contains("may be"));
    }
    let twice_through_r = "\"\",\"X\",\"p\",\"q\"\n\"1\",1,6,6\n\"2\",2,7,1\n";
    analyze("", twice_through_r).exits(0).notes("may be an index, which --columns 3-");
    for file in ["1,3,5\n", "1\n2\n3\n", "2,5\n3,5\n", "1,5\n2,5\n4,5\n", "id,a,b\n1,3,5\n2,4,5\n"]
    {
        assert!(!analyze("", file).exits(0).err.contains("may be an index"), "{file}");
    }
}

#[test]
fn lines_that_all_fail_alike_get_one_message() {
    let beside = format!("board,guess\n{}", "\"2,5,1\",1\n\"4,4\",0\n".repeat(1500));
    for file in [beside, "4,2,-1\n5,3,-7\n".repeat(1500)] {
        let refused = analyze("", &file);
        refused.notes("3000 bad lines").refuses("--columns");
        assert_eq!(refused.err.matches("error").count(), 1, "{}", refused.err);
    }
    let too_many_rows = analyze("--game wythoff", &"1,2,3\n".repeat(3000));
    assert_eq!(too_many_rows.exits(2).err.matches("error").count(), 1);
    analyze("", "4,2,-1\n5,3,2\n6,1,-1\n")
        .exits(2)
        .notes("line 1")
        .notes("line 3")
        .notes("--columns");
    analyze("", "1,x\n1,y\n-1,2\n").notes("line 1").notes("line 2").refuses("line 3");
    let late = analyze("", &format!("{}2,2\n", "1,x\n".repeat(1200)));
    late.exits(2).notes("line 1000").notes("200 more").notes("1200 bad lines").shows(&["2,2"]);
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
