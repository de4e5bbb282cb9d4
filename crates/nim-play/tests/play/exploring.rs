//! Maps, as a pupil who knows no theory fills them in.

use nim_play::board::Figure;
use nim_play::{Action, Choice};

use crate::player::Player;

fn crosses(player: &Player) -> Vec<String> {
    let cells = player.grid().cells.into_iter().rev().flatten();
    let marked = cells.filter(|cell| cell.figure == Figure::Cross);
    marked.map(|cell| cell.spoken.replace(", marked as lost", "")).collect()
}

/// Plays the game that answers a wrong mark, with whatever move comes first.
fn lose_the_challenge(player: &mut Player) {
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
    player.sees(&["The computer wins!"]).does(Action::Done).sees(&["and lost"]);
}

/// Changes the mark on each board that a game has shown to be wrong, until the map is right.
fn finish_by_losing(player: &mut Player) {
    while player.does(Action::CheckMap).is_offered(Action::Done) {
        lose_the_challenge(player);
        player.does(Action::Take);
    }
    player.sees(&["Your map is right!"]);
}

#[test]
fn losing_games_leads_a_pupil_to_the_known_maps() {
    for (link, lost) in [
        ("board=13&max-take=3", "0 4 8 12"),
        ("board=13&max-take=3&misere", "1 5 9 13"),
        ("game=wythoff&board=9,9", "0,0 2,1 1,2 5,3 7,4 3,5 4,7"),
        ("game=chomp&board=4,4", "1,0 2,1 3,2 4,3"),
        ("game=fibonacci-nim&board=14", "0 1 2 3 5 8 13"),
        ("game=kayles&board=13&misere", "1 4 9 12"),
    ] {
        let mut player = Player::at(&format!("explore&{link}"));
        assert!(crosses(&player).is_empty());
        finish_by_losing(&mut player);
        assert_eq!(crosses(&player).join(" "), lost);
    }
}

#[test]
fn a_wrong_mark_is_answered_with_the_pupil_going_second() {
    let mut player = Player::at("explore&board=9&max-take=3");
    player.taps(1, 1).taps(1, 4).does(Action::CheckMap).sees(&["You marked 3", "Go second"]);
    lose_the_challenge(&mut player);
    assert_eq!(crosses(&player), ["0", "3"]);
}

#[test]
fn marks_are_kept_and_go_along_to_a_larger_map_but_not_to_another_rule() {
    let link = "explore&board=5&max-take=3";
    let mut player = Player::at(link);
    finish_by_losing(&mut player);
    assert_eq!(crosses(player.does(Action::LargerMap)), ["0", "4"]);
    assert_eq!(player.0.link(), "explore&board=25&max-take=3");
    let mut player = player.in_a_new_tab();
    assert_eq!(crosses(player.opens(link)), ["0", "4"]);
    assert!(crosses(player.does(Action::ChangeRule).sees(&["Take 1 to 4"])).is_empty());
}
