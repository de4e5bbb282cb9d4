//! State and view together, in memory.

mod any_order;
mod menu;
mod nim;
mod relatives;
mod sizes;
mod storage;

use std::fmt::Display;
use std::time::Instant;

use chrono::NaiveDate;
use nim_core::{Computer, Ending, Game, Take};
use nim_play::game::{GameOptions, Rules};
use nim_play::players::Kind;
use nim_play::{Action, App, BoardLimits, DOUBLE_TAP, Frontend, Place, Spot, Text, View, text};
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

fn your_turn() -> Text {
    text!("whose-turn", who = "you")
}

fn you_win() -> Text {
    text!("wins", who = "you")
}

/// `text`, said of someone with this `name`.
fn of(name: impl Display, text: Text) -> Text {
    text.with("who", "other").with("name", name.to_string())
}

/// A move of Nim on several rows, in one of the catalogue's `form`s.
fn from_row(form: &str, row: usize, count: u64) -> Text {
    text!("move-from-row", form, row, count, piece = "stick")
}

/// The score against the player with this `name`.
fn score([wins, other_wins]: [u32; 2], name: Text) -> Text {
    text!("score", one = text!("name-you"), wins, other_wins, other = name)
}

/// `text` without its spaces and line breaks, so that it is found however it is wrapped.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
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
    fn selects(&mut self, label: impl Display) -> &mut Self {
        let View::Menu(menu) = self.screen.app.view() else { panic!("{}", self.text()) };
        let index = menu.lines.iter().position(|line| line.label == label.to_string()).unwrap();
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

    fn shows(&mut self, words: impl Display) -> bool {
        squeezed(&self.text()).contains(&squeezed(&words.to_string()))
    }

    /// Checks that the screen has these `words`. A [`Text`] is said in English.
    #[track_caller]
    fn sees(&mut self, words: impl Display) -> &mut Self {
        assert!(self.shows(&words), "no \"{words}\" in\n{}", self.text());
        self
    }

    /// Checks that the menu's cursor is on the line with this `label`.
    #[track_caller]
    fn is_on(&mut self, label: Text) -> &mut Self {
        self.sees(format!("▸ {label}"))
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

    /// Clicks a piece or a square.
    #[track_caller]
    fn clicks(&mut self, row: usize, place: u64) -> &mut Self {
        let Rect { x, y, .. } = self.place_of(&Click::Board(Spot { row, place }));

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
        self.sees(you_win())
    }
}
