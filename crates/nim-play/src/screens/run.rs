//! An endless run of puzzles, which get harder with each win and end at the first mistake.

use anyhow::Result;
use nim_core::{SeededRng, rand::Rng};

use crate::progress::{Progress, SavedRun};
use crate::recipe::Recipe;
use crate::round::Round;
use crate::scene::Scene;
use crate::{Action, advice};

/// One puzzle of each, in this order. After the last, they are drawn from the `HARDEST`.
const STAGES: [Recipe; 16] = [
    Recipe::rows(2, &[6, 6]),
    Recipe::rows(9, &[15]).taking("3"),
    Recipe::rows(1, &[5, 5, 5]),
    Recipe::rows(2, &[7, 7]).misere(),
    Recipe::rows(2, &[7, 7, 7]),
    Recipe::rows(12, &[24]).taking("4").misere(),
    Recipe::rows(1, &[6, 6, 6]).misere(),
    Recipe::rows(8, &[14]).taking("1,3,4"),
    Recipe::rows(1, &[9, 9, 9, 9]),
    Recipe::rows(4, &[11, 11]).taking("3"),
    Recipe::rows(1, &[9, 9, 9, 9]).misere(),
    Recipe::rows(1, &[11, 11, 11, 11, 11]),
    Recipe::rows(3, &[12, 12, 12]).taking("4"),
    Recipe::rows(3, &[11, 11]).taking("1,3,4"),
    Recipe::rows(2, &[15, 15, 15, 15, 15]).misere(),
    Recipe::rows(4, &[13, 13, 13]).taking("2,3"),
];
const HARDEST: usize = 5;

#[derive(Debug)]
pub struct Run {
    /// The puzzles won unaided before this one.
    wins: u32,
    pub round: Round,
    rng: SeededRng,
}

impl Run {
    /// Goes on with the run that was left, or else begins one.
    pub fn open(progress: &Progress, mut rng: SeededRng) -> Result<Self> {
        let restore =
            |saved: &SavedRun| Some((saved.wins, Round::restore(&saved.round, true).ok()?));
        let (wins, round) = match progress.run.as_ref().and_then(restore) {
            Some(restored) => restored,
            None => (0, STAGES[0].draw(&[], &mut rng)?),
        };
        Ok(Self { wins, round, rng })
    }

    pub fn remember(&self, progress: &mut Progress) {
        progress.run = Some(SavedRun { wins: self.wins, round: self.round.save() });
        progress.best_run = progress.best_run.max(self.length());
    }

    pub fn act(&mut self, action: &Action) -> Result<()> {
        let has_ended = self.round.mistakes > 0;
        match action {
            Action::Continue if self.round.winner().is_some() => {}
            Action::NewBoard if has_ended => {}
            _ => return self.round.act(action),
        }
        self.wins = if has_ended { 0 } else { self.length() };
        let late_stage = STAGES.len() - 1 - self.rng.next_u32() as usize % HARDEST;
        let recipe = STAGES.get(self.wins as usize).unwrap_or(&STAGES[late_stage]);
        let last_board = self.round.sitting.game().start().board().clone();
        self.round = recipe.draw(&[last_board], &mut self.rng)?;
        Ok(())
    }

    fn length(&self) -> u32 {
        self.wins.saturating_add(self.round.is_won_unaided().into())
    }

    pub fn scene(&self, progress: &Progress) -> Scene {
        let (mut scene, length) = (self.round.scene(), self.length());
        let has_ended = self.round.mistakes > 0;
        scene.title = "Puzzles".into();
        scene.score = format!("run {length}, best {}", progress.best_run);
        scene.lesson = Some(match (has_ended, self.round.is_aided) {
            (true, _) => format!("Your run has ended at {length}. Finish this one for practice."),
            (_, true) => "With help, this one will not add to your run.".into(),
            _ => advice::untaught_rule(self.round.sitting.game().start())
                .unwrap_or("Play it to the end and win. One mistake ends the run.".into()),
        });
        match (has_ended, scene.is_over) {
            (true, true) => scene.offer(Action::Continue, "new run"),
            (true, false) => scene.offer(Action::NewBoard, "new run"),
            (false, true) => scene.offer(Action::Continue, "next puzzle"),
            (false, false) => {}
        }
        scene
    }
}
