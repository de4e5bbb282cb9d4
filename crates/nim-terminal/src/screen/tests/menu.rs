//! The menu and the form of settings.

use nim_play::menu::Control;
use ratatui::crossterm::event::Event;

use super::*;

#[test]
fn every_card_has_a_picture_and_starts_its_game() {
    let View::Menu(menu) = at_menu(7).screen.app.view() else { unreachable!() };
    let cards = menu.lines.iter().filter(|line| matches!(line.control, Control::Card { .. }));
    let mut pictures = std::collections::BTreeSet::new();
    for card in cards {
        let mut player = at_menu(7);
        let screen = player.selects(&card.label).text();
        let beside_list =
            screen.lines().map(|line| line.rsplit_once('│').unwrap_or_default().1.trim());
        pictures.insert(beside_list.collect::<String>());
        player.types("\n").sees(your_turn());
    }
    // Only the two endings of the classic game look alike.
    assert!(pictures.len() >= 8 && !pictures.contains(""), "{pictures:#?}");
}

#[test]
fn the_form_takes_a_board_rules_and_names_and_goes_to_a_typo() {
    let mut player = at_menu(7);
    player.selects(text!("custom")).types("\n");
    player.selects(text!("field-board")).presses(&[Left, Down]).types("4,9q");
    player.selects(text!("field-take")).presses(&[Left, Down]).types("squares\n");
    player.sees(text!("not-a-number", typed = nim_text::quoted("9q")));
    player.is_on(text!("field-board.typed")).presses(&[Backspace]);
    player.selects(text!("field-opponent")).presses(&[Right; 3]);
    player.selects(text!("field-your-name")).types("Ada\n").sees(of("Ada", text!("whose-turn")));
    player.sees(text!("rule-named-take", kind = "squares", piece = "stick"));
    assert_eq!(player.board(), "4,9");
}

#[test]
fn a_click_on_an_options_left_arrow_goes_back() {
    let mut player = at_menu(7);
    for (arrow, chosen) in [("‹", text!("name-easy.option")), ("›", text!("name-medium.option"))]
    {
        let cell =
            player.draw(true).content().iter().position(|cell| cell.symbol() == arrow).unwrap();
        player.mouse(CLICK, cell as u16 % 80, cell as u16 / 80);
        player.sees(format!("‹ {chosen} ›"));
    }
}

#[test]
fn a_paste_goes_into_a_text_field_or_nowhere() {
    let paste = |player: &mut Player| {
        player.screen.handle(&Event::Paste("2\r3\r\n4\n".into()), &[]).unwrap();
    };
    let mut player = at_menu(7);
    paste(&mut player);
    player.is_on(text!("first-step")).selects(text!("custom")).types("\n");
    paste(player.selects(text!("field-board")).presses(&[Left, Down]));
    paste(player.types("\n"));
    assert_eq!(player.board(), "2,3,4");
    assert_eq!(player.game().moves(), []);
}

#[test]
fn the_cursor_keeps_its_line_when_a_bot_ends_the_game_behind_the_menu() {
    for (label, selected) in
        [("card-kayles", "card-kayles"), ("learn", "learn"), ("continue", "first-step")]
    {
        let mut player = in_game("1,1", Take::Any, Kind::Bot);
        let turn = player.types("\n").screen.app.take_bot_turn().unwrap();
        player.types("m").selects(Text::new(label)).sees(text!("continue"));
        player.screen.play_bot_answer(turn.position, Ok("2 1".parse().unwrap())).unwrap();
        assert!(!player.is_on(Text::new(selected)).shows(text!("continue")));
    }
}

#[test]
fn the_second_click_of_a_double_click_does_not_act_on_what_the_first_brought_up() {
    let mut player = in_game("9,9", Take::Any, Kind::Human);
    let Rect { x, y, .. } = player.types("\n").place_of(&Click::Offer(Action::Take));
    player.mouse(CLICK, x, y);
    player.mouse_at_once(CLICK, x, y);
    assert_eq!(player.board(), "7,9");
    player.mouse(CLICK, x, y);
    assert_eq!(player.board(), "6,9");
}

#[test]
fn a_click_closes_the_list_of_keys() {
    let mut player = at_menu(7);
    player.types("?").sees(text!("terminal-close-keys")).mouse(CLICK, 3, 3);
    player.is_on(text!("first-step"));
}
