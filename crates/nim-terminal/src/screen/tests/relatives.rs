//! Grids and rows with gaps, by keys and by mouse.

use super::*;

#[test]
fn each_relative_looks_like_itself_and_can_be_won_in_the_smallest_window() {
    for (game, board, figure) in [
        ("rook", "5,3", "♜"),
        ("wythoff", "25,30", "♛"),
        ("chomp", "5,5,5", "☠"),
        ("fibonacci-nim", "20", "coins"),
        ("kayles", "70", "pins"),
        ("0.07", "8,3,2", "Row 3"),
    ] {
        let mut player = in_relative(game, board, "expert".parse().unwrap());
        player.size = (60, 18);
        player.sees(figure).wins_with_hints();
    }
}

#[test]
fn a_click_moves_the_queen_and_bites_the_bar() {
    let mut queen = in_relative("wythoff", "5,3", Kind::Human);
    assert_eq!(queen.clicks(1, 1).types("\n").board(), "5,3");
    assert_eq!(queen.clicks(7, 4).types("\n").board(), "3,1");
    let mut bar = in_relative("chomp", "4,4,4", Kind::Human);
    assert_eq!(bar.clicks(1, 1).types("\n").board(), "4,4,4");
    assert_eq!(bar.clicks(2, 3).types("\n").board(), "4,2,2");
}

#[test]
fn a_pin_that_is_taken_leaves_its_gap() {
    let mut player = in_relative("kayles", "7", Kind::Human);
    player.clicks(1, 3).types("\n");
    let on_board =
        |(_, click)| if let Click::Board(spot) = click { Some(spot.place) } else { None };
    let standing: Vec<u64> = player.targets().into_iter().filter_map(on_board).collect();
    assert_eq!(standing, [1, 2, 4, 5, 6, 7]);
}

#[test]
fn the_selection_stays_in_view_on_a_row_or_a_grid_that_is_too_large() {
    for (game, board, keys) in [
        ("kayles", "150", vec![Right; 320]),
        ("wythoff", "30,30", [[Down; 31], [Left; 31]].concat()),
    ] {
        let mut player = in_relative(game, board, Kind::Human);
        player.size = (60, 18);
        for key in keys {
            let View::Board(scene) = player.presses(&[key]).screen.app.view() else {
                unreachable!()
            };
            player.place_of(&Click::Board(scene.focus.unwrap()));
        }
    }
}

#[test]
fn a_map_is_marked_by_mouse_and_by_keys_until_it_is_right() {
    let mut player = at_menu(7);
    player.selects(text!("custom")).types("\n");
    player.selects(text!("field-board")).presses(&[Left, Down]).types("12");
    player.selects(text!("field-take")).presses(&[Right, Right]);
    player.selects(text!("map-of-this-game")).types("\n").sees(text!("map-mark-the-traps"));
    let View::Board(scene) = player.screen.app.view() else { unreachable!() };
    let nim_play::board::BoardView::Grid(map) = scene.board else { unreachable!() };
    for (place, _) in (1..).zip(&map.column_numbers).filter(|&(_, size)| size % 4 == 0) {
        player.clicks(1, place);
    }
    let marks = player.text().matches('●').count();
    assert_eq!(player.presses(&[Left, Enter]).text().matches('●').count(), marks + 1);
    player.types("\nc").sees(text!("map-is-right"));
}

#[test]
fn up_and_down_go_from_line_to_line_of_a_strip() {
    let mut player = at_menu(7);
    player.selects(text!("explore")).types("\n").presses(&[Right, Down]).sees("[11]");
    player.presses(&[Enter]).sees("[11●]").presses(&[Up]).sees("[1]");
}
