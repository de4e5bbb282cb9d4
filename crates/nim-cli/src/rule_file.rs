//! `--rule FILE`. A rule is Python, so only a program that Python started can read one.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use nim_relatives::Ruleset;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const MAX_BYTES: usize = 1_000_000;

/// Reads a game from the name and the text of its file.
pub type Reader = fn(&str, &str) -> Result<Ruleset>;

/// Python sets this before it runs the program.
pub static READER: OnceLock<Reader> = OnceLock::new();

/// Reads the game in `path`. Without a reader, Python's program takes over the whole command.
pub(crate) fn read(path: &Path) -> Result<Ruleset> {
    let Some(read) = READER.get() else { return hand_over() };
    let name = path.display().to_string();
    let source =
        nim_files::read_text(path, MAX_BYTES).with_context(|| format!("cannot read {name}"))?;
    read(&name, &source)
}

/// Returns only if Python's program cannot be started.
fn hand_over() -> Result<Ruleset> {
    let python = |arguments: [&str; 2]| {
        let mut command = Command::new(PYTHON);
        // A user's file in the current folder must not stand in for a module of Python's.
        command.env("PYTHONSAFEPATH", "1").args(arguments);
        command
    };
    let trial = python(["-c", "import nim_solver._native"]).stdin(Stdio::null()).output();
    ensure!(
        trial.is_ok_and(|output| output.status.success()),
        "--rule reads Python, and needs the package nim-solver: in this project's folder, run \
         {PYTHON} -m pip install ."
    );
    let mut program = python(["-m", "nim_solver"]);
    program.args(env::args_os().skip(1));
    Err(become_program(program)).with_context(|| format!("cannot run {PYTHON}"))
}

#[cfg(unix)]
fn become_program(mut program: Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(&mut program)
}

#[cfg(not(unix))]
fn become_program(mut program: Command) -> io::Error {
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    }
}
