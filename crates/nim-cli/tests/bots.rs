//! Good and broken bots, as real child processes. This program is both the tests and the bots.
//!
//! A bot shares the referee's standard error, and a test reads that to its end. So each test also
//! shows that no bot was left running.

mod common;

use std::io::{self, Write};
use std::process::Command;
use std::{env, thread, time::Duration};

use common::*;
use libtest_mimic::{Arguments, Trial};
use nim_core::{Computer, Player, Position, seeded};
use serde_json::{Value, json};

/// Time enough for a process to start on a busy machine.
const SLOW_START: Duration = Duration::from_secs(4);

fn main() {
    match env::args().collect::<Vec<_>>().as_slice() {
        [_, flag, habit] if flag == "--as-bot" => drop(be_a_bot(habit)),
        _ => libtest_mimic::run(&Arguments::from_args(), trials()).exit(),
    }
}

fn be_a_bot(habit: &str) -> io::Result<()> {
    let mut out = io::stdout();
    match habit {
        "exits" => return Ok(()),
        "deaf" => hang(),
        "has-a-child" => {
            drop(Command::new(env::current_exe()?).args(["--as-bot", "deaf"]).spawn()?)
        }
        "floods" => loop {
            out.write_all(&b"1 1\n".repeat(100))?;
        },
        _ => {}
    }
    for question in io::stdin().lines() {
        let position: Position = serde_json::from_str(&question?)?;
        let best = Computer::Smart.choose(&position, &mut seeded(0)).unwrap();
        let answer = match habit {
            "overreaches" => "1 99\n".into(),
            "takes-nothing" => "1 0\n".into(),
            "always-2-1" => "2 1\n".into(),
            "counts-from-0" => format!("{} {}\n", best.row() - 1, best.take()),
            "debugs" => format!("\x1b[31mthinking\n{best}\n"),
            "twice" => format!("{best}\n{best}\n"),
            "twice-slowly" => {
                writeln!(out, "{best}")?;
                thread::sleep(Duration::from_millis(60));
                format!("{best}\n")
            }
            "floods-one-line" => loop {
                out.write_all(&[b'1'; 4096])?;
            },
            "no-line-break" => best.to_string(),
            "windows" => format!("{best}\r\n"),
            "hangs" | "has-a-child" => {
                eprintln!("asked");
                hang()
            }
            "late-on-2" if position.board().rows() == [2] => {
                thread::sleep(SLOW_START + Duration::from_millis(500));
                format!("{best}\n")
            }
            _ => format!("{best}\n"),
        };
        out.write_all(answer.as_bytes())?;
        out.flush()?;
    }
    match habit {
        "says-goodbye" => writeln!(out, "bye"),
        "lingers" => hang(),
        _ => Ok(()),
    }
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn bot(habit: &str) -> String {
    let program = env::current_exe().unwrap();
    let command = shlex::try_join([program.to_str().unwrap(), "--as-bot", habit]).unwrap();
    format!("--bot {}", shlex::try_quote(&command).unwrap())
}

fn trials() -> Vec<Trial> {
    let faults = [
        ("overreaches", "illegal", "not 99"),
        ("takes-nothing", "illegal", "at least 1"),
        ("counts-from-0", "illegal", "rows count from 1"),
        ("debugs", "unreadable", r"\u{1b}[31mthinking"),
        ("twice", "unreadable", "was not asked for"),
        ("floods", "unreadable", "was not asked for"),
        ("floods-one-line", "unreadable", "limit of 1024 bytes"),
        ("hangs", "timeout", "no answer within"),
        ("deaf", "timeout", "no answer within"),
        ("exits", "exited", "without answering"),
    ];
    let tests: &[(&str, fn())] = &[
        ("good_bots_are_perfect", good_bots_are_perfect),
        ("an_unfinished_line_times_out", an_unfinished_line_times_out),
        ("a_late_line_answers_nothing", a_late_line_answers_nothing),
        ("a_slow_second_answer_never_passes", a_slow_second_answer_never_passes),
        ("output_after_the_end_is_a_fault", output_after_the_end_is_a_fault),
        ("a_full_input_pipe_times_out", a_full_input_pipe_times_out),
        ("games_without_its_turn_do_not_save_a_bot", games_without_its_turn_do_not_save_a_bot),
        ("scattered_faults_do_not_end_a_match", scattered_faults_do_not_end_a_match),
        ("bad_commands_stop_before_any_game", bad_commands_stop_before_any_game),
        ("a_record_never_starts_a_bot", a_record_never_starts_a_bot),
        #[cfg(unix)]
        ("a_killed_referee_leaves_no_bot", a_killed_referee_leaves_no_bot),
    ];
    let faults =
        faults.map(|(habit, kind, hint)| trial(habit, move || is_a_fault(habit, kind, hint)));
    faults.into_iter().chain(tests.iter().map(|&(name, test)| trial(name, test))).collect()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn only(kind: &str, count: u64) -> Value {
    let mut faults = json!({"illegal": 0, "unreadable": 0, "timeout": 0, "exited": 0});
    faults[kind] = count.into();
    faults
}

/// In all three commands the habit is counted by its kind, shown with its board, and given up on.
fn is_a_fault(habit: &str, kind: &str, hint: &str) {
    let bot = format!("{} --timeout {}", bot(habit), if kind == "timeout" { 0.15 } else { 30.0 });

    let graded = run(&format!("grade {bot} --up-to 20 --json"), "");
    let report = graded.exits(1).notes("fault on 1:").notes(hint).json();
    assert_eq!((&report["faults"], &report["complete"]), (&only(kind, 10), &json!(false)));

    let matched = run(&format!("match --players bot,smart {bot} --board 9 --json"), "");
    let report = matched.exits(2).notes("forfeits game 1 on 9:").notes("gave up").json();
    assert_eq!(report["players"][0]["faults"], only(kind, 10));
    assert_eq!((&report["players"][1]["wins"], &report["complete"]), (&json!(10), &json!(false)));

    run(&format!("play --players bot,human {bot} --board 9"), "").exits(2).notes(hint);
}

fn good_bots_are_perfect() {
    for habit in ["good", "windows", "lingers"] {
        let graded = run(&format!("grade {} --misere --takes 1,3,4", bot(habit)), "");
        assert_eq!(graded.exits(0).shows(&["Perfect play"]).err, "");
    }
    let pair = format!("match --players bot,bot {0} {0} --games 10 --swap --json", bot("good"));
    assert_eq!(run(&pair, "").exits(0).json()["players"][0]["wins"], 5);
}

fn an_unfinished_line_times_out() {
    let flags = format!("--up-to 1 --timeout {} --json", SLOW_START.as_secs());
    let graded = run(&format!("grade {} {flags}", bot("no-line-break")), "");
    let report = graded.exits(1).notes(r#"no line break after "1 1""#).json();
    assert_eq!(report["faults"], only("timeout", 1));
}

fn a_late_line_answers_nothing() {
    let flags = format!("--up-to 5 --timeout {} --json", SLOW_START.as_secs());
    let report = run(&format!("grade {} {flags}", bot("late-on-2")), "").json();
    assert_eq!((&report["faults"], &report["kept"]), (&only("timeout", 1), &json!(4)));
    let failure = json!({"board": [2], "played": null, "winning_moves": [{"row": 1, "take": 2}]});
    assert_eq!(report["failures"], json!([failure]));
}

/// Each spare line is a legal move in the next position, so only the count of lines betrays it.
fn a_slow_second_answer_never_passes() {
    let graded = run(&format!("grade {} --up-to 3 --takes 1", bot("twice-slowly")), "");
    graded.exits(1).notes("was not asked for");
}

fn output_after_the_end_is_a_fault() {
    let graded = run(&format!("grade {} --json", bot("says-goodbye")), "");
    assert_eq!(graded.exits(1).notes("bye").json()["faults"], only("unreadable", 1));
}

fn a_full_input_pipe_times_out() {
    let huge = format!("--up-to {} --sample 1", "18446744073709551615,".repeat(5000));
    let graded = run(&format!("grade {} {huge} --timeout 0.2", bot("deaf")), "");
    graded.exits(1).notes("did not read its input");
}

fn games_without_its_turn_do_not_save_a_bot() {
    let arguments = format!("match --players bot,smart {} --board 5 --swap --json", bot("exits"));
    assert_eq!(run(&arguments, "").exits(2).json()["games"], 19);
}

fn scattered_faults_do_not_end_a_match() {
    // Its "2 1" is legal in the games that it starts, and on an empty row in the others.
    let flags = "--board 1,1 --swap --games 40 --json";
    let matched = run(&format!("match --players bot,smart {} {flags}", bot("always-2-1")), "");
    assert_eq!(matched.exits(0).json()["players"][0]["faults"], only("illegal", 20));
}

fn bad_commands_stop_before_any_game() {
    for command in ["grade", "match --players smart,bot", "play --players smart,bot"] {
        run(&format!("{command} --bot ./no-such-bot"), "").refuses("cannot start the bot");
        run(&format!("{command} --bot \"'open\""), "").refuses("quote is not closed");
        run(&format!("{command} --bot ''"), "").refuses("command is empty");
    }
}

fn a_record_never_starts_a_bot() {
    let folder = Folder::new();
    folder.run(&format!("--players smart,bot {} --save g.json", bot("exits")), "").exits(2);
    assert_eq!(folder.json("g.json")["moves"].as_array().unwrap().len(), 1);
    folder.run("--resume g.json", "").refuses("--bot");
    folder.run(&format!("--resume g.json {}", bot("good")), "").exits(0).shows(&["PLAYER 2 WINS!"]);
}

#[cfg(unix)]
fn a_killed_referee_leaves_no_bot() {
    let folder = Folder::new();
    let mut referee = folder.spawn(&format!("grade {} --timeout 600", bot("has-a-child")));
    assert_eq!(read_until(&mut referee.stderr, '\n'), "asked\n");
    referee.kill().unwrap();
    assert_eq!(finish(referee, "").err, "");
}
