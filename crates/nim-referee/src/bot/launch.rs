//! A bot's command, split into words. No shell runs it.

use std::ffi::OsString;
use std::fmt;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use nim_core::Fault;

use super::Script;
use crate::stop::OwnTrouble;

const PLACEHOLDER: &str = "{}";
const BACKSLASHES: &str = "splitting drops a backslash: on Windows write bots/bot.py, \
                           or put the path in single quotes";

#[derive(Clone)]
pub struct Launch {
    /// At least one.
    words: Vec<OsString>,
    folder: Option<PathBuf>,
    /// Whether the folder is a student's copy, and the command the same for the whole class.
    is_private: bool,
    lost_backslashes: bool,
    /// For a program that talks to a person.
    pub(super) script: Option<Script>,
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
            script: None,
        })
    }

    pub fn in_folder(self, folder: &Path) -> Result<Self> {
        Ok(Self { folder: Some(path::absolute(folder)?), ..self })
    }

    pub fn in_private_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), is_private: true, ..self }
    }

    pub fn with_script(self, script: Option<Script>) -> Self {
        Self { script, ..self }
    }

    /// Gives the whole path to each word that names a file in our own folder, and none in the bot's.
    pub fn with_wrappers(&self) -> Self {
        let folder = self.folder.clone().unwrap_or_default();
        let resolve = |(index, word): (usize, &OsString)| {
            let is_path = index > 0 || !self.is_bare_name();
            let is_ours = is_path && Path::new(word).is_file() && !folder.join(word).exists();
            path::absolute(word).ok().filter(|_| is_ours).map_or(word.clone(), Into::into)
        };
        Self { words: self.words.iter().enumerate().map(resolve).collect(), ..self.clone() }
    }

    pub fn has_placeholder(&self) -> bool {
        self.words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER))
    }

    /// Fills `path` in for each `{}`. It stays within its word, whatever it holds.
    pub fn with_path(&self, path: &Path) -> Self {
        let fill = |(index, word): (usize, &OsString)| {
            let word = word.to_string_lossy();
            let is_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
            // Without its folder, the path would be taken for a flag or looked up in PATH.
            let needs_folder = word.starts_with(PLACEHOLDER) && (is_flag || index == 0);
            let path = if needs_folder { Path::new(".").join(path) } else { path.into() };
            let parts: Vec<OsString> = word.split(PLACEHOLDER).map(Into::into).collect();
            parts.join(path.as_os_str())
        };
        Self { words: self.words.iter().enumerate().map(fill).collect(), ..self.clone() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// A command that splits into the same words.
    pub fn joined(&self) -> String {
        let words = self.words.iter().map(|word| nim_text::shell_word(&word.to_string_lossy()));
        words.collect::<Vec<_>>().join(" ")
    }

    /// The flags of `grade` that run the same.
    pub fn flags(&self) -> String {
        let script = self.script.as_ref().map(Script::flags).unwrap_or_default();
        format!("--bot {}{script}", nim_text::shell_word(&self.joined()))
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

    fn is_bare_name(&self) -> bool {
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
