//! A player who knows only what the app shows.

use std::fmt::Display;

use chrono::NaiveDate;
use nim_core::{Board, Ending, Position, Rules, Take};
use nim_play::board::{BoardView, Grid};
use nim_play::menu::{Control, Menu, MenuLine, Refusal};
use nim_play::scene::Scene;
use nim_play::{Action, App, Choice, Field, Frontend, Place, Progress, Spot, View};
use proptest::test_runner::{Config, RngSeed};

pub use crate::phrases::*;

pub const EXPERT: usize = 3;
pub const HUMAN: usize = 4;

pub struct Player(pub App);

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn seeded_cases(cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..Config::with_cases(cases)
    }
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self(App::new(seed, date("2026-12-25"), Frontend::TERMINAL, Progress::default()))
    }

    /// A newcomer who has followed a link to the page.
    pub fn at(fragment: &str) -> Self {
        let mut player = Self(App::new(7, date("2026-12-25"), Frontend::PAGE, Progress::default()));
        player.opens(fragment);
        player
    }

    pub fn with_stored(json: &str, day: &str) -> Self {
        Self(App::new(99, date(day), Frontend::TERMINAL, Progress::from_json(json).unwrap()))
    }

    /// The same player in a new run, with their progress stored and read again.
    pub fn returns_on(&mut self, day: &str) -> Self {
        Self::with_stored(&self.stored(), day)
    }

    /// The same player in a new tab of the page, which has no address yet.
    pub fn in_a_new_tab(&mut self) -> Self {
        Self(App::new(
            99,
            self.0.today,
            Frontend::PAGE,
            Progress::from_json(&self.stored()).unwrap(),
        ))
    }

    pub fn reloaded(&mut self) -> Self {
        let mut tab = self.in_a_new_tab();
        assert!(tab.0.return_to(&self.0.place()));
        tab
    }

    pub fn stored(&mut self) -> String {
        self.0.progress().to_json().unwrap()
    }

    /// Takes in what `other` has stored. Returns whether that changed the screen.
    pub fn hears_from(&mut self, other: &mut Self) -> bool {
        self.0.merge(Progress::from_json(&other.stored()).unwrap())
    }

    pub fn opens(&mut self, fragment: &str) -> &mut Self {
        self.0.open_address(fragment, "", 2, None);
        self
    }

    pub fn chooses(&mut self, choice: Choice) -> &mut Self {
        self.does(Action::Choose(choice))
    }

    pub fn taps(&mut self, row: usize, place: u64) -> &mut Self {
        self.chooses(Choice::Tap(Spot { row, place }))
    }

    pub fn points_at(&mut self, row: usize, pieces: u64) -> &mut Self {
        let scene = self.scene();
        let shown = &scene.board.rows()[row - 1];
        let gone = shown.places - shown.pieces;
        self.chooses(Choice::Slide(Spot { row, place: gone + 1 }, gone + pieces))
    }

    pub fn visits(&mut self, place: Place) -> &mut Self {
        self.does(Action::Open(place))
    }

    pub fn visits_the_daily(&mut self) -> &mut Self {
        self.visits(Place::today(self.0.today))
    }

    /// Presses the first button of the menu that leads to a place of the `wanted` kind.
    #[track_caller]
    fn picks_from_the_menu(&mut self, wanted: fn(&Place) -> bool) -> &mut Self {
        let place = self.visits(Place::Menu).places_in_the_menu().into_iter().find(wanted);
        self.visits(place.expect("the menu has such a button"))
    }

    pub fn places_in_the_menu(&self) -> Vec<Place> {
        let place = |line: MenuLine| match line.control {
            Control::Button { action: Action::Open(place) } => Some(place),
            _ => None,
        };
        self.menu().lines.into_iter().filter_map(place).collect()
    }

    pub fn learns(&mut self) -> &mut Self {
        self.picks_from_the_menu(|place| matches!(place, Place::Lesson(_)))
    }

    #[track_caller]
    pub fn continues(&mut self) -> &mut Self {
        self.picks_from_the_menu(|place| matches!(place, Place::Game(_)))
    }

    /// How many games the menu leads back to.
    pub fn listed_games(&mut self) -> usize {
        let places = self.visits(Place::Menu).places_in_the_menu();
        places.iter().filter(|place| matches!(place, Place::Game(_))).count()
    }

    /// The names of the menu's cards that have a star.
    pub fn stars(&mut self) -> Vec<String> {
        let lines = self.in_a_new_tab().menu().lines.into_iter();
        let has_star =
            |line: &MenuLine| matches!(line.control, Control::Card { has_star: true, .. });
        lines.filter(has_star).map(|line| line.label).collect()
    }

    pub fn document(&mut self) -> serde_json::Value {
        serde_json::from_str(&self.stored()).unwrap()
    }

    pub fn unaided_wins(&mut self, level: &str) -> u64 {
        self.document()["unaided_wins"][level].as_u64().unwrap_or(0)
    }

    #[track_caller]
    pub fn refusal(&self) -> Refusal {
        self.menu().refusal.expect("something is refused")
    }

    /// Plays the selected move, and waits for the reply.
    pub fn confirms(&mut self) -> &mut Self {
        self.does(Action::Take);
        if self.0.is_pausing() { self.does(Action::EndPause) } else { self }
    }

    /// Follows the hints to the end of a game of any kind.
    pub fn wins_with_hints(&mut self) -> &mut Self {
        while !self.scene().is_over {
            (0..3).for_each(|_| _ = self.does(Action::Hint));
            assert!(self.scene().choosing.unwrap().is_ready, "{}", self.text());
            self.confirms();
        }
        self
    }

    pub fn menu(&self) -> Menu {
        let View::Menu(menu) = self.0.view() else { panic!("a board is showing") };
        *menu
    }

    pub fn grid(&self) -> Grid {
        let BoardView::Grid(grid) = self.scene().board else { panic!("rows are showing") };
        grid
    }

    /// The marked pieces of Nim, as a move.
    pub fn marked(&self) -> Option<nim_core::Move> {
        let scene = self.scene();
        let mut rows = (1..).zip(scene.board.rows());
        rows.find_map(|(number, row)| nim_core::Move::new(number, row.marked?.count).ok())
    }

    pub fn is_offered(&self, action: Action) -> bool {
        self.scene().offers.iter().any(|offer| offer.action == action)
    }

    /// All that a frontend would draw.
    pub fn view(&self) -> String {
        match self.0.view() {
            View::Menu(menu) => serde_json::to_string(&menu).unwrap(),
            View::Board(scene) => serde_json::to_string(&scene).unwrap(),
        }
    }

    pub fn does(&mut self, action: Action) -> &mut Self {
        self.0.act(&action).unwrap();
        self
    }

    pub fn starts_on(&mut self, board: &str, opponent: usize) -> &mut Self {
        self.visits(Place::Menu).does(Action::SetText(Field::Board, board.into()));
        self.does(Action::SetOption(Field::Opponent, opponent));
        self.does(Action::SetOption(Field::First, 0)).does(Action::Play)
    }

    /// Plays a move, and waits for the reply.
    pub fn takes(&mut self, row: usize, pieces: u64) -> &mut Self {
        self.points_at(row, pieces).confirms()
    }

    pub fn scene(&self) -> Scene {
        let View::Board(scene) = self.0.view() else {
            panic!("the menu is showing: {}", self.text())
        };
        *scene
    }

    pub fn rows(&self) -> Vec<u64> {
        self.scene().board.rows().iter().map(|row| row.pieces).collect()
    }

    /// The position, as far as the rows, the warning and the numbers in the rule tell it.
    pub fn position(&self) -> Position {
        let Scene { rules, warning, board, .. } = self.scene();
        let ending = if warning.is_some() { Ending::Misere } else { Ending::Normal };
        let numbers: Vec<u64> =
            rules.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        let take = match numbers[..] {
            [] => Take::Any,
            [1, most] => Take::at_most(most).unwrap(),
            _ => Take::one_of(numbers).unwrap(),
        };
        let board = Board::new(board.rows().iter().map(|row| row.pieces)).unwrap();
        Position::new(board, Rules::new(ending, take)).unwrap()
    }

    pub fn wins(&mut self) -> &mut Self {
        while !self.scene().is_over {
            let best = self.position().analyze().winning_move().unwrap();
            self.takes(best.row(), best.take());
        }
        self
    }

    pub fn slips(&mut self) -> &mut Self {
        let position = self.position();
        let wrong =
            position.legal_moves().find(|&next| !position.analyze().is_winning(next)).unwrap();
        self.takes(wrong.row(), wrong.take())
    }

    pub fn skips_to_the_test(&mut self, lesson: usize) -> &mut Self {
        self.visits(Place::Lesson(lesson));
        while self.is_offered(Action::SkipStep) {
            self.does(Action::SkipStep);
        }
        self
    }

    pub fn has_tick(&self, lesson: usize) -> bool {
        self.scene().lessons[lesson - 1].is_ticked
    }

    /// Every word on the screen.
    pub fn text(&self) -> String {
        let lines = match self.0.view() {
            View::Board(scene) => {
                let Scene {
                    title,
                    score,
                    rules,
                    lesson,
                    coach,
                    headline,
                    detail,
                    offers,
                    warning,
                    ..
                } = *scene;
                let labels = offers.into_iter().map(|offer| offer.label);
                [title, score, rules, headline, detail]
                    .into_iter()
                    .chain(lesson)
                    .chain(coach)
                    .chain(warning)
                    .chain(labels)
                    .collect()
            }
            View::Menu(menu) => {
                let text = |line: &MenuLine| match &line.control {
                    Control::Button { .. } | Control::Card { .. } => {
                        format!("{} {} {}", line.label, line.status, line.help)
                    }
                    Control::Options { options, chosen, .. } => {
                        format!("{} {}", options[*chosen], line.help)
                    }
                    Control::Text { text, .. } => text.clone(),
                };
                menu.lines
                    .iter()
                    .map(text)
                    .chain(menu.refusal.map(|refusal| refusal.text))
                    .collect::<Vec<_>>()
            }
        };
        lines.join("\n")
    }

    /// Checks that the screen has these `words`. A message is said in English.
    #[track_caller]
    pub fn sees(&mut self, words: impl Display) -> &mut Self {
        let (screen, words) = (self.text(), words.to_string());
        assert!(screen.contains(&words), "no {words:?} in:\n{screen}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: impl Display) -> &mut Self {
        let (screen, words) = (self.text(), words.to_string());
        assert!(!screen.contains(&words), "{words:?} is in:\n{screen}");
        self
    }
}
