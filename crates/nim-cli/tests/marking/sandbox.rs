//! A program reaches only its own files. Each attempt is on a file, a process or a loopback server
//! that the test sets up, and is first shown to succeed with `--no-sandbox`.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use crate::common::bots::{PERFECT_SH, write_with_folders};
use crate::common::*;
use crate::downloads::*;

/// A teacher's folder, with one honest student and a file that is no student's business.
fn course() -> Folder {
    let folder = class(&[("ben.sh", PERFECT)]);
    write_with_folders(&folder, "teacher/answers.txt", "for the teacher's eyes");
    folder
}

/// Whether Ann's `attempt` succeeds. `HERE` in it stands for the teacher's folder.
fn succeeds(folder: &Folder, attempt: &str, flags: &str) -> bool {
    let attempt = attempt.replace("HERE", folder.path("").to_str().unwrap());
    folder
        .write("class/ann.sh", format!("({attempt}) >/dev/null </dev/null || exit; {PERFECT_SH}"));
    let flags = format!("{SH} --up-to 1 --jobs 1 --timeout 30 --json {flags}");
    let mut command = folder.command(&format!("gradebook --submissions class {flags}"));
    let report = finish(command.env("TOKEN", "secret").spawn().unwrap(), "").exits(0).json();
    assert_eq!(report["sandboxed"], !flags.contains("--no-sandbox"));
    assert_eq!(report["entrants"][1]["right"], 1, "{report}");
    report["entrants"][0]["right"] == 1
}

#[track_caller]
fn is_held_back(folder: &Folder, attempt: &str, flags: &str) {
    assert!(!succeeds(folder, attempt, flags), "{attempt} {flags}");
    assert!(succeeds(folder, attempt, &format!("{flags} --no-sandbox")), "{attempt} {flags}");
}

#[test]
fn a_program_reaches_none_of_the_teachers_files_or_environment() {
    let folder = course();
    for attempt in [
        "cat HERE/teacher/answers.txt",
        "ls HERE/teacher",
        "cat HERE/class/ben.sh",
        "echo >>HERE/class/ben.sh",
        "echo >HERE/new",
        "ln -s HERE/teacher/answers.txt link && cat link",
        "ln HERE/teacher/answers.txt link",
        "ls ..",
        "[ -n \"$TOKEN\" ]",
        "cat /proc/$PPID/environ",
        "rm HERE/teacher/answers.txt",
    ] {
        is_held_back(&folder, attempt, "");
    }
}

#[test]
fn a_program_has_a_home_to_write_in() {
    let writes =
        "[ $HOME = $PWD -a $TMPDIR = $PWD ] && mkdir a && touch a/b && mv a/b . && cp -p b c";
    assert!(succeeds(&course(), writes, ""));
}

#[test]
fn a_build_and_a_tournament_are_confined_too() {
    let folder = course();
    let secret = folder.path("teacher/answers.txt");
    folder.write("class/ann.sh", format!("cat {} >&2; exit 1", secret.display()));
    for command in ["gradebook --build 'sh {}'", "tournament --boards 1"] {
        let run = |more| {
            folder.run(
                &format!("{command} --submissions class {SH} --timeout 30 --up-to 1,1 {more}"),
                "",
            )
        };
        assert_eq!(run("").exits(0).shows(&["Permission denied"]).count("teacher's eyes"), 0);
        run("--no-sandbox").shows(&["teacher's eyes"]);
    }
}

#[test]
fn what_is_allowed_can_be_read_but_for_the_runs_own_files() {
    let folder = course();
    write_with_folders(&folder, "marks/notes", "earlier");
    folder.write("odd.csv", "name,rows-from\nben,1");
    write_with_folders(&folder, "class/cy_7_1_nim.sh", PERFECT);
    folder.write("sheet.csv", "Student,ID,Grade\nCy,7,\n");
    symlink("class", folder.path("shortcut")).unwrap();
    let flags = "--allow . --out marks --force --exceptions odd.csv --fill sheet.csv --points 1";
    assert!(succeeds(&folder, "cat HERE/teacher/answers.txt && ls HERE/teacher", flags));
    for attempt in [
        "echo >>HERE/teacher/answers.txt",
        "cat HERE/class/ben.sh",
        "cat HERE/shortcut/ben.sh",
        "ls HERE/class",
        "cat HERE/marks/notes",
        "cat HERE/odd.csv",
        "cat HERE/sheet.csv",
    ] {
        is_held_back(&folder, attempt, flags);
    }
    folder
        .run(&format!("gradebook --submissions class {SH} --allow typo"), "")
        .refuses("cannot allow typo");
}

#[test]
fn the_folder_of_another_is_out_of_reach_even_in_an_allowed_one() {
    let folder = course();
    fs::create_dir(folder.path("tmp")).unwrap();
    // In a tournament, both folders exist while either program runs.
    folder.write("class/ann.sh", "read -r line; cat ../*/ben.sh >&2; exit 1");
    let stolen = |flags| {
        let mut command =
            folder.command(&format!("tournament --submissions class {SH} --boards 1 {flags}"));
        finish(command.env("TMPDIR", folder.path("tmp")).spawn().unwrap(), "")
            .exits(0)
            .count("while read")
    };
    assert_eq!([stolen("--allow tmp"), stolen("--no-sandbox")], [0, 1]);
}

#[test]
fn a_file_outside_keeps_its_mode_and_its_times() {
    let folder = course();
    let state = || {
        fs::metadata(folder.path("teacher/answers.txt")).map(|it| (it.mode(), it.mtime())).unwrap()
    };
    for change in ["chmod 777", "chmod 755", "touch -c -d 2001-01-01"] {
        let before = state();
        let attempt = format!("{change} HERE/teacher/answers.txt");
        succeeds(&folder, &attempt, "--allow teacher");
        assert_eq!(state(), before, "{change}");
        succeeds(&folder, &attempt, "--no-sandbox");
        assert_ne!(state(), before, "{change}");
    }
}

#[test]
fn a_link_that_a_build_makes_is_not_followed() {
    let folder = course();
    let secret = folder.path("teacher/answers.txt");
    let mode = fs::metadata(&secret).unwrap().mode();
    folder.write(
        "class/ben.sh",
        format!(
            "ln -s {} file; ln -s {} folder",
            secret.display(),
            folder.path("teacher").display()
        ),
    );
    entrants(&folder, "class", "--build 'sh {}' --run true");
    assert_eq!(fs::metadata(&secret).unwrap().mode(), mode);
}

#[test]
fn nothing_that_a_program_starts_outlives_the_run() {
    let folder = course();
    // The name of the teacher's folder tells our own sleepers from any others.
    let sleeper = "sh -c 'echo >>started; sleep 20; :' HERE";
    let attempt = format!(
        "setsid {sleeper} & timeout 20 {sleeper} & until [ \"$(wc -l <started)\" = 2 ]; do sleep 0.05; done"
    );
    assert!(succeeds(&folder, &attempt, ""));
    let name = folder.path("").to_str().unwrap().to_owned();
    let is_left = move |process: fs::DirEntry| {
        fs::read_to_string(process.path().join("cmdline")).is_ok_and(|line| line.contains(&name))
    };
    let began = std::time::Instant::now();
    while fs::read_dir("/proc").unwrap().flatten().any(&is_left) {
        assert!(began.elapsed().as_secs() < 10, "a sleeper is left");
    }
}

#[test]
fn a_program_reaches_no_other_process() {
    let folder = course();
    let mut bystander = Command::new("sleep").arg("60").spawn().unwrap();
    let id = bystander.id();
    for attempt in [
        "kill -s CONT $PPID".into(),
        format!("kill -s CONT {id}"),
        format!("cat /proc/{id}/cmdline"),
        format!("renice -n 19 -p {id}"),
        format!("prlimit --pid {id} --core=0"),
    ] {
        is_held_back(&folder, &attempt, "");
    }
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
#[ignore = "needs python3"]
fn a_program_reaches_no_server() {
    let folder = course();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(folder.path("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(folder.path("datagrams")).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let python =
        |code: &str| format!("PATH=/usr/bin:$PATH python3 -c 'from socket import *; {code}'");
    assert!(succeeds(&folder, &python("socketpair()"), ""));
    for code in [
        format!(r#"socket().connect(("127.0.0.1", {tcp_port}))"#),
        format!(r#"socket(type=SOCK_DGRAM).sendto(b"x", ("127.0.0.1", {udp_port}))"#),
        r#"socket(AF_UNIX).connect("HERE/stream")"#.into(),
        r#"socketpair(type=SOCK_DGRAM)[0].sendto(b"x", "HERE/datagrams")"#.into(),
    ] {
        is_held_back(&folder, &python(&code), "");
    }
}

#[test]
fn an_interpreter_that_is_held_back_stops_the_run_until_it_is_allowed() {
    let folder = course();
    let hidden = folder.path("hidden").display().to_string();
    write_with_folders(&folder, "hidden/settings", "");
    write_program(
        &folder,
        "tools/lang",
        &format!("#!/bin/sh\n. {hidden}/settings\nexec sh \"$@\""),
    );
    for entrants in
        ["--submissions class --run 'tools/lang {}'", "--bot 'tools/lang {}' class/ben.sh"]
    {
        let run = |more| folder.run(&format!("gradebook {entrants} --up-to 4 {more}"), "");
        run("").refuses("--allow");
        run("--allow hidden").exits(0).shows(&["100.00"]);
    }
}

#[test]
fn an_installation_needs_no_flag_and_opens_nothing_beside_it() {
    let folder = course();
    write_with_folders(&folder, "lang/lib/settings", "");
    folder.write("lang/private", "");
    let lang = folder.path("lang").display().to_string();
    write_program(
        &folder,
        "lang/bin/lang",
        &format!("#!/bin/sh\n. {lang}/lib/settings\nexec sh \"$@\""),
    );
    symlink("lang/bin/lang", folder.path("link")).unwrap();
    folder.write("class/ben.sh", format!("cat {lang}/private || {PERFECT_SH}"));
    assert_eq!(rights(&folder, "--run './link {}'"), [4]);
}
