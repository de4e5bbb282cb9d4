//! A progress bar that appears only on a terminal, and only once the work has proved long.

use std::fmt::Display;
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::report;

const DELAY: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    revealed: Once,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Self {
        let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_message(unit)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now(), revealed: Once::new() }
    }

    pub fn advance(&self, steps: u64) {
        if !self.revealed.is_completed() && self.started.elapsed() > DELAY {
            self.revealed.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(steps);
    }

    /// A note that does not run into the bar.
    pub fn note(&self, message: impl Display) {
        self.bar.suspend(|| report::note(message));
    }
}
