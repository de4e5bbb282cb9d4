//! `--rule FILE`. A rule is Python, so only a program that Python started can read one.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use nim_relatives::Ruleset;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Reads the game that a file states. Python sets this before it runs the program.
pub static READER: OnceLock<fn(&Path) -> Result<Ruleset>> = OnceLock::new();

/// Reads the game in `path`. Without a reader, Python's program takes over the whole command.
pub(crate) fn read(path: &Path) -> Result<Ruleset> {
    if let Some(read) = READER.get() {
        return read(path);
    }
    let mut trial = Command::new(PYTHON);
    trial.args(["-c", "import nim_solver"]).stdin(Stdio::null());
    ensure!(
        trial.output().is_ok_and(|output| output.status.success()),
        "--rule reads Python, and needs the package nim-solver: in this project's folder, run \
         {PYTHON} -m pip install ."
    );
    let mut program = Command::new(PYTHON);
    program.args(["-m", "nim_solver"]).args(env::args_os().skip(1));
    Err(become_program(program)).with_context(|| format!("cannot run {PYTHON}"))
}

/// Returns only if `program` cannot be started.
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
