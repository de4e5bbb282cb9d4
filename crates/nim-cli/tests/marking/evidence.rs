//! No wrong mark goes out unflagged, the advice names the real cause, and feedback is for the student.

use serde_json::json;

use crate::common::bots::PERFECT_SH;
use crate::common::*;
use crate::downloads::*;

const PILE: &str = r"--max-take 3 --ask '{board}\n' --reply 'I take (?<take>\d+)'";
const TRACEBACK: &str = "echo 'Traceback (most recent call last):' >&2";

/// The report on one student's program, and their feedback without the command at its end.
fn marked(program: &str, flags: &str) -> (Run, String) {
    let folder = class(&[("a.sh", program.as_bytes())]);
    let boards = if flags.contains("--up-to") { "" } else { "--up-to 9" };
    let command = format!("gradebook --submissions class {SH} --decisive --out m {boards} {flags}");
    let run = folder.run(&command, "");
    let feedback = folder.read("m/a.txt");
    (run, feedback.split("To repeat the check").next().unwrap().into())
}

#[test]
fn an_illegal_move_in_a_lost_position_is_seen_and_not_marked() {
    let sample = "--up-to 999 --sample 2 --seed 2";
    for boards in ["", sample, "--standard one-move"] {
        let (run, _) = marked("read n; echo I take $((n % 4))", &format!("{PILE} {boards}"));
        run.shows(&["where it cannot win", "100.00", "illegal"]);
    }
    let (run, _) = marked("read n; echo I take $((n % 4 ? n % 4 : 1))", PILE);
    assert_eq!(run.shows(&["100.00"]).count("review"), 0);
}

#[test]
fn a_program_may_let_the_person_start_where_it_would_lose_but_may_not_crash() {
    let in_lost_positions = |action: &str| {
        marked(
            &format!("read n; [ $((n % 4)) = 0 ] && {{ {action}; }}; echo I take $((n % 4))"),
            PILE,
        )
        .0
    };
    for waits in ["echo EOFError >&2; exit 1", "yes You start, so how many do you take?"] {
        assert_eq!(in_lost_positions(waits).shows(&["100.00"]).count("review"), 0, "{waits}");
    }
    for fails in ["echo ValueError >&2; exit 1", "echo I take None; exit"] {
        in_lost_positions(fails).shows(&["where it cannot win", "100.00"]);
    }
}

#[test]
fn answers_that_fit_the_other_ending_are_named_so() {
    let normal = "read n; echo I take $((n % 4 ? n % 4 : 1))";
    marked(normal, &format!("{PILE} --misere")).0.shows(&["other ending", "--misere", "0.00"]);
    marked(PERFECT_SH, "--misere").0.shows(&["other ending"]);
    let one_wrong = PERFECT_SH.replace("echo", "[ ${n%%]*} = 5 ] && echo 1 || echo");
    assert_eq!(marked(&one_wrong, "--misere").0.count("review"), 0);
}

#[test]
fn a_talking_program_that_does_no_better_than_chance_is_flagged() {
    marked("read n; echo I take 1", PILE).0.shows(&["no better than chance", "the person's"]);
    let (run, _) = marked("read n; echo I take $((n < 7 && n != 4 ? n % 4 : 1))", PILE);
    assert_eq!(run.shows(&["83.33"]).count("review"), 0);
}

#[test]
fn the_advice_names_the_real_cause() {
    let fails = |error: &str| format!("{TRACEBACK}; echo \"{error}\" >&2; exit 1");
    for (program, cause) in [
        ("yes Thinking about it".into(), "printed too much"),
        (fails("_tkinter.TclError: no display name"), "opens a window"),
        (fails("SyntaxError: invalid syntax"), "has a syntax error"),
        (fails("ModuleNotFoundError: No module named 'util'"), "imports something"),
        (fails("ZeroDivisionError: division by zero"), "fails before its first move"),
    ] {
        let (run, _) = marked(&program, &format!("{PILE} --up-to 2"));
        assert_eq!(run.shows(&[cause]).count("Fit --reply"), 0);
    }
}

#[test]
fn a_spare_line_costs_one_position_and_is_called_that() {
    // The spare line is an illegal move, and the true answer comes only after it has been read.
    let spare = "[ ${n%%]*} = 30 ] && echo 99 && sleep 0.005; echo";
    let (run, _) = marked(&PERFECT_SH.replace("echo", spare), "--up-to 30");
    assert_eq!(run.shows(&["prints more than its moves"]).count("--max-take"), 0);
}

#[test]
fn an_error_that_we_caused_is_not_quoted() {
    let complains = format!("echo mine >&2; {TRACEBACK}; echo 'EOFError: EOF' >&2; exit 1");
    let (run, feedback) = marked(&format!("read n; echo Your turn; {complains}"), PILE);
    run.shows(&["No move was found", "It wrote: mine"]);
    assert!(!feedback.contains("EOFError") && !feedback.contains("exit status"), "{feedback}");
    let (_, feedback) = marked(&format!("{PERFECT_SH}; {complains}"), "");
    assert!(feedback.contains("mine") && !feedback.contains("Traceback"), "{feedback}");
}

#[test]
fn a_report_alone_is_no_program() {
    let folder = class(&[("a/report.pdf", b"%PDF"), ("a/notes.md", b"Sorry")]);
    for flags in [SH, "--run 'sh {}' --main '*.sh'", "--run 'sh nim.sh'"] {
        let run = folder.run(&format!("gradebook --submissions class {flags}"), "");
        run.shows(&["No usable program was handed in"]);
    }
}

#[test]
fn feedback_has_none_of_our_terms() {
    for program in ["read n; echo I take 3", "echo Hello", "exec sleep 600"] {
        let limits = "--timeout 0.2 --startup 0 --fault-budget 0.1";
        let (_, feedback) = marked(
            program,
            &format!("{PILE} {}", if program.contains("sleep") { limits } else { "" }),
        );
        assert!(feedback.contains("only the computer's moves"), "{feedback}");
        for term in ["decisive", "Seed", "--", "row 1"] {
            assert!(!feedback.contains(term), "{term} in {feedback}");
        }
    }
}

#[test]
fn grade_is_a_gradebook_of_one() {
    // The answers depend on the order of the questions, and many in a row are illegal.
    let program = "while read -r line; do i=$((i + 1)); echo $((i <= 12 ? 99 : i % 3 + 1)); done";
    let folder = class(&[("a.sh", program.as_bytes())]);
    let flags = "--max-take 3 --up-to 60 --decisive --json";
    let alone = folder.run(&format!("grade --bot 'sh class/a.sh' {flags}"), "").json();
    let in_class = folder.run(&format!("gradebook --submissions class {SH} {flags}"), "").json();
    for field in ["mark", "faults", "failures"] {
        assert_eq!(alone[field], in_class["entrants"][0][field]);
    }
    assert_eq!((&alone["complete"], &alone["faults"]["illegal"]), (&json!(true), &json!(12)));
}

#[test]
fn what_windows_does_to_python_marks_nobody_down() {
    let (run, _) = marked(&format!("[ $PYTHONUTF8 = 1 ] && {PERFECT_SH}"), "");
    run.shows(&["100.00"]);

    let folder = class(&[("a.py", b"print(1)")]);
    let stub = "#!/bin/sh\necho 'Python was not found; install it from the Store' >&2; exit 49";
    write_program(&folder, "apps/python3", stub);
    for entrants in ["--submissions class --run 'python3 {}'", "--bot 'python3 {}' class/a.py"] {
        let mut command = folder.command(&format!("gradebook {entrants}"));
        let run = finish(command.env("PATH", folder.path("apps")).spawn().unwrap(), "");
        run.refuses("\"python3\" is not installed");
    }
}
