//! `nim-game`: play, analyse and referee Nim in a terminal.

mod answers;
mod commands;
mod report;

use std::process::ExitCode;

use commands::Cli;
use nim_terminal::line;

fn main() -> ExitCode {
    report::choose_colours();
    match Cli::read().and_then(Cli::run) {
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
