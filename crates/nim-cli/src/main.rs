//! `nim-game`: play, analyse and referee Nim in a terminal.

mod board_file;
mod bot;
mod commands;
mod dialogue;
mod draw;
mod explain;
mod flags;
mod input;
mod output;
mod players;
mod progress;
mod record_file;
mod schedule;
mod table;

use std::process::ExitCode;

use commands::Cli;

fn main() -> ExitCode {
    output::choose_colours();
    match Cli::read().and_then(Cli::run) {
        Ok(status) => status,
        Err(error) if error.is::<dialogue::Quit>() || output::is_closed(&error) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
