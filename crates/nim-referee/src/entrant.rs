//! Whoever is marked or plays: a program or a built-in player. A [`Runner`](crate::Runner) runs it.

use std::path::{Path, PathBuf};

use nim_core::Computer;

use crate::bot::{Dialect, Launch};
use crate::conduct::Conduct;
use crate::review::ReviewCause;
use crate::submissions::{OwnCommand, Student, StudentCommands};

pub enum Source {
    /// A built-in player, and the word that selects it, such as `hard`.
    Computer {
        computer: Computer,
        word: String,
    },
    /// A program that runs where it is, as a shell would run it.
    InPlace(Launch),
    /// A path of `--bot`, or a row of a roster.
    Command(Box<OwnCommand>),
    Submission(Student, Box<StudentCommands>),
    /// A command that cannot be run, with the reason.
    Broken(String),
}

pub struct Entrant {
    /// No other entrant of its class has this name.
    pub name: String,
    /// The file or folder that the entrant came from.
    pub path: Option<PathBuf>,
    pub source: Source,
    pub conduct: Conduct,
    /// A student's commands with their main file in them, once that has been found.
    pub(crate) typed_commands: Option<StudentCommands>,
}

impl Entrant {
    pub fn new(name: String, path: Option<PathBuf>, source: Source) -> Self {
        Self { name, path, source, conduct: Conduct::default(), typed_commands: None }
    }

    pub fn student(&self) -> Option<&Student> {
        if let Source::Submission(student, _) = &self.source { Some(student) } else { None }
    }

    /// The name to give beside the id, which tells two students of one name apart.
    pub fn own_name(&self) -> &str {
        self.student().filter(|student| student.id.is_some()).map_or(&self.name, |one| &one.name)
    }

    /// What a game's record calls the entrant: `Ada (bot)`, or `hard`.
    pub(crate) fn label(&self) -> String {
        let kind = if let Source::Computer { word, .. } = &self.source { word } else { "bot" };
        if self.name == kind { kind.into() } else { format!("{} ({kind})", self.name) }
    }

    /// Whether this is anything but a built-in player.
    pub fn is_program(&self) -> bool {
        !matches!(self.source, Source::Computer { .. })
    }

    pub fn dialect(&self) -> Option<&Dialect> {
        match &self.source {
            Source::InPlace(launch) => Some(&launch.dialect),
            Source::Command(command) => Some(&command.typed.dialect),
            Source::Submission(_, commands) => Some(&commands.run.dialect),
            Source::Computer { .. } | Source::Broken(_) => None,
        }
    }

    /// Whether the program is asked through `--ask`.
    pub fn talks(&self) -> bool {
        self.dialect().is_some_and(|dialect| dialect.conversation.is_some())
    }

    /// Whether the program chooses its own boards, and so cannot be asked about any.
    pub fn has_own_boards(&self) -> bool {
        self.dialect().is_some_and(Dialect::has_own_boards)
    }

    /// Why the entrant's mark needs review, if it does.
    pub fn review_cause(&self) -> Option<ReviewCause> {
        self.conduct.review_cause(self.dialect().unwrap_or(&Dialect::default()))
    }

    /// The files and folders of which the entrant gets a copy.
    pub(crate) fn originals(&self) -> Vec<&Path> {
        match &self.source {
            Source::Command(command) => command.originals().collect(),
            Source::Submission(student, _) => student.originals().collect(),
            Source::Computer { .. } | Source::InPlace(_) | Source::Broken(_) => Vec::new(),
        }
    }
}
