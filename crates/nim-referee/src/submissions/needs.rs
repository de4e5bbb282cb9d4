//! What a command needs from the teacher's machine: installed programs, and files that it names.
//!
//! The sandbox grants these, and a failure for want of one is no student's. So they are only ever
//! read from the teacher's words, before a student's file is filled in.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, anyhow};
use nim_text::quoted;
use regex::regex;

use super::teachers_files::headers_beside;
use crate::bot::{Launch, shell};
use crate::sandbox;
use crate::stop::OwnTrouble;

/// A student's own Makefile or script may count on these.
const COMPILERS: [&str; 4] = ["cc", "gcc", "g++", "javac"];
/// How much of a teacher's script is searched for the programs that it starts.
const SEARCHED_BYTES: u64 = 100_000;

#[derive(Clone)]
pub struct Needs {
    /// Bare names, and absolute paths.
    programs: Vec<String>,
    pub files: Vec<PathBuf>,
    /// Whether the commands are the whole class's, so that a missing program stops the run.
    is_shared: bool,
}

impl Needs {
    /// The needs of commands that are the whole class's, and of the teacher's scripts in them.
    pub fn of_class(launches: &[&Launch]) -> Self {
        let mut commands: Vec<_> = launches.iter().flat_map(|launch| launch.commands()).collect();
        let scripts: Vec<_> =
            commands.iter().flatten().filter_map(|word| script_in(word)).collect();
        let scripts = scripts.join("\n");
        commands.extend(shell::commands_in(&scripts));
        let mut programs = programs_of(&commands);
        programs.retain(|name| !scripts.contains(&format!("{name}()")));
        let files = launches.iter().flat_map(|launch| files_of(launch)).collect();
        Self { programs, files, is_shared: true }
    }

    /// The needs of one entrant's command, in which a program with a path may be the entrant's own.
    pub fn of_one(launch: &Launch) -> Self {
        let mut programs = programs_of(&launch.commands());
        programs
            .retain(|name| Path::new(name).is_relative() || sandbox::is_installed(name.as_ref()));
        Self { programs, files: files_of(launch), is_shared: false }
    }

    /// Where the programs are, of those that are installed.
    pub fn programs(&self) -> Vec<PathBuf> {
        self.programs.iter().flat_map(which::which).collect()
    }

    /// Where the compilers are that any build may use.
    pub fn compilers() -> impl Iterator<Item = PathBuf> {
        COMPILERS.into_iter().flat_map(which::which)
    }

    /// Fails as the referee's own trouble if the `report` of a failure shows that a program was not
    /// found, and it is indeed missing.
    pub fn check_installed(&self, report: &str) -> Result<()> {
        let complaints = report.lines().filter(|line| is_complaint(line));
        let blamed: Vec<_> =
            complaints.flat_map(|line| line.split([' ', ':', '\'', '‘', '’'])).collect();
        // A shell has this status for a missing program, in whatever language it complains.
        let is_any_blamed = report.contains("exit status: 127");
        let named = || self.programs.iter().map(String::as_str);
        let missing = (named().filter(|name| is_any_blamed || blamed.contains(name)))
            .chain(COMPILERS.into_iter().filter(|name| blamed.contains(name)))
            .find(|name| {
                self.is_shared && which::which(name).is_err() && !shell::is_built_in(name)
            });
        let stub = || named().next().filter(|name| !blamed.is_empty() && is_stub(name));
        missing.or_else(stub).map_or(Ok(()), |name| {
            Err(anyhow!("{} is not installed, or not in PATH", quoted(name)).context(OwnTrouble))
        })
    }
}

fn is_complaint(line: &str) -> bool {
    regex!("not found|not installed|No such file|Unable to locate").is_match(line)
}

/// Whether a program in PATH only says that the real one is missing. Windows has such a `python3`,
/// macOS such a `java`, and pyenv one for each version that is not selected.
fn is_stub(name: &str) -> bool {
    let is_usual = regex!(r"^(python[0-9.]*|py|javac?)$").is_match(name);
    let version = || Command::new(name).arg("--version").stdin(Stdio::null()).output();
    is_usual
        && version().is_ok_and(|run| {
            let words = [run.stdout, run.stderr].concat();
            !run.status.success() && is_complaint(&String::from_utf8_lossy(&words))
        })
}

fn programs_of(commands: &[Vec<String>]) -> Vec<String> {
    let is_installed_name = |name: &&str| regex!(r"^(/[^$*{]*|[a-zA-Z][\w.+-]*)$").is_match(name);
    let programs = commands.iter().filter_map(|command| shell::program_of(command));
    programs.filter(is_installed_name).map(Into::into).collect()
}

/// The files and folders that a command names by their whole paths, with a C file's headers.
fn files_of(launch: &Launch) -> Vec<PathBuf> {
    let mut files = launch.possible_paths();
    // A path such as /dev/stdout would lead to what is ours.
    files.retain(|it| it.is_absolute() && !it.starts_with("/dev") && !it.starts_with("/proc"));
    let is_source = |file: &&PathBuf| regex!(r"\.c(c|pp)?$").is_match(&file.to_string_lossy());
    let headers = files.iter().filter(is_source).flat_map(|file| headers_beside(file)).flatten();
    [headers.collect(), files].concat()
}

/// The commands in the teacher's script, if `word` names one: all of a shell's, and of any other
/// the one that its first line gives.
fn script_in(word: &str) -> Option<String> {
    let file = Path::new(word).is_file().then(|| File::open(word).ok())??;
    let text = std::io::read_to_string(file.take(SEARCHED_BYTES)).ok()?;
    let interpreter = text.strip_prefix("#!").and_then(|rest| rest.lines().next());
    let is_shell = word.ends_with(".sh") || regex!(r"^#!.*[/ ](ba|z)?sh\b").is_match(&text);
    if is_shell { Some(text) } else { interpreter.map(Into::into) }
}
