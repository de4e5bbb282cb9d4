//! State and view together, in memory.

mod sizes;

use nim_core::{Computer, Game, Position, Rules, Take};
use nim_play::Sitting;
use nim_play::players::Kind;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::crossterm::event::{KeyCode::*, KeyModifiers};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, style::Color};

use super::*;
use crate::files::saves::Autosave;

struct Player {
    screen: Screen,
    size: (u16, u16),
}

fn at_menu(seed: u64) -> Player {
    let app = App::new(seed, today(), Default::default());
    Player {
        screen: Screen::new(app, seed, GameFiles::default(), Ok(None)).unwrap(),
        size: (80, 24),
    }
}

fn in_game(board: &str, take: Take, opponent: Kind) -> Player {
    let start =
        Position::new(board.parse().unwrap(), Rules::new(Default::default(), take)).unwrap();
    let participants = [Kind::Human, opponent].map(Into::into);
    let mut player = at_menu(7);
    player
        .screen
        .app
        .open_game(Sitting::begin(Game::new(start).unwrap(), participants, 7))
        .unwrap();
    player
}

fn against_smart(board: &str) -> Player {
    in_game(board, Take::Any, Kind::Computer(Computer::Smart.into()))
}

impl Player {
    fn presses(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().for_each(|&key| self.screen.press(key).unwrap());
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.presses(
            &keys
                .chars()
                .map(|key| if key == '\n' { Enter } else { Char(key) })
                .collect::<Vec<_>>(),
        )
    }

    fn draw(&self, in_colour: bool) -> (Buffer, Targets) {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let mut targets = Vec::new();
        let frame = terminal.draw(|frame| targets = view::draw(frame, &self.screen, in_colour));
        (frame.unwrap().buffer.clone(), targets)
    }

    fn text(&self) -> String {
        self.draw(true).0.content().iter().map(|cell| cell.symbol()).collect()
    }

    #[track_caller]
    fn sees(&mut self, texts: &[&str]) -> &mut Self {
        let screen = self.text();
        texts.iter().for_each(|text| assert!(screen.contains(text), "no {text:?} in {screen}"));
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) {
        let event = Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
        self.screen.handle(&event, &self.draw(true).1).unwrap();
    }

    fn game(&self) -> &Game {
        self.screen.app.sitting().unwrap().game()
    }

    fn wins_with_hints(&mut self) -> &mut Self {
        while self.game().winner().is_none() {
            self.types("hhh\n");
        }
        self.screen.act(&Action::EndPause).unwrap();
        self.sees(&["You win!"])
    }
}

#[test]
fn enter_alone_starts_a_game_against_medium_that_can_be_won() {
    for seed in 0..10 {
        let mut player = at_menu(seed);
        player.types("\n").sees(&["You 0 : 0 medium", "Your turn", "the last stick wins"]);
        assert!(!player.text().contains("nim-sum"));
        player.wins_with_hints().types("n").wins_with_hints().sees(&["You 2 : 0 medium"]);
    }
}

#[test]
fn every_game_on_the_menu_starts() {
    for (steps, words) in
        [(1, "(7)"), (2, "stick loses"), (3, "coin loses"), (4, "half"), (5, "(5)")]
    {
        at_menu(7)
            .presses(&[Down; 4])
            .presses(&vec![Right; steps])
            .types("\n")
            .sees(&[words, "Your turn"]);
    }
}

#[test]
fn the_menu_takes_a_board_rules_and_names_and_explains_a_typo() {
    let mut player = at_menu(7);
    player.presses(&[Down; 5]).types("4,9q\n").sees(&[r#""9q" is not a whole number"#]);
    player
        .presses(&[Backspace, Down])
        .types("squares")
        .presses(&[Down, Down, Left, Left, Down, Down])
        .types("Ada\n");
    player.sees(&["Ada 0 : 0 Player 2", "Ada's turn", "a square number"]);
    assert_eq!(player.game().start().board().rows(), [4, 9]);
}

#[test]
fn the_cursor_offers_only_legal_moves() {
    let mut player = in_game("1,6,0,30", Take::one_of([2, 5, 12]).unwrap(), Kind::Human);
    player
        .presses(&[Up])
        .sees(&["take 2 from row 2?"])
        .presses(&[Right, Right])
        .sees(&["take 5 from row 2?"]);
    player.presses(&[Down]).types("1\n").sees(&["Not allowed: a move takes 2, 5 or 12, not 1."]);
    player.types("2\n").sees(&["Player 2's turn", "Player 1 took 12 from row 4."]);
}

#[test]
fn a_click_shows_what_will_go_and_a_second_takes_it() {
    let mut player = against_smart("3,5");
    let wanted = Click::Piece { row: 2, pieces: 4 };
    let (place, _) = player.draw(true).1.into_iter().find(|(_, click)| *click == wanted).unwrap();
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    assert_eq!((player.text().matches('×').count(), player.game().moves().len()), (4, 0));
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    player.sees(&["smart takes 2 from row 1.", "(3)"]).types("\n").sees(&["Your turn"]);
    assert_eq!(player.types("u").game().moves(), []);
}

#[test]
fn the_coach_follows_the_selection() {
    let mut player = against_smart("3,4,5");
    player.types("c").sees(&["═2?═", "─4✓─"]).presses(&[Right, Right]).sees(&["balanced"]);
    assert!(!player.text().contains("2?"));
    player.types("c").sees(&["nim-sum 2 → 0, which wins", "4 2 1"]).presses(&[Left]).sees(&["odd"]);
}

#[test]
fn a_click_on_the_menus_left_arrow_goes_back() {
    let mut player = at_menu(7);
    for (arrow, chosen) in [("‹", "‹ your own ›"), ("›", "‹ a random board ›")] {
        let cell =
            player.draw(true).0.content().iter().position(|cell| cell.symbol() == arrow).unwrap();
        player.mouse(MouseEventKind::Down(MouseButton::Left), cell as u16 % 80, cell as u16 / 80);
        player.sees(&[chosen]);
    }
}

#[test]
fn a_paste_goes_into_a_text_field_or_nowhere() {
    let paste = |player: &mut Player| {
        player.screen.handle(&Event::Paste("2\r3\r\n4\n".into()), &Targets::new()).unwrap();
    };
    let mut player = at_menu(7);
    paste(&mut player);
    paste(player.sees(&["▸ Play"]).presses(&[Down; 5]));
    paste(player.types("\n"));
    assert_eq!(
        (player.game().start().board().rows(), player.game().moves()),
        (&[2, 3, 4][..], &[][..])
    );
}

#[test]
fn the_score_follows_the_players_through_swaps_and_undo() {
    let mut player = against_smart("5");
    player.types("5\n").sees(&["You 1 : 0 smart"]).types("u").sees(&["You 0 : 0 smart"]);
    player.types("5\ns\n").sees(&["smart wins!", "You 1 : 1 smart", "lost from the start"]);
    player
        .types("r\n")
        .sees(&["You 1 : 2 smart"])
        .types("s")
        .sees(&["Your turn", "You 1 : 2 smart"]);
}

#[test]
fn the_review_shows_the_reply_to_a_mistake_and_lets_the_player_try_again() {
    let mut player = against_smart("2,3");
    player.types("2\n\n").sees(&["smart wins!", "slipped away at move 1"]);
    player.types("v").sees(&["you took 2 from row 1"]).types("\n").sees(&["takes 3 from row 2"]);
    player.types("\n").presses(&[Down]).types("\n\n").sees(&["Your turn"]);
    player.types("n").sees(&["The end"]).presses(&[Esc]).sees(&["rematch"]);
    player.types("vl").sees(&["Lesson 2"]);
}

#[test]
fn an_early_left_arrow_does_not_leave_a_lessons_board() {
    at_menu(7).types("lsss2\n").presses(&[Left]).sees(&["step 4 of 4", "take 1 coin?"]);
}

#[test]
fn many_long_rows_scroll_and_a_small_window_says_so() {
    let mut player = against_smart(&"18446744073709551615,".repeat(1000));
    player.presses(&[PageDown; 100]).sees(&[
        "▸ Row 1000",
        "of 1000",
        "(18446744073709551615)",
        "…",
    ]);
    player.size = (40, 10);
    player.sees(&["too small"]);
}

#[test]
fn without_colour_the_same_is_shown() {
    let player = against_smart("3,4,5");
    let (plain, _) = player.draw(false);
    assert!(plain.content().iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(plain.content().iter().any(|cell| cell.symbol() == "×"));
}

#[test]
fn later_games_are_saved_beside_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("game.json");
    let mut player = at_menu(7);
    player.screen.files = GameFiles::new(Autosave::claim(&first, false).ok(), Some(first.clone()));
    let won = player.types("\n").wins_with_hints().game().clone();
    let second = player.types("r\n").game();
    assert_eq!(
        crate::files::records::load(&folder.path().join("game-2.json")).unwrap().game(),
        second
    );
    assert_eq!(crate::files::records::load(&first).unwrap().game(), &won);
}

#[test]
fn a_bots_move_is_shown_and_one_that_an_undo_has_overtaken_is_dropped() {
    let mut player = in_game("3,4", Take::Any, Kind::Bot);
    let stale = player.types("1\n").screen.app.take_bot_turn().unwrap();
    let fresh = player.types("u2\n").screen.app.take_bot_turn().unwrap();
    assert!(player.screen.app.take_bot_turn().is_none());
    player.screen.app.play_bot_answer(stale.position, Ok("2 2".parse().unwrap())).unwrap();
    player.sees(&["bot is thinking"]);
    player.screen.app.play_bot_answer(fresh.position, Ok("2 3".parse().unwrap())).unwrap();
    assert_eq!(player.sees(&["bot takes 3 from row 2"]).game().position().board().rows(), [1, 1]);
}

#[derive(Clone, Debug)]
enum Input {
    Key(KeyCode),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait,
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = "0123456789,-abchlmnrsuv?é\u{1b}漢".chars().map(Char);
    let actions: Vec<_> = keys.chain([Up, Left, PageUp, PageDown, Home, Esc, Backspace]).collect();
    let kinds = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Moved,
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        8 => prop::sample::select(actions).prop_map(Input::Key),
        8 => prop::sample::select(vec![Enter, Enter, Down, Right, End]).prop_map(Input::Key),
        3 => (prop::sample::select(kinds), 0..80_u16, 0..24_u16).prop_map(|(kind, x, y)| Input::Mouse(kind, x, y)),
        1 => prop_oneof![(0..70_u16, 0..20_u16), (60..120_u16, 18..40_u16)].prop_map(|(x, y)| Input::Resize(x, y)),
        1 => Just(Input::Wait),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// An error would end the program.
    #[test]
    fn no_input_panics_fails_or_draws_a_control_character(start in 0..6_u64, inputs in prop::collection::vec(any_input(), 0..80)) {
        let mut player = match start {
            0 => against_smart("1,2"),
            1 => in_game("0,18446744073709551615,7,300", Take::HalfDown, Kind::Human),
            2 => in_game(&"3,9,".repeat(40), Take::Primes, Kind::Human),
            3 => against_smart("47"),
            seed => at_menu(seed),
        };
        for input in inputs {
            match input {
                Input::Key(key) => player.screen.press(key).unwrap(),
                Input::Mouse(kind, x, y) => player.mouse(kind, x, y),
                Input::Resize(width, height) => player.size = (width, height),
                Input::Wait => player.screen.act(&Action::EndPause).unwrap(),
            }
            prop_assert!(!player.text().contains(char::is_control));
        }
    }
}
