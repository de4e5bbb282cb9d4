use std::fs;

use crate::common::*;
use serde_json::json;

const RECORD: &str = r#"{"version": 1, "rules": {"ending": "normal", "take": "any"},
 "board": [1, 3, 5], "moves": [{"row": 3, "take": 5}]}"#;

#[test]
fn a_game_killed_at_a_prompt_resumes_and_goes_on_saving() {
    let folder = Folder::new();
    let mut game = folder.spawn("--board 1,3,5 --seed 7 --save game.json");
    converse(&mut game, "3 5\n", 2);
    kill(game);
    let expected = json!({
        "version": 1, "rules": {"ending": "normal", "take": "any"}, "board": [1, 3, 5],
        "players": ["human", "smart"], "seed": 7,
        "moves": [{"row": 3, "take": 5}, {"row": 2, "take": 2}],
    });
    assert_eq!(folder.json("game.json"), expected);

    folder.run("play --resume game.json", "2 1\n").exits(0).shows(&["PLAYER 2 WINS!"]);
    let mistake = json!({
        "number": 1, "player": 1, "played": {"row": 3, "take": 5}, "winning": {"row": 3, "take": 3},
    });
    let summary = json!({"rules": expected["rules"], "board": [0, 0, 0], "moves": 4, "winner": 2, "mistakes": [mistake]});
    assert_eq!(folder.run("replay game.json --json", "").json(), summary);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_coins_game_resumes_in_play() {
    let folder = Folder::new();
    folder.run("coins --save c.json", "l\nc\n30\n3\nquit\n").exits(0);
    let game = folder.run("--resume c.json", "quit\n");
    game.exits(0).shows(&["misère play, take at most 3", "after 1 move", "Player 2 (human)"]);
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::new();
    folder.write("mine.txt", "precious");
    for command in ["play", "coins"] {
        folder.run(&format!("{command} --save mine.txt"), "").refuses("--force");
        folder.run(&format!("{command} --save no/game.json"), "").refuses("no folder");
        folder.run(&format!("{command} --save . --force"), "").refuses("not a regular file");
    }
    let game = folder.run("", "save mine.txt\nsave\nsave my game\n1 1\nsave my game\nquit\n");
    game.exits(0).notes("it exists").notes("needs a file name");
    assert_eq!(folder.read("mine.txt"), "precious");
    assert_eq!(folder.json("my game")["moves"].as_array().unwrap().len(), 2);

    folder.run("--save mine.txt --force", "quit\n").exits(0);
    assert_eq!(folder.json("mine.txt")["version"], 1);
}

#[test]
fn a_failed_save_is_reported_and_the_game_goes_on() {
    let folder = Folder::new();
    fs::create_dir(folder.path("here")).unwrap();
    let mut game = folder.spawn("--board 1,3,5 --save here/game.json");
    converse(&mut game, "", 1);
    fs::rename(folder.path("here"), folder.path("gone")).unwrap();
    let rest = finish(game, "3 5\n2 1\n");
    rest.exits(2).notes("warning: cannot save to here/game.json").shows(&["PLAYER 2 WINS!"]);
    assert_eq!(folder.json("gone/game.json")["moves"], json!([]));
}

#[test]
fn a_stale_game_does_not_overwrite_newer_moves() {
    let folder = Folder::new();
    let mut stale = folder.spawn("--save game.json");
    converse(&mut stale, "save game.json\n", 2);
    folder.run("--resume game.json", "1 1\nsave game.json\nquit\n").exits(0);
    finish(stale, "quit\n").exits(2).notes("something else has changed it");
    assert_eq!(folder.json("game.json")["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn resuming_a_finished_game_leaves_its_record_alone() {
    let folder = Folder::new();
    let finished = RECORD.replace("[1, 3,", "[0, 0,");
    folder.write("game.json", &finished);
    folder
        .run("--resume game.json --players random,random", "")
        .exits(0)
        .shows(&["PLAYER 1 WINS!"]);
    assert_eq!(folder.read("game.json"), finished);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("real.json", RECORD);
    fs::set_permissions(folder.path("real.json"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", folder.path("link.json")).unwrap();
    folder.run("--resume link.json --players smart,smart", "").exits(0);
    assert!(folder.path("link.json").is_symlink());
    assert_eq!(folder.json("real.json")["players"], json!(["smart", "smart"]));
    assert_eq!(folder.path("real.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn resuming_keeps_the_board_and_rules_and_needs_known_players() {
    let folder = Folder::new();
    folder.write("g.json", RECORD);
    for flag in ["--board 1,3,5", "--misere", "--max-take 2", "--takes 1"] {
        folder.run(&format!("--resume g.json {flag}"), "").refuses("cannot be used with");
    }
    folder.run("--resume g.json", "").refuses("needs --players");
    folder.run("--resume g.json --players smart,smart --save copy.json", "").exits(0);
    assert_eq!(folder.read("g.json"), RECORD);

    folder.write("g.json", RECORD.replacen('{', r#"{"players": ["\u001b[2JAda", "bot"],"#, 1));
    folder.run("--resume g.json", "").refuses("needs --players");
    folder.run("replay g.json", "").exits(0).shows(&[r"\u{1b}[2JAda", "Mistake", "unfinished"]);
}

#[test]
fn a_damaged_record_is_named_and_left_untouched() {
    let folder = Folder::new();
    let nested = format!(r#"{{"version": 1, "x": {}1{}}}"#, "[".repeat(99_999), "]".repeat(99_999));
    for (damaged, cause) in [
        (&RECORD[..60], "the record is cut short"),
        (&RECORD.replace("5}", "6}"), "move 1 is illegal"),
        (
            &RECORD.replace("[1, 3,", "[0, 0,").replace("}]", r#"}, {"row": 1, "take": 1}]"#),
            "move 2",
        ),
        (&RECORD.replace(": 1,", ": 9,"), "unknown record version 9"),
        (&nested, "not a game record: recursion limit"),
        ("", "not a game record"),
    ] {
        folder.write("bad.json", damaged);
        for command in ["replay bad.json", "--resume bad.json --players smart,smart"] {
            folder.run(command, "").refuses(&format!("bad.json: {cause}"));
        }
        assert_eq!(folder.read("bad.json"), damaged);
    }
}

#[test]
fn only_the_moves_of_a_record_may_be_large() {
    let folder = Folder::new();
    let with_note = |bytes| RECORD.replacen('{', &format!(r#"{{"x":"{}","#, "x".repeat(bytes)), 1);
    folder.write("g.json", with_note(999_000).replace("}]", &format!("}}{}]", " ".repeat(9999))));
    folder.run("replay g.json", "").exits(0);
    for mark in ["", "\u{feff}"] {
        folder.write("g.json", mark.to_owned() + &with_note(1_000_000));
        folder.run("replay g.json", "").refuses("limit of 1000000 bytes besides its moves");
    }

    // These numbers are longer when written out, and the result would not open again.
    let growing = RECORD.replacen('{', &format!(r#"{{"x":[{}0],"#, "1e14,".repeat(99_999)), 1);
    folder.write("g.json", &growing);
    folder.run("--resume g.json --players smart,smart", "").exits(2).notes("cannot save");
    assert_eq!(folder.read("g.json"), growing);
}

#[test]
fn records_open_with_a_byte_order_mark() {
    let folder = Folder::new();
    let marked = format!("\u{feff}{RECORD}").into_bytes();
    for bytes in [marked, utf16(RECORD, u16::to_le_bytes), utf16(RECORD, u16::to_be_bytes)] {
        folder.write("g.json", bytes);
        let summary = folder.run("replay g.json --json", "").json();
        assert_eq!((&summary["board"], &summary["winner"]), (&json!([1, 3, 0]), &json!(null)));
    }
}

#[test]
fn names_are_saved_as_text_and_leave_a_records_own_fields_alone() {
    let folder = Folder::new();
    folder.write("g.json", RECORD.replace("\"board\": [1, 3,", r#""names": 7, "board": [8, 9,"#));
    let names = "--names '\x1b[2JAda (1st),=Hal'";
    folder
        .run(&format!("--resume g.json --seed 1 --players human,hard {names}"), "2 1\nq\n")
        .exits(0);
    assert_eq!(folder.json("g.json")["names"], 7);
    folder.run("--resume g.json", "q\n").exits(0).shows(&[r"\u{1b}[2JAda (1st) (human) to move"]);
    folder.run("replay g.json", "").shows(&["=Hal (hard) takes"]);
}

#[test]
fn coins_resumes_its_own_games_only() {
    let folder = Folder::new();
    folder.run("coins --opponent expert --save c.json", "l\nc\n30\nhalf\nquit\n").exits(0);
    let game = folder.run("coins --resume c.json", "1\nquit\n");
    game.exits(0).shows(&[
        "opponent is expert",
        "after 1 move",
        "Coins (15)",
        "The computer takes 7 coins",
    ]);
    assert_eq!(folder.json("c.json")["moves"].as_array().unwrap().len(), 3);

    folder.write("g.json", RECORD);
    folder.run("coins --resume g.json", "").refuses("it has 3 rows");
}

#[test]
fn the_rematch_of_a_pile_that_coins_would_not_begin_can_be_played() {
    let folder = Folder::new();
    folder.run("--board 3 --max-take 3 --save c.json", "quit\n").exits(0);
    let mut record = folder.json("c.json");
    record["players"] = json!(["smart", "human"]);
    folder.write("c.json", record.to_string());

    let lost = folder.run("coins --resume c.json", "");
    let (_, rematch) = lost.exits(0).out.rsplit_once("  nim-game ").unwrap();
    run(rematch.lines().next().unwrap(), "1 3\n").exits(0).shows(&["PLAYER 1 WINS!"]);
}
