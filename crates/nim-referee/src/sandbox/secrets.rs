//! What stays out of reach even where it lies in a folder that programs may read.
//!
//! Landlock can only grant, and a grant covers a whole tree. So a folder that holds a secret is
//! granted entry by entry, and cannot itself be listed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, io};

use super::{OWN_FOLDER_PREFIX, entries};
use crate::entrant::Entrant;

/// All the paths are real ones, without a link in them.
pub struct Secrets {
    teachers: BTreeSet<PathBuf>,
    entrants: BTreeSet<PathBuf>,
    /// Where the programs' own folders are made.
    temporary: PathBuf,
}

impl Secrets {
    pub fn new(teachers: &[&Path], entrants: &[Entrant]) -> Self {
        let real = |path: &Path| path.canonicalize().ok();
        Self {
            teachers: teachers.iter().copied().filter_map(real).collect(),
            entrants: entrants.iter().flat_map(Entrant::originals).filter_map(real).collect(),
            temporary: real(&env::temp_dir()).unwrap_or_default(),
        }
    }

    /// The files and folders that make up the `roots`, less every secret that is not the reader's `own`.
    pub fn without(&self, roots: &[PathBuf], own: &[&Path]) -> io::Result<Vec<PathBuf>> {
        let roots: BTreeSet<_> = roots.iter().filter_map(|root| root.canonicalize().ok()).collect();
        let mut unchecked = Vec::from_iter(roots);
        let mut open = Vec::new();
        while let Some(path) = unchecked.pop() {
            match self.first_at_or_below(&path, own) {
                Some(secret) if secret == path => {}
                None if !self.temporary.starts_with(&path) => open.push(path),
                _ => unchecked.extend(entries(&path)?.into_iter().filter(|it| may_be_open(it))),
            }
        }
        Ok(open)
    }

    fn first_at_or_below(&self, path: &Path, own: &[&Path]) -> Option<&Path> {
        // In the order of paths, all that is in a folder follows it at once.
        let [mut teachers, mut entrants] = [&self.teachers, &self.entrants].map(|secrets| {
            let from_path = secrets.range(path.to_owned()..).map(PathBuf::as_path);
            from_path.take_while(|secret| secret.starts_with(path))
        });
        teachers.next().into_iter().chain(entrants.find(|file| !own.contains(file))).min()
    }
}

/// Granting a link would grant whatever it leads to.
fn may_be_open(entry: &Path) -> bool {
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    !entry.is_symlink() && !name.starts_with(OWN_FOLDER_PREFIX)
}
