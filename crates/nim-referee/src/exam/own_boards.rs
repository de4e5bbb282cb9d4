//! Marks a program that chooses its own boards.

use std::time::Duration;

use nim_core::{Grade, Solver, player_fn, seeded};
use nim_text::brief;

use super::Exam;
use crate::bot::OwnMove;
use crate::entrant::Entrant;
use crate::observer::Observer;
use crate::streak;

impl Exam {
    /// Runs the program until enough of its moves have been judged. A run that shows none is no
    /// fault by itself, since a program may toss a coin for who plays, or how well.
    pub(super) fn judge_own_boards(
        &self,
        entrant: &mut Entrant,
        grade: &mut Grade,
        observer: &dyn Observer,
    ) {
        let mut solver = Solver::new(self.questions.rules.clone());
        let mut barren_runs = 0;
        let mut lost = Duration::ZERO;
        while entrant.conduct.questions < self.size
            && !entrant.stop_handle().is_requested()
            && entrant.is_ready()
        {
            let judged_before = entrant.conduct.questions;
            let run = entrant.own_moves();
            for OwnMove { board, answer } in run.iter().flatten() {
                let position = solver.position(board.clone()).ok();
                let Some(position) = position.filter(|own| self.questions.counts(own)) else {
                    continue;
                };
                if entrant.conduct.questions == self.size {
                    break;
                }
                entrant.count_own_answer(&position, answer);
                let player = player_fn(|_, _| answer.clone());
                if let Err(fault) = grade.ask(player, &position, &mut seeded(0)) {
                    entrant.record_fault(brief(board), &fault);
                }
                observer.advance(1);
            }
            if entrant.conduct.questions > judged_before {
                barren_runs = 0;
                lost = Duration::ZERO;
                continue;
            }
            barren_runs += 1;
            lost += entrant.last_wait();
            if barren_runs == streak::BARREN_RUNS || lost >= self.fault_budget {
                if let Err(fault) = &run {
                    entrant.record_fault("in its last run".into(), fault);
                }
                let runs = nim_text::count(barren_runs.into(), "run");
                self.give_up(entrant, &format!("{runs} in a row showed no position that counts"));
            }
            // Only the last run's standard error belongs to its fault.
            entrant.error_output.take();
        }
    }
}
