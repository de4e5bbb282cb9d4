//! An endless run of puzzles, which get harder with each win and end at the first mistake. A
//! puzzle from a link stands alone, outside the run.

use anyhow::Result;
use chrono::NaiveDate;
use nim_core::Board;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::screen::{AppAccess, Place, Request, Screen, Share};
use crate::game::{Dice, Position};
use crate::link::write;
use crate::stored::entry::{Object, object_of};
use crate::stored::progress::Progress;
use crate::teaching::advice;
use crate::teaching::puzzles::{PuzzleKind, STAGES};
use crate::view::action::Action;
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
    /// The key of the run, or of the puzzle that has the link `shared`.
    pub fn key_of(shared: Option<&str>) -> String {
        shared.map_or("puzzles".into(), |link| format!("puzzle {link}"))
    }

    pub fn new_run(mut dice: Dice) -> Result<Self> {
        Ok(Self { wins: 0, attempt: draw(&STAGES[0], &[], &mut dice)?, dice, shared: None })
    }

    pub fn shared(start: Position, seed: u64) -> Result<Self> {
        let shared = Some(write::puzzle(&start));
        Ok(Self { wins: 0, attempt: Attempt::puzzle(start, seed)?, dice: Dice::default(), shared })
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

impl Screen for PuzzleScreen {
    fn place(&self) -> Place {
        Place::Puzzles(self.shared.clone())
    }

    fn key(&self) -> String {
        Self::key_of(self.shared.as_deref())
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
                return Ok(vec![Request::Open(Action::Puzzles)]);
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

    fn scene(&self, progress: &Progress, _: NaiveDate) -> Scene {
        let mut scene = self.attempt.scene();
        let rule = advice::untaught_rule(&self.attempt.game.record().start());
        if self.shared.is_some() {
            scene.title = "Puzzle".into();
            scene.lesson = rule.or(Some("Play it to the end and win.".into()));
            if scene.is_over {
                scene.offer(Action::Continue, "more puzzles");
            }
            return scene;
        }
        let length = self.length();
        scene.title = "Puzzles".into();
        scene.score = format!("run {length}, best {}", progress.best_run);
        scene.lesson = Some(match (self.has_ended(), self.attempt.is_aided) {
            (true, _) => format!("Your run has ended at {length}. Finish this one for practice."),
            (_, true) => "With help, this one will not add to your run.".into(),
            _ => rule.unwrap_or("Play it to the end and win. One mistake ends the run.".into()),
        });
        match (self.has_ended(), scene.is_over) {
            (true, true) => scene.offer(Action::Continue, "new run"),
            (true, false) => scene.offer(Action::NewBoard, "new run"),
            (false, true) => scene.offer(Action::Continue, "next puzzle"),
            (false, false) => {}
        }
        scene
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn link(&self) -> String {
        self.shared.clone().unwrap_or("puzzles".into())
    }

    fn shares(&self, _: &Progress, _: NaiveDate) -> Vec<Share> {
        vec![Share::new("this puzzle", write::puzzle(&self.attempt.game.record().start()))]
    }
}
