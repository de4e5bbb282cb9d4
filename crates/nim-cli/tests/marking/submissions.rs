//! `--submissions`, from a download to its marks.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::common::bots::{PERFECT_SH, TAKES_ONE_SH};
use crate::common::*;
use crate::downloads::*;

#[test]
fn no_student_sees_the_files_of_another() {
    let caches = format!("cp \"$0\" cache; cp cache \"$TMPDIR/more\"; {PERFECT_SH}");
    let copies = format!("[ -e cache ] && . ./cache; {TAKES_ONE_SH}");
    let folder = class(&[("a/nim.sh", caches.as_bytes()), ("b/my nim.sh", copies.as_bytes())]);
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut command =
        folder.command(&format!("gradebook --submissions class {SH} --up-to 4 --jobs 1"));
    let run = finish(command.env("TMPDIR", folder.path("tmp")).spawn().unwrap(), "");
    run.exits(0).shows(&["a", "100.00", "b", "25.00"]);
    assert!(!folder.path("class/a/cache").exists() && !folder.path("cache").exists());
    assert_eq!(fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn moodle_names_each_student_once() {
    let zipped = zip(&[("work/nim.sh", b". ./lib"), ("work/lib", PERFECT), ("__MACOSX/._x", b"")]);
    let folder = class(&[
        ("Ann Lee_1_assignsubmission_file_/nim.sh", PERFECT),
        ("Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html", b"Sorry"),
        ("Ann Lee_2_assignsubmission_file/NIM.SH", TAKES_ONE),
        ("Bø_3_assignsubmission_file_.zip", &zip(&[("code.zip", &zipped)])),
        ("Cy_4_assignsubmission_file_/code.zip", &zipped),
        ("Di_5_assignsubmission_file_nim.sh", PERFECT),
        ("Ed_6_assignsubmission_onlinetext_/onlinetext.html", b"Sorry"),
        (".DS_Store", b""),
        ("__MACOSX/._Ann", b""),
    ]);
    for download in ["class", "class.zip"] {
        let entrants = entrants(&folder, download, &format!("{SH} --main '*.sh'"));
        let expected = json!([
            ["Ann Lee", "1", 4],
            ["Ann Lee", "2", 1],
            ["Bø", "3", 4],
            ["Cy", "4", 4],
            ["Di", "5", 4],
            ["Ed", "6", 0],
        ]);
        assert_eq!(marks(&entrants), expected);
        gets_0_because(&entrants[5], "found onlinetext.html");
        assert_eq!(entrants[0]["path"], format!("{download}/Ann Lee_1_assignsubmission_file_"));
    }
    let flags = format!("--submissions class {SH} --main '*.sh' --up-to 1 --out marks");
    folder.run(&format!("gradebook {flags}"), "").shows(&["Ann Lee (1)", "Ann Lee (2)"]);
    assert!(folder.read("marks/Ann_Lee__2_.txt").starts_with("Ann Lee (2)"));
}

#[test]
fn canvas_files_get_their_own_names_back() {
    let folder = class(&[
        ("ann_501_9001_nim_2_1.sh", PERFECT),
        ("ben_LATE_502_9002_nim-1.sh", b". ./util.sh"),
        ("ben_LATE_502_9003_util-2.sh", PERFECT),
        ("cy_503_9004_notes.txt", b""),
        ("di_504_text.html", b""),
    ]);
    for download in ["class", "class.zip"] {
        let expected =
            json!([["ann", "501", 4], ["ben", "502", 4], ["cy", "503", 0], ["di", "504", 0]]);
        assert_eq!(
            marks(&entrants(&folder, download, &format!("{SH} --main 'nim*.sh'"))),
            expected
        );
    }
    assert_eq!(entrants(&folder, "class", &format!("{SH} --main nim-1.sh"))[1]["right"], 4);
    gets_0_because(&entrants(&folder, "class", SH)[1], "could be any of nim.sh, util.sh");
    gets_0_because(&entrants(&folder, "class", &format!("{SH} --main '*.sh'"))[1], "several files");
}

#[test]
fn any_other_entry_is_a_student_and_mixes_with_other_entrants() {
    let zipped = zip(&[(r"code\nim.sh", PERFECT)]);
    let folder = class(&[("a.lee/nim.sh", PERFECT), ("bo.sh", TAKES_ONE), ("cy.zip", &zipped)]);
    fs::create_dir(folder.path("class/di")).unwrap();
    folder.write("class/ed", format!("#!/bin/sh\n{PERFECT_SH}"));
    let entrants = entrants(&folder, "class", "--run {} --player smart");
    gets_0_because(&entrants[3], "no file was handed in");
    assert_eq!(marks(&entrants[4..]), json!([["ed", null, 4], ["smart", null, 4]]));
    let run = folder
        .run(&format!("gradebook --player easy --submissions class {SH} --up-to 4 --csv"), "");
    run.shows(&[
        "seed,id,path,needs_review\neasy,",
        "\na.lee,100.00",
        ",,class/a.lee,false\nbo,25.00",
        "\ncy,100.00",
    ]);
}

#[test]
fn a_folder_around_the_whole_class_is_no_student() {
    let folder = class(&[("cs_101_2024_hw/ann_1_2_nim.sh", PERFECT)]);
    folder.write("week.zip", zip(&[("week 3/ann_1_2_nim.sh", PERFECT)]));
    folder.write("plain.zip", zip(&[("plain/ann/nim.sh", PERFECT)]));
    folder.write("one.zip", zip(&[("ann/nim.sh", PERFECT)]));
    for download in ["class", "class.zip", "week.zip", "plain.zip", "one.zip"] {
        let entrants = entrants(&folder, download, SH);
        assert_eq!((&entrants[0]["name"], &entrants[0]["right"]), (&json!("ann"), &json!(4)));
    }
}

#[test]
fn a_lone_student_from_a_site_is_no_class_whatever_their_files_are_called() {
    let folder = class(&[("Ann_101_assignsubmission_file/hw_3_2024_nim.sh", PERFECT)]);
    for download in ["class", "class.zip"] {
        assert_eq!(marks(&entrants(&folder, download, SH)), json!([["Ann", "101", 4]]));
    }
}

#[test]
fn a_lone_student_who_may_be_the_class_is_pointed_out() {
    let folder = class(&[("week/ann/nim.sh", PERFECT), ("week/ben/nim.sh", PERFECT)]);
    let run = |download| folder.run(&format!("gradebook --submissions {download} {SH}"), "");
    for download in ["class", "class.zip"] {
        run(download).exits(0).notes("\"week\" is the only student");
    }
    for download in ["class/week", "class/week/ann"] {
        assert_eq!(run(download).exits(0).err, "");
    }
}

#[test]
fn no_file_is_picked_or_replaced_by_a_guess() {
    let zipped = zip(&[("code/nim.sh", PERFECT)]);
    let folder = class(&[
        ("ann_1_1_code.zip", &zipped),
        ("ann_1_2_report.pdf", b""),
        ("ben_2_3_new.zip", &zipped),
        ("ben_2_4_old.zip", &zip(&[("code/nim.sh", TAKES_ONE)])),
    ]);
    assert_eq!(entrants(&folder, "class", SH)[0]["right"], 4);
    let marked = entrants(&folder, "class", &format!("{SH} --main '*.sh'"));
    assert_eq!(marked[0]["right"], 4);
    gets_0_because(&marked[1], "\"code/nim.sh\": two of the files have this name");
}

#[test]
fn a_program_that_never_moves_has_its_first_fault_shown() {
    let folder = class(&[("a.sh", PERFECT), ("b.sh", PERFECT)]);
    let run = folder.run("gradebook --submissions class --run 'sh wraper.sh {}' --up-to 2", "");
    assert_eq!(run.exits(0).count("wraper.sh"), 2, "{}", run.out);
}

#[test]
fn an_entry_that_would_leave_its_folder_costs_only_its_student() {
    let folder = Folder::new();
    let inner = zip(&[("nim.sh", PERFECT), ("../escaped", b"")]);
    let absolute = folder.path("escaped");
    let files: &[(&str, &[u8])] = &[
        ("a/nim.sh", PERFECT),
        ("a/same", b"-> nim.sh"),
        ("b/nim.sh", PERFECT),
        ("b/../../escaped", b""),
        ("c.zip", &inner),
        ("d/nim.sh", b"-> ../a/nim.sh"),
        ("e.zip", &zip(&[(absolute.to_str().unwrap(), b"")])),
        ("f.zip", b"PK and no more"),
    ];
    folder.write("class.zip", zip(files));
    let marked = entrants(&folder, "class.zip", SH);
    assert_eq!(marked[0]["right"], 4);
    marked[1..5].iter().for_each(|one| gets_0_because(one, "leave its folder"));
    gets_0_because(&marked[5], "invalid Zip");
    assert!(!absolute.exists());

    let folder = class(&[("a/nim.sh", PERFECT), ("b/notes", b"")]);
    symlink("../a/nim.sh", folder.path("class/b/nim.sh")).unwrap();
    gets_0_because(&entrants(&folder, "class", SH)[1], "leave its folder");
}

#[test]
fn a_student_past_the_size_limit_gets_0() {
    let folder = class(&[("a/nim.sh", PERFECT), ("b/nim.sh", PERFECT)]);
    File::create(folder.path("class/a/data")).unwrap().set_len(100_000_001).unwrap();
    let entrants = entrants(&folder, "class", "--run 'sh nim.sh'");
    gets_0_because(&entrants[0], "limit of 100 MB");
    assert_eq!(entrants[1]["right"], 4);

    let long_names: Vec<_> = (0..200).map(|index| format!("{index:060000}")).collect();
    let files: Vec<_> = long_names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    gets_0_because(
        &self::entrants(&class(&[("a.zip", &zip(&files))]), "class", SH)[0],
        "past the limit",
    );
}

#[test]
fn a_failed_build_shows_the_compilers_words() {
    let builds = format!("cat >> program <<'END'\n#!/bin/sh\n{PERFECT_SH}\nEND\nchmod +x program");
    let fails = b"echo In main:; echo 'line 3: error: expected ;' >&2; exit 1";
    let folder = class(&[("a/make", builds.as_bytes()), ("b/make", fails)]);
    let flags = "--submissions class --build 'sh {}' --run ./program";
    let run = folder.run(&format!("gradebook {flags} --up-to 4 --out marks"), "");
    run.exits(0).shows(&["100.00", "b: the build failed (exit status: 1): line 3: error"]);
    assert!(folder.read("marks/b.txt").contains("  | In main:\n  | line 3: error: expected ;\n"));
    assert!(folder.read("marks/a.txt").contains("  sh make && nim-game grade"));

    let cup =
        folder.run(&format!("tournament {flags} --up-to 1,1 --boards 1 --out cup --json"), "");
    assert_eq!(cup.exits(0).json()["standings"][1]["path"], "class/b");
    assert!(folder.read("cup/b.faults.txt").contains("expected ;"));
}

#[test]
fn a_wrapper_is_found_but_never_stands_in_for_a_student() {
    let folder = class(&[("a/answer", PERFECT)]);
    folder.write("wrapper.sh", ". ./\"$1\"");
    folder.write("nim.sh", PERFECT);
    assert_eq!(entrants(&folder, "class", "--run 'sh wrapper.sh {}'")[0]["right"], 4);
    assert_eq!(entrants(&folder, "class", "--run 'sh nim.sh'")[0]["right"], 0);
}

#[test]
fn the_teachers_mistakes_mark_nobody() {
    let folder = class(&[("a/nim.sh", PERFECT)]);
    fs::create_dir(folder.path("empty")).unwrap();
    for (flags, cause) in [
        ("class", "--run"),
        ("class --run 'no-such-python {}'", "cannot start the bot"),
        ("class --run ./a.out --build 'no-such-gcc {}'", "cannot start the build"),
        ("class --run sh --main '***'", "--main"),
        ("class --run sh --out class/marks", "--out must be outside"),
        ("class/a/nim.sh --run sh", "neither a folder nor a whole zip"),
        ("missing --run sh", "cannot read the submissions in missing"),
        ("empty --run sh", "it is empty"),
    ] {
        folder.run(&format!("gradebook --submissions {flags}"), "").refuses(cause);
    }
}
