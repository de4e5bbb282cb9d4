//! An endless run of puzzles, which get harder with each win and end at the first mistake. A
//! puzzle from a link stands alone, outside the run.

use anyhow::Result;
use nim_core::Board;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::screen::{AppAccess, Request, Screen, Share, Viewer};
use crate::game::{BoardLimits, Dice, playable};
use crate::language::Text;
use crate::link::read::Address;
use crate::link::write;
use crate::stored::entry::{Object, object_of};
use crate::teaching::advice;
use crate::teaching::puzzles::{PuzzleKind, STAGES};
use crate::text;
use crate::view::View;
use crate::view::action::Action;
use crate::view::place::Place;
use crate::view::scene::Scene;

/// After the last stage, puzzles are drawn from this many of the last.
const HARDEST: usize = 5;

#[derive(Debug, Serialize, Deserialize)]
pub struct PuzzleScreen {
    /// The puzzles of the run that were won unaided before this one.
    wins: u32,
    pub attempt: Attempt,
    #[serde(default)]
    dice: Dice,
    /// The link of a puzzle that stands alone.
    shared: Option<String>,
}

impl PuzzleScreen {
    pub fn new_run(mut dice: Dice) -> Result<Self> {
        Ok(Self { wins: 0, attempt: draw(&STAGES[0], &[], &mut dice)?, dice, shared: None })
    }

    /// The puzzle that has this `link`.
    pub fn alone(link: &str, limits: BoardLimits) -> Result<Self> {
        let start = playable(Address::of_fragment(link)?.position(limits)?)?;
        let attempt = Attempt::puzzle(start, write::hash(link).into())?;
        Ok(Self { wins: 0, attempt, dice: Dice::default(), shared: Some(link.into()) })
    }

    fn has_ended(&self) -> bool {
        self.attempt.mistakes > 0
    }

    fn length(&self) -> u32 {
        self.wins.saturating_add(self.attempt.is_won_unaided().into())
    }

    fn go_to_next_puzzle(&mut self) -> Result<()> {
        self.wins = if self.has_ended() { 0 } else { self.length() };
        let late_stage = STAGES.len() - 1 - self.dice.below(HARDEST);
        let kind = STAGES.get(self.wins as usize).unwrap_or(&STAGES[late_stage]);
        let last_board = self.attempt.game.position().first_board().clone();
        self.attempt = draw(kind, &[last_board], &mut self.dice)?;
        Ok(())
    }
}

/// A puzzle of `kind` on none of the boards that the player has `seen`.
pub fn draw(kind: &PuzzleKind, seen: &[Board], dice: &mut Dice) -> Result<Attempt> {
    Attempt::puzzle(kind.draw(seen, dice)?, dice.draw_seed())
}

/// The scene of a `puzzle`, under a `note`. Where no lesson says what its rows count as, a table does.
pub fn scene(puzzle: &Attempt, note: &Text, viewer: Viewer) -> Scene {
    let mut scene = puzzle.scene(viewer);
    let position = puzzle.game.position();
    let mut lines = vec![scene.say(note)];
    if position.nim().is_some() && !scene.is_over {
        scene.values = advice::table_of_values(&position);
        lines.extend(
            scene.values.first().map(|_| scene.say(&advice::how_to_use_the_table(&position))),
        );
    }
    scene.lesson = Some(lines.join(" "));
    scene
}

impl Screen for PuzzleScreen {
    fn place(&self) -> Place {
        self.shared.clone().map_or(Place::Puzzles, Place::Puzzle)
    }

    fn is_done(&self) -> bool {
        self.attempt.winner().is_some() && (self.shared.is_some() || self.has_ended())
    }

    fn is_spent(&self) -> bool {
        self.shared.is_some() && self.attempt.winner().is_some()
    }

    fn state(&self) -> Option<Object> {
        object_of(self)
    }

    fn resume(&mut self) -> Result<()> {
        self.attempt.begin()
    }

    fn act(&mut self, action: &Action, app: &mut AppAccess) -> Result<Vec<Request>> {
        let is_in_run = self.shared.is_none();
        match action {
            Action::Continue if self.attempt.winner().is_some() && !is_in_run => {
                return Ok(vec![Request::Open(Place::Puzzles)]);
            }
            Action::Continue if self.attempt.winner().is_some() => self.go_to_next_puzzle()?,
            Action::NewBoard if self.has_ended() && is_in_run => self.go_to_next_puzzle()?,
            _ => self.attempt.act(action)?,
        }
        if is_in_run {
            app.progress.best_run = app.progress.best_run.max(self.length().into());
        }
        Ok(Vec::new())
    }

    fn view(&self, viewer: Viewer) -> View {
        let length = self.length();
        let note = match (self.has_ended(), self.attempt.is_aided) {
            _ if self.shared.is_some() => text!("puzzle-win-it"),
            (true, _) => text!("run-has-ended", length),
            (_, true) => text!("run-with-help"),
            _ => text!("run-win-it"),
        };
        let mut scene = scene(&self.attempt, &note, viewer);
        if self.shared.is_some() {
            scene.title = scene.say(&text!("puzzle"));
        } else {
            scene.title = scene.say(&text!("puzzles"));
            scene.score = scene.say(&text!("run-score", length, best = viewer.progress.best_run));
        }
        match (self.has_ended() && self.shared.is_none(), scene.is_over) {
            (true, true) => scene.offer(Action::Continue, &text!("start-again")),
            (true, false) => scene.offer(Action::NewBoard, &text!("start-again")),
            (false, true) => scene.offer(Action::Continue, &text!("next-puzzle")),
            (false, false) => {}
        }
        View::Board(scene.into())
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn link(&self) -> String {
        self.shared.clone().unwrap_or("puzzles".into())
    }

    fn shares(&self, viewer: Viewer) -> Vec<Share> {
        let start = self.attempt.game.record().start();
        vec![viewer.share(&text!("share-puzzle"), write::puzzle(&start.rules(), &start.board()))]
    }
}
