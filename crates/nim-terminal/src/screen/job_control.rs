//! Suspending and continuing, and noticing that the terminal has closed. Only Unix has these.

use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGQUIT, SIGTSTP};
use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

use super::event::LoopEvent;

/// From now on, sends an event for each such signal, and one when the terminal closes.
pub fn watch(send: impl Fn(LoopEvent) + Clone + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT, SIGQUIT])?;
    let send_signal = send.clone();
    let event = |signal| match signal {
        SIGTSTP => LoopEvent::Suspend,
        SIGCONT => LoopEvent::Continued,
        _ => LoopEvent::Abort,
    };
    thread::Builder::new().spawn(move || signals.forever().map(event).for_each(send_signal))?;
    // A hang-up signal may never come, and the reader of keys does not report the end of its input.
    thread::Builder::new().spawn(move || {
        while poll_hang_up(None) == Err(rustix::io::Errno::INTR) {}
        if is_closed() {
            send(LoopEvent::Closed);
        }
    })?;
    Ok(())
}

/// Whether the terminal has closed.
pub fn is_closed() -> bool {
    poll_hang_up(Some(&Timespec::default())) == Ok(true)
}

fn poll_hang_up(timeout: Option<&Timespec>) -> rustix::io::Result<bool> {
    let stdin = io::stdin();
    let mut input = [PollFd::new(&stdin, PollFlags::empty())];
    poll(&mut input, timeout)?;
    Ok(input[0].revents().contains(PollFlags::HUP))
}

/// Does what Ctrl-Z does outside a full screen: it asks the whole job to stop.
pub fn ask_to_stop() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Stops until the shell continues the job.
pub fn stop() {
    let _ = emulate_default_handler(SIGTSTP);
}

/// Ends the program as SIGQUIT does.
pub fn abort() {
    let _ = emulate_default_handler(SIGQUIT);
}
