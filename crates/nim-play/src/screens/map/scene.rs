//! What a map shows, and what it says around the game that answers a wrong mark.

use nim_core::Seat;

use super::MapScreen;
use crate::game::{Look, words};
use crate::screens::attempt::Attempt;
use crate::view::action::Action;
use crate::view::board::{BoardView, Cell, Figure, Grid, GridStyle};
use crate::view::scene::{Choosing, Scene, Tone};

impl MapScreen {
    pub(super) fn grid(&self) -> Grid {
        let [width, height] = self.limit();
        let no_board = Cell::new(Figure::Missing, "no board".into());
        let mut cells = vec![vec![no_board; width as usize + 1]; height as usize + 1];
        for (point, board) in self.boards() {
            let cell = match self.marks.contains(&point) {
                true => Cell::new(Figure::Cross, format!("{board}, marked as lost")),
                false => Cell::new(Figure::Plain, board.to_string()),
            };
            cells[(height - point[1]) as usize][point[0] as usize] = Cell { is_open: true, ..cell };
        }
        let row_numbers = (0..=height).rev().filter(|_| !self.is_strip()).collect();
        Grid { style: GridStyle::Map, cells, row_numbers, column_numbers: (0..=width).collect() }
    }

    pub(super) fn map_scene(&self) -> Scene {
        let position = self.largest.position();
        let mut scene = Scene { board: BoardView::Grid(self.grid()), ..position.scene() };
        let boxes = match position.look() {
            Some(Look::Chessboard(figure)) => format!("Each box is a square for the {} to start on.", figure.noun()),
            _ if self.is_strip() => format!("Each box is a number of {}s to start with.", words::piece(&position).noun()),
            _ => "Each box is a board: its first row is the number beneath, and its second the number beside.".into(),
        };
        scene.lesson = Some(format!("{boxes} Mark those on which whoever moves first loses."));
        scene.focus = Some(self.spot_of(self.cursor));
        scene.detail = self.finding.clone().unwrap_or_default();
        if self.is_finished {
            scene.is_over = true;
            scene.tone = Tone::Good;
            scene.headline = "Your map is right!".into();
            scene.detail = "No game can show a mark to be wrong. Can you say the pattern?".into();
            if self.larger().is_some() {
                scene.offer(Action::LargerMap, "larger map");
            }
            scene.offer(Action::ChangeRule, &self.rule_change().label);
            return scene;
        }
        scene.headline = "Which boards are lost?".into();
        scene.choosing = Some(Choosing {
            is_ready: true,
            by_touch: "Tap a box to mark it, and again to clear it.".into(),
            up_down: "row",
            left_right: "column",
            has_amount: false,
        });
        scene.offer(Action::CheckMap, "test my marks");
        scene.offer(Action::Take, if self.marks.contains(&self.cursor) { "clear" } else { "mark" });
        scene
    }

    pub(super) fn challenge_scene(challenge: &Attempt) -> Scene {
        let mut scene = challenge.scene();
        let start = challenge.game.record().start();
        let board = start.board();
        scene.lesson = Some(match challenge.game.is_person(Seat::First) {
            true => format!(
                "You left {board} unmarked, so you believe that whoever moves can win. Go first, and show how."
            ),
            false => format!(
                "You marked {board}, so you believe that whoever moves loses. Go second, and show how."
            ),
        });
        if start.is_over() {
            scene.detail =
                "There is no move on this board, so the game is over before it starts.".into();
        }
        if scene.is_over {
            scene.offers.clear();
        }
        scene.offer(Action::Done, "back to the map");
        scene
    }
}
