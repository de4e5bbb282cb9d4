//! Marks a whole class, or one program, on the same positions.

mod doubts;
mod early_warning;
mod order;
mod own_boards;

use std::time::Duration;

use anyhow::Result;
use early_warning::EarlyWarning;
use nim_core::{Board, Fault, Grade, Move, Player, Position, player_fn, seeded};
use order::scattered;

use crate::bot::ErrorOutput;
use crate::conditions::Conditions;
use crate::entrant::Entrant;
use crate::faults::Place;
use crate::observer::Observer;
use crate::questions::{Paper, Questions};
use crate::runner::Runner;
use crate::{MAX_LIVE_BOTS, faults, threads};

/// A fault that comes sooner than this costs no more than many an answer, so it is free.
const QUICK_FAULT: Duration = Duration::from_secs(1);
/// How many lost positions a program is asked beside the decisive ones.
const LOST_POSITIONS: usize = 10;

/// What is asked of everyone.
pub struct Exam {
    questions: Questions,
    /// How many answers a mark is out of.
    size: u64,
    /// The `size` positions to ask, or none if every entrant chooses its own.
    positions: Vec<Position>,
    /// The indices of the positions, in the order in which they are asked.
    order: Vec<usize>,
    /// The positions that are asked last and not marked, to see whether the move is legal.
    lost: Vec<Position>,
    /// Whether the exam is meant for programs that choose their own boards.
    is_for_own_boards: bool,
    /// How much time an entrant may lose to faults.
    fault_budget: Duration,
}

impl Exam {
    pub fn new(questions: &Questions, paper: Paper, fault_budget: Duration) -> Self {
        let positions = paper.marked.all;
        Self {
            questions: questions.clone(),
            size: positions.len() as u64,
            order: scattered(&positions),
            lost: some_lost(questions, &paper.lost.all, &positions),
            positions,
            is_for_own_boards: false,
            fault_budget,
        }
    }

    /// An exam of `size` positions, which the programs choose for themselves. If some entrant has
    /// to be asked, as a built-in player has, it gets as many `up_to` a limit.
    pub fn for_own_boards(
        questions: &Questions,
        size: u64,
        up_to: Option<&Board>,
        fault_budget: Duration,
    ) -> Result<Self> {
        let mut paper = Paper::default();
        if let Some(limit) = up_to {
            // Not every board that is drawn counts, so more are drawn, and a few may be repeated.
            paper = questions.up_to(limit, Some(size.saturating_add(1000)))?;
            paper.marked.all =
                paper.marked.all.iter().cycle().take(size as usize).cloned().collect();
        }
        Ok(Self { size, is_for_own_boards: true, ..Self::new(questions, paper, fault_budget) })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn mark(&self, grade: &Grade) -> f64 {
        100.0 * grade.right() as f64 / self.size as f64
    }

    /// The mark that random moves get on average. It is unknown where programs choose the boards.
    pub fn chance(&self) -> Option<f64> {
        (!self.is_for_own_boards).then(|| 100.0 * self.right_by_chance() / self.size as f64)
    }

    fn right_by_chance(&self) -> f64 {
        let share = |position: &Position| {
            self.questions.standard.right_move_count(position) as f64 / position.move_count() as f64
        };
        self.positions.iter().map(share).sum()
    }

    /// Each entrant's grade, or `None` if the run was stopped before it had finished.
    pub fn grade_all(
        &self,
        entrants: &mut [Entrant],
        conditions: &Conditions,
        jobs: usize,
        observer: &dyn Observer,
    ) -> Vec<Option<Grade>> {
        let warning = EarlyWarning::new(entrants);
        let grade_one = |(index, entrant)| {
            conditions.stop.check().ok()?;
            let mut is_watched = warning.watched.contains(&index);
            let mut look_at = |entrant: &Entrant| {
                is_watched &= !conditions.stop.is_requested();
                is_watched = is_watched && !warning.look_at(entrant, observer);
            };
            let mut runner = Runner::new(entrant, conditions, ErrorOutput::kept());
            // A failure to start is in the entrant's conduct, and leaves nothing to ask.
            let _ = runner.start();
            let grade = self.grade(&mut runner, observer, &mut look_at);
            look_at(runner.entrant);
            runner.finish();
            (!conditions.stop.is_requested()).then_some(grade)
        };
        threads::map(jobs.min(MAX_LIVE_BOTS), entrants.iter_mut().enumerate(), grade_one)
    }

    /// Grades an entrant that has been started, and hands it to `after_fault` after each fault.
    pub fn grade(
        &self,
        runner: &mut Runner,
        observer: &dyn Observer,
        after_fault: &mut dyn FnMut(&Entrant),
    ) -> Grade {
        match runner.entrant.has_own_boards() {
            true => self.judge_own_boards(runner, observer),
            false => self.ask_positions(runner, observer, after_fault),
        }
    }

    fn ask_positions(
        &self,
        runner: &mut Runner,
        observer: &dyn Observer,
        after_fault: &mut dyn FnMut(&Entrant),
    ) -> Grade {
        let mut grade = Grade::with_standard(self.questions.standard);
        let mut rng = seeded(self.questions.seed);
        let mut played = Vec::new();
        let mut lost_time = Duration::ZERO;
        for position in self.order.iter().map(|&index| &self.positions[index]) {
            if !runner.takes_part() {
                break;
            }
            let answer = runner.choose(position, &mut rng);
            played.extend(answer.iter().map(|&next| (position, next)));
            observer.advance(1);
            let Err(fault) = judge(&mut grade, position, &answer) else { continue };
            runner.record_fault(Place::Board(position.board()), &fault);
            after_fault(runner.entrant);
            lost_time += time_lost(&fault, runner.last_wait());
            if lost_time >= self.fault_budget && grade.score().turns() < self.size {
                let cause = format!("its faults took {:?}; {fault}", self.fault_budget);
                self.give_up(runner.entrant, grade.score().turns(), faults::summary(&cause));
            }
        }
        observer.advance(self.size - grade.score().turns());
        self.look_for_fault_when_losing(runner);
        runner.entrant.conduct.doubt = self.doubt_about_answers(runner.entrant, &grade, &played);
        grade
    }

    /// Asks the lost positions, unless there is a fault already.
    fn look_for_fault_when_losing(&self, runner: &mut Runner) {
        for position in &self.lost {
            if !runner.takes_part() || runner.entrant.conduct.needs_review() {
                return;
            }
            let Err(fault) = Grade::new().ask(&mut *runner, position, &mut seeded(0)) else {
                continue;
            };
            // Many exercises have the program invite the person to start where it would lose.
            if runner.has_passed() {
                return;
            }
            runner.record_fault(Place::Board(position.board()), &fault);
        }
    }

    fn give_up(&self, entrant: &mut Entrant, judged: u64, cause: &str) {
        let done = format!("{judged} of {} positions", self.size);
        let error = format!("given up on after {done}, so the mark is cut short: {cause}");
        entrant.conduct.error = Some(error);
    }
}

/// Adds an answer that has been given to a `grade`, and returns its fault if it has one.
fn judge(
    grade: &mut Grade,
    position: &Position,
    answer: &Result<Move, Fault>,
) -> Result<(), Fault> {
    grade.ask(player_fn(|_, _| answer.clone()), position, &mut seeded(0))
}

/// A few of the `lost` positions. Where decisive ones came without any, as in a sample of large
/// boards, winning moves lead to some. Those empty no row, which the exercise may not allow for.
fn some_lost(questions: &Questions, lost: &[Position], marked: &[Position]) -> Vec<Position> {
    if !lost.is_empty() || !questions.is_decisive {
        let order = scattered(lost).into_iter().take(LOST_POSITIONS);
        return order.map(|index| lost[index].clone()).collect();
    }
    let after_win = |won: &Position| {
        let next = won.analyze().winning_moves().next()?;
        won.after(next).ok().filter(|left| left.board().rows()[next.row() - 1] > 0)
    };
    let lost = marked.iter().filter_map(after_win).filter(|lost| questions.admits(lost));
    lost.take(LOST_POSITIONS).collect()
}

/// The part of the `wait` for a fault that counts against the budget.
fn time_lost(fault: &Fault, wait: Duration) -> Duration {
    match fault {
        Fault::Timeout(_) => wait,
        Fault::Illegal(_) => Duration::ZERO,
        _ if wait < QUICK_FAULT => Duration::ZERO,
        _ => wait,
    }
}
