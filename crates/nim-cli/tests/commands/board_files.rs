//! Files of boards as courses, judges, data sets and spreadsheets produce them.

use crate::common::*;

fn analyze(flags: &str, file: impl AsRef<[u8]>) -> Run {
    run(&format!("analyze --file - {flags}"), file)
}

/// The boards that were answered, with spaces between them.
fn boards(answers: &Run) -> String {
    answers.out.lines().map(|line| line.split(':').next().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_index_column_is_left_out() {
    for file in [
        ",a,b,c\n0,3,4,5\n1,1,2,\n",
        ",0,1,2\n0,3,4,5\n1,1,2\n",
        "Week 3;;;\n\nID;Row 1;Row 2;Row 3;\nA7;3;4;5;\nA8;1;2;;\n",
        "\"\",\"a\",\"b\",\"c\"\n\"1\",3,4,5\n\"2\",1,2\n",
        "#\tRow 1\tRow 2\tRow 3\n1\t3\t4\t5\n2\t1\t2\n",
        "\"#\",1,2,3\n1,3,4,5\n2,1,2\n",
        "\"a\" \"b\" \"c\"\n\"1\" 3 4 5\n\"2\" 1 2\n",
        "index a b c\n0 3 4 5\n1 1 2\n",
        "id,board\n1,\"3,4,5\"\n2,1 2\n",
    ] {
        assert_eq!(
            boards(analyze("", file).exits(0).notes("left out the index")),
            "3,4,5 1,2",
            "{file}"
        );
    }
}

#[test]
fn a_column_that_is_no_row_needs_columns() {
    for (file, name) in [
        ("sticks,take\n5,1\n", "sticks, take"),
        ("sticks take\n5 1\n", "sticks, take"),
        ("# sticks,label\n5,1\n", "sticks, label"),
        ("id;Sticks;Best move\n1;5;1\n", "Sticks, Best move"),
        ("\"sticks\",\"winner\"\n\"1\",5,1\n", "sticks, winner"),
        (",Unnamed: 0,sticks\n0,0,5\n", "Unnamed: 0, sticks"),
        ("isWinning,sticks\n1,5\n", "isWinning, sticks"),
        ("sticks,win?\n5,1\n", "sticks, win?"),
        ("Gewinner;sticks\n1;5\n", "Gewinner, sticks"),
    ] {
        analyze("", file).notes("--columns").refuses(&format!("{name:?} are not of one kind"));
        assert_eq!(boards(analyze("--columns STICKS", file).exits(0)), "5", "{file}");
    }
    assert_eq!(boards(analyze("--columns sticks", "# a sticks label\n1 5 1\n").exits(0)), "5");
    let named = "\"Lee, Ann # 1\",3,4,5\nBeta,1,2,3\n";
    analyze("", named).refuses("--columns");
    assert_eq!(boards(analyze("--columns 2-4", named).exits(0)), "3,4,5 1,2,3");
    assert_eq!(boards(analyze("--columns 4,2-", named).exits(0)), "5,3,4,5 3,1,2,3");
    analyze("--columns 2-5", named).refuses("line 1: the line has no column 5");
    analyze("--columns c", "a,b\n1,2\n").refuses(r#"no header has the column "c""#);
    let notes = analyze("--columns a", "note,a\nx;y,1\n\"two\n3,4\nlines\",2\n");
    assert_eq!(boards(notes.exits(0)), "1 2");
    for last in ["Total,3", "Summe,3", ",3"] {
        let summed = analyze("", format!("id,a\n7,1\n8,2\n{last}\n"));
        assert_eq!(boards(summed.exits(2).notes("line 4: it is not numbered")), "1 2");
    }
    let printed = "   a  b  winner\n0  1  2  1\n";
    analyze("--columns a,b", printed).refuses("by number");
    analyze("--columns 0-2", "").refuses("count from 1");
}

#[test]
fn other_titles_and_headers_change_nothing() {
    for above in [
        &b"a,b,c"[..],
        b"Find the winning move",
        b"Nim, and the winner",
        b"December 25, 2026",
        b",Week 3,",
        b"Best move,,",
        b"#\tweek three",
        b"#NOTE\n# find the move, or a label",
        b"\xdcbung 3",
    ] {
        for line in ["3,4,5", "3 4 5"] {
            let answers = analyze("", [above, b"\n", line.as_bytes()].concat());
            assert_eq!(boards(answers.exits(0)), "3,4,5");
        }
    }
    analyze("", b"\xdcbung 3\n3,4,5").notes("save it as UTF-8");
    analyze("", "a,b,c\n3,4,5").notes("read the columns a, b, c");
}

#[test]
fn a_line_of_data_is_never_dropped() {
    for line in [
        "NA,2",
        "NaN NaN",
        "x, 2",
        "Alpha 3 4",
        "#N/A",
        "#NV;#NV",
        "#DIV/0!,#DIV/0!",
        "#WERT!;;",
        "\"#¡VALOR!\",\"#¿NOMBRE?\"",
        "#Н/Д\t#Н/Д",
        "#N/A #N/A",
        "####,####",
    ] {
        let answers = analyze("", format!("a,b\n{line}\n3,4\n{line}\n"));
        assert_eq!(
            boards(answers.exits(2).notes("error: standard input, line 2").notes("2 bad lines")),
            "3,4",
            "{line}"
        );
    }
}

#[test]
fn what_is_unambiguous_is_read() {
    for line in [
        "3,4,50.0",
        "3.00;4.000000;50",
        "[3.0, 4.0, 50.0]",
        "0.3e1,0.04e2,0.50e2",
        "3E+00,4E+00,5.0E+01",
        "3.000000000000000000e+00 4.000000000000000000e+00 5.000000000000000000e+01",
        "\"3,4,50\",,",
        "\"[3, 4, 50]\"",
        "3\u{a0}4\u{a0}50",
        "(1): 3 4 50",
        r#"{"board": [3, 4, 50], "more": 1}"#,
    ] {
        assert_eq!(boards(analyze("", line).exits(0)), "3,4,50", "{line}");
    }
    assert_eq!(boards(analyze("", "board\n\"100,200\"").exits(0)), "100,200");
}

#[test]
fn what_is_ambiguous_gets_its_true_cause() {
    for (line, cause) in [
        ("3,5.000".as_bytes(), "thousands separator"),
        (b"\"1,500\"", "thousands separator"),
        (b"3,\"1,500\"", "thousands separator"),
        ("3;1\u{a0}200".as_bytes(), "no-break space"),
        (b"3,4.5", "fractional"),
        (b"3,1.23457E+11", "rounded"),
        (b"1. 3 4 5", "fractional"),
        (b"3,4\xa0,5", "save it as UTF-8"),
        (b"3\0,\x004\0\n\0", "save it as UTF-8"),
        (b"\"3,4", "quote is not closed"),
        (b"{\"rows\": [3]}", "missing field `board`"),
        (b"Pile 0: 2\nPile 1: 4", "one board a line"),
    ] {
        analyze("", line).refuses(cause);
    }
}

#[test]
fn our_own_output_reads_back() {
    let (listing, rules) =
        ("analyze --up-to 200,200 --sample 40 --seed 7", "--misere --max-take 3");
    for format in ["--json", "--csv"] {
        let written = run(&format!("{listing} {rules} {format}"), "").out;
        assert_eq!(analyze(&format!("{rules} {format}"), &written).exits(0).out, written);
    }
    let earlier = "board,outcome,nim_sum,row,take\n\"113,152,233\",loss,0,,\n7,win,7,1,7\n";
    assert_eq!(boards(analyze("", earlier).exits(0)), "113,152,233 7");
    assert_eq!(boards(analyze("", run("values --up-to 3 --csv", "").out).exits(0)), "0 1 2 3");
}

#[test]
fn counts_need_a_layout() {
    for (layout, file) in [
        ("counted", "2\n6 3 5\n9 4\n"),
        ("cases", "2\n3\n6 3 5\n2\n9 4\n"),
        ("cases", "2\n3 6 3 5\n2\n9\n4\n"),
        ("sized", "3\n6 3 5\n2\n9 4\n0\n"),
        ("sized", "3 6 3 5\n2\n9 4"),
    ] {
        assert_eq!(boards(analyze(&format!("--layout {layout}"), file).exits(0)), "6,3,5 9,4");
    }
    for (layout, file, cause) in [
        ("counted", "3\n1 2\n", "count of boards is 3, but the file ends after 1"),
        ("counted", "1\n1 2\n3 4\n", "line 3: the count of boards is 1, but there are more"),
        ("counted", "1 2\n", "only the number of boards"),
        ("cases", "1\n3\n1 2\n", "rows is 3, but the file ends after 2"),
        ("cases", "1\n99999999999\n", "limit of 1000000"),
        ("sized", "2\n1 2 1\n5\n", "more numbers than"),
        ("sized", "2\n1 x\n", "cannot be followed"),
    ] {
        analyze(&format!("--layout {layout}"), file).exits(2).notes(cause);
    }
}

#[test]
fn a_held_out_set_is_graded_whole_or_not_at_all() {
    let graded = run(
        "grade --player smart --file - --columns a,b --json",
        "a,b,label\n1,2,1\n2,2,0\n0,0,0\n",
    );
    assert_eq!(
        (&graded.exits(0).json()["positions"], &graded.json()["chances"]),
        (&2.into(), &1.into())
    );
    run("gradebook --player smart --file -", "1,2\n1,x\n").refuses("1 bad line");
    run("grade --player smart --layout cases", "").refuses("need --file");
}
