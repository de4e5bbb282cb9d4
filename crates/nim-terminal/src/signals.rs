//! A chance to tidy up when the program is asked to end. Outside Unix there is none.

use std::io;

/// A signal that has been held back.
#[derive(Clone, Copy, Debug)]
pub struct Signal(#[cfg(unix)] i32);

impl Signal {
    /// Ends the program as the signal would have.
    pub fn obey(self) {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
    }
}

/// From now on, hands Ctrl-C, SIGTERM and a hang-up to `handle`, on a thread of its own.
#[cfg(unix)]
pub fn hold(mut handle: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // A handler would undo the work of `nohup`.
    let hang_up = (!may_ignore_hang_ups()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|n| handle(Signal(n))))?;
    Ok(())
}

/// Linux tells whether hang-ups are ignored. Elsewhere, `nohup` shows by output that is no terminal.
#[cfg(unix)]
fn may_ignore_hang_ups() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & 1 << (signal_hook::consts::SIGHUP - 1) != 0,
        None => !io::stdout().is_terminal(),
    }
}

#[cfg(not(unix))]
pub fn hold(_: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}
