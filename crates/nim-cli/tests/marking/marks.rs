//! Marks that can be defended: luck, giving up, interruptions and feedback. The bots are in `sh`.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use crate::common::bots::{PERFECT_SH, TAKES_ONE_SH};
use crate::common::*;
use serde_json::json;

/// A bot for one pile, which runs `turn` with the pile in `$n`.
fn each_turn(turn: &str) -> String {
    format!("while read -r line; do n=${{line#*[}}; n=${{n%%]*}}; {turn}; done")
}

/// Runs a line of `sh` in which `nim-game` is our program.
fn shell(folder: &Folder, line: &str) -> Run {
    let line = line.replace("nim-game", &shlex::try_quote(env!("CARGO_BIN_EXE_nim-game")).unwrap());
    let mut command = Command::new("sh");
    command.args(["-c", &line]).current_dir(folder.path(""));
    finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(), "")
}

#[test]
fn luck_is_stated_and_can_be_left_out() {
    let flags = "--player random --max-take 3 --up-to 4 --seed 1";
    run(&format!("gradebook {flags}"), "").shows(&["would get 70.83"]);
    run(&format!("gradebook {flags} --csv"), "").notes("would get 70.83");
    assert_eq!(run(&format!("gradebook {flags} --decisive --json"), "").json()["positions"], 2);
    let flags = "--player random --standard one-move --max-take 3 --up-to 30 --seed 1";
    let report = run(&format!("gradebook {flags} --json"), "").json();
    assert_eq!(report["positions"], 2);
    assert!((report["chance"].as_f64().unwrap() - 50.0 * (1.0 / 2.0 + 1.0 / 3.0)).abs() < 1e-9);
    assert_eq!(run(&format!("grade {flags} --json"), "").json()["positions"], 2);
    run("grade --player smart --up-to 1,1,1 --decisive", "").refuses("a legal move that is wrong");
}

#[test]
fn quick_faults_cost_only_their_positions_and_are_told_once() {
    let folder = Folder::new();
    let crash = |name| format!("{{ echo Traceback >&2; echo {name}: $n >&2; exit 1; }}");
    let turn =
        format!("[ $n -gt 60 ] && {}; [ $n -lt 3 ] && {}; echo $n", crash("Big"), crash("Small"));
    folder.write("a.sh", each_turn(&turn));
    let run = folder.run("gradebook --bot 'sh {}' a.sh --up-to 120 --out m --json", "");
    let entrant = &run.json()["entrants"][0];
    assert_eq!((&entrant["right"], &entrant["error"]), (&json!(58), &json!(null)));
    let feedback = folder.read("m/a.txt");
    let counts = ["Traceback", "Big", "Small", "it ended", "59 more times"]
        .map(|text| feedback.matches(text).count());
    assert_eq!(counts, [2, 1, 1, 2, 1], "{feedback}");
}

#[test]
fn time_lost_to_faults_cuts_a_mark_short_and_says_so() {
    let folder = Folder::new();
    folder.write("a.sh", "cat >/dev/null");
    let flags = "--timeout 0.1 --startup 0 --fault-budget 0.5 --out m";
    let run = folder.run(&format!("gradebook --bot 'sh {{}}' a.sh {flags}"), "");
    run.exits(0).shows(&["5 timeout", "after 5 of 383 positions, so the mark is cut short"]);
    let repeated = shell(&folder, folder.read("m/a.txt").lines().last().unwrap());
    repeated.exits(1).shows(&["Asked 5 positions", "cut short", "0.00 of 100"]);
}

#[test]
fn the_repeated_check_gives_the_same_mark_and_hides_the_file() {
    let folder = Folder::new();
    // The bot's answers depend on their order, and twenty in a row are illegal.
    folder.write(
        "a.sh",
        each_turn("i=$((i + 1)); [ $i -le 20 ] && echo 999 || echo $((n < i ? n : 1))"),
    );
    let boards: String = (1..=50).map(|pile| format!("{pile}\n")).collect();
    folder.write("secret.txt", &boards);
    folder.write("BOARDS", &boards);
    let flags = "--bot 'sh {}' a.sh --player medium --file secret.txt --decisive --out m";
    folder.run(&format!("gradebook {flags}"), "").exits(0);
    for name in ["a", "medium"] {
        let feedback = folder.read(&format!("m/{name}.txt"));
        assert!(!feedback.contains("secret"), "{feedback}");
        let mark = feedback.lines().next().unwrap().split_once(": ").unwrap().1;
        shell(&folder, feedback.lines().last().unwrap()).shows(&[mark]);
    }
}

#[test]
fn a_dead_bot_is_seen_though_its_child_holds_the_pipe() {
    let folder = Folder::new();
    folder.write("a.sh", "sleep 600 & read -r line; exit 3");
    let run = folder.run("gradebook --bot 'sh {}' a.sh --up-to 3 --timeout 600", "");
    run.exits(0).shows(&["3 exited"]);
}

#[test]
fn a_take_of_0_or_less_is_called_that() {
    let folder = Folder::new();
    folder.write("a.sh", each_turn("echo $((3 - 3 * n))"));
    folder.run("gradebook --bot 'sh {}' a.sh --up-to 2 --out m", "").exits(0);
    let feedback = folder.read("m/a.txt");
    assert!(feedback.contains("1: took 0;") && feedback.contains("it took -3"), "{feedback}");
}

#[test]
fn a_path_that_names_nothing_is_pointed_out() {
    let folder = Folder::new();
    folder.write("a.sh", PERFECT_SH);
    let run = folder.run("gradebook --bot 'sh {}' 'none/*.sh' '*.sh' typo.sh --up-to 2", "");
    run.notes(r#""none/*.sh" names nothing"#).shows(&["a ", "100.00", "typo.sh names nothing"]);
    assert_eq!(run.count("*"), 0);
}

#[test]
fn a_referee_short_of_files_marks_nobody_down() {
    let folder = Folder::new();
    for name in ["a", "b", "c", "d"] {
        bots::write_with_folders(&folder, &format!("class/{name}"), PERFECT_SH);
    }
    let mut refusals = 0;
    for files in 12..30 {
        for entrants in ["--bot 'sh {}' class/*", "--submissions class --run 'sh {}'"] {
            let command = format!("nim-game gradebook {entrants} --up-to 9 --jobs 4");
            let run = shell(&folder, &format!("ulimit -n {files}; exec {command}"));
            assert!(run.status == 2 || run.count("100.00") == 4, "{run:?}");
            assert_eq!(run.count("100.00"), run.count("0.00"), "{run:?}");
            refusals += usize::from(run.err.contains("ran short"));
        }
    }
    assert!(refusals > 0);
}

#[test]
fn a_signal_keeps_the_finished_marks_and_nothing_older() {
    let folder = Folder::new();
    folder.write("a.sh", PERFECT_SH);
    folder.write("b.sh", format!("touch {}; cat >/dev/null", folder.path("asked").display()));
    folder.run("gradebook --player smart --out m", "").exits(0);
    folder.write("m/upload.csv", "from an earlier run");
    let interrupt = |command: &str, name| {
        let flags = "--bot 'sh {}' a.sh b.sh --jobs 1 --timeout 600 --out m --force --no-sandbox";
        let child = folder.spawn(&format!("{command} {flags}"));
        let asked = folder.path("asked");
        in_time(move || {
            while fs::remove_file(&asked).is_err() {
                thread::sleep(Duration::from_millis(10));
            }
        });
        signal(child.id(), name);
        in_time(|| child.wait_with_output()).unwrap()
    };
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        // Under `nohup`, a hang-up is rightly ignored.
        if name == "HUP" && shell(&folder, "kill -s HUP $$").status == 0 {
            continue;
        }
        let output = interrupt("gradebook --up-to 4", name);
        assert_eq!(output.status.signal(), Some(number));
        assert!(String::from_utf8_lossy(&output.stdout).contains("partial"));
        let partial = folder.read("m/marks.partial.csv");
        assert!(partial.contains("\na,100.00,") && partial.contains("\nb,,,4,,,,,\"not marked"));
        assert!(
            folder.read("m/a.txt").starts_with("a: 100.00") && !folder.path("m/b.txt").exists()
        );
        assert_eq!(fs::read_dir(folder.path("m")).unwrap().count(), 2);
    }
    folder.run("gradebook --player smart --out m --force", "").exits(0);
    assert!(!folder.path("m/marks.partial.csv").exists());

    let players = "--player smart --player easy --player hard --player medium";
    let output = interrupt(&format!("tournament --json {players}"), "TERM");
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""complete":false"#));
    assert!(folder.read("m/standings.partial.csv").contains("are partial"));
}

#[test]
fn nothing_of_an_earlier_run_stays_in_the_folder() {
    let folder = Folder::new();
    let names = || {
        let entries = fs::read_dir(folder.path("m")).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names.join(" ")
    };
    folder.run("gradebook --player easy --player hard --out m", "").exits(0);
    for name in ["upload.csv", "feedback.zip", "notes.txt"] {
        folder.write(&format!("m/{name}"), "Ask about this one");
    }
    folder.run("gradebook --player smart --out m --force", "").exits(0);
    assert_eq!(names(), "marks.csv notes.txt smart.txt");
    fs::remove_file(folder.path("m/marks.csv")).unwrap();
    folder.run("gradebook --player easy --out m", "").refuses("smart.txt exists there");

    folder.run("tournament --player smart --player random --out m", "").exits(0);
    assert!(names().contains("random.lost-1.json"));
    folder.run("tournament --player smart --player expert --out m --force", "").exits(0);
    assert_eq!(names(), "notes.txt smart.txt standings.csv");

    folder.write("m/upload.csv", "");
    let stopped = |path| {
        folder.run(&format!("gradebook --bot 'no-such-python {{}}' {path} --out m --force"), "")
    };
    stopped("m/notes.txt").refuses("notes.txt there is read by this run");
    stopped("m/standings.csv").refuses("cannot start");
    assert_eq!(names(), "notes.txt standings.csv");
}

#[test]
fn a_failed_write_leaves_the_old_files() {
    let folder = Folder::new();
    let command = "gradebook --player easy --out m --force";
    folder.run(command, "").exits(0);
    let old = ["m/marks.csv", "m/easy.txt"].map(|name| folder.read(name));
    let run = shell(&folder, &format!("trap '' XFSZ; ulimit -f 0; nim-game {command}"));
    run.exits(2).notes("cannot write").shows(&["easy"]);
    assert_eq!(["m/marks.csv", "m/easy.txt"].map(|name| folder.read(name)), old);
}

const SCRIPT: &str = r"--ask 'go\n{board}\n' --reply '(?i)takes (?<take>-?\d+)'";

#[test]
fn a_program_that_talks_is_marked_unchanged() {
    let folder = Folder::new();
    for (name, rest) in [
        ("crashes", "echo Takes $n; echo EOFError >&2; exit 1"),
        ("loops", "echo Takes $n; while :; do echo Again; done"),
        ("needs-a-terminal", "[ -t 1 ] && echo Takes $n; exec sleep 600"),
        ("no-line-end", "printf 'Takes %s' $n; exec sleep 600"),
    ] {
        folder.write(name, format!("read -r word; printf 'Coins? '; read -r n; {rest}"));
        let graded =
            folder.run(&format!("grade --bot 'sh {name}' {SCRIPT} --up-to 2 --timeout 600"), "");
        assert_eq!(graded.exits(0).shows(&["Perfect play"]).err, "");
    }
}

#[test]
fn without_a_match_the_feedback_shows_both_sides() {
    let folder = Folder::new();
    folder.write("a.sh", "read -r word; read -r n; echo I remove $n");
    folder.write("b.sh", "while :; do echo Try again, and again, and then once more; done");
    let run =
        folder.run(&format!("gradebook --bot 'sh {{}}' a.sh b.sh {SCRIPT} --up-to 2 --out m"), "");
    run.shows(&["2 unreadable", "2 unreadable"]);
    let sides = "This was typed:\n    | go\n    | 1\n    It printed:\n    | I remove 1\n";
    assert_eq!(folder.read("m/a.txt").matches(sides).count(), 1);
    let flood = folder.read("m/b.txt");
    assert!(flood.contains("limit of 250000 bytes") && flood.len() < 6000);
    shell(&folder, folder.read("m/a.txt").lines().last().unwrap()).exits(1).notes(sides);
}

#[test]
fn a_roster_has_a_script_for_each_entrant_and_any_column_of_names() {
    let folder = Folder::new();
    folder.write("talks.sh", "read -r n; echo row 1 loses $n");
    folder.write("bot.sh", TAKES_ONE_SH);
    let rows = r"Ann,sh talks.sh,{board}\n,row (?<row>\d) loses (?<take>\d)";
    folder.write("list.csv", format!("Student,command,ask,reply\n{rows}\nBo,sh bot.sh"));
    let command = "gradebook --roster list.csv --up-to 4";
    folder.run(command, "").refuses("--name-column Student");
    folder.run(&format!("{command} --name-column student"), "").shows(&["100.00", "25.00"]);
    folder.write("list.csv", "name,command,ask\nAnn,sh talks.sh,x");
    folder.run(command, "").refuses("line 2: ask and reply go together");
}

#[test]
fn a_script_that_cannot_work_marks_nobody() {
    for (flags, cause) in [
        ("--ask x", "go together"),
        (r"--ask x --reply '(\d+)'", "(?<take>"),
        ("--ask x --reply '(?<take>'", "unclosed group"),
        ("--ask {bord} --reply '(?<take>.)'", "{bord}"),
        ("--ask {board} --reply '(?<take>.)'", "(?<row>"),
    ] {
        run(&format!("grade --bot cat {flags}"), "").refuses(cause);
        run(&format!("gradebook --bot {{}} /bin/cat {flags}"), "").refuses(cause);
    }
}
