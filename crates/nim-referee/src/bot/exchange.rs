//! One line to a running bot and one line back, or the fault that came instead.

use std::time::Duration;

use nim_core::Fault;

use super::process::{EXIT_WAIT, Process};
use crate::review::ReviewCause;

const MAX_ANSWER_BYTES: usize = 1024;

/// How long to listen after a bot's first answer. A second line that comes later than the next
/// question cannot be told from its answer, so a habit of printing more is best caught at once.
pub const SPARE_LINE_WAIT: Duration = Duration::from_millis(30);

/// Sends one line and returns the line that answers it. `is_first` says that this process has
/// been asked nothing so far.
pub fn ask(
    process: &mut Process,
    question: String,
    timeout: Duration,
    is_first: bool,
) -> Result<String, Fault> {
    process.waited = Duration::ZERO;
    expect_silence(process, Duration::ZERO)?;
    process.send(question);
    loop {
        let is_running = process.wait_until(timeout);
        let end = process.output.iter().position(|&byte| byte == b'\n');
        if end.unwrap_or(process.output.len()) > MAX_ANSWER_BYTES {
            let limit = format!("is past the limit of {MAX_ANSWER_BYTES} bytes");
            return Err(Fault::Unreadable(format!("{} {limit}", excerpt(process))));
        }
        // Output beyond the first line is a fault anyway, so there is no need to wait for more.
        let is_settled = |&end: &usize| {
            process.is_input_written || process.has_ended || end + 1 < process.output.len()
        };
        if let Some(end) = end.filter(is_settled) {
            return Ok(String::from_utf8_lossy(process.output.drain(..=end).as_slice()).into());
        }
        if !is_running {
            return Err(exit_fault(process).unwrap_or_else(|| timeout_fault(process, is_first)));
        }
    }
}

/// A fault if the bot prints anything within this time.
pub fn expect_silence(process: &mut Process, time: Duration) -> Result<(), Fault> {
    let limit = process.waited + time;
    while process.output.is_empty() {
        if !process.wait_until(limit) {
            return Ok(());
        }
    }
    process.sign = Some(ReviewCause::StrayOutput);
    let output = excerpt(process);
    Err(Fault::Unreadable(format!("{output} was not asked for: print only one line a question")))
}

/// Closes the bot's input and gives it a moment to exit, during which it must stay silent.
pub fn finish(process: &mut Process) -> Result<(), Fault> {
    process.close_input();
    expect_silence(process, EXIT_WAIT)?;
    process.exit_status();
    process.excuse_end_of_input();
    Ok(())
}

fn exit_fault(process: &mut Process) -> Option<Fault> {
    let how = match process.exit_status() {
        Some(status) => format!("it ended ({status})"),
        None if process.has_ended => "it closed its output".into(),
        None => return None,
    };
    Some(Fault::Exited(match process.output[..] {
        [] => format!("{how} without answering; keep answering until the input closes"),
        _ => format!("{how} after {}, with no line break", excerpt(process)),
    }))
}

fn timeout_fault(process: &Process, is_first: bool) -> Fault {
    const FIRST: &str = ". This was its first answer, so a slow start may be the cause";
    if process.group.is_suspended() {
        let cause = "it was stopped by a signal, as happens to a bot that touches the terminal; \
                     use only its standard input, output and error";
        return Fault::Timeout(cause.into());
    }
    let time = process.waited;
    let first = if is_first { FIRST } else { "" };
    Fault::Timeout(match (process.is_input_written, &process.output[..]) {
        (false, _) => format!("it did not read its input within {time:?}{first}"),
        (true, []) => format!("no answer within {time:?}; flush the output after each line{first}"),
        (true, _) => {
            format!("no line break after {} within {time:?}; add one and flush", excerpt(process))
        }
    })
}

fn excerpt(Process { output, .. }: &Process) -> String {
    const SHOWN: usize = 40;
    let more = if output.len() > SHOWN { "..." } else { "" };
    format!("{:?}{more}", String::from_utf8_lossy(&output[..output.len().min(SHOWN)]))
}
