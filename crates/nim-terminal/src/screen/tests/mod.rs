//! State and view together, in memory.

mod any_order;
mod menu;
mod nim;
mod relatives;
mod sizes;
mod storage;

use std::time::Instant;

use chrono::NaiveDate;
use nim_core::{Computer, Ending, Game, Take};
use nim_play::game::{GameOptions, Rules};
use nim_play::players::Kind;
use nim_play::{Action, App, BoardLimits, DOUBLE_TAP, Frontend, Spot, View};
use ratatui::crossterm::event::KeyCode::{self, *};
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Rect};

use super::input::Click;
use super::view::{self, Drawn};
use super::{Screen, Storage};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// A person at a screen.
struct Player {
    screen: Screen,
    size: (u16, u16),
    drawn: Drawn,
    /// The time of the latest use of the mouse.
    clock: Instant,
}

fn test_day() -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, 2).unwrap()
}

fn at_menu(seed: u64) -> Player {
    with_storage(seed, Storage::default(), Default::default())
}

fn with_storage(seed: u64, storage: Storage, progress: nim_play::Progress) -> Player {
    let app = App::new(seed, test_day(), Frontend::TERMINAL, progress);
    let mut screen = Screen::new(app, seed, storage).unwrap();
    screen.calendar = test_day;
    Player { screen, size: (80, 24), drawn: Drawn::default(), clock: Instant::now() }
}

fn in_game(board: &str, take: Take, opponent: Kind) -> Player {
    let mut player = at_menu(7);
    player.begins(nim_core::Rules::new(Ending::Normal, take).into(), board, opponent);
    player
}

fn in_relative(game: &str, board: &str, opponent: Kind) -> Player {
    let mut player = at_menu(7);
    player.begins(Rules::named(game.parse().unwrap(), Ending::Normal), board, opponent);
    player
}

fn against_smart(board: &str) -> Player {
    in_game(board, Take::Any, Kind::Computer(Computer::Smart.into()))
}

impl Player {
    fn begins(&mut self, rules: Rules, board: &str, opponent: Kind) -> &mut Self {
        let board = Some(board.parse().unwrap());
        let options = GameOptions { rules, board, opponent: Some(opponent), ..Default::default() };
        self.screen.app.open_game(options.setup().begin(7, BoardLimits::NONE).unwrap()).unwrap();
        self
    }

    fn presses(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().for_each(|&key| self.screen.press(key).unwrap());
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        let code = |key| if key == '\n' { Enter } else { Char(key) };
        self.presses(&keys.chars().map(code).collect::<Vec<_>>())
    }

    /// Goes down the menu to the line with this `label`.
    #[track_caller]
    fn selects(&mut self, label: &str) -> &mut Self {
        let View::Menu(menu) = self.screen.app.view() else { panic!("{}", self.text()) };
        let index = menu.lines.iter().position(|line| line.label == label).unwrap();
        self.presses(&[Home]).presses(&vec![Down; index])
    }

    fn draw(&mut self, in_colour: bool) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let frame =
            terminal.draw(|frame| view::draw(frame, &self.screen, in_colour, &mut self.drawn));
        frame.unwrap().buffer.clone()
    }

    fn targets(&mut self) -> Vec<(Rect, Click)> {
        self.draw(true);
        self.drawn.targets.clone()
    }

    fn text(&mut self) -> String {
        let buffer = self.draw(true);
        let lines = buffer.content().chunks(usize::from(self.size.0).max(1));
        lines.flat_map(|line| line.iter().map(|cell| cell.symbol()).chain(["\n"])).collect()
    }

    #[track_caller]
    fn sees(&mut self, texts: &[&str]) -> &mut Self {
        let screen = self.text();
        texts.iter().for_each(|text| assert!(screen.contains(text), "no {text:?} in\n{screen}"));
        self
    }

    /// Uses the mouse, too long after the last time for a double click.
    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) {
        self.clock += DOUBLE_TAP;
        self.mouse_at_once(kind, column, row);
    }

    fn mouse_at_once(&mut self, kind: MouseEventKind, column: u16, row: u16) {
        let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
        let targets = self.targets();
        self.screen.use_mouse(&event, &targets, self.clock).unwrap();
    }

    #[track_caller]
    fn place_of(&mut self, wanted: &Click) -> Rect {
        let found = self.targets().into_iter().find(|(_, click)| click == wanted);
        found.unwrap_or_else(|| panic!("no {wanted:?} in\n{}", self.text())).0
    }

    /// Points at a piece or a square, and clicks.
    #[track_caller]
    fn clicks(&mut self, row: usize, place: u64) -> &mut Self {
        let Rect { x, y, .. } = self.place_of(&Click::Board(Spot { row, place }));
        self.mouse(MouseEventKind::Moved, x, y);
        self.mouse(CLICK, x, y);
        self
    }

    /// The latest game, which is one of Nim.
    fn game(&self) -> &Game {
        self.screen.app.game().unwrap().record().nim().unwrap().game()
    }

    fn board(&self) -> String {
        self.screen.app.game().unwrap().position().board().to_string()
    }

    fn wins_with_hints(&mut self) -> &mut Self {
        while self.screen.app.game().unwrap().record().winner().is_none() {
            self.types("hhh\n");
        }
        self.screen.act(&Action::EndPause).unwrap();
        self.sees(&["You win!"])
    }
}
