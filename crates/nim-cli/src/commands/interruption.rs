//! Turns Ctrl-C and its like into a stop of the marking, so that the finished marks are kept.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::report;
use nim_referee::Stop;
use nim_terminal::signals;

/// Runs `work`, while a signal requests a `stop`. After the work, the signal ends the program.
pub fn stop_on_signal(stop: &Stop, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let first = Arc::new(OnceLock::new());
    signals::hold({
        let stop = stop.clone();
        let first = Arc::clone(&first);
        move |signal| {
            let (_, time) = first.get_or_init(|| (signal, Instant::now()));
            // A closing terminal sends its signal twice at once. A later one is from an impatient user.
            if time.elapsed() > Duration::from_secs(1) {
                signal.obey();
            }
            stop.request("the run was interrupted");
        }
    })?;
    match work() {
        Err(error) if stop.is_requested() => report::note(format_args!("error: {error:#}")),
        result => result?,
    }
    if let Some((signal, _)) = first.get() {
        signal.obey();
    }
    stop.check()
}
