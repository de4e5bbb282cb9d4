//! The teacher's commands for a student's files, and which of the files is the main one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use glob::{MatchOptions, Pattern};
use nim_files::exceptions::Exception;
use nim_text::{excerpt, quoted};
use regex::regex;
use thiserror::Error;

use super::file_kinds::is_document;
use crate::bot::{Dialect, Launch};

/// In a cell of the exceptions, this takes the class's value away.
const NOTHING: &str = "-";

/// What `--run`, `--build` and `--main` say.
#[derive(Clone)]
pub struct StudentCommands {
    pub run: Launch,
    pub build: Option<Launch>,
    pub main: Option<Pattern>,
}

/// Why none of a student's files can be picked as the main one.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct NoMainFile(String);

impl StudentCommands {
    /// The commands for a student who has this `exception`.
    pub(crate) fn with_exception(&self, exception: &Exception) -> Result<Self> {
        let Exception { main, build, run, ask, reply, .. } = exception;
        let class = &self.run.dialect;
        let mut dialect = match [ask, reply].map(Option::as_deref) {
            [Some(NOTHING), None | Some(NOTHING)] | [None, Some(NOTHING)] => {
                Dialect { conversation: None, rows: class.rows }
            }
            [ask, reply] => class.with_texts(ask, reply)?,
        };
        dialect.rows.starts_at_0 = exception.rows_start_at_0.unwrap_or(class.rows.starts_at_0);
        let run = replaced(&Some(self.run.clone()), run, Launch::split).context("run")?;
        let run = run.context("run cannot be taken away")?;
        Ok(Self {
            run: run.with_dialect(dialect),
            build: replaced(&self.build, build, Launch::split).context("build")?,
            main: replaced(&self.main, main, |text| Ok(Pattern::new(text)?)).context("main")?,
        })
    }

    pub(super) fn launches(&self) -> impl Iterator<Item = &Launch> {
        self.build.iter().chain([&self.run])
    }

    /// The one file that `--main` accepts, of those that lie least deep. A document counts only
    /// where nothing else does.
    pub(super) fn main_file<'a>(&self, files: &[&'a Path]) -> Result<&'a Path, NoMainFile> {
        let mut found: Vec<&Path> =
            files.iter().copied().filter(|file| self.accepts_as_main(file)).collect();
        if !found.iter().all(|file| is_document(file)) {
            found.retain(|file| !is_document(file));
        }
        // Without a pattern, a Makefile beside a folder of code would be the least deep.
        if self.main.is_some() {
            let least_depth = found.iter().map(|file| file.components().count()).min();
            found.retain(|file| Some(file.components().count()) == least_depth);
        }
        let main = self.main.as_ref().map(|main| quoted(main.as_str()));
        Err(NoMainFile(match (&found[..], main) {
            (&[only], _) => return Ok(only),
            ([], main) => {
                format!(
                    "no file is named like {}: found {}",
                    main.unwrap_or_default(),
                    names(files)
                )
            }
            (_, Some(main)) => format!("several files are named like {main}: {}", names(&found)),
            (_, None) => format!("the program could be any of {}", names(&found)),
        }))
    }

    pub(super) fn accepts_as_main(&self, file: &Path) -> bool {
        let Some(main) = &self.main else { return true };
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        // Each tail of the path is tried, so that the folders above the pattern do not matter.
        let mut tails = (0..file.iter().count()).map(|skipped| file.iter().skip(skipped).collect());
        tails.any(|tail: PathBuf| main.matches_with(&tail.to_string_lossy(), options))
    }

    /// Whether the commands reach into `folder` from above, as `src/nim.py`, `*/*.c`, `game.Nim`
    /// and `-cp src` do.
    pub(super) fn reach_into(&self, folder: &str) -> bool {
        let is_path = |word: &str| {
            let word = word.trim_start_matches("./");
            let rest = word.strip_prefix(folder);
            word.starts_with("*/")
                || rest.is_some_and(|rest| regex!(r"^($|/|\.[a-zA-Z])").is_match(rest))
        };
        let words: Vec<_> = self.launches().flat_map(Launch::commands).flatten().collect();
        // A program may well be named like the folder that it is built in.
        let is_output = words.windows(2).any(|pair| pair[0] == "-o" && pair[1] == folder);
        self.main.as_ref().is_some_and(|main| main.as_str().contains('/') && is_path(main.as_str()))
            || !is_output && words.iter().any(|word| is_path(word))
    }
}

/// The class's value, unless a `cell` of the exceptions replaces it.
fn replaced<T: Clone>(
    class: &Option<T>,
    cell: &Option<String>,
    parse: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    match cell.as_deref() {
        None => Ok(class.clone()),
        Some(NOTHING) => Ok(None),
        Some(text) => parse(text).map(Some),
    }
}

pub(super) fn names(files: &[&Path]) -> String {
    let names: Vec<_> = files.iter().take(20).map(|file| file.to_string_lossy()).collect();
    excerpt(&names.join(", "), 200)
}
