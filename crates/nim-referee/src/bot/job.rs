//! Runs a command that is asked nothing, such as a build, to its end.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, bail};

use super::process::{Pipes, Process};
use super::{ErrorOutput, Launch};
use crate::faults::quote_lines;
use crate::stop::Stop;

/// The first errors are the ones that matter, so the rest of the output is dropped.
const KEPT_BYTES: usize = 10_000;

/// What became of such a command.
pub struct Job {
    /// There is none if the command was stopped at its time limit.
    pub status: Option<ExitStatus>,
    /// The start of its standard output and error together.
    pub output: String,
    is_past_memory_limit: bool,
}

impl Job {
    /// Fails only if the command cannot be started.
    pub fn run(
        launch: &Launch,
        timeout: Duration,
        megabytes: Option<u64>,
        stop: &Stop,
    ) -> Result<Self> {
        let mut command = launch.command();
        let pipes = Pipes::connect(&mut command, true)?;
        let group = launch.spawn(command, megabytes)?;
        let mut process = Process::new(group, pipes, &ErrorOutput::Inherited, stop)?;
        process.close_input();
        while process.waited < timeout
            && (process.wait_until(timeout) || runs_without_output(&mut process))
        {
            process.output.truncate(KEPT_BYTES);
        }
        Ok(Self {
            status: process.exit_status(),
            output: String::from_utf8_lossy(&process.output).into(),
            is_past_memory_limit: process.group.is_past_memory_limit(),
        })
    }

    pub fn has_succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs a build. An error holds the compiler's words, on the lines after its first.
pub fn build(
    launch: &Launch,
    timeout: Duration,
    megabytes: Option<u64>,
    stop: &Stop,
) -> Result<()> {
    let job = Job::run(launch, timeout, megabytes, stop);
    let job = job.map_err(|error| launch.start_error("the build", error))?;
    let how = match (job.status, megabytes) {
        _ if job.has_succeeded() => return Ok(()),
        (_, Some(limit)) if job.is_past_memory_limit => format!("passed the limit of {limit} MB"),
        (Some(status), _) => format!("failed ({status})"),
        (None, _) => format!("was stopped at the limit of {timeout:?}"),
    };
    let first_error = job.output.lines().find(|line| line.to_lowercase().contains("error"));
    let summary = first_error.or(job.output.lines().next()).unwrap_or("it printed nothing");
    bail!("the build {how}: {summary}\nIt printed:{}", quote_lines(&job.output))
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
            let launch = Launch::split(command).unwrap();
            let error = build(&launch, Duration::from_millis(100), None, &Stop::default());
            assert!(error.unwrap_err().to_string().contains("limit of 100ms"), "{command}");
        }
    }
}
