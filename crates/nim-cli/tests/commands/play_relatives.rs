//! `play`, `replay` and `--resume` for games other than Nim, and the flags that came with them.

use crate::common::*;
use serde_json::json;

#[test]
fn every_game_that_analyze_knows_is_won_by_the_side_that_analyze_names() {
    let folder = Folder::new();
    for (game, board) in [
        ("--game kayles", "7,4"),
        ("--game dawsons-chess", "9"),
        ("--game grundy", "10"),
        ("--game lasker", "3,4"),
        ("--game wythoff", "3,5"),
        ("--game rook", "4,6"),
        ("--game chomp", "4,4,3"),
        ("--game moore:2", "3,4,5"),
        ("--game staircase", "2,3,1"),
        ("--game fibonacci-nim", "13"),
        ("--game nim", "1,2,3"),
    ] {
        for ending in ["", "--misere"] {
            let outcome = folder.run(&format!("analyze {game} {ending} {board} --json"), "").json();
            let winner =
                if outcome["outcome"] == "win" { "PLAYER 1 WINS!" } else { "PLAYER 2 WINS!" };
            let play =
                format!("play {game} {ending} --board {board} --players expert,expert --seed 1");
            folder.run(&play, "").exits(0).shows(&[winner]);
        }
    }
}

#[test]
fn a_person_types_the_board_that_is_left_or_a_take_that_says_all() {
    run(
        "--game kayles --board 7 --players human,human",
        "3,2,1\ntake 1\n4 2\nleave 2,2\nundo\nhint\nwhy\nquit\n",
    )
    .exits(0)
    .shows(&["Kayles", "no move from 7 leaves 3,2,1", "give the board that you leave"])
    .shows(&[
        "Player 1 leaves 2,4.",
        "Player 2 leaves 2,2.",
        "Back to",
        "Hint: leave 3,3.",
        "If you leave 3,3",
    ]);
    run("--game fibonacci-nim --board 10 --players human,human", "10\n2\n5\nquit\n")
        .exits(0)
        .shows(&["(at most 9)", "ILLEGAL", "leaves 8.", "(at most 4)", "at most 4, not 5"]);
}

#[test]
fn a_record_of_version_2_is_saved_resumed_and_replayed() {
    let folder = Folder::new();
    folder.run("--game wythoff --board 1,3 --save g.json --seed 1", "quit\n").exits(0);
    assert_eq!(folder.json("g.json")["version"], 2);
    assert_eq!(folder.json("g.json")["rules"], json!({"ending": "normal", "game": "wythoff"}));
    folder.run("--resume g.json", "1,1\n").exits(0).shows(&[
        "PLAYER 2 WINS!",
        "you left 1,1.",
        "Leaving 1,2 would",
    ]);
    folder
        .run("replay g.json", "")
        .exits(0)
        .shows(&["Move 1: Player 1 (human) leaves 1,1.", "Mistake: leaving"]);
    let summary = folder.run("replay g.json --json", "").json();
    assert_eq!(summary["winner"], 2);
    assert_eq!(summary["mistakes"][0]["played"], json!({"to": [1, 1]}));

    folder.write("bad.json", folder.read("g.json").replace("[0,0]", "[0,2]"));
    folder.run("replay bad.json", "").refuses("move 2 is illegal");
    folder.run("coins --resume g.json", "").refuses("use play --resume");
    folder.run("--game nim --save nim.json", "quit\n").exits(0);
    assert_eq!(folder.json("nim.json")["version"], 1);
}

#[test]
fn what_cannot_be_played_is_refused_before_the_game() {
    let folder = Folder::new();
    folder.run("--board 3 --save g.json", "quit\n").exits(0);
    for (flags, cause) in [
        ("--game wythoff --board 1,2,3", "two rows"),
        ("--game chomp --board 1", "no move is possible"),
        ("--game kayles --max-take 2", "does not go with"),
        ("--game kayles --opponent bot --bot true", "only Nim"),
        ("--game fibonacci-nim --last-take 2", "only with analyze"),
        ("--game kayles --resume g.json", "cannot be used with"),
        ("tui --game staircase", "cannot be drawn"),
    ] {
        folder.run(flags, "").refuses(cause);
    }
}

#[test]
fn the_player_sees_the_board_and_then_chooses_a_seat() {
    let folder = Folder::new();
    folder
        .run("--board 2,2 --first choose --names Ada,Bo --save g.json", "3\nsecond\nquit\n")
        .exits(0)
        .shows(&[
            "Row 2 (2)",
            "first or second",
            "Sorry",
            "Bo (smart) to move",
            "Ada (human) to move",
        ]);
    assert_eq!(folder.json("g.json")["players"], json!(["Bo (smart)", "Ada (human)"]));
}

#[test]
fn with_no_help_nothing_says_who_wins_or_why() {
    let game = run("--board 1,2 --no-help", "help\nhint\nwhy\n2 2\n");
    game.exits(0).shows(&["has no help", "has no help", "PLAYER 2 WINS!\n"]);
    for word in ["Hint", "winning", "nim-sum", "slipped", "kept"] {
        assert_eq!(game.count(word), 0, "{}", game.out);
    }
}
