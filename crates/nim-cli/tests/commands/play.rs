use crate::common::*;

const HUMANS: &str = "play --board 1,3,5 --players human,HUMAN";

#[test]
fn a_game_between_humans_with_one_illegal_move() {
    let game = run(HUMANS, "3\n5\n2\n2\n3\n1\n2\n1\n1\n1\n");
    game.exits(0).shows(&[
        "Seed: ",
        "normal play",
        "help",
        "Row 3 (5) X X X X X\nPlayer 1 (human) to move.",
        "Player 1 takes 5 from row 3.",
        "ILLEGAL MOVE: row 3 is empty.",
        "Row 2 (1) X\n  Row 3 (0)\nPlayer 1 (human) to move.",
        "PLAYER 2 WINS!",
        "at move 1",
        "Taking 3 from row 3",
    ]);
    assert_eq!(game.count("ILLEGAL MOVE"), 1);
}

#[test]
fn typos_are_explained_and_cost_no_turn() {
    let long = "9".repeat(5000);
    let typos = [&b"\xff\xfe\n\n-1\n9\n1\n1\n0\n3 5 1\n\x1b[2J\n"[..], long.as_bytes()].concat();
    let game = run(HUMANS, [&typos[..], b"\n3:5\r\n2,3\r1 1"].concat());
    game.exits(0).shows(&[
        "not a whole number",
        "nothing was typed",
        "negative",
        "no row 9",
        "at least 1",
        "not a move",
        r"\u{1b}[2J",
        "limit of 4096 bytes",
        "PLAYER 1 WINS!",
    ]);
    assert_eq!(game.count("ILLEGAL MOVE"), 8);
}

#[test]
fn input_that_ends_early_is_an_error_and_quitting_is_not() {
    for arguments in ["", "coins"] {
        run(arguments, "1\n").exits(2).notes("input ended");
        run(arguments, "1\nHELP\nquit\n").exits(0).shows(&["stop playing"]);
    }
}

#[test]
fn a_seed_repeats_a_game_and_a_drawn_one_is_shown() {
    let first = run("--players random,smart:50", "");
    let seed = first.out.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("play --players random,smart:50 --seed {seed}"), "").out, first.out);
}

#[test]
fn losing_from_a_lost_start_gives_a_command_that_wins() {
    let game = run("--board 2,2 --misere --takes 1,2", "1 2\n2 1\n");
    let command = game.exits(0).shows(&["Go second"]).out.rsplit("nim-game ").next().unwrap();
    run(command, "hint\n1 2\nquit\n").shows(&[
        "misère play, take 1 or 2",
        "Player 2 (human)",
        "Hint: take",
    ]);
}

#[test]
fn coaching_works_at_both_prompts() {
    run("--board 1,3,5", "undo\nhint\n3\nwhy\n5\nhint\n1\nundo\nquit\n").exits(0).shows(&[
        "no move to undo",
        "Hint: take 3 from row 3.",
        "nim-sum",
        "Player 1 takes 5 from row 3.",
        "there is no winning move",
        "Back to your previous turn.",
        "Row 2 (3) X X X\n  Row 3 (5) X X X X X\nPlayer 1 (human) to move.",
    ]);
}

#[test]
fn the_largest_rows_are_drawn_shortened() {
    let game = run("--board 18446744073709551615,1 --players smart,smart", "");
    game.exits(0).shows(&["(18446744073709551615) X X", "X ...\n", "PLAYER 1 WINS!"]);
    assert!(game.out.lines().all(|line| line.len() <= 80));
}

#[test]
fn games_that_cannot_start_are_refused() {
    let too_many_rows = format!("--board {}", "1,".repeat(1001));
    for (arguments, cause) in [
        ("--board 0,0", "no move is possible"),
        ("--board 1,1 --takes 2", "no move is possible"),
        ("--board -1,3", r#""-1,3" is negative"#),
        ("--seeed -1", "--seeed"),
        ("--board 1 3 5", "--board needs one word"),
        ("play --board 1, 3, 5", "--board needs one word"),
        (&too_many_rows, "limit of 1000 rows"),
        ("--max-take 0", "at least 1"),
        ("--max-take 2 --takes 1", "cannot be used with"),
        ("--takes 0,1", "0 is not a take"),
        ("--players human", "two players"),
        ("--players human,clever", "not a player"),
        ("--players human,smart --first toss", "cannot be used with"),
        ("--names Ada", "two names"),
        ("--players human,bot", "--bot"),
        ("coins --coins 1", "at least 2"),
        ("coins --coins 3 --max-take 3", "must be more than"),
        ("coins --max-take 18446744073709551615", "must be more than"),
        ("coins --opponent human", "not a computer player"),
    ] {
        run(arguments, "").refuses(cause);
    }
}

#[test]
fn coins_asks_in_order_until_it_has_good_answers() {
    let game = run("coins", b"x\nWin\n\xff\nu\n1\n4\n4\n0\n2\n0\n3\n1\n2\n1\n");
    game.exits(0).shows(&[
        "(W/L)?",
        "neither W",
        "(C/U)?",
        "neither C",
        "at least 2",
        "must be more than",
        "at least 1",
        "ILLEGAL MOVE: a move takes at least 1.\nHow many",
        "ILLEGAL MOVE: a move takes at most 2, not 3.\nHow many",
        "You take 1 coin.",
        "You win!",
    ]);
}

#[test]
fn coins_asks_only_what_flags_leave_open() {
    let game = run("coins --last-coin loses --first computer --max-take 3", "3\n4\n2\n1\n");
    game.exits(0).shows(&[
        "must be more than",
        "The computer takes 3 coins.",
        "ILLEGAL MOVE: the pile has only 1 coin",
        "The computer wins!",
    ]);
    assert_eq!(game.count("W/L") + game.count("C/U") + game.count("1 to"), 0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["--board 99999,99999 --players smart,smart", "analyze --up-to 999,999"] {
        assert_eq!(Folder::new().run_unread(arguments).exits(0).err, "");
    }
}

#[test]
fn help_version_and_completions_work() {
    for command in [
        "tui",
        "play",
        "coins",
        "analyze",
        "replay",
        "match",
        "grade",
        "values",
        "gradebook",
        "tournament",
        "completions",
    ] {
        run(&format!("{command} --help"), "")
            .exits(0)
            .shows(&["Example", &format!("nim-game {command}")]);
    }
    run("--version", "").exits(0).shows(&["nim-game", env!("CARGO_PKG_VERSION")]);
    run("completions bash", "").exits(0).shows(&["--max-take"]);
}

#[test]
fn words_at_a_prompt_work_or_point_to_help() {
    run("--board 1,3,5", "h\nrules\nwhat\nquit\n").exits(0).shows(&[
        "Rows 1-3. Which row? h\nGive a row",
        "rules\nRules: normal play",
        "Type help to see",
    ]);
    run("coins", "rules\nwhat\nq\n").exits(0).shows(&[
        "take turns",
        "neither W",
        "Type help to see",
    ]);
}

#[test]
fn why_on_one_pile_gives_the_sizes_to_leave() {
    let game = run("coins --last-coin loses --first user --coins 21 --max-take 3", "why\nq\n");
    assert_eq!(game.shows(&["leave 1, 5, 9, 13 or 17"]).count("nim-sum"), 0);
    run("coins --first user", "lose\n20\nHalf\nwhy\nq\n")
        .shows(&["leave 1, 3, 7 or 15", "take 5 coins"]);
}

#[test]
fn between_two_people_the_loser_is_named() {
    run(HUMANS, "3 3\n2 3\n3 1\n1 1\n3 1\n").shows(&["PLAYER 1 WINS!", "Player 2 never had"]);
    let named = run(&format!("{HUMANS} --names 'Ada, Bo'"), "3 5\n2 3\n1 1\n");
    named.shows(&["Ada (human) to move", "Ada WINS!", "Bo took 3 from row 2"]);
    run(&format!("{HUMANS} --names You,Bo"), "3 5\n2 3\n1 1\n").shows(&["You WIN!"]);
}

#[test]
fn a_random_board_can_be_won_whoever_wins_the_toss() {
    for command in
        ["--board random --opponent expert", "coins --coins random --max-take 3 --last-coin loses"]
    {
        let start = |seed| run(&format!("{command} --first toss --seed {seed}"), "hint\nq\n");
        let games: Vec<Run> = (0..8).map(start).collect();
        assert!(games.iter().all(|game| game.count("Hint: take") == 1));
        assert!(
            (1..8).contains(
                &games
                    .iter()
                    .filter(|game| game.count(" takes 1")
                        + game.count(" takes 2")
                        + game.count(" takes 3")
                        > 0)
                    .count()
            )
        );
        assert_eq!(start(0).out, games[0].out);
    }
}
