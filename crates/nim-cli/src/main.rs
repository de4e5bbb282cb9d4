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

use commands::Cli;

fn main() -> ExitCode {
    report::choose_colours();
    match Cli::read().and_then(Cli::run) {
        Ok(status) => status,
        Err(error) if error.is::<line::Quit>() || report::is_closed(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
