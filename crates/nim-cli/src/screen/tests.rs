//! State and view together, in memory.

use nim_core::{Computer, Game, Outcome, Record, Rules, Take};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, style::Color};

use super::action::{Action::*, Targets};
use super::*;
use crate::sitting::{Mind, Saves};

struct Player {
    app: App,
    size: (u16, u16),
}

fn at_menu(seed: u64) -> Player {
    let menu = Menu::new(&Rules::default(), Default::default());
    Player { app: App::in_menu(Host::new(seed, None, None), menu), size: (80, 24) }
}

fn in_game(board: &str, take: Take, opponent: Mind) -> Player {
    let start =
        Position::new(board.parse().unwrap(), Rules::new(Default::default(), take)).unwrap();
    let participants = [Mind::Person, opponent].map(Into::into);
    let sitting =
        Sitting::new(Record::new(Game::new(start).unwrap()), participants, 7, Saves::default());
    let App { host, menu, .. } = at_menu(7).app;
    Player { app: App::in_game(host, menu, sitting).unwrap(), size: (80, 24) }
}

fn against_smart(board: &str) -> Player {
    in_game(board, Take::Any, Mind::Computer(Computer::Smart.into()))
}

impl Player {
    fn acts(&mut self, actions: &[Action]) -> &mut Self {
        actions.iter().for_each(|&action| self.app.act(action).unwrap());
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.acts(
            &keys.chars().map(|key| if key == '\n' { Enter } else { Key(key) }).collect::<Vec<_>>(),
        )
    }

    fn draw(&self, in_colour: bool) -> (Buffer, Targets) {
        let (mut terminal, mut targets) =
            (Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap(), Vec::new());
        let frame = terminal.draw(|frame| targets = view::draw(frame, &self.app, in_colour));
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
        self.acts(Action::of(&event, &self.draw(true).1).as_slice());
    }

    fn game(&self) -> &Game {
        self.app.game.as_ref().unwrap().sitting().game()
    }

    fn wins_with_hints(&mut self) -> &mut Self {
        while self.game().winner().is_none() {
            self.types("h\n");
        }
        self.app.end_pause().unwrap();
        self.sees(&["You win!"])
    }
}

#[test]
fn enter_alone_starts_a_game_against_medium_that_can_be_won() {
    for seed in 0..10 {
        let mut player = at_menu(seed);
        player.types("\n").sees(&["You 0 : 0 medium", "Your turn", "The last stick wins"]);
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
            .acts(&[Down, Down])
            .acts(&vec![Right; steps])
            .types("\n")
            .sees(&[words, "Your turn"]);
    }
}

#[test]
fn the_menu_takes_a_board_rules_and_names_and_explains_a_typo() {
    let mut player = at_menu(7);
    player.acts(&[Down, Down, Down]).types("4,9q\n").sees(&[r#""9q" is not a whole number"#]);
    player
        .acts(&[Erase, Down])
        .types("squares")
        .acts(&[Down, Down, Left, Left, Down, Down])
        .types("Ada\n");
    player.sees(&["Ada 0 : 0 Player 2", "Ada's turn", "a square number"]);
    assert_eq!(player.game().start().board().rows(), [4, 9]);
}

#[test]
fn the_cursor_offers_only_legal_moves() {
    let mut player = in_game("1,6,0,30", Take::one_of([2, 5, 12]).unwrap(), Mind::Person);
    player
        .acts(&[Up])
        .sees(&["take 2 from row 2?"])
        .acts(&[Right, Right])
        .sees(&["take 5 from row 2?"]);
    player.acts(&[Down]).types("1\n").sees(&["Not allowed: a move takes 2, 5 or 12, not 1."]);
    player.types("2\n").sees(&["Player 2's turn", "Player 1 took 12 from row 4."]);
}

#[test]
fn a_click_shows_what_will_go_and_a_second_takes_it() {
    let mut player = against_smart("3,5");
    let wanted = Click("2 4".parse().unwrap());
    let (place, _) = player.draw(true).1.into_iter().find(|&(_, action)| action == wanted).unwrap();
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    assert_eq!((player.text().matches('×').count(), player.game().moves().len()), (4, 0));
    player.mouse(MouseEventKind::Down(MouseButton::Left), place.x, place.y);
    player.sees(&["smart takes 2 from row 1.", "(3)"]).types("\n").sees(&["Your turn"]);
    assert_eq!(player.types("u").game().moves(), []);
}

#[test]
fn the_coach_follows_the_selection() {
    let mut player = against_smart("3,4,5");
    player
        .types("c")
        .sees(&["nim-sum 2 → 3", "odd", "loses"])
        .acts(&[Right])
        .sees(&["2 → 0", "All even: wins"]);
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
fn the_review_lets_the_player_try_again_before_it_shows_the_answer() {
    let mut player = against_smart("2,3");
    player
        .types("2\n\n")
        .sees(&["smart wins!", "slip at move 1"])
        .types("v")
        .sees(&["You took 2 from row 1"]);
    player.types("\n").sees(&["Not quite", "The reply is to take 2 from row 2"]);
    player
        .types("\n")
        .acts(&[Down])
        .types("\n")
        .sees(&["Right!"])
        .types("\n")
        .sees(&["smart takes 3 from row 2"]);
    player.types("ba").sees(&["Taking 1 from row 2 wins"]).types("n\n").sees(&["rematch"]);
}

#[test]
fn the_ladder_ends_in_a_won_game_against_the_expert() {
    let mut player = at_menu(7);
    player.types("la\n").sees(&["Lesson 1 of", "puzzle 1 of"]);
    let mut puzzles = 0;
    while let Screen::Learn(learn) = &player.app.screen {
        let best = learn.scene().position.analyze().winning_move().unwrap();
        player.acts(&[Point(best), Enter]).sees(&["Right!"]).types("\n");
        puzzles += 1;
    }
    assert_eq!(puzzles, lessons::LADDER.iter().map(|lesson| lesson.puzzles).sum::<usize>());
    assert_eq!(player.game().start().analyze().outcome(), Outcome::Win);
    player.sees(&["You 0 : 0 expert"]).wins_with_hints();
}

#[test]
fn many_long_rows_scroll_and_a_small_window_says_so() {
    let mut player = against_smart(&"18446744073709551615,".repeat(1000));
    player.acts(&[PageDown; 100]).sees(&["▸ Row 1000", "of 1000", "(18446744073709551615)", "…"]);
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
    let (first, mut player) = (folder.path().join("game.json"), at_menu(7));
    player.app.host =
        Host::new(7, Some(first.clone()), Some(Saves::new(Some(&first), None, false).unwrap()));
    let won = player.types("\n").wins_with_hints().game().clone();
    player.types("r\n").app.close().unwrap();
    assert_eq!(player.app.host.saved, [first.clone(), folder.path().join("game-2.json")]);
    assert_eq!(crate::files::records::load(&first).unwrap().game(), &won);
}

#[derive(Clone, Debug)]
enum Input {
    Act(Action),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait,
}

fn any_input() -> impl Strategy<Value = Input> {
    let keys = "0123456789,-abchlmnrsuv?é\u{1b}漢".chars().map(Key);
    let actions: Vec<_> = keys.chain([Up, Left, PageUp, PageDown, Home, Back, Erase]).collect();
    let kinds = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Moved,
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        8 => prop::sample::select(actions).prop_map(Input::Act),
        8 => prop::sample::select(vec![Enter, Enter, Down, Right, End]).prop_map(Input::Act),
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

    /// An illegal move would be an error from `act`, and would not replay.
    #[test]
    fn no_input_panics_or_plays_an_illegal_move(start in 0..6_u64, inputs in prop::collection::vec(any_input(), 0..80)) {
        let mut player = match start {
            0 => against_smart("1,2"),
            1 => in_game("0,18446744073709551615,7,300", Take::HalfDown, Mind::Person),
            2 => in_game(&"3,9,".repeat(40), Take::Primes, Mind::Person),
            3 => against_smart("47"),
            seed => at_menu(seed),
        };
        for input in inputs {
            match input {
                Input::Act(action) => player.app.act(action).unwrap(),
                Input::Mouse(kind, x, y) => player.mouse(kind, x, y),
                Input::Resize(width, height) => player.size = (width, height),
                Input::Wait => player.app.end_pause().unwrap(),
            }
            prop_assert!(!player.text().contains(char::is_control));
        }
        if player.app.game.is_some() {
            let json = Record::new(player.game().clone()).to_json();
            prop_assert!(Record::from_json(&json).is_ok_and(|record| record.game() == player.game()));
        }
    }
}
