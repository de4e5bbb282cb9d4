//! What a map shows, and what it says around the game that tests its marks.

use nim_core::Ending;

use super::MapScreen;
use crate::game::Handling;
use crate::language::{Language, Text};
use crate::screens::attempt::Attempt;
use crate::screens::screen::Viewer;
use crate::text;
use crate::view::action::Action;
use crate::view::board::{BoardView, Cell, Figure, Grid, GridStyle};
use crate::view::scene::{Choosing, Scene, Tone};

impl MapScreen {
    pub(super) fn grid(&self, language: Language) -> Grid {
        let [width, height] = self.limit();
        let look = self.largest.position().look();
        // A chessboard's squares go by where they are, and any other box says which board it is.
        let has_labels =
            look.map_figure([0, 0]) != Figure::Corner || look.handling() != Handling::Squares;
        let no_board = Cell::new(Figure::Missing, language.say(&text!("spoken-no-board")));
        let mut cells = vec![vec![no_board; width as usize + 1]; height as usize + 1];
        for (point, board) in self.boards() {
            let is_marked = self.marks.contains(&point);
            let name = board.to_string();
            let label = if has_labels { name.clone() } else { String::new() };
            let spoken =
                if is_marked { language.say(&text!("spoken-marked", board = name)) } else { name };
            cells[(height - point[1]) as usize][point[0] as usize] = Cell {
                is_open: true,
                is_marked,
                label,
                ..Cell::new(look.map_figure(point), spoken)
            };
        }
        let row_numbers = (0..=height).rev().filter(|_| !self.is_strip()).collect();
        Grid { style: GridStyle::Map, cells, row_numbers, column_numbers: (0..=width).collect() }
    }

    pub fn map_scene(&self, language: Language) -> Scene {
        let position = self.largest.position();
        let look = position.look();
        let mut scene = position.scene_of(BoardView::Grid(self.grid(language)), language);
        scene.lesson = Some(scene.say(&text!("map-says", boxes = look.map_words(&position))));
        scene.focus = Some(self.spot_of(self.cursor));
        if self.is_finished {
            self.add_praise(&mut scene);
        } else {
            self.ask_for_marks(&mut scene);
        }
        if !self.marks.is_empty() || self.is_finished {
            scene.offer(Action::ClearMap, &text!("start-again"));
        }
        if self.is_about_to_clear {
            scene.tone = Tone::Bad;
            scene.detail = scene.say(&text!("map-really-clear"));
        }
        scene
    }

    fn add_praise(&self, scene: &mut Scene) {
        scene.is_over = true;
        scene.tone = Tone::Good;
        scene.headline = scene.say(&text!("map-is-right"));
        scene.detail = scene.say(&text!("map-say-the-pattern"));
        if self.larger_link().is_some() {
            scene.offer(Action::LargerMap, &text!("larger-map"));
        }
        scene.offer(Action::ChangeRule, &self.rule_change().0);
    }

    fn ask_for_marks(&self, scene: &mut Scene) {
        scene.headline = scene.say(&text!("map-mark-the-traps"));
        let finding = self.challenge.as_ref().map(|challenge| self.finding_of(challenge));
        let is_game_waiting = finding == Some(None);
        let detail = finding.map(|finding| finding.unwrap_or_else(|| text!("map-game-is-waiting")));
        let detail = detail.or_else(|| self.example());
        scene.detail = detail.map(|detail| scene.say(&detail)).unwrap_or_default();
        let choosing = Choosing::on_grid(&text!("choose-marks"), scene.language);
        scene.choosing = Some(Choosing { is_ready: true, ..choosing });
        let label = if is_game_waiting { text!("finish-the-game") } else { text!("test-my-marks") };
        scene.offer(Action::CheckMap, &label);
        scene
            .offer(Action::Take, &text!("mark-box", is_marked = self.marks.contains(&self.cursor)));
    }

    /// The smallest board, on which the game is over, shows a beginner how to judge a box.
    fn example(&self) -> Option<Text> {
        let (point, board) = self.boards().into_iter().next()?;
        let is_trap = self.largest.position().rules().ending() == Ending::Normal;
        let is_needed = self.marks.is_empty() || self.marks.contains(&point) != is_trap;
        is_needed.then(|| text!("map-first-box", board = &board, is_trap))
    }

    pub(super) fn challenge_scene(&self, challenge: &Attempt, viewer: Viewer) -> Scene {
        let mut scene = challenge.scene(viewer);
        // A game that is taken back has not been played.
        scene.offers.retain(|offer| offer.action != Action::Undo);
        scene.lesson = Some(scene.say(&self.purpose_of(challenge)));
        if let Some(finding) = self.finding_of(challenge) {
            scene.detail = scene.say(&finding);
        }
        if challenge.game.record().start().is_over() {
            scene.begin_detail_with(&text!("test-has-no-move"));
        }
        scene.offer(Action::Done, &text!("back-to-the-map"));
        scene
    }
}
