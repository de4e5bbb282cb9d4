//! What needs a real terminal.

#![cfg(unix)]

use crate::common::terminal::*;
use crate::common::*;
use nim_play::{Language, text};
use serde_json::json;

#[test]
fn a_whole_game_is_played_saved_and_reviewed() {
    let folder = Folder::new();
    let mut game =
        Terminal::open(&folder.path(""), "tui --board 2,3 --names Ada,Hal --save g.json");
    game.waits_for(of("Ada", text!("whose-turn")))
        .types(DOWN)
        .types("2\r")
        .waits_for(of("Hal", from_row("played", 1, 1)));
    assert!(game.waits_for(from_row("question", 1, 1)).has_style());
    game.types("\r").waits_for(of("Hal", text!("wins"))).types("q");
    assert!(game.ends().success());
    let record = folder.json("g.json");
    assert_eq!(record["players"], json!(["Ada (human)", "Hal (smart)"]));
    assert_eq!(record["moves"].as_array().unwrap().len(), 4);

    let mut review = Terminal::open(&folder.path(""), "tui --resume g.json");
    assert!(review.waits_for(of("Ada", from_row("played", 2, 2))).types("\x03").ends().success());
    assert!(!folder.path("g-2.json").exists());
}

#[test]
fn a_slow_noisy_bot_spoils_neither_keys_nor_screen_and_a_signal_saves_the_game() {
    let folder = Folder::new();
    let bot = r#"--opponent bot --bot "sh -c 'echo NOISE >&2; touch spoke; exec sleep 600'" --timeout 600"#;
    let mut game = Terminal::open(&folder.path(""), &format!("tui {bot} --save g.json"));
    game.waits_for(your_turn()).types("\r").waits_for(of(text!("name-bot"), text!("is-thinking")));
    let spoke = folder.path("spoke");
    in_time(move || {
        while !spoke.exists() {
            std::thread::yield_now()
        }
    });
    game.types("c").waits_for(text!("spares", count = 1_u32, sizes = "1"));
    assert!(!game.screen().contents().contains("NOISE"));
    assert!(game.signal("TERM").ends().signal().is_some());
    assert_eq!(folder.json("g.json")["moves"], json!([{"row": 1, "take": 1}]));
}

#[test]
fn a_fault_gives_the_terminal_back_with_the_bots_last_words() {
    let (folder, flags) =
        (Folder::new(), r#"tui --players bot,human --bot "sh -c 'echo oops >&2'""#);
    let mut game = Terminal::open(&folder.path(""), flags);
    assert_eq!(game.ends().exit_code(), 2);
    game.waits_for("bot: oops").waits_for("exited");
}

#[test]
fn a_fault_does_not_hide_a_failed_save() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("here")).unwrap();
    let flags = r#"tui --opponent bot --bot "sh -c 'read question'" --save here/g.json"#;
    let mut game = Terminal::open(&folder.path(""), flags);
    game.waits_for(your_turn());
    std::fs::rename(folder.path("here"), folder.path("gone")).unwrap();
    assert_eq!(game.types("\r").ends().exit_code(), 2);
    game.waits_for("cannot save").waits_for("exited");
}

#[test]
fn nothing_is_played_in_a_window_that_is_too_small() {
    for quit in ["q", "Q"] {
        let folder = Folder::new();
        let mut game =
            Terminal::open_with(&folder.path(""), "tui --board 3,4 --save g.json", 40, |_| {});
        assert!(game.waits_for("60x18").types("\r\r").types(quit).ends().success());
        assert_eq!(folder.json("g.json")["moves"], json!([]));
    }
}

#[test]
fn off_a_terminal_it_names_play() {
    run("tui", "").refuses("play");
    assert_eq!(run("", "quit\n").count("tui"), 0);
}

#[test]
fn why_fits_a_narrow_terminal() {
    let folder = Folder::new();
    let mut game = Terminal::open_with(&folder.path(""), "--board 12,20,25,50", 30, |_| {});
    game.waits_for("nim-game tui").waits_for("Which row?").types("why\r").waits_for("from row 4");
    let lines: Vec<String> = game.screen().rows(0, 30).collect();
    assert!(lines.contains(&"  4    50   1  1  0  0  1  0".into()), "{lines:#?}");
}

#[test]
fn a_seed_gives_the_games_that_it_gave() {
    let folder = Folder::new();
    let mut game = Terminal::open(&folder.path(""), "tui --seed 7 --save g.json");
    // The form is set to marbles, against the expert, with a toss for who starts.
    game.waits_for(last_key()).types(&DOWN.repeat(3)).types("\r1\rm");
    game.types(END).types(UP).types("\r").waits_for(text!("start-this-game"));
    game.types(DOWN).types(&RIGHT.repeat(4)).types(&DOWN.repeat(4)).types(&RIGHT.repeat(2));
    game.types(DOWN).types(&RIGHT.repeat(3));
    assert!(
        game.types("\r").waits_for("marble").waits_for(your_turn()).types("q").ends().success()
    );
    let released = include_str!("../released/4b9ff85/tui.jsonl");
    assert_eq!(folder.read("g.json") + &folder.read("g-2.json"), released);
}

#[test]
fn a_game_after_a_resumed_one_is_saved_beside_it() {
    let folder = Folder::new();
    folder.run("--board 1 --save b.json", "quit\n").exits(0);
    let mut game = Terminal::open(&folder.path(""), "tui --resume b.json");
    game.waits_for(your_turn()).types("\r").waits_for(you_win()).types("n\rq").ends();
    assert_eq!(folder.json("b-2.json")["moves"][0], json!({"row": 1, "take": 1}));
}

#[test]
fn a_paste_plays_nothing_and_a_long_one_jams_nothing() {
    let folder = Folder::new();
    let mut game = Terminal::open(&folder.path(""), "tui --board 9,9 --save g.json");
    game.waits_for(your_turn());
    assert!(game.screen().bracketed_paste());
    game.types(&format!("\x1b[200~{}\x1b[201~{}q", "1\r".repeat(50_000), "x".repeat(1500))).ends();
    assert_eq!(folder.json("g.json")["moves"], json!([]));
}

#[test]
fn it_stops_and_comes_back_whole_and_sigquit_gives_the_terminal_back() {
    let folder = Folder::new();
    let mut game = Terminal::open(&folder.path(""), "tui --board 3,4");
    let before = game.waits_for(last_key()).screen().contents();
    game.types("\x1a").waits_until_stopped().signal("CONT").waits_for(&before);
    game.signal("TSTP").waits_until_stopped().signal("CONT").waits_for(&before);
    game.is_garbled().types("\x0c").waits_for(&before);
    assert!(game.signal("QUIT").ends().signal().is_some());
}

#[test]
fn an_empty_no_color_leaves_colour_on() {
    for (value, has_colour) in [("", true), ("1", false)] {
        let folder = Folder::new();
        let mut game = Terminal::open_with(&folder.path(""), "--board 3", 80, |command| {
            command.env("NO_COLOR", value)
        });
        assert_eq!(game.waits_for("Which row?").has_style(), has_colour);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn when_its_terminal_closes_it_saves_and_ends_quietly() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use std::io::Write;

    for has_signal in [true, false] {
        let (folder, pair) =
            (Folder::new(), native_pty_system().openpty(PtySize::default()).unwrap());
        let script = r#"exec "$0" tui --guest --board 3,4 --save g.json 2>errors"#;
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_nim-game")]);
        command.cwd(folder.path(""));
        command.env("TERM", "xterm");
        command.set_controlling_tty(has_signal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut screen = Some(pair.master.try_clone_reader().unwrap());
        let mut keyboard = pair.master.take_writer().unwrap();
        read_until(&mut screen, '?');
        keyboard.write_all(b"\r").unwrap();
        let record = folder.path("g.json");
        in_time(move || while !std::fs::read_to_string(&record).unwrap().contains("row") {});
        drop((screen, keyboard, pair));

        let status = in_time(move || child.wait()).unwrap();
        assert!(status.success() || has_signal && status.signal().is_some(), "{status}");
        assert_eq!(folder.read("errors"), "The game is saved in g.json.\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_flag_or_else_the_system_picks_the_language() {
    let folder = Folder::new();
    for language in Language::all().chain([Language::PSEUDO]) {
        let (code, english) = (language.code(), Language::default());
        let locale = format!("{code}_CH.UTF-8");
        for (flags, variables, expected) in [
            (format!("--lang {code}"), vec![("LANG", "en_GB.UTF-8")], language),
            ("--lang en".into(), vec![("LANG", &locale)], english),
            (String::new(), vec![("LANG", &locale)], language),
            (String::new(), vec![("LC_ALL", "C"), ("LANG", &locale)], english),
            (String::new(), vec![("LANG", "ja_JP.UTF-8")], english),
        ] {
            let mut menu =
                Terminal::open_with(&folder.path(""), &format!("tui {flags}"), 80, |command| {
                    variables.iter().for_each(|(name, value)| command.env(name, value))
                });
            menu.waits_for(expected.say(&text!("first-step")));
        }
    }
    run("tui --lang tlh", "").refuses("tlh");
}
