//! A save loses nothing, whatever happens around it.

use std::fs;

use crate::common::*;
use serde_json::json;

const RECORD: &str = r#"{"version": 1, "rules": {"ending": "normal", "take": "any"},
 "board": [1, 3, 5], "players": ["human", "smart"], "moves": [], "note": "?"}"#;

#[cfg(unix)]
#[test]
fn a_persons_move_is_on_disk_before_a_bot_thinks() {
    let (folder, bot) =
        (Folder::new(), r#"--bot "sh -c 'read _; echo asked >&2; sleep 600'" --timeout 600"#);
    let mut game = folder.spawn(&format!("--opponent bot {bot} --save g.json"));
    converse(&mut game, "4 2\n", 1);
    assert_eq!(read_until(&mut game.stderr, '\n'), "asked\n");
    kill(game);
    assert_eq!(folder.json("g.json")["moves"], json!([{"row": 4, "take": 2}]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_moves_of_a_game_between_programs() {
    let folder = Folder::new();
    // Nobody reads on, so the game is still going, or stuck on its output.
    let mut game = folder.spawn("--players smart,smart --board 400000,400000 --save g.json");
    read_until(&mut game.stdout, '2');
    signal(game.id(), "INT");
    assert!(read_until(&mut game.stderr, '\n').contains("saved in g.json"));
    finish(game, "").exits(-1);
    let summary = folder.run("replay g.json --json", "").json();
    assert!(summary["moves"].as_u64() > Some(0) && summary["winner"].is_null(), "{summary}");
}

#[test]
fn resuming_and_quitting_writes_nothing() {
    let folder = Folder::new();
    folder.write("g.json", RECORD);
    folder.run("--resume g.json", "9 9\nhint\nquit\n").exits(0);
    assert_eq!(folder.read("g.json"), RECORD);
}

#[test]
fn of_two_games_on_one_new_file_one_is_refused() {
    let folder = Folder::new();
    // This one has checked the name, and writes only once its questions are answered.
    let mut late = folder.spawn("coins --save g.json");
    converse(&mut late, "", 1);
    folder.run("--save g.json", "quit\n").exits(0);
    finish(late, "w\nu\n9\n2\nquit\n").exits(2).notes("it exists");
    assert_eq!(folder.json("g.json")["board"], json!([1, 3, 5, 7]));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn invalid_bytes_are_refused_in_either_encoding() {
    let folder = Folder::new();
    let damage = |bytes: Vec<u8>, bad: u8| {
        bytes.iter().map(|&byte| if byte == b'?' { bad } else { byte }).collect::<Vec<_>>()
    };
    // U+3F3F becomes half of a surrogate pair.
    for bytes in [
        damage(RECORD.into(), 0xff),
        damage(utf16(&RECORD.replace('?', "\u{3f3f}"), u16::to_le_bytes), 0xd8),
    ] {
        folder.write("g.json", bytes);
        folder.run("--resume g.json", "1 1\nquit\n").refuses("not UTF-8 or UTF-16");
    }
}

#[cfg(unix)]
#[test]
fn places_that_cannot_take_a_file_are_refused_with_the_cause() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("gone.json", folder.path("link.json")).unwrap();
    folder.run("--save newdir/", "").refuses("names a folder");
    folder.run("--save link.json --force", "").refuses("link to gone.json, which does not exist");
}

#[cfg(unix)]
#[test]
fn a_tilde_at_the_prompt_is_the_home_folder() {
    let folder = Folder::new();
    let home = Folder::new();
    let game = folder.command("").env("HOME", home.path("")).spawn().unwrap();
    finish(game, "save ~/g.json\nquit\n").exits(0);
    assert_eq!(home.json("g.json")["version"], 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_becomes_read_only_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    folder.write("g.json", RECORD);
    let mut game = folder.spawn("--resume g.json");
    converse(&mut game, "", 1);
    fs::set_permissions(folder.path("g.json"), fs::Permissions::from_mode(0o444)).unwrap();
    finish(game, "3 3\nquit\n").exits(2).notes("read-only");
    assert_eq!(folder.read("g.json"), RECORD);
}

/// Plays with each of the system calls in `refused` failing, as they do on some file systems.
#[cfg(target_os = "linux")]
fn run_refusing(folder: &Folder, refused: &[&str], arguments: &str, input: &str) -> Run {
    use std::process::{Command, Stdio};
    let mut strace = Command::new("strace");
    strace
        .args(["-f", "-o", "/dev/null"])
        .args(refused.iter().map(|calls| format!("--inject={calls}")));
    strace
        .arg(env!("CARGO_BIN_EXE_nim-game"))
        .args(arguments.split(' '))
        .current_dir(folder.path(""));
    strace.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    finish(strace.spawn().unwrap(), input)
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn saves_work_without_hard_links_an_exclusive_rename_or_permissions() {
    let links = "?link,linkat:error=EPERM";
    let rename = "renameat2:error=EINVAL";
    let permissions = "fchmod,fchown:error=EPERM";
    let sync = "fsync:error=EINVAL";
    for refused in [&[links][..], &[permissions], &[links, rename, permissions, sync]] {
        let folder = Folder::new();
        run_refusing(&folder, refused, "--opponent human --save g.json", "1 1\n2 1\nquit\n")
            .exits(0);
        run_refusing(&folder, refused, "--resume g.json", "3 1\nquit\n").exits(0);
        assert_eq!(folder.json("g.json")["moves"].as_array().unwrap().len(), 3);
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn what_would_fail_a_later_save_is_noticed_before_the_first_move() {
    for refused in ["?rename,?renameat,renameat2:error=EPERM", "fsync:error=EIO"] {
        let folder = Folder::new();
        run_refusing(&folder, &[refused], "--save g.json", "1 1\nquit\n").refuses("cannot save");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
    }
}
