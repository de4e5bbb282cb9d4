//! The program `nim-game`, as a library for whatever starts it: its own `main`, or Python.
//!
//! This is no stable interface.

pub mod answers;
mod commands;
mod report;
pub mod rule_file;

use std::ffi::OsString;
use std::process::ExitCode;

use commands::Cli;
use nim_terminal::line;

/// Runs the program. The first of the `arguments` is its name.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    report::choose_colours();
    match Cli::read(&arguments).and_then(Cli::run) {
        Ok(status) => status,
        Err(error) if error.is::<line::Quit>() || report::is_closed(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // A cause may quote an argument of any length.
            let causes: Vec<_> =
                error.chain().map(|cause| nim_text::excerpt(&cause.to_string(), 600)).collect();
            report::note(format_args!("error: {}", causes.join(": ")));
            ExitCode::from(2)
        }
    }
}
