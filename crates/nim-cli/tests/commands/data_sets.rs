//! The data sets that `analyze` writes, and what becomes of them in a spreadsheet.

use std::collections::HashSet;

use crate::common::*;

const SAMPLE: &str = "analyze --up-to 255,255,255 --sample 60 --balanced --seed 7 --csv";

/// Each listed board, with its rows in order of size.
fn sorted_boards(flags: &str) -> Vec<Vec<u64>> {
    let listing = run(&format!("analyze {flags}"), "");
    let board = |line: &str| {
        let rows = line.split(':').next().unwrap().split(',');
        let mut rows: Vec<u64> = rows.map(|row| row.parse().unwrap()).collect();
        rows.sort();
        rows
    };
    listing.exits(0).out.lines().map(board).collect()
}

#[test]
fn wide_csv_has_a_column_for_each_row_and_reads_back() {
    let one = run("analyze 3 4 5 --csv --wide", "");
    assert_eq!(one.exits(0).out, "row1,row2,row3,outcome,nim_sum,row,take\n3,4,5,win,2,1,2\n");
    let wide = run(&format!("{SAMPLE} --wide"), "").out;
    let with_index: String = wide
        .lines()
        .enumerate()
        .map(
            |(n, line)| if n == 0 { format!(",{line},guess\n") } else { format!("{n},{line},1\n") },
        )
        .collect();
    for file in [wide.replace(',', ";"), with_index, wide] {
        assert_eq!(run("analyze --file - --csv", file).exits(0).out, run(SAMPLE, "").out);
    }
    for flags in ["3 --wide", "3 --wide --json", "--file - --csv --wide"] {
        run(&format!("analyze {flags}"), "3").refuses("--wide");
    }
}

#[test]
fn a_board_is_in_brackets_so_that_no_spreadsheet_sees_a_number() {
    for (flags, line) in [
        ("113,152,233", "\"[113,152,233]\",loss,0,,"),
        ("1000", "[1000],win,1000,1,1000"),
        ("--game kayles 1,11", "\"[1,11]\",win,7,\"[1,3,7]\""),
    ] {
        assert_eq!(run(&format!("analyze {flags} --csv"), "").out.lines().nth(1), Some(line));
    }
    let saved_by_a_spreadsheet = run(SAMPLE, "").out.replace("\",", ";").replace('"', "");
    let saved: String = (saved_by_a_spreadsheet.lines())
        .map(|line| match line.split_once(';') {
            Some((board, rest)) => format!("{board};{}\n", rest.replace(',', ";")),
            None => line.replace(',', ";") + "\n",
        })
        .collect();
    assert_eq!(run("analyze --file - --csv", saved).exits(0).out, run(SAMPLE, "").out);
}

#[test]
fn the_parts_share_no_board_whatever_the_seed_or_the_order_of_rows() {
    let [train, test] =
        ["train", "test"].map(|part| sorted_boards(&format!("--up-to 15,15,15 --part {part}")));
    assert_eq!(train.len() + test.len(), 4096);
    assert!((740..900).contains(&test.len()), "{}", test.len());
    let [train, test] = [train, test].map(HashSet::<_>::from_iter);
    assert!(train.is_disjoint(&test));
    for flags in ["--seed 1", "--seed 2 --balanced", "--seed 3 --balanced --misere --max-take 3"] {
        for (part, boards) in [("train", &train), ("TEST", &test)] {
            let sample =
                sorted_boards(&format!("--up-to 15,15,15 --sample 200 --part {part} {flags}"));
            assert_eq!(sample.len(), 200);
            assert!(sample.iter().all(|board| boards.contains(board)));
        }
    }
}

#[test]
fn a_boards_part_never_changes() {
    assert_eq!(sorted_boards("--up-to 20 --part test").concat(), [10, 12, 18]);
}

#[test]
fn a_part_needs_up_to_and_some_board() {
    for flags in ["", "--sample 5", "--sample 5 --balanced"] {
        run(&format!("analyze --up-to 0,0 --part test {flags}"), "").refuses("has no board");
    }
    run("analyze --up-to 20 --part test --sample 2 --balanced", "").exits(2).notes("must be lost");
    run("analyze 3 4 --part test", "").refuses("cannot be used with");
    run("analyze --file - --part test", "").refuses("cannot be used with");
}
