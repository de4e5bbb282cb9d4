//! `nim-game`: play, analyse and referee Nim in a terminal.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    nim_cli::run(env::args_os().collect())
}
