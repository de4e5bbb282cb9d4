//! `gradebook` and `tournament`, with real bots.

use std::fs;

use crate::common::bots::{self, bot, trial};
use crate::common::*;
use libtest_mimic::Trial;
use serde_json::{Value, json};

pub fn trials() -> Vec<Trial> {
    let tests: &[(&str, fn())] = &[
        (
            "marks_are_exact_and_out_of_the_same_positions",
            marks_are_exact_and_out_of_the_same_positions,
        ),
        ("feedback_has_the_faults_and_a_command", feedback_has_the_faults_and_a_command),
        ("one_move_asks_only_for_wins_on_the_spot", one_move_asks_only_for_wins_on_the_spot),
        ("rosters_as_spreadsheets_save_them", rosters_as_spreadsheets_save_them),
        (
            "bad_entries_are_refused_before_anything_runs",
            bad_entries_are_refused_before_anything_runs,
        ),
        ("names_differ_and_stay_text", names_differ_and_stay_text),
        ("out_replaces_nothing_unasked", out_replaces_nothing_unasked),
        ("a_tournament_is_the_same_at_any_jobs", a_tournament_is_the_same_at_any_jobs),
        ("a_large_field_plays_every_pair_once", a_large_field_plays_every_pair_once),
        (
            "no_cell_starts_a_formula_at_either_separator",
            no_cell_starts_a_formula_at_either_separator,
        ),
        ("files_suit_windows", files_suit_windows),
        #[cfg(target_os = "linux")]
        ("memory_in_use_is_limited", memory_in_use_is_limited),
        ("lost_games_replay_as_losses", lost_games_replay_as_losses),
    ];
    tests.iter().map(|&(name, test)| trial(name, test)).collect()
}

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn marks_are_exact_and_out_of_the_same_positions() {
    let entrants =
        format!("{} good half-illegal crashes exits --player smart --bot {{}} missing", bot("{}"));
    let report = run(&format!("gradebook {entrants} --json --seed 1"), "");
    assert_eq!(report.exits(0).err, "");
    let report = report.json();
    let one_job = run(&format!("gradebook {entrants} --json --seed 1 --jobs 1"), "");
    assert_eq!(report, one_job.json());

    let entrants = &report["entrants"];
    assert_eq!(
        column(entrants, "name"),
        json!(["good", "half-illegal", "crashes", "exits", "smart", "missing"])
    );
    assert_eq!(column(entrants, "right"), json!([383, 192, 383 - 47, 0, 383, 0]));
    assert_eq!((&report["positions"], &entrants[0]["mark"]), (&json!(383), &json!(100.0)));
    assert_eq!(column(&column(entrants, "faults"), "exited"), json!([0, 0, 47, 383, 0, 0]));
    let error = |index: usize| entrants[index]["error"].as_str().unwrap_or_default();
    assert!(
        error(2).is_empty() && !error(3).contains("given up") && error(5).contains("cannot start")
    );
}

fn feedback_has_the_faults_and_a_command() {
    let folder = Folder::new();
    let flags = "--up-to 1,1,2 --misere --max-take half --out marks";
    folder
        .run(&format!("gradebook {} crashes counts-from-0 {flags}", bot("{}")), "")
        .exits(0)
        .shows(&["crashes", "81.82", "2 exited", "counted from 0"]);
    assert!(folder.read("marks/marks.csv").starts_with("name,mark,"));

    let feedback = folder.read("marks/crashes.txt");
    for text in ["0,0,2: no move; to win, take 1 from row 3", "0,0,1: exited", "IndexError"] {
        assert!(feedback.contains(text), "{feedback}");
    }
    assert!(feedback.len() < 6000);
    let command = feedback.rsplit_once("  nim-game ").unwrap().1;
    let repeated = folder.run(command, "");
    repeated.exits(1).shows(&["misère play, take at most half", "11 positions", "2 exited"]);
}

fn one_move_asks_only_for_wins_on_the_spot() {
    for ending in ["", "--misere"] {
        let mark = |standard| {
            let report = run(
                &format!("gradebook {} finisher {ending} --standard {standard} --json", bot("{}")),
                "",
            );
            report.json()["entrants"][0]["mark"].as_f64().unwrap()
        };
        assert!(mark("one-move") == 100.0 && mark("perfect") < 60.0);
    }
    run("grade --player easy --standard one-move", "").exits(0).shows(&["every win in one move"]);
}

fn rosters_as_spreadsheets_save_them() {
    let folder = Folder::new();
    fs::create_dir(folder.path("class")).unwrap();
    let good = bots::command("good").replace('"', "\"\"");
    let plain = format!("name,command\n\"Lovelace, Ada\",\"{good}\"\nBø,\n");
    let fancy = format!(
        "Class 7b;;\r\n;;\r\n\r\n COMMAND ;Year;Name\r\n\"{good}\";3;Lovelace, Ada \r\n;;\r\n;3;Bø"
    );
    let tabbed = utf16(&fancy.replace(';', "\t"), u16::to_le_bytes);
    for bytes in [plain.into_bytes(), format!("\u{feff}{fancy}").into_bytes(), tabbed] {
        folder.write("class/list.csv", bytes);
        let report = folder
            .run("gradebook --player smart --roster class/list.csv --up-to 3 --json", "")
            .json();
        assert_eq!(column(&report["entrants"], "name"), json!(["smart", "Lovelace, Ada", "Bø"]));
        assert_eq!(column(&report["entrants"], "right"), json!([3, 3, 0]));
    }
    if cfg!(unix) {
        folder.write("class/one.sh", "while read line; do echo 1; done");
        folder.write("class/list.csv", "name,command\nAda,sh one.sh");
        folder.run("gradebook --roster class/list.csv --up-to 1", "").shows(&["100.00"]);
    }
}

fn bad_entries_are_refused_before_anything_runs() {
    let folder = Folder::new();
    let too_many: String = (0..1001).map(|number| format!("\n{number},x")).collect();
    for (roster, cause) in [
        (
            &b"name,command\r\n\r\nAda,a\r\n\r\nAda,b"[..],
            r#"line 5 repeats the name "Ada" from line 3"#,
        ),
        (b"Title\nname;program\nAda;a", r#"line 2: the header has no column "command""#),
        (b"name,command\nLovelace, Ada,a", "line 2: it has more cells"),
        (b"name,command\nAda,\"a\nBo,b", "line 2: a quote is not closed"),
        (
            b"name,command,note\nA,a,\"late\nB,b,ok\nC,c,\"good\" work\nD,d,",
            "line 2: a quote is not closed",
        ),
        (b"name,command\nAda,\"my bot\" fast", "line 2: text follows a closing quote"),
        (b"name,command\nM\xfcller,a", "not UTF-8 or UTF-16: save it as UTF-8"),
        (b"name,command\n,a", "line 2 has no name"),
        (b"name,command\n", "no entrant"),
        (format!("name,command{too_many}").as_bytes(), "limit of 1000"),
    ] {
        folder.write("list.csv", roster);
        folder.run("gradebook --roster list.csv --out marks", "").refuses(cause);
    }
    for (arguments, cause) in [
        ("gradebook", "name the entrants"),
        ("gradebook a.py", "paths need a command"),
        ("gradebook --bot python3 a.py", "needs {}"),
        ("gradebook --bot 'python3 {}' --player smart", "needs the paths"),
        ("gradebook --player smart --up-to 0", "nothing to grade"),
        ("tournament --player smart", "at least two"),
        ("tournament --player smart --player easy --up-to 9", "must be lost"),
        ("tournament --player smart --player easy --up-to 999999,9", "limit of 1000000 sticks"),
    ] {
        folder.run(&format!("{arguments} --out marks"), "").refuses(cause);
    }
    assert!(!folder.path("marks").exists());
}

fn names_differ_and_stay_text() {
    let folder = Folder::new();
    folder.write("list.csv", "name,command\n=1+1,x\n../../up,x\n\x1b[2J,x\nada,x\nAda,x\n");
    let paths = "'ann lee/good.py' 'bo; rm/good.py' windows.py windows.rkt";
    let marked = folder.run(
        &format!("gradebook {} {paths} --roster list.csv --up-to 2 --out m --csv", bot("{}")),
        "",
    );
    marked.exits(0).shows(&[
        "\nann lee/good,100.00",
        "\nbo; rm/good,100.00",
        "\nwindows.py,",
        "\n'=1+1,0.00",
    ]);
    assert_eq!(fs::read_dir(folder.path("m")).unwrap().count(), 10);
    assert!(
        folder.read("m/______up.txt").starts_with("../../up")
            && folder.read("m/Ada_2.txt").starts_with("Ada")
    );
}

fn out_replaces_nothing_unasked() {
    let folder = Folder::new();
    folder.write("smart.txt", "precious");
    folder.run("gradebook --player smart --out .", "").refuses("--force");
    folder.run("gradebook --player smart --out smart.txt --force", "").refuses("not a folder");
    #[cfg(unix)]
    std::os::unix::fs::symlink("smart.txt", folder.path("easy.txt")).unwrap();
    folder.run("gradebook --player easy --out . --force", "").exits(0);
    assert_eq!(folder.read("smart.txt"), "precious");
}

fn a_tournament_is_the_same_at_any_jobs() {
    let entrants = format!("{} good finisher exits --player smart --player random", bot("{}"));
    let at = |jobs| run(&format!("tournament {entrants} --seed 7 --json --jobs {jobs}"), "").json();
    let report = at(1);
    assert_eq!(at(5), report);

    let standings = &report["standings"];
    assert_eq!(column(standings, "games"), json!([160, 160, 160, 160, 160]));
    let perfect = json!({"players": ["good", "smart"], "wins": [20, 20]});
    assert!(report["pairs"].as_array().unwrap().contains(&perfect));
    assert_eq!(standings[0]["kept"], standings[0]["chances"]);
    let last = &standings[4];
    assert_eq!(
        (&last["name"], &last["wins"], &last["faults"]["exited"]),
        (&json!("exits"), &json!(0), &json!(3))
    );
    let crashing = run(
        &format!(
            "tournament {} crashes --player smart --up-to 1,3,7,7 --boards 50 --seed 7 --json",
            bot("{}")
        ),
        "",
    );
    let crashing = &crashing.json()["standings"][1];
    assert!(
        crashing["faults"]["exited"].as_u64() > Some(30) && crashing["error"].is_null(),
        "{crashing}"
    );
    run("tournament --player smart --player expert", "").shows(&[
        "=1  smart",
        "=1  expert",
        "1  smart    -  20",
    ]);
}

fn a_large_field_plays_every_pair_once() {
    let field: String = (0..40).map(|chance| format!(" --player smart:{chance}")).collect();
    let report = run(&format!("tournament --boards 3 --json{field}"), "").json();
    let games =
        |pair: &Value| pair["wins"][0].as_u64().unwrap() + pair["wins"][1].as_u64().unwrap();
    assert_eq!(report["pairs"].as_array().unwrap().iter().map(games).collect::<Vec<_>>(), [6; 780]);
}

fn lost_games_replay_as_losses() {
    let folder = Folder::new();
    folder
        .run("tournament --player smart --player random --misere --seed 7 --out cup", "")
        .exits(0);
    assert!(folder.read("cup/standings.csv").starts_with("name,wins,"));
    for file in (1..=3).map(|number| format!("cup/random.lost-{number}.json")) {
        let summary = folder.run(&format!("replay {file} --json"), "").json();
        assert_eq!(
            folder.json(&file)["players"][summary["winner"].as_u64().unwrap() as usize - 1],
            "smart"
        );
        assert_ne!(summary["mistakes"], json!([]));
    }
    assert!(!folder.path("cup/smart.lost-1.json").exists());
}

fn no_cell_starts_a_formula_at_either_separator() {
    let folder = Folder::new();
    let names = ["x;=1+1;y", "a, @b", r#"c;""-1"""#, "＝1", "d\t=1", "Anne-Marie"];
    folder.write("list.csv", format!("name,command\n\"{}\",", names.join("\",\n\"")));
    let guarded =
        ["\nx;'=1+1;y,", "\n\"a,' @b\",", r#"c;'""-1"#, "\n'＝1,", r"d\t=1,", "\nAnne-Marie,"];
    folder.run("gradebook --roster list.csv --csv", "").shows(&guarded);
}

fn files_suit_windows() {
    let folder = Folder::new();
    folder.write("list.csv", "name,command\nCon,\nlpt1,\nConnie,");
    for (command, file) in [("gradebook", "m/marks.csv"), ("tournament", "m/standings.csv")] {
        let run = folder.run(&format!("{command} --roster list.csv --out m --csv --bom"), "");
        assert!(run.out.starts_with("\u{feff}name,") && run.out == folder.read(file));
    }
    for name in ["Con_.txt", "lpt1_.txt", "Connie.txt", "Con_.faults.txt"] {
        assert!(folder.path("m").join(name).exists(), "{name}");
    }
}

#[cfg(target_os = "linux")]
fn memory_in_use_is_limited() {
    let grade =
        |habit| run(&format!("grade {} --up-to 1 --memory 50 --timeout 600", bot(habit)), "");
    grade("reserves").exits(0);
    for habit in ["eats", "child-eats"] {
        grade(habit).exits(1).notes("passed the memory limit of 50 MB");
    }
}
