//! The command of an entrant of `--bot` or of a roster, and which files go into its own folder.

use std::collections::{HashMap, HashSet};
use std::env;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};

use anyhow::Result;

use super::copy::{PrivateCopy, stays_inside};
use super::download::{Entry, Origin};
use super::needs::Needs;
use crate::bot::Launch;
use crate::sandbox::{self, Sandbox};

pub struct OwnCommand {
    /// The command as it would run among the original files.
    pub(crate) typed: Launch,
    /// The command as it runs among the copies.
    pub(super) run: Launch,
    pub(super) needs: Needs,
    files: Vec<OwnFile>,
}

/// A file or a folder.
struct OwnFile {
    original: PathBuf,
    /// Where its copy goes, within the entrant's folder.
    place: PathBuf,
}

impl OwnCommand {
    /// The command that `template` gives with `path` for its `{}`. The other files that it names
    /// are the teacher's, and run where they are.
    pub(crate) fn for_path(template: &Launch, path: &Path) -> Result<Self> {
        let here = env::current_dir()?;
        let typed = template.with_path(path);
        if !path.exists() && path.is_absolute() || sandbox::is_installed(path) {
            return Ok(Self::for_row(typed, &here));
        }
        let template = with_whole_paths(template, &here, |file| file.is_file());
        let place = place_for(path, &here);
        let run = template.with_path(&place);
        // The path is filled in after the split, or a student could name our files in its name.
        let fill = |word: PathBuf| word.to_string_lossy().replace("{}", &place.to_string_lossy());
        let named = template.possible_paths().into_iter().map(|word| fill(word).into()).collect();
        let mut files = files_among(named, &here);
        files.extend(path.exists().then(|| OwnFile { original: here.join(path), place }));
        Ok(Self { typed, run, needs: Needs::of_class(&[&template]), files })
    }

    /// The command in a row of a roster, whose paths start from the folder `base`.
    pub(crate) fn for_row(typed: Launch, base: &Path) -> Self {
        let run = with_whole_paths(&typed, base, sandbox::is_installed);
        Self {
            needs: Needs::of_one(&run),
            files: files_among(run.possible_paths(), base),
            typed,
            run,
        }
    }

    pub(crate) fn originals(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.original.as_path())
    }

    /// Copies the entrant's files to `folder`, without any secret of the `sandbox` that lies among them.
    pub(super) fn copy_to(&self, folder: &Path, sandbox: Option<&Sandbox>) -> Result<()> {
        let reals: Vec<_> = self.originals().map(Path::canonicalize).collect::<Result<_, _>>()?;
        let own: Vec<_> = reals.iter().map(PathBuf::as_path).collect();
        let mut copy = PrivateCopy::new(folder);
        let mut files: Vec<_> = self.files.iter().map(|file| &file.place).zip(&reals).collect();
        files.sort();
        files.dedup_by(|inner, outer| inner.0.starts_with(outer.0));
        for (place, real) in files {
            let parts = sandbox.map(|sandbox| sandbox.open_parts(real, &own)).transpose()?;
            for part in parts.unwrap_or_else(|| vec![real.clone()]) {
                let path = place.iter().chain(part.strip_prefix(real)?).collect();
                copy.add_all(&[Entry {
                    path,
                    is_folder: part.is_dir(),
                    origin: Origin::Disk(part),
                }])?;
            }
        }
        Ok(())
    }

    /// Gives each entrant the whole folder of their file, where the entrants have a folder each, side
    /// by side, as in `class/*/nim.py`. A lone folder may just as well be the teacher's.
    pub(crate) fn widen_to_own_folders(commands: &mut [&mut Self]) {
        let mut owners = HashMap::<PathBuf, HashSet<usize>>::new();
        for (index, command) in commands.iter().enumerate() {
            for folder in command.originals().flat_map(Path::ancestors) {
                owners.entry(folder.into()).or_default().insert(index);
            }
        }
        let here = env::current_dir().unwrap_or_default();
        let folder_of = |file: &OwnFile| {
            let steps_up = usize::from(!file.original.is_dir());
            let [original, place] =
                [&file.original, &file.place].map(|it| it.ancestors().nth(steps_up));
            let (original, place) = original.zip(place)?;
            let is_own = place.file_name().is_some()
                && owners[original].len() == 1
                && original.canonicalize().is_ok_and(|real| !here.starts_with(real));
            is_own.then(|| OwnFile { original: original.into(), place: place.into() })
        };
        let mut neighbours = HashMap::<Option<PathBuf>, HashSet<usize>>::new();
        let street = |folder: &OwnFile| folder.original.parent().map(Path::to_owned);
        for (index, command) in commands.iter().enumerate() {
            for folder in command.files.iter().filter_map(folder_of) {
                neighbours.entry(street(&folder)).or_default().insert(index);
            }
        }
        for file in commands.iter_mut().flat_map(|command| &mut command.files) {
            if let Some(folder) = folder_of(file).filter(|own| neighbours[&street(own)].len() > 1) {
                *file = folder;
            }
        }
    }
}

/// Gives its whole path to each word that names something above `base`, or something that `stays`
/// where it is.
fn with_whole_paths(launch: &Launch, base: &Path, stays: impl Fn(&Path) -> bool) -> Launch {
    let resolve = |(index, word): (usize, &OsString)| {
        let path = base.join(word);
        let is_path = path.exists() && !(index == 0 && launch.is_bare_name());
        let is_whole = is_path && (!stays_inside(word.as_ref()) || stays(&path));
        path::absolute(path).ok().filter(|_| is_whole).map_or(word.clone(), Into::into)
    };
    let mut resolved = launch.clone();
    resolved.words = launch.words.iter().enumerate().map(resolve).collect();
    resolved
}

/// Those of the `paths` that name something in the folder `base`.
fn files_among(paths: Vec<PathBuf>, base: &Path) -> Vec<OwnFile> {
    let places = paths.into_iter().filter(|place| stays_inside(place));
    let files = places.map(|place| {
        let place: PathBuf = place.components().filter(|&it| it != Component::CurDir).collect();
        OwnFile { original: base.join(&place), place }
    });
    files.filter(|file| file.original.exists()).collect()
}

/// A path below `here` keeps its place. Any other keeps only its own folder, so that no traceback
/// shows where the teacher has it.
fn place_for(path: &Path, here: &Path) -> PathBuf {
    let path = path.strip_prefix(here).unwrap_or(path);
    let names: Vec<_> = path.components().filter(|it| matches!(it, Component::Normal(_))).collect();
    let skipped = if stays_inside(path) { 0 } else { names.len().saturating_sub(2) };
    let place: PathBuf = names[skipped..].iter().collect();
    if names.is_empty() { ".".into() } else { place }
}
