//! `nim-game`: play, analyse and referee Nim in a terminal.

mod bot;
mod commands;
mod files;
mod line;
mod players;
mod referee;
mod report;
mod screen;
mod signals;
mod sitting;

use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

use commands::Cli;

fn main() -> ExitCode {
    report::choose_colours();
    match Cli::read().and_then(Cli::run) {
        Ok(status) => status,
        Err(error) if error.is::<line::Quit>() || report::is_closed(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // A cause may quote an argument of any length.
            let causes: Vec<_> = error
                .chain()
                .map(|cause| report::phrases::excerpt(&cause.to_string(), 600))
                .collect();
            report::note(format_args!("error: {}", causes.join(": ")));
            ExitCode::from(2)
        }
    }
}

/// A thread that panics ends the program, so what it left behind a lock needs no care.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
