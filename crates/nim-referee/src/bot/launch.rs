//! A bot's command, split into words. No shell runs it.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, io};

use anyhow::{Context, Error, Result, ensure};
use nim_core::Fault;
use regex::regex;

use super::group::ProcessGroup;
use super::{Dialect, shell};
use crate::sandbox::Cell;
use crate::stop::OwnTrouble;

const PLACEHOLDER: &str = "{}";
const BACKSLASHES: &str = "splitting drops a backslash: on Windows write bots/bot.py, \
                           or put the path in single quotes";

/// How to start a program, and how to speak to it.
#[derive(Clone)]
pub struct Launch {
    /// There is at least one word.
    pub(crate) words: Vec<OsString>,
    folder: Option<PathBuf>,
    /// Whether the folder is the program's own, and so its `TMPDIR`.
    has_own_folder: bool,
    cell: Option<Cell>,
    /// Whether the teacher named the program for the whole class.
    is_program_shared: bool,
    lost_backslashes: bool,
    pub dialect: Dialect,
}

impl Launch {
    pub fn split(command: &str) -> Result<Self> {
        let failure = || format!("cannot start the bot {}", nim_text::quoted(command));
        let words = shlex::split(command).context("a quote is not closed").with_context(failure)?;
        ensure!(!words.is_empty(), "{}: the command is empty", failure());
        let lost_backslashes = command.matches('\\').count() > words.concat().matches('\\').count();
        Ok(Self {
            words: words.into_iter().map(Into::into).collect(),
            folder: None,
            has_own_folder: false,
            cell: None,
            is_program_shared: false,
            lost_backslashes,
            dialect: Dialect::default(),
        })
    }

    pub(crate) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub(crate) fn in_own_folder(self, folder: &Path, cell: Option<Cell>) -> Self {
        Self { folder: Some(folder.into()), has_own_folder: true, cell, ..self }
    }

    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    pub(crate) fn has_placeholder(&self) -> bool {
        self.words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER))
    }

    /// Fills `path` in for each `{}`. Whatever the path holds, it stays text within its word.
    pub(crate) fn with_path(&self, path: &Path) -> Self {
        let script_index = shell::script_index(&self.words);
        let is_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        let fill = |(index, word): (usize, &OsString)| {
            let word = word.to_string_lossy();
            let is_script = Some(index) == script_index;
            // Without its folder, the path would be taken for a flag or looked up in PATH.
            let needs_folder =
                is_script && is_flag || word.starts_with(PLACEHOLDER) && (is_flag || index == 0);
            let path = if needs_folder { Path::new(".").join(path) } else { path.into() };
            if is_script {
                return shell::with_file(&word, &path.to_string_lossy()).into();
            }
            let parts: Vec<OsString> = word.split(PLACEHOLDER).map(Into::into).collect();
            parts.join(path.as_os_str())
        };
        Self {
            words: self.words.iter().enumerate().map(fill).collect(),
            is_program_shared: !self.words[0].to_string_lossy().contains(PLACEHOLDER),
            ..self.clone()
        }
    }

    /// The words of each command that this runs: its own, and those in a shell's script.
    pub(crate) fn commands(&self) -> Vec<Vec<String>> {
        let mut own: Vec<String> =
            self.words.iter().map(|word| word.to_string_lossy().into()).collect();
        let script = shell::script_index(&self.words).map(|index| own.remove(index));
        [vec![own], shell::commands_in(&script.unwrap_or_default())].concat()
    }

    /// Whatever in the commands could be a path: each word, and its parts, as in `-cp a.jar:b.jar`,
    /// `-Iinclude` or `(load "a.rkt")`.
    pub(crate) fn possible_paths(&self) -> Vec<PathBuf> {
        let words = self.commands().concat();
        let parts = words.iter().flat_map(|word| regex!(r#"^-[IL]|[=:,<>"']"#).split(word));
        let paths = words.iter().map(String::as_str).chain(parts).map(PathBuf::from);
        paths.filter(|path| path.file_name().is_some()).collect()
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Explains why `what` could not start. A student is not to blame for an interpreter that is
    /// missing, or that the sandbox holds back.
    pub(super) fn start_error(&self, what: &str, error: Error) -> Error {
        let is_denied = |error: &io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        let is_installed = self.is_bare_name() || Path::new(&self.words[0]).is_absolute();
        let is_held_back = self.cell.is_some()
            && error.downcast_ref().is_some_and(is_denied)
            && is_installed
            && which::which(&self.words[0]).is_ok();
        let advice = match is_held_back {
            true => " (name the folders that it needs with --allow, or use --no-sandbox)".into(),
            false => self.advice(),
        };
        let error = error.context(format!("cannot start {what} {self}{advice}"));
        let is_intact = self.folder().is_some_and(Path::is_dir);
        let is_ours = is_held_back || self.is_program_shared && is_installed;
        if is_intact && is_ours { error.context(OwnTrouble) } else { error }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
            self.cell.iter().for_each(|cell| cell.set_environment(&mut command, folder));
            command.envs(self.has_own_folder.then_some(("TMPDIR", folder)));
        }
        // On Windows, Python would otherwise crash on printing a block to a pipe.
        command.env("PYTHONUTF8", "1");
        command
    }

    /// Starts this launch's `command`, in its cell if it has one.
    pub(super) fn spawn(&self, command: Command, megabytes: Option<u64>) -> Result<ProcessGroup> {
        ProcessGroup::spawn(command, self.cell.as_ref(), megabytes)
    }

    fn program(&self) -> PathBuf {
        let name = &self.words[0];
        match (self.is_bare_name(), &self.cell) {
            (false, _) => self.program_as_file(),
            (true, None) => name.into(),
            // From inside a cell, the search could pass over the teacher's program for another.
            (true, Some(_)) => which::which(name).unwrap_or_else(|_| name.into()),
        }
    }

    /// What may be wrong with a command that does not start, in brackets after a space.
    fn advice(&self) -> String {
        if self.lost_backslashes {
            format!(" ({BACKSLASHES})")
        } else if self.is_bare_name() && self.program_as_file().is_file() {
            " (put ./ or its interpreter before the name)".into()
        } else {
            String::new()
        }
    }

    /// An interpreter that is given a mangled path starts, and then ends.
    pub(super) fn explain(&self, fault: Fault) -> Fault {
        match fault {
            Fault::Exited(how) if self.lost_backslashes => {
                Fault::Exited(format!("{how}. It was run as {self}{}", self.advice()))
            }
            fault => fault,
        }
    }

    pub(crate) fn is_bare_name(&self) -> bool {
        !self.words[0].to_string_lossy().contains(path::is_separator)
    }

    fn program_as_file(&self) -> PathBuf {
        self.folder.clone().unwrap_or_default().join(&self.words[0])
    }
}

/// The words that are run, each in quotes.
impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words.iter().map(|word| nim_text::quoted(&word.to_string_lossy()));
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}
