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

#[test]
fn a_program_may_draw_the_board() {
    let draw = r#"i=0; for n; do i=$((i + 1)); [ $i = "$row" ] && n=$((n - take)); echo Row $i: $(yes X | head -n $n); done"#;
    let program = format!("set -- $(cat); {draw}; echo; {BEST}; {draw}; echo");
    let flags = r"--up-to 2,2 --ask '{board}\n' --reply '(?<left>(Row.*\n)+)'";
    assert_eq!(mark(&program, flags), 100.0);

    let flags =
        r"--max-take 3 --up-to 3 --standard one-move --ask '{board}\n' --reply 'Table:(?<left>.*)'";
    for (left, expected) in
        [("$(yes o | head -n $((n - 1)))", 0.0), ("", 100.0), ("some coins", 0.0)]
    {
        assert_eq!(mark(&format!("read n; echo Table: {left}"), flags), expected, "{left}");
    }
}

#[test]
fn a_byte_of_another_encoding_hides_no_move() {
    let flags = r"--up-to 3 --ask '{board}\n' --reply 'takes\D+(?<take>\d+)'";
    assert_eq!(mark(r"read n; printf 'takes \273 %s\n' $n", flags), 100.0);
}

#[test]
fn a_conversation_that_cannot_give_a_mark_is_refused() {
    let own = r"--reply '(?<board>\d+) (?<take>\d+)'";
    for (arguments, cause) in [
        (format!(r"gradebook --ask '1\n' {TAKES}"), "never gives the board"),
        (format!(r"gradebook --ask '{{rows}}\n' {TAKES}"), "never gives the board"),
        (format!("gradebook --ask {{board}} {own} --sample 1"), "no placeholder"),
        (format!("gradebook --ask 1 {own}"), "--sample"),
        (format!("gradebook --ask {{board}} {TAKES} --only-games Smart"), "choose their own board"),
        (format!("gradebook --ask 1 {own} --only-games '('"), "--only-games \"(\" is no regular"),
        (format!("tournament --ask 1 {own} --player smart"), "cannot play in a tournament"),
        ("gradebook --at-least 2".into(), "a row below --at-least 2"),
        ("gradebook --rows-from 2".into(), "--rows-from"),
    ] {
        run(&format!("{arguments} --bot {{}} /bin/cat"), "").refuses(cause);
    }
}
