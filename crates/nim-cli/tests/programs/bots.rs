//! Good and broken bots, as real child processes.
//!
//! A bot shares the referee's standard error, and a test reads that to its end. So each test also
//! shows that no bot was left running.

use std::thread;
use std::time::Duration;

use crate::common::bots::{self, SLOW_START, bot, trial};
use crate::common::*;
use libtest_mimic::Trial;
use serde_json::{Value, json};

pub fn trials() -> Vec<Trial> {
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
        ("one_bots_fault_lets_the_other_end", one_bots_fault_lets_the_other_end),
        ("a_full_input_pipe_times_out", a_full_input_pipe_times_out),
        ("games_without_its_turn_do_not_save_a_bot", games_without_its_turn_do_not_save_a_bot),
        ("scattered_faults_do_not_end_a_match", scattered_faults_do_not_end_a_match),
        ("bad_commands_stop_before_any_game", bad_commands_stop_before_any_game),
        ("a_record_never_starts_a_bot", a_record_never_starts_a_bot),
        ("an_illegal_move_does_not_restart_a_bot", an_illegal_move_does_not_restart_a_bot),
        ("start_up_has_its_own_time", start_up_has_its_own_time),
        ("counting_from_0_is_pointed_out", counting_from_0_is_pointed_out),
        ("lost_backslashes_are_pointed_out", lost_backslashes_are_pointed_out),
        #[cfg(unix)]
        ("suspending_the_referee_costs_a_bot_nothing", suspending_the_referee_costs_a_bot_nothing),
        #[cfg(unix)]
        ("a_terminal_does_not_stop_a_bot_in_silence", a_terminal_does_not_stop_a_bot_in_silence),
        #[cfg(unix)]
        ("a_killed_referee_leaves_no_bot", a_killed_referee_leaves_no_bot),
    ];
    let faults =
        faults.map(|(habit, kind, hint)| trial(habit, move || is_a_fault(habit, kind, hint)));
    faults.into_iter().chain(tests.iter().map(|&(name, test)| trial(name, test))).collect()
}

fn only(kind: &str, count: u64) -> Value {
    let mut faults = json!({"illegal": 0, "unreadable": 0, "timeout": 0, "exited": 0});
    faults[kind] = count.into();
    faults
}

/// In all three commands the habit is counted by its kind, shown with its board, and hinted at.
fn is_a_fault(habit: &str, kind: &str, hint: &str) {
    let bot = format!("{} --timeout {}", bot(habit), if kind == "timeout" { 0.15 } else { 30.0 });

    let graded = run(&format!("grade {bot} --startup 0 --up-to 5 --json"), "");
    let report = graded.exits(1).notes("first fault: ").notes("  1: ").notes(hint).json();
    assert_eq!((&report["faults"], &report["mark"]), (&only(kind, 5), &json!(0.0)));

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
    let flags = format!("--up-to 1 --timeout {} --startup 0 --json", SLOW_START.as_secs());
    let graded = run(&format!("grade {} {flags}", bot("no-line-break")), "");
    let report = graded.exits(1).notes(r#"no line break after "1 1""#).json();
    assert_eq!(report["faults"], only("timeout", 1));
}

/// The bot would send its answer to 2 with the next one, if it were still running by then.
fn a_late_line_answers_nothing() {
    let flags = format!("--up-to 5 --timeout {} --startup 0 --json", SLOW_START.as_secs());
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
    let pair = format!("--players bot,bot {} {}", bot("good"), bot("says-goodbye"));
    run(&format!("match {pair} --games 1"), "").notes("after the last question, from ");
}

fn one_bots_fault_lets_the_other_end() {
    let folder = Folder::new();
    let pair = format!("--players bot,bot {} {}", bot("says-goodbye"), bot("saves-at-the-end"));
    folder.run(&pair, "").exits(2).notes("bye");
    assert!(folder.path("saved").exists());
}

fn a_full_input_pipe_times_out() {
    let huge = format!("--up-to {} --sample 1", "18446744073709551615,".repeat(5000));
    let graded = run(&format!("grade {} {huge} --timeout 0.2 --startup 0", bot("deaf")), "");
    graded.exits(1).notes("did not read its input");
}

fn games_without_its_turn_do_not_save_a_bot() {
    let arguments = format!("match --players bot,smart {} --board 5 --swap --json", bot("exits"));
    assert_eq!(run(&arguments, "").exits(2).json()["games"], 19);
}

fn scattered_faults_do_not_end_a_match() {
    // The answer "2 1" is legal in the games that it starts, and on an empty row in the others.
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

fn an_illegal_move_does_not_restart_a_bot() {
    let graded = run(&format!("grade {} --up-to 20 --timeout 30", bot("trains")), "");
    assert_eq!(graded.exits(1).err.matches("training").count(), 1);
}

fn start_up_has_its_own_time() {
    let grade = |habit| format!("grade {} --up-to 1 --timeout 0.1", bot(habit));
    run(&format!("{} --startup 0", grade("hangs")), "").exits(1).shows(&["--startup"]);
    run(&grade("starts-slowly"), "").exits(0);
}

fn counting_from_0_is_pointed_out() {
    for command in
        ["grade", "match --players bot,smart --board 3,4,5", "--players bot,smart --board 3,4,5"]
    {
        let notes = |habit| run(&format!("{command} {} --timeout 30", bot(habit)), "").err;
        assert!(notes("counts-from-0").contains("counted from 0"), "{command}");
        assert!(!notes("overreaches").contains("counted from 0"), "{command}");
    }
}

fn lost_backslashes_are_pointed_out() {
    run(r"grade --bot 'bots\bot.exe'", "").notes(r#""botsbot.exe""#).refuses("bots/bot.py");
    let command = bots::command("HABIT").replace("HABIT", r"ex\its");
    let graded =
        run(&format!("grade --timeout 30 --bot {}", shlex::try_quote(&command).unwrap()), "");
    graded.exits(1).notes(r#""--as-bot" "exits""#).notes("on Windows");
}

#[cfg(unix)]
fn suspending_the_referee_costs_a_bot_nothing() {
    let folder = Folder::new();
    let timeout = SLOW_START.as_secs();
    let mut referee = folder
        .spawn(&format!("grade {} --up-to 2 --timeout {timeout} --startup 0", bot("ponders")));
    read_until(&mut referee.stderr, '\n');
    signal(referee.id(), "STOP");
    thread::sleep(SLOW_START + Duration::from_millis(200));
    signal(referee.id(), "CONT");
    folder.write("go", "");
    finish(referee, "").exits(0);
}

#[cfg(unix)]
fn a_terminal_does_not_stop_a_bot_in_silence() {
    let grade = |flags: &str| {
        let timeout = SLOW_START.as_secs();
        terminal::Terminal::open_with(
            &std::env::temp_dir(),
            &format!("grade --up-to 1 --timeout {timeout} --startup 0 {flags}"),
            200,
            |command| {
                let shell = ["sh", "-c", r#"stty tostop; "$@"; stty -tostop"#, "sh"];
                command.get_argv_mut().splice(..0, shell.map(Into::into));
            },
        )
    };
    grade(&bot("talks")).waits_for("thinking").waits_for("Perfect play");
    grade("--bot 'cat /dev/tty'").waits_for("touches the terminal");
}
