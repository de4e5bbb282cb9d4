use crate::BoardError;

/// The work of one question. Work is counted, not timed, so that every machine gives the same
/// answers.
pub(crate) struct Work<'a> {
    done: u64,
    budget: u64,
    next_report: u64,
    progress: &'a mut dyn FnMut(f64),
}

impl<'a> Work<'a> {
    /// `progress` is told the share of `budget` that is spent, once for each hundredth.
    pub(crate) fn new(budget: u64, progress: &'a mut dyn FnMut(f64)) -> Self {
        Self { done: 0, budget, next_report: budget / 100, progress }
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<(), BoardError> {
        self.done = self.done.saturating_add(work);
        if self.done > self.budget {
            return Err(BoardError::TooMuchWork(self.budget));
        }
        if self.done > self.next_report {
            self.next_report = self.done.saturating_add(self.budget / 100);
            (self.progress)(self.done as f64 / self.budget as f64);
        }
        Ok(())
    }
}
