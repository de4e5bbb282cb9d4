//! Who takes part in a gradebook or a tournament, and what each is called.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use nim_core::Computer;

use crate::bot::Launch;
use crate::submissions::{ClassCommands, Student};

pub struct Entrant {
    /// No other entrant has it, once `make_names_unique` has run.
    pub name: String,
    /// The file or folder that it came from.
    pub path: Option<PathBuf>,
    pub source: Source,
}

pub enum Source {
    /// A built-in player, and the word that selects it, such as `hard`.
    Computer(Computer, String),
    Bot(Launch),
    Submission(Student, Box<ClassCommands>),
    /// A command that cannot be run, with the reason.
    Broken(String),
}

impl Entrant {
    pub fn new(name: String, source: Source) -> Self {
        Self { name, path: None, source }
    }

    pub fn from_path(launch: &Launch, path: PathBuf) -> Self {
        let source = Source::Bot(launch.with_path(&path));
        Self { name: path.to_string_lossy().into(), path: Some(path), source }
    }

    pub fn from_student(student: Student, commands: ClassCommands) -> Self {
        let (name, path) = (student.name.clone(), Some(student.path.clone()));
        Self { name, path, source: Source::Submission(student, commands.into()) }
    }

    pub fn student(&self) -> Option<&Student> {
        if let Source::Submission(student, _) = &self.source { Some(student) } else { None }
    }

    /// The name to give beside the id, which tells two students of one name apart.
    pub fn own_name(&self) -> &str {
        self.student().filter(|student| student.id.is_some()).map_or(&self.name, |one| &one.name)
    }

    /// The names that would do for it, the best first.
    fn possible_names(&self) -> Vec<String> {
        match (self.student(), &self.path) {
            (Some(Student { name, id: Some(id), .. }), _) => {
                vec![name.clone(), format!("{name} ({id})")]
            }
            (Some(Student { name, path, .. }), _) => {
                let longer = names_for(path).into_iter().filter(|other| other.len() > name.len());
                [name.clone()].into_iter().chain(longer).collect()
            }
            (None, Some(path)) => names_for(path),
            (None, None) => vec![self.name.clone()],
        }
    }

    /// What a game's record calls the entrant: `Ada (bot)`, or `hard`.
    pub fn label(&self) -> String {
        let kind = if let Source::Computer(_, word) = &self.source { word } else { "bot" };
        if self.name == kind { kind.into() } else { format!("{} ({kind})", self.name) }
    }
}

/// The file's stem and then its name, with ever more of its folders before them.
fn names_for(path: &Path) -> Vec<String> {
    let parts: Vec<_> = path.components().collect();
    let tails = (0..parts.len()).rev().map(|first| parts[first..].iter().collect::<PathBuf>());
    let names = tails.flat_map(|tail| [tail.with_extension(""), tail]);
    let mut names: Vec<String> = names.map(|name| name.to_string_lossy().into()).collect();
    names.dedup();
    names
}

/// Gives each the first of its possible names that no other could have, or else a numbered one.
pub fn make_names_unique(entrants: &mut [Entrant]) {
    let choices: Vec<_> = entrants.iter().map(Entrant::possible_names).collect();
    let mut claims = HashMap::<String, usize>::new();
    for name in choices.iter().flatten() {
        *claims.entry(name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for (entrant, names) in entrants.iter_mut().zip(&choices) {
        let own = names.iter().find(|&name| claims[name] == 1);
        let base = own.or(names.last()).cloned().unwrap_or_default();
        let numbered = (2..)
            .map(|number| format!("{base} {number}"))
            .filter(|name| !claims.contains_key(name));
        let mut free =
            [base.clone()].into_iter().chain(numbered).filter(|name| taken.insert(name.clone()));
        entrant.name = free.next().unwrap_or_default();
    }
}
