//! Runs the command that compiles a bot.

use std::time::Duration;

use anyhow::{Result, bail};

use super::{
    ErrorOutput, Launch,
    process::{Pipes, Process},
};
use crate::faults::quote_lines;
use crate::stop::Stop;

/// The first errors are the ones that matter, so the rest of the output is dropped.
const KEPT_BYTES: usize = 10_000;

/// Runs a build. An error holds the compiler's words, on the lines after its first.
pub fn build(launch: &Launch, timeout: Duration, stop: &Stop) -> Result<()> {
    let spawn = || {
        let mut command = launch.command();
        let pipes = Pipes::connect(&mut command, true)?;
        Process::spawn(command, pipes, &ErrorOutput::Inherited, None, stop)
    };
    let mut process = spawn().map_err(|error| launch.start_error("the build", error.into()))?;
    process.close_input();
    while process.waited < timeout
        && (process.wait_until(timeout) || runs_without_output(&mut process))
    {
        process.output.truncate(KEPT_BYTES);
    }
    let how = match process.exit_status() {
        Some(status) if status.success() => return Ok(()),
        Some(status) => format!("failed ({status})"),
        None => format!("was stopped at the limit of {timeout:?}"),
    };
    let output = String::from_utf8_lossy(&process.output);
    let first_error = output.lines().find(|line| line.to_lowercase().contains("error"));
    let summary = first_error.or(output.lines().next()).unwrap_or("it printed nothing");
    bail!("the build {how}: {summary}\nIt printed:{}", quote_lines(&output))
}

/// Whether the command runs on after closing its output. This waits a moment for it to end.
fn runs_without_output(process: &mut Process) -> bool {
    process.has_ended && !process.is_stop_requested() && process.exit_status().is_none()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_never_ends_is_stopped() {
        for command in ["sleep 600", "yes", "sh -c 'exec sleep 600 >&- 2>&-'"] {
            let error = build(
                &Launch::split(command).unwrap(),
                Duration::from_millis(100),
                &Stop::default(),
            );
            assert!(error.unwrap_err().to_string().contains("limit of 100ms"), "{command}");
        }
    }
}
