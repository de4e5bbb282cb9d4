//! A progress bar that appears only on a terminal, and only once the work has proved long.

use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressDrawTarget, ProgressFinish, ProgressStyle};
use nim_referee::Observer;

use crate::report;

const DELAY: Duration = Duration::from_millis(500);

pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    started: Instant,
    revealed: Once,
}

impl ProgressBar {
    pub fn new(total: u64, unit: &'static str) -> Self {
        let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
        let bar =
            indicatif::ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
                .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
                .with_message(unit)
                .with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now(), revealed: Once::new() }
    }
}

impl Observer for ProgressBar {
    fn advance(&self, steps: u64) {
        if !self.revealed.is_completed() && self.started.elapsed() > DELAY {
            self.revealed.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(steps);
    }

    /// Writes a note that does not run into the bar.
    fn note(&self, line: &str) {
        self.bar.suspend(|| report::note(line));
    }
}
