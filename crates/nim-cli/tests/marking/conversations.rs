//! Programs that talk to a person, and that number or choose their rows in their own way.

use serde_json::{Value, json};

use crate::common::*;
use crate::downloads::*;

const TAKES: &str = r"--reply 'takes (?<take>\d+)'";
const FROM_ROW: &str = r"--ask '{board}\n' --reply 'takes (?<take>\d+) from (?<row>\d+)'";
/// Finds a perfect move on the rows in `$@`, and leaves it in `$row` and `$take`.
const BEST: &str = "sum=0; for n; do sum=$((sum ^ n)); done; i=0; row=
for n; do i=$((i + 1)); [ $n -gt 0 ] && [ -z \"$row\" ] && row=$i take=1
[ $((n ^ sum)) -lt $n ] && row=$i take=$((n - (n ^ sum))); done";

fn report(program: &str, command: &str, flags: &str) -> Value {
    let folder = class(&[("a.sh", program.as_bytes())]);
    let run =
        folder.run(&format!("{command} --submissions class {SH} {flags} --seed 1 --json"), "");
    run.exits(0).json()
}

fn mark(program: &str, flags: &str) -> Value {
    report(program, "gradebook", flags)["entrants"][0]["mark"].clone()
}

#[test]
fn each_line_is_typed_when_the_program_is_ready_for_it() {
    // Each `dd` takes all that is there, as a buffered reader does.
    let gulps =
        "gulp() { dd bs=999 count=1 2>/dev/null; }; a=$(gulp); b=$(gulp); echo takes $((a - b))";
    let reads_all = "set -- $(cat); echo takes $(($1 - $2))";
    let reads_once = "set -- $(dd bs=999 count=1); echo takes $(($1 - $2))";
    for program in [gulps, reads_all, reads_once] {
        assert_eq!(mark(program, &format!(r"--up-to 4 --ask '{{board+2}}\n2\n' {TAKES}")), 100.0);
    }
    let long = format!(r"--up-to 2 --ask '{}{{board}}\n' {TAKES}", r"1\n".repeat(20_000));
    assert_eq!(mark("echo takes $(tail -n 1)", &long), 100.0);
}

#[test]
fn the_terminal_has_a_size_and_shows_a_pattern_only_text() {
    for program in [
        r"read n; printf 'takes %s\r\n' $n",
        r"read n; printf 'thinking\rtakes \033[1;31m%s\033(B\033[0m\r\r\n' $n",
        "read n; exec 3>&1; set -- $(stty size <&3); [ $1 -ge 24 -a $2 -ge 80 ] && echo takes $n",
    ] {
        let flags = r"--up-to 3 --ask '{board}\n' --reply '(?m)^takes (?<take>\d+)$'";
        assert_eq!(mark(program, flags), 100.0, "{program}");
    }
}

#[test]
fn a_program_may_refuse_empty_rows_and_count_from_0() {
    let refuses = "set -- $(cat); for n; do [ $n -gt 0 ] || exit 1; done";
    let program = format!("{refuses}; {BEST}; echo takes $take from $((row - 1))");
    let flags = format!("{FROM_ROW} --rows-from 0");
    for (more, positions) in
        [("--hide-empty-rows", 11), ("--at-least 1", 2), ("--at-least 1 --sample 9", 9)]
    {
        let report = report(&program, "gradebook", &format!("{flags} --up-to 1,1,2 {more}"));
        assert_eq!([&report["positions"], &report["entrants"][0]["right"]], [positions; 2]);
    }
    let cup = format!("{flags} --hide-empty-rows --up-to 2,2,2 --boards 4 --player smart");
    assert_eq!(report(&program, "tournament", &cup)["pairs"][0]["wins"], json!([4, 4]));
}

#[test]
fn a_bot_too_is_shown_only_the_rows_that_it_wants() {
    let rows = "while read -r line; do set -- $(echo $line | tr -c 0-9 ' ')";
    let bot = format!("{rows}; [ $1 = 0 ] && exit; {BEST}; echo $((row - 1)) $take; done");
    assert_eq!(mark(&bot, "--up-to 1,2 --hide-empty-rows --rows-from 0"), 100.0);
    // A row beyond those that it sees is no row, even if the board has one of that number.
    let second = "while read -r line; do echo 2 1; done";
    assert_eq!(mark(second, "--up-to 0,1 --hide-empty-rows"), 0.0);
    assert_eq!(mark("while read -r line; do echo 1; done", "--up-to 1 --rows-from 0"), 100.0);
}

#[test]
fn a_program_may_print_only_the_board() {
    let print = r#"i=0; echo Now:; for n; do i=$((i + 1)); [ $i = "$row" ] && n=$((n - take)); echo $n; done"#;
    let program = format!("set -- $(cat); {print}; {BEST}; {print}");
    let flags = r"--up-to 2,2 --ask '{lines}\n' --reply 'Now:\n(?<left>(\d+\n)+)'";
    assert_eq!(mark(&program, flags), 100.0);
}

const OWN: &str = r"--max-take 3 --ask '1\n' --reply 'has (?<board>\d+), takes (?<take>\d+)'";

#[test]
fn a_program_that_chooses_its_pile_is_run_until_enough_is_judged() {
    // Every second run shows nothing. The others show a lost pile, a right move and a wrong one.
    let program = "[ -e odd ] && rm odd && exit 1; touch odd
        echo has 8, takes 1; echo has 6, takes 2; echo has 3, takes 1; while :; do echo has 0, takes 1; done";
    let report = |flags| report(program, "gradebook", &format!("{OWN} {flags} --player smart"));
    let all = report("--sample 7");
    assert_eq!((&all["positions"], &all["chance"]), (&json!(7), &json!(null)));
    assert_eq!(
        marks(all["entrants"].as_array().unwrap()),
        json!([["a", null, 5], ["smart", null, 7]])
    );
    let decisive = &report("--sample 4 --decisive")["entrants"][0];
    assert_eq!((&decisive["mark"], &decisive["needs_review"]), (&json!(50.0), &json!(false)));
    assert_eq!(decisive["failures"][0]["board"], json!([3]));
}

#[test]
fn a_program_that_never_shows_its_pile_is_flagged() {
    let folder = class(&[("a.sh", b"echo I win")]);
    let run =
        folder.run(&format!("gradebook --submissions class {SH} {OWN} --sample 5 --out m"), "");
    run.exits(0).shows(&["Needs review", "--reply", "50 runs in a row"]);
    let feedback = folder.read("m/a.txt");
    assert!(feedback.contains("| I win"), "{feedback}");
    let command = feedback.rsplit_once("  nim-game ").unwrap().1.replace("a.sh", "class/a.sh");
    folder.run(&command, "").exits(1).shows(&["0.00 of 100"]);
}

#[test]
fn a_conversation_that_cannot_give_a_mark_is_refused() {
    let own = r"--reply '(?<board>\d+) (?<take>\d+)'";
    for (arguments, cause) in [
        (format!(r"gradebook --ask '1\n' {TAKES}"), "never gives the board"),
        (format!(r"gradebook --ask '{{rows}}\n' {TAKES}"), "never gives the board"),
        (format!("gradebook --ask {{board}} {own} --sample 1"), "no placeholder"),
        (format!("gradebook --ask 1 {own}"), "--sample"),
        (format!("tournament --ask 1 {own} --player smart"), "cannot play in a tournament"),
        ("gradebook --at-least 2".into(), "a row below --at-least 2"),
        ("gradebook --rows-from 2".into(), "--rows-from"),
    ] {
        run(&format!("{arguments} --bot {{}} /bin/cat"), "").refuses(cause);
    }
}
