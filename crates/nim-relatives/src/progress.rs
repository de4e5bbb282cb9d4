//! Counts the work of a question, and reports it to whoever watches.

use alloc::boxed::Box;
use core::{fmt, mem, ops::ControlFlow};

use crate::BoardError;

/// The work between two reports of a search, which takes a few milliseconds.
const WORK_PER_REPORT: u64 = 1_000_000;

type Watcher = Box<dyn FnMut(f64) -> ControlFlow<()> + Send + Sync>;

/// Work is counted, not timed, so that every machine gives the same answers.
pub(crate) struct Progress {
    /// The most work that one question may take.
    pub(crate) budget: u64,
    pub(crate) watcher: Option<Watcher>,
    done: u64,
    has_reported: bool,
}

impl Progress {
    pub(crate) fn new(budget: u64) -> Self {
        Self { budget, watcher: None, done: 0, has_reported: false }
    }

    /// Counts `work` of a search against the budget.
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), BoardError> {
        let reports = self.done / WORK_PER_REPORT;
        self.done = self.done.saturating_add(work);
        if self.done > self.budget {
            return Err(BoardError::TooMuchWork(self.budget));
        }
        if self.done / WORK_PER_REPORT > reports {
            self.report(self.done as f64 / self.budget as f64)?;
        }
        Ok(())
    }

    /// Tells the watcher the `share` of the work that is done, and fails if it says to stop.
    pub(crate) fn report(&mut self, share: f64) -> Result<(), BoardError> {
        self.has_reported = true;
        match self.watcher.as_mut().map(|watcher| watcher(share)) {
            Some(ControlFlow::Break(())) => Err(BoardError::Stopped),
            _ => Ok(()),
        }
    }

    /// Ends a question, so that the next one has the whole budget.
    pub(crate) fn finish(&mut self) {
        self.done = 0;
        if let (true, Some(watcher)) = (mem::take(&mut self.has_reported), &mut self.watcher) {
            // No work is left to stop.
            let _ = watcher(1.0);
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Progress").field("budget", &self.budget).finish_non_exhaustive()
    }
}
