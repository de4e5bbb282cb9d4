//! A bot's command, split into words. No shell runs it.

use std::ffi::OsString;
use std::fmt;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use nim_core::Fault;

use super::{Dialect, shell};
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
    /// Whether the folder is a student's copy, and the command the same for the whole class.
    is_private: bool,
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
            is_private: false,
            lost_backslashes,
            dialect: Dialect::default(),
        })
    }

    pub(crate) fn in_folder(self, folder: &Path) -> Result<Self> {
        Ok(Self { folder: Some(path::absolute(folder)?), ..self })
    }

    pub(crate) fn in_private_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), is_private: true, ..self }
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
        Self { words: self.words.iter().enumerate().map(fill).collect(), ..self.clone() }
    }

    /// The words of each command that this runs: its own, and those in a shell's script.
    pub(crate) fn commands(&self) -> Vec<Vec<String>> {
        let mut own: Vec<String> =
            self.words.iter().map(|word| word.to_string_lossy().into()).collect();
        let script = shell::script_index(&self.words).map(|index| own.remove(index));
        [vec![own], shell::commands_in(&script.unwrap_or_default())].concat()
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Explains why `what` could not start. A student is not to blame for a missing interpreter.
    pub(super) fn start_error(&self, what: &str, error: Error) -> Error {
        let error = error.context(format!("cannot start {what} {self}{}", self.advice()));
        let is_installed = self.is_bare_name() || Path::new(&self.words[0]).is_absolute();
        let is_intact_copy = self.is_private && self.folder().is_some_and(Path::is_dir);
        if is_intact_copy && is_installed { error.context(OwnTrouble) } else { error }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = match self.is_bare_name() {
            true => Command::new(&self.words[0]),
            false => Command::new(self.program_as_file()),
        };
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
            if self.is_private {
                // Otherwise two students could share a cache in the temporary folder.
                command.env("TMPDIR", folder);
            }
        }
        command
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
