//! Grades one player, or a whole class on the same positions.

use std::time::Duration;

use anyhow::Result;
use nim_core::{Fault, Grade, Position, Standard, seeded};

use crate::bot::ErrorOutput;
use crate::faults;
use crate::observer::Observer;
use crate::positions::Positions;
use crate::stop::Stop;
use crate::streak::{self, Streak};
use crate::{MAX_LIVE_BOTS, contestant::Contestant, threads};

/// A fault that comes sooner than this costs no more than many an answer, so it is free.
const QUICK_FAULT: Duration = Duration::from_secs(1);

/// Asks the positions in their own order, until too many faults come in a row. If the bot's
/// standard error is shown, so is each fault as it happens.
pub fn alone(
    contestant: &mut Contestant,
    positions: Positions,
    standard: Standard,
    seed: u64,
    observer: &dyn Observer,
    stop: &Stop,
) -> Result<Grade> {
    let (mut grade, mut rng) = (Grade::with_standard(standard), seeded(seed));
    let mut streak = Streak::new(streak::ALONE);
    for position in positions.each {
        observer.advance(1);
        let position = position?;
        if streak.is_at_limit() {
            contestant.error = Some(format!("given up on after {} faults in a row", streak.limit));
            break;
        }
        let answer = grade.ask(&mut *contestant, &position, &mut rng);
        stop.check()?;
        streak.record(answer.is_err());
        let Err(fault) = answer else { continue };
        contestant.record_fault(&position, &fault);
        if !matches!(contestant.error_output, ErrorOutput::Kept(_)) {
            let (board, fault) = (nim_text::brief(position.board()), faults::describe(&fault));
            observer.note(&format!("fault on {board}: {fault}"));
        }
    }
    Ok(grade)
}

/// What a gradebook asks of everyone.
pub struct Exam {
    /// There is at least one, and each has a move.
    positions: Vec<Position>,
    /// Their indices, in the order in which they are asked.
    order: Vec<usize>,
    standard: Standard,
    seed: u64,
    /// How much time an entrant may lose to faults.
    fault_budget: Duration,
}

impl Exam {
    pub fn new(
        positions: Vec<Position>,
        standard: Standard,
        seed: u64,
        fault_budget: Duration,
    ) -> Self {
        Self { order: scattered(&positions), positions, standard, seed, fault_budget }
    }

    pub fn size(&self) -> u64 {
        self.positions.len() as u64
    }

    pub fn mark(&self, grade: &Grade) -> f64 {
        100.0 * grade.right() as f64 / self.size() as f64
    }

    /// The mark that random moves get on average.
    pub fn chance(&self) -> f64 {
        let share = |position: &Position| {
            self.standard.right_move_count(position) as f64 / position.move_count() as f64
        };
        100.0 * self.positions.iter().map(share).sum::<f64>() / self.size() as f64
    }

    /// Each contestant's grade, or `None` if the run was stopped before it had finished.
    pub fn grade_all(
        &self,
        contestants: &mut [Contestant],
        jobs: usize,
        observer: &dyn Observer,
        stop: &Stop,
    ) -> Vec<Option<Grade>> {
        threads::map(jobs.min(MAX_LIVE_BOTS), contestants.iter_mut(), |contestant| {
            let grade = self.grade(contestant, observer, stop);
            contestant.finish();
            (!stop.is_requested()).then_some(grade)
        })
    }

    pub fn grade(
        &self,
        contestant: &mut Contestant,
        observer: &dyn Observer,
        stop: &Stop,
    ) -> Grade {
        let (mut grade, mut rng) = (Grade::with_standard(self.standard), seeded(self.seed));
        let mut lost = Duration::ZERO;
        for position in self.order.iter().map(|&index| &self.positions[index]) {
            if stop.is_requested() || !contestant.is_ready() {
                break;
            }
            let answer = grade.ask(&mut *contestant, position, &mut rng);
            observer.advance(1);
            let Err(fault) = answer else { continue };
            contestant.record_fault(position, &fault);
            lost += time_lost(&fault, contestant.last_wait());
            if lost >= self.fault_budget && contestant.questions < self.size() {
                contestant.error = Some(format!(
                    "given up on after {} of {} positions, so the mark is cut short: its faults \
                     had used up the --fault-budget of {:?}; {}",
                    contestant.questions,
                    self.size(),
                    self.fault_budget,
                    faults::summary(&fault.to_string()),
                ));
            }
        }
        observer.advance(self.size() - contestant.questions);
        grade
    }
}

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
    let last = positions.len() - 1;
    ranks.sort_by_key(|&rank| if rank == last { 1 } else { STRIDE.wrapping_mul(rank as u64) });
    ranks.into_iter().map(|rank| by_size[rank]).collect()
}
