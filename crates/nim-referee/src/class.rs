//! Gathers the entrants of a gradebook or a tournament.

use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use nim_core::Computer;
use nim_files::exceptions::{self, Exception};
use nim_files::roster;
use nim_text::{count, quoted};

use crate::bot::{Dialect, Launch};
use crate::entrant::{Entrant, Source};
use crate::names;
use crate::submissions::{self, OwnCommand, Site, StudentCommands};

/// The entrants so far, in the order in which they were added.
pub struct Class<'a> {
    entrants: Vec<Entrant>,
    /// How the programs are spoken to, unless a roster or an exception says otherwise.
    dialect: Dialect,
    most: usize,
    note: &'a dyn Fn(&str),
    /// Each command with each path that it has been given.
    paths: HashSet<(String, PathBuf)>,
}

impl<'a> Class<'a> {
    /// A class with room for `most` entrants. `note` gets what the teacher should know about them.
    pub fn new(dialect: Dialect, most: usize, note: &'a dyn Fn(&str)) -> Self {
        Self { entrants: Vec::new(), dialect, most, note, paths: HashSet::new() }
    }

    /// Adds a built-in player, under the `word` that selects it.
    pub fn add_computer(&mut self, computer: Computer, word: String) -> Result<()> {
        self.add(word.clone(), None, Source::Computer { computer, word })
    }

    /// Adds the program that `command` starts with `path` for its `{}`. The path may be a pattern.
    pub fn add_path(&mut self, command: &str, path: &Path) -> Result<()> {
        let launch = Launch::split(command)?.with_dialect(self.dialect.clone());
        ensure!(
            launch.has_placeholder(),
            "--bot {} needs {{}} where each path goes",
            quoted(command)
        );
        for path in self.expand(path) {
            let is_new = self.paths.insert((command.into(), path.clone()));
            ensure!(is_new, "{} is given twice", path.display());
            let source = Source::Command(OwnCommand::for_path(&launch, &path)?.into());
            self.add(path.to_string_lossy().into(), Some(path), source)?;
        }
        Ok(())
    }

    /// Adds each student of a download.
    pub fn add_submissions(
        &mut self,
        download: &Path,
        site: Option<Site>,
        mut commands: StudentCommands,
    ) -> Result<()> {
        commands.run.dialect = self.dialect.clone();
        submissions::list(download, site, self.note)?.into_iter().try_for_each(|student| {
            let name = student.name.clone();
            let path = student.path.clone();
            self.add(name, Some(path), Source::Submission(student, commands.clone().into()))
        })
    }

    /// Adds each row of a roster. The paths in its commands start from its folder.
    pub fn add_roster(&mut self, path: &Path, name_column: &str) -> Result<()> {
        let folder = path::absolute(Path::new(".").join(path.parent().unwrap_or(path)))?;
        for row in roster::load(path, name_column, self.most, self.note)? {
            let dialect = self.dialect.with_texts(row.ask.as_deref(), row.reply.as_deref());
            let dialect = dialect.with_context(|| place(path, row.line))?;
            let source = match Launch::split(&row.command) {
                Ok(launch) => {
                    let launch = launch.with_dialect(dialect).in_folder(&folder);
                    Source::Command(OwnCommand::for_row(launch, &folder).into())
                }
                Err(error) => Source::Broken(format!("{error:#}")),
            };
            self.add(row.name, None, source)?;
        }
        Ok(())
    }

    /// Replaces the commands of the students whom a file of exceptions names.
    pub fn apply_exceptions(&mut self, path: &Path) -> Result<()> {
        let mut lines_by_student = HashMap::new();
        for exception in exceptions::load(path, self.most, self.note)? {
            let mut apply = || {
                let index = self.student_in(&exception)?;
                if let Some(earlier) = lines_by_student.insert(index, exception.line) {
                    bail!("it names the same student as line {earlier}");
                }
                if let Source::Submission(_, commands) = &mut self.entrants[index].source {
                    **commands = commands.with_exception(&exception)?;
                }
                Ok(())
            };
            apply().with_context(|| place(path, exception.line))?;
        }
        Ok(())
    }

    /// The entrants, each with a name that no other has.
    pub fn into_entrants(mut self) -> Vec<Entrant> {
        names::make_unique(&mut self.entrants);
        let commands = self.entrants.iter_mut().filter_map(|entrant| match &mut entrant.source {
            Source::Command(command) => Some(&mut **command),
            _ => None,
        });
        OwnCommand::widen_to_own_folders(&mut commands.collect::<Vec<_>>());
        self.entrants
    }

    fn add(&mut self, name: String, path: Option<PathBuf>, source: Source) -> Result<()> {
        ensure!(
            self.entrants.len() < self.most,
            "the entrants are past the limit of {}",
            self.most
        );
        self.entrants.push(Entrant::new(name, path, source));
        Ok(())
    }

    /// The index of the one student whom an exception names. An id decides, since a teacher may
    /// well write a name beside it that is not the download's.
    fn student_in(&self, exception: &Exception) -> Result<usize> {
        let name = exception.name.as_deref().unwrap_or_default();
        let is_named = |entrant: &Entrant| match (entrant.student(), &exception.id) {
            (Some(student), Some(id)) => student.id.as_ref() == Some(id),
            (Some(student), None) => student.name.to_lowercase() == name.to_lowercase(),
            (None, _) => false,
        };
        let key = match &exception.id {
            Some(id) => format!("the id {}", quoted(id)),
            None => format!("the name {}", quoted(name)),
        };
        let indices = (0..self.entrants.len()).filter(|&index| is_named(&self.entrants[index]));
        match indices.collect::<Vec<_>>()[..] {
            [index] => Ok(index),
            [] => bail!("no student has {key}; marks.csv shows the names and the ids"),
            _ => bail!("several students have {key}"),
        }
    }

    /// The path itself, or what it matches if it is a pattern. Windows' shells leave every pattern
    /// to the program, and the others leave one that matches nothing.
    fn expand(&self, path: &Path) -> Vec<PathBuf> {
        let Some(pattern) =
            path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())
        else {
            return vec![path.into()];
        };
        let options = glob::MatchOptions {
            case_sensitive: cfg!(unix),
            require_literal_leading_dot: true,
            require_literal_separator: true,
        };
        let paths: Vec<_> =
            glob::glob_with(pattern, options).into_iter().flatten().flatten().collect();
        if cfg!(unix) || paths.is_empty() {
            let found = count(paths.len() as u64, "path");
            let pattern = quoted(pattern);
            (self.note)(&format!("note: {pattern} names nothing; as a pattern it matches {found}"));
        }
        paths
    }
}

fn place(file: &Path, line: u64) -> String {
    format!("{}, line {line}", file.display())
}
