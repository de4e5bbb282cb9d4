//! Maps, as a pupil who knows no theory fills them in.

use std::collections::BTreeSet;

use nim_play::board::Figure;
use nim_play::{Action, Choice, Place, text};

use crate::player::Player;

/// The boards that are marked, from the bottom line up.
fn marks(player: &Player) -> Vec<String> {
    let grid = player.grid();
    let mut marks = Vec::new();
    for (up, line) in grid.cells.iter().rev().enumerate() {
        for (across, _) in line.iter().enumerate().filter(|(_, cell)| cell.is_marked) {
            let is_strip = grid.row_numbers.is_empty();
            marks.push(if is_strip { across.to_string() } else { format!("{across},{up}") });
        }
    }
    marks
}

/// Marks or unmarks the box of `board`.
fn toggle(player: &mut Player, board: &str) {
    let (across, up) = board.split_once(',').unwrap_or((board, "0"));
    // A move among pins can leave two groups, for which a strip has no box.
    let row = player.grid().cells.len().saturating_sub(up.parse().unwrap());
    player.taps(row, across.parse::<u64>().unwrap() + 1);
}

/// Plays a test's game to its end, with whatever move comes first.
fn play_blindly(player: &mut Player) {
    let mut keys = [Choice::Fewer, Choice::Down(1), Choice::More].into_iter().cycle();
    while !player.scene().is_over {
        match (player.scene().choosing, player.scene().board.rows().is_empty()) {
            (None, _) => player.does(Action::Continue),
            (Some(choosing), _) if choosing.is_ready => player.confirms(),
            (Some(_), false) => player.chooses(keys.next().unwrap()),
            (Some(_), true) => {
                let grid = player.grid();
                let mut lines = (1..).zip(&grid.cells);
                let open = lines.find_map(|(row, line)| {
                    Some((row, line.iter().position(|cell| cell.is_open)?))
                });
                player.taps(open.unwrap().0, open.unwrap().1 as u64 + 1)
            }
        };
    }
}

/// The box whose mark the game that has just been played calls into question, by what the screen says.
fn box_to_change(player: &Player) -> Option<String> {
    let detail = player.scene().detail;
    let words = detail.split(|c: char| !c.is_ascii_digit() && c != ',');
    let boards: Vec<&str> =
        words.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()).collect();
    let has_found_nothing =
        |board: &&str| detail.contains(&text!("found-nothing-yet", board = *board).to_string());
    boards.last().filter(|board| !has_found_nothing(board)).map(ToString::to_string)
}

/// Changes the mark on each board that a game has shown to be wrong, until the map is right.
fn finish_by_playing(player: &mut Player) {
    for _ in 0..200 {
        if !player.does(Action::CheckMap).is_offered(Action::Done) {
            break;
        }
        play_blindly(player);
        let board = box_to_change(player);
        player.does(Action::Done);
        board.iter().for_each(|board| toggle(player, board));
    }
    player.sees(text!("map-is-right"));
}

#[test]
fn playing_games_leads_a_pupil_to_the_known_maps() {
    for (link, traps) in [
        ("board=13&max-take=3", "0 4 8 12"),
        ("board=13&max-take=3&misere", "1 5 9 13"),
        ("game=wythoff&board=9,9", "0,0 2,1 1,2 5,3 7,4 3,5 4,7"),
        ("game=chomp&board=4,4", "1,0 2,1 3,2 4,3"),
        ("game=fibonacci-nim&board=14", "0 1 2 3 5 8 13"),
        ("game=kayles&board=13&misere", "1 4 9 12"),
    ] {
        let mut player = Player::at(&format!("explore&{link}"));
        assert!(marks(&player).is_empty());
        finish_by_playing(&mut player);
        assert_eq!(marks(&player).join(" "), traps);
    }
}

#[test]
fn a_wrong_mark_is_answered_with_the_pupil_going_second() {
    let mut player = Player::at("explore&board=9&max-take=3");
    player.taps(1, 1).taps(1, 4).does(Action::CheckMap).sees(text!("test-wrong-mark", board = "3"));
    play_blindly(&mut player);
    player.does(Action::Done).sees(text!("found-no-trap", board = "3"));
    assert_eq!(marks(&player), ["0", "3"]);
}

#[test]
fn marks_are_kept_and_go_along_to_a_larger_map_but_not_to_another_rule() {
    let link = "explore&board=5&max-take=3";
    let mut player = Player::at(link);
    finish_by_playing(&mut player);
    assert_eq!(marks(player.does(Action::LargerMap)), ["0", "4"]);
    assert_eq!(player.0.link(), "explore&board=25&max-take=3");
    let mut player = player.in_a_new_tab();
    assert_eq!(marks(player.opens(link)), ["0", "4"]);
    assert!(marks(player.does(Action::ChangeRule)).is_empty());
    assert_eq!(player.0.place(), Place::Map("explore&board=5&max-take=4".into()));
}

const QUEEN: &str = "explore&game=wythoff&board=9,9&no-help";

#[test]
fn testing_again_and_again_without_playing_is_no_way_to_the_answer() {
    let every_box = (0..100).map(|index| format!("{},{}", index % 10, index / 10)).collect();
    for marked in [vec![], vec!["6,6".to_owned()], every_box] {
        let mut player = Player::at(QUEEN);
        marked.iter().for_each(|board| toggle(&mut player, board));
        let mut boards = BTreeSet::new();
        for round in 0..12 {
            let test = player.does(Action::CheckMap).scene();
            assert!(!test.is_over);
            boards.insert(serde_json::to_string(&test.board).unwrap());
            player.does(Action::Undo).does(Action::Done).does(Action::Take);
            // Nor does leaving the map, or wiping it, get rid of the game.
            match round {
                4 => player = player.reloaded(),
                6 => _ = player.visits(Place::Menu).opens(QUEEN),
                8 => _ = player.does(Action::ClearMap).does(Action::ClearMap),
                _ => {}
            }
        }

        assert_eq!(boards.len(), 1);
        assert!(!player.sees(text!("map-game-is-waiting")).scene().is_over);
    }
}

#[test]
fn a_wrong_mark_is_tested_before_a_missing_one() {
    let mut player = Player::at(QUEEN);
    toggle(&mut player, "6,6");
    player.does(Action::CheckMap).sees(text!("test-wrong-mark", board = "6,6"));
}

#[test]
fn a_missing_mark_is_answered_with_a_game_that_the_pupil_can_win_and_the_trap_is_not_named() {
    let mut player = Player::at("explore&game=wythoff&board=9,9");
    player.does(Action::CheckMap).sees(text!("test-missing-you-start")).does_not_see("0,0");
    assert!(!player.scene().is_over);
    player.wins_with_hints().sees(text!("wins", who = "you"));
    assert_eq!(box_to_change(&player).unwrap(), "0,0");
}

#[test]
fn a_map_that_is_solved_can_be_started_again_but_not_by_one_slip() {
    let link = "explore&board=5&max-take=3";
    let mut solver = Player::at(link);
    finish_by_playing(&mut solver);
    let mut next = solver.in_a_new_tab();
    next.opens(link).does(Action::ClearMap).sees(text!("map-really-clear"));
    assert_eq!(marks(next.chooses(Choice::More).does(Action::ClearMap)), ["0", "4"]);
    assert!(marks(next.does(Action::ClearMap)).is_empty());
    assert_eq!(marks(next.taps(1, 2)), ["1"]);
}

#[test]
fn marks_go_along_to_a_larger_map_that_has_been_looked_at_before() {
    let mut player = Player::at("explore&board=40&max-take=3");
    ["3", "24"].iter().for_each(|board| toggle(&mut player, board));
    finish_by_playing(player.opens("explore&board=20&max-take=3"));
    assert_eq!(marks(player.does(Action::LargerMap)).join(" "), "0 4 8 12 16 20 24");
}

#[test]
fn a_box_says_which_board_it_is_and_the_queens_map_has_the_flag() {
    assert_eq!(Player::at("explore&board=20&max-take=3").grid().cells[0][13].label, "13");
    assert_eq!(Player::at("explore&board=4,4").grid().cells[3][3].label, "3,1");
    assert_eq!(Player::at(QUEEN).grid().cells[9][0].figure, Figure::Corner);
}

#[test]
fn a_test_says_nothing_of_marks_that_were_made_after_it() {
    let mut player = Player::at("explore&board=7&max-take=2");
    ["0", "3", "5"].iter().for_each(|board| toggle(&mut player, board));
    player.does(Action::CheckMap).does(Action::Done);
    ["5", "6"].iter().for_each(|board| toggle(&mut player, board));
    player.does(Action::CheckMap).sees(text!("test-of-earlier-marks"));
    play_blindly(&mut player);
    player.sees(text!("found-no-trap", board = "5"));
    player.does(Action::Done).does(Action::CheckMap).sees(text!("map-is-right"));
}
