//! Marks a whole class on the same positions.

mod early_warning;
mod own_boards;

use std::time::Duration;

use anyhow::Result;
use early_warning::EarlyWarning;
use nim_core::{Board, Fault, Grade, Position, seeded};
use nim_text::brief;

use crate::entrant::Entrant;
use crate::observer::Observer;
use crate::positions::Positions;
use crate::questions::Questions;
use crate::{MAX_LIVE_BOTS, faults, threads};

/// A fault that comes sooner than this costs no more than many an answer, so it is free.
const QUICK_FAULT: Duration = Duration::from_secs(1);

/// What a gradebook asks of everyone.
pub struct Exam {
    questions: Questions,
    /// How many answers a mark is out of.
    size: u64,
    /// The `size` positions to ask, or none if every entrant chooses its own.
    positions: Vec<Position>,
    /// The indices of the positions, in the order in which they are asked.
    order: Vec<usize>,
    /// Whether the exam is meant for programs that choose their own boards.
    is_for_own_boards: bool,
    /// How much time an entrant may lose to faults.
    fault_budget: Duration,
}

impl Exam {
    pub fn new(
        questions: &Questions,
        positions: Positions,
        fault_budget: Duration,
    ) -> Result<Self> {
        let positions = positions.hold()?;
        questions.check_count(positions.len() as u64)?;
        Ok(Self {
            questions: questions.clone(),
            size: positions.len() as u64,
            order: scattered(&positions),
            positions,
            is_for_own_boards: false,
            fault_budget,
        })
    }

    /// An exam of `size` positions, which the programs choose for themselves. If some entrant has
    /// to be asked, as a built-in player has, it gets as many `up_to` a limit.
    pub fn for_own_boards(
        questions: &Questions,
        size: u64,
        up_to: Option<&Board>,
        fault_budget: Duration,
    ) -> Result<Self> {
        let mut positions = Vec::new();
        if let Some(limit) = up_to {
            // Not every board that is drawn counts, so more are drawn, and a few may be repeated.
            let drawn = questions.up_to(limit, Some(size.saturating_add(1000)))?.hold()?;
            questions.check_count(drawn.len() as u64)?;
            positions = drawn.iter().cycle().take(size as usize).cloned().collect();
        }
        Ok(Self {
            questions: questions.clone(),
            size,
            order: scattered(&positions),
            positions,
            is_for_own_boards: true,
            fault_budget,
        })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn mark(&self, grade: &Grade) -> f64 {
        100.0 * grade.right() as f64 / self.size as f64
    }

    /// The mark that random moves get on average. It is unknown where programs choose the boards.
    pub fn chance(&self) -> Option<f64> {
        let share = |position: &Position| {
            self.questions.standard.right_move_count(position) as f64 / position.move_count() as f64
        };
        let shares: f64 = self.positions.iter().map(share).sum();
        (!self.is_for_own_boards).then(|| 100.0 * shares / self.size as f64)
    }

    /// Each entrant's grade, or `None` if the run was stopped before it had finished.
    pub fn grade_all(
        &self,
        entrants: &mut [Entrant],
        jobs: usize,
        observer: &dyn Observer,
    ) -> Vec<Option<Grade>> {
        let warning = EarlyWarning::new(entrants);
        threads::map(
            jobs.min(MAX_LIVE_BOTS),
            entrants.iter_mut().enumerate(),
            |(index, entrant)| {
                let mut is_watched = warning.watched.contains(&index);
                let grade = self.grade_with(entrant, observer, &mut |entrant| {
                    is_watched = is_watched && !warning.look_at(entrant, observer);
                });
                entrant.finish();
                (!entrant.stop_handle().is_requested()).then_some(grade)
            },
        )
    }

    pub fn grade(&self, entrant: &mut Entrant, observer: &dyn Observer) -> Grade {
        self.grade_with(entrant, observer, &mut |_| {})
    }

    /// Grades an entrant, and hands it to `look_at` after each fault and at the end.
    fn grade_with(
        &self,
        entrant: &mut Entrant,
        observer: &dyn Observer,
        look_at: &mut dyn FnMut(&Entrant),
    ) -> Grade {
        let mut grade = Grade::with_standard(self.questions.standard);
        if entrant.has_own_boards() {
            self.judge_own_boards(entrant, &mut grade, observer);
        } else {
            self.ask_positions(entrant, &mut grade, observer, look_at);
        }
        look_at(entrant);
        observer.advance(self.size - entrant.conduct.questions);
        grade
    }

    fn ask_positions(
        &self,
        entrant: &mut Entrant,
        grade: &mut Grade,
        observer: &dyn Observer,
        look_at: &mut dyn FnMut(&Entrant),
    ) {
        let mut rng = seeded(self.questions.seed);
        let mut lost = Duration::ZERO;
        for position in self.order.iter().map(|&index| &self.positions[index]) {
            if entrant.stop_handle().is_requested() || !entrant.is_ready() {
                break;
            }
            let answer = grade.ask(&mut *entrant, position, &mut rng);
            observer.advance(1);
            let Err(fault) = answer else { continue };
            entrant.record_fault(brief(position.board()), &fault);
            look_at(entrant);
            lost += time_lost(&fault, entrant.last_wait());
            if lost >= self.fault_budget && entrant.conduct.questions < self.size {
                let cause = format!(
                    "its faults had used up the --fault-budget of {:?}; {}",
                    self.fault_budget,
                    faults::summary(&fault.to_string()),
                );
                self.give_up(entrant, &cause);
            }
        }
    }

    fn give_up(&self, entrant: &mut Entrant, cause: &str) {
        let done = format!("{} of {} positions", entrant.conduct.questions, self.size);
        let error = format!("given up on after {done}, so the mark is cut short: {cause}");
        entrant.conduct.error = Some(error);
    }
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

/// The smallest, the largest, and the rest evenly mixed. So a mark that is cut short rests on
/// boards of every size. Changing the order changes what a seed gives.
fn scattered(positions: &[Position]) -> Vec<usize> {
    /// 2^64 over the golden ratio, whose multiples spread more evenly than random numbers.
    const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut ranks: Vec<usize> = (0..positions.len()).collect();
    let mut by_size = ranks.clone();
    by_size.sort_by_cached_key(|&index| positions[index].board().sticks());
    let last = positions.len().saturating_sub(1);
    ranks.sort_by_key(|&rank| if rank == last { 1 } else { STRIDE.wrapping_mul(rank as u64) });
    ranks.into_iter().map(|rank| by_size[rank]).collect()
}
