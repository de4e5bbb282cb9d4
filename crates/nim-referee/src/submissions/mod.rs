//! A class's download: who the students are, and a private copy of each one's files to run in.

mod copy;
mod download;
mod students;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use copy::Copy;
use glob::{MatchOptions, Pattern};
pub use students::{Student, list};
use tempfile::TempDir;

use crate::bot::{self, Launch};
use crate::stop::{OwnTrouble, Stop};

const BUILD_TIMEOUT: Duration = Duration::from_secs(60);
/// A site may zip the zip that a student handed in.
const MAX_ZIP_DEPTH: usize = 2;

/// What `--run`, `--build` and `--main` say.
#[derive(Clone)]
pub struct ClassCommands {
    pub run: Launch,
    pub build: Option<Launch>,
    pub main: Option<Pattern>,
}

impl ClassCommands {
    /// Copies a student's files to a new temporary folder, and fills in their main file.
    pub fn copy_files(&self, student: &Student) -> Result<(TempDir, Self)> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("nim-game-").tempdir().context(OwnTrouble)?;
        let mut copy = Copy::new(folder.path());
        copy.add_all(student)?;
        for _ in 0..MAX_ZIP_DEPTH {
            if !copy.files().any(|file| self.main.is_some() && self.accepts(file)) {
                copy.unpack_zips()?;
            }
        }
        let needs_main =
            self.run.has_placeholder() || self.build.iter().any(Launch::has_placeholder);
        let files: Vec<_> = copy.files().collect();
        let main = match files[..] {
            [] => bail!("no file was handed in"),
            _ if needs_main => self.main_file(&files, &copy)?,
            _ => Path::new(""),
        };
        let fill = |launch: &Launch| launch.with_path(main).in_private_folder(copy.root());
        let (run, build) = (fill(&self.run), self.build.as_ref().map(fill));
        Ok((folder, Self { run, build, main: None }))
    }

    pub fn build(&self, stop: &Stop) -> Result<()> {
        self.build.as_ref().map_or(Ok(()), |build| bot::build(build, BUILD_TIMEOUT, stop))
    }

    /// The one file that `--main` accepts, of those that lie least deep.
    fn main_file<'a>(&self, files: &[&'a Path], copy: &Copy) -> Result<&'a Path> {
        let mut found: Vec<&Path> =
            files.iter().copied().filter(|file| self.accepts(file)).collect();
        // Without a pattern, a report beside a folder of code would be the least deep.
        if self.main.is_some() {
            let least_depth = found.iter().map(|file| file.components().count()).min();
            found.retain(|file| Some(file.components().count()) == least_depth);
        }
        found.retain(|file| !copy.name_before_canvas(file).is_some_and(|own| self.accepts(own)));
        match (&found[..], self.main.as_ref().map(|main| nim_text::quoted(main.as_str()))) {
            (&[only], _) => Ok(only),
            ([], main) => {
                bail!("no file matches --main {}: found {}", main.unwrap_or_default(), names(files))
            }
            (_, Some(main)) => bail!("several files match --main {main}: {}", names(&found)),
            (_, None) => bail!("--main is needed to pick one of {}", names(&found)),
        }
    }

    fn accepts(&self, file: &Path) -> bool {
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
}

fn names(files: &[&Path]) -> String {
    let names: Vec<_> = files.iter().take(20).map(|file| file.to_string_lossy()).collect();
    nim_text::excerpt(&names.join(", "), 200)
}

/// Whether this is a file or folder that a system or a tool made, and no person handed in.
fn is_clutter(path: &Path) -> bool {
    const NAMES: [&str; 4] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];
    let mut names = path.iter().map(|name| name.to_string_lossy());
    names.any(|name| name.starts_with('.') || NAMES.contains(&&*name))
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
