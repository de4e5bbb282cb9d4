//! What a build sees: each file once and under its author's name, the teacher's files, and a disk.

use serde_json::json;

use crate::common::bots::{PERFECT_SH, write_with_folders};
use crate::common::*;
use crate::downloads::*;

/// The names that a build sees in the folder of a student from Canvas with these files.
fn names_seen(files: &[(&str, &str)], flags: &str) -> String {
    let folder = Folder::new();
    for (index, (name, text)) in files.iter().enumerate() {
        write_with_folders(&folder, &format!("class/ann_501_{index}_{name}"), text);
    }
    let flags = format!("--build \"sh -c 'echo *; exit 1'\" --run true {flags}");
    let marked = entrants(&folder, "class", &flags);
    marked[0]["error"].as_str().unwrap().rsplit_once("| ").unwrap().1.into()
}

#[test]
fn a_number_stays_in_a_name_only_where_something_asks_for_it() {
    let ninth = "nim-3f2b8c1e-7a4d-4e0b-9c55-1d2e3f4a5b6c.py";
    for (files, flags, seen) in [
        (&[("Nim-1.java", "")][..], "", "Nim.java"),
        (&[("nim-1-1.py", "x = pile-1"), ("pile-1.py", "")], "", "nim.py pile.py"),
        (&[(ninth, ""), ("Makefile-2", ""), ("a-1.tar.gz", "")], "", "Makefile a.tar.gz nim.py"),
        (&[("lab-3.c", "#include \"lab-3.h\""), ("lab-3-1.h", "")], "", "lab-3.c lab-3.h"),
        (&[("lab-3-1.py", "")], "--main lab-3.py", "lab-3.py"),
        (&[("nim-1.py", "# nim-1.py")], "--main nim.py", "nim.py"),
        (&[("part-1.py", ""), ("part-2-1.py", "")], "", "part-1.py part-2.py"),
        (&[("a.py", "open(f'level-{n}.txt')"), ("level-1.txt", "")], "", "a.py level-1.txt"),
        (&[("hw-2024.py", ""), ("nim.py", ""), ("nim-1.py", "")], "", "hw-2024.py nim-1.py nim.py"),
    ] {
        let mut names: Vec<_> = names_seen(files, flags).split(' ').map(String::from).collect();
        names.sort();
        assert_eq!(names.join(" "), seen);
    }
}

#[test]
fn each_kind_of_name_gathers_one_students_files() {
    let folder = class(&[
        ("Ann_101_assignsubmission_file/nim.sh", PERFECT),
        ("Ann_101_assignsubmission_onlinetext/onlinetext.html", b"Here"),
        ("Default group_assignsubmission_file/nim.sh", PERFECT),
        ("Default group_assignsubmission_onlinetext/onlinetext.html", b"Ours"),
        ("LATE_anon_Qr7Zk_9003_nim.sh", PERFECT),
        ("anon_aB3xY_9001_nim.sh", b". ./data.txt"),
        ("anon_aB3xY_9002_data.txt", PERFECT),
        ("example_cy501_question_77_9004_nim.sh", b". ./data.txt"),
        ("example_cy501_question_78_9005_data.txt", PERFECT),
    ]);
    let expected = json!([
        ["Ann", "101", 4],
        ["Default group", null, 4],
        ["anon", "Qr7Zk", 4],
        ["anon", "aB3xY", 4],
        ["example_cy", "501", 4],
    ]);
    assert_eq!(marks(&entrants(&folder, "class.zip", SH)), expected);
}

#[test]
fn the_site_that_was_assumed_is_named_and_can_be_overruled() {
    let folder = class(&[("hw_3_123_ann.sh", PERFECT), ("hw_3_765_ben.sh", PERFECT)]);
    let run =
        |site| folder.run(&format!("gradebook --submissions class {SH} --up-to 4 {site}"), "");
    run("").notes("as Canvas's").notes("--site none");
    assert_eq!(run("--site canvas").err, "");
    assert_eq!(run("--site none").count("100.00"), 2);
    run("--site moodle").refuses("none of its names");
}

#[test]
fn a_report_or_a_stray_link_costs_nothing() {
    let code = [("hw/nim.sh", &b". ./table.txt"[..]), ("hw/table.txt", PERFECT)];
    let folder = class(&[
        ("a/hw.zip", &zip(&code)),
        ("a/report.pdf", b"%PDF"),
        ("b.zip", &zip(&[code[0], ("table.txt", PERFECT), ("README", b"Mine")])),
        ("c.zip", &zip(&[code[0], code[1], ("hw/venv/a.sh", b"x"), ("hw/sh", b"-> /bin/sh")])),
    ]);
    assert_eq!(rights(&folder, SH), [4, 4, 4]);
    let picture = zip(&[("a.png", b"1")]);
    let folder = class(&[
        ("a/lab/src/nim.sh", PERFECT),
        ("a/docs/photo.HEIC", b"?"),
        ("b/nim.sh", PERFECT),
        ("b/same.zip", &zip(&[("nim.sh", PERFECT), ("a.png", b"2")])),
        ("b/more.zip", &picture),
        ("c/nim.sh", PERFECT),
        ("c/broken.zip", b"PK and no more"),
    ]);
    for flags in [SH, "--run 'sh nim.sh'"] {
        assert_eq!(rights(&folder, flags), [4, 4, 4]);
    }
    let folder = class(&[("a.zip", &zip(&[("src/nim.sh", PERFECT), ("README.md", b"Mine")]))]);
    assert_eq!(rights(&folder, "--run 'sh src/nim.sh'"), [4]);
}

#[test]
fn a_files_name_stays_text_in_a_shell() {
    let names = ["a/nim (1).sh", "b/ben's $HOME.sh", "c/-n.sh", "d/x; exit 1 #"];
    let folder = class(&names.map(|name| (name, PERFECT)));
    for flags in [
        r#"--build "sh -c 'cp {} nim && test -f nim'" --run 'sh nim'"#,
        r#"--run "env sh -ec 'sh \"{}\"'""#,
    ] {
        assert_eq!(rights(&folder, flags), [4; 4], "{flags}");
    }
}

#[test]
fn a_build_finds_the_teachers_files_and_changes_none() {
    let folder = class(&[("a/choose.sh", b"choose() { echo $1; }\n")]);
    let driver = PERFECT_SH.replace("echo", "choose") + "\n";
    folder.write("driver.sh", &driver);
    folder.write("nim", "the teacher's own");
    folder.write("link", "#!/bin/sh\ncat \"$1\" \"$2\" >\"$4\"");
    for build in ["'sh link {} driver.sh -o nim'", "\"sh -c 'sh link *.sh driver.sh -o nim'\""] {
        assert_eq!(rights(&folder, &format!("--build {build} --main 'c*' --run 'sh nim'")), [4]);
    }
    assert_eq!(folder.read("nim"), "the teacher's own");
    assert_eq!(rights(&folder, "--run \"sh -c 'cat {} driver.sh >all; sh all'\""), [4]);
}

#[test]
fn a_build_gets_the_teachers_driver_once_wherever_it_lies() {
    let folder = class(&[("a/choose.sh", b"")]);
    folder.write("driver.sh", "");
    write_with_folders(&folder, "lib/driver.sh", "");
    for files in ["*.sh lib/driver.sh", "./*.sh driver.sh", "*.sh ./driver.sh"] {
        let flags = format!("--build \"sh -c 'echo {files}; exit 1'\" --run true");
        let marked = entrants(&folder, "class", &flags);
        let (_, seen) = marked[0]["error"].as_str().unwrap().rsplit_once("| ").unwrap();
        assert_eq!(seen.matches("driver.sh").count(), 1, "{files}: {seen}");
    }
}

#[test]
fn a_missing_compiler_is_our_trouble_behind_a_shell_too() {
    let folder = class(&[("a/nim.sh", b"no-such-tool"), ("b/nim.sh", PERFECT)]);
    folder.write("build.sh", "set -e\ncd .\nno-such-cc \"$1\"");
    for flags in [
        r#"--run ./nim --build "sh -c 'no-such-cc *.sh'""#,
        r#"--run ./nim --build "sh -c 'cd . && no-such-cc {} || exit 1'""#,
        "--run ./nim --build 'timeout 9 no-such-cc {}'",
        "--run ./nim --build 'sh build.sh {}'",
        r#"--run "sh -c 'A=1 no-such-cc {}'""#,
    ] {
        let run = folder.run(&format!("gradebook --submissions class {flags}"), "");
        run.refuses("\"no-such-cc\" is not installed");
    }
    // What a student's own script lacks is that student's trouble.
    assert_eq!(rights(&folder, r#"--run "sh -c 'cd . && sh {}'""#), [0, 4]);
}

#[test]
#[ignore = "needs the right to mount a small disk"]
#[cfg(target_os = "linux")]
fn a_disk_that_one_student_fills_marks_no_other_down() {
    let folder = Folder::new();
    // The second program writes only while the first holds the disk full.
    let [full, tried] = ["full", "tried"].map(|name| folder.path(name).display().to_string());
    let fills =
        format!("cat /dev/zero >log; touch {full}; until [ -e {tried} ]; do sleep 0.05; done");
    let writes = format!(
        "until [ -e {full} ]; do sleep 0.05; done; echo a >log; s=$?; touch {tried}; \
         [ $s = 0 ] || exit 1; {PERFECT_SH}"
    );
    write_with_folders(&folder, "class/ann.sh", fills);
    write_with_folders(&folder, "class/ben.sh", writes);
    let on_small_disk = |jobs| {
        let script =
            "mkdir -p disk && mount -t tmpfs -o size=4m none disk && TMPDIR=$PWD/disk \"$@\"";
        let gradebook =
            folder.command(&format!("gradebook --submissions class {SH} --up-to 2 --no-sandbox"));
        let mut command = std::process::Command::new("unshare");
        command.args(["-rm", "sh", "-c", script, "sh"]).arg(gradebook.get_program());
        command.args(gradebook.get_args()).args(["--jobs", jobs]).current_dir(folder.path(""));
        command
            .output()
            .map(|run| {
                (run.status.code(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
            })
            .unwrap()
    };
    let mut probe = std::process::Command::new("unshare");
    if !probe
        .args(["-rm", "mount", "-t", "tmpfs", "none", "/mnt"])
        .status()
        .is_ok_and(|it| it.success())
    {
        return eprintln!("skipped, since this system lets no test mount a disk of its own");
    }
    let (status, text) = on_small_disk("2");
    assert!(status == Some(2) && text.contains("the disk was full"), "{text}");
    let (status, text) = on_small_disk("1");
    assert!(
        status == Some(0) && text.contains("ben   100.00") && text.contains("filled the disk"),
        "{text}"
    );
}
