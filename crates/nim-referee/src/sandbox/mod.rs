//! Keeps each program to its own files.
//!
//! A run has one [`Sandbox`], which knows what is shared and what is secret. Each entrant gets a
//! [`Cell`] from it. To start a program, a new thread shuts itself in the cell and then spawns the
//! program, which inherits the limits while our other threads stay free.

mod cell;
mod installation;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;
mod secrets;
mod trials;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
pub(crate) use cell::Cell;
pub(crate) use installation::is_installed;
use secrets::Secrets;
use tempfile::TempDir;

use crate::entrant::Entrant;

/// How the name of each program's own folder begins.
const OWN_FOLDER_PREFIX: &str = "nim-game-";

pub struct Sandbox {
    /// What every program may read and run.
    shared: Vec<PathBuf>,
    secrets: Secrets,
    /// The interpreters and compilers that have been seen to start in a cell.
    tried: Mutex<HashSet<PathBuf>>,
}

impl Sandbox {
    /// The memory of a program in a sandbox, unless another limit is given.
    pub const MEGABYTES: u64 = 2048;

    /// A sandbox whose programs may read what is `allowed`, but for the `secrets` and each other's
    /// files. It fails unless a trial shows that this system confines a program.
    pub fn new(allowed: &[PathBuf], secrets: &[&Path], entrants: &[Entrant]) -> Result<Self> {
        let secrets = Secrets::new(secrets, entrants);
        let mut roots = installation::of_system()?;
        for path in allowed {
            let found = path.canonicalize();
            roots.push(found.with_context(|| format!("cannot allow {}", path.display()))?);
        }
        let shared = secrets.without(&roots, &[])?;
        let sandbox = Self { shared, secrets, tried: Mutex::default() };
        sandbox.check_confinement().map_err(|cause| {
            anyhow!(
                "this system cannot confine a program: {cause:#}. None was run. \
                 With --no-sandbox, they run with your rights"
            )
        })?;
        Ok(sandbox)
    }

    /// The cell of a program that writes in `folder`. It may also read the installations of the
    /// `programs` that its commands start, and the other `files` that they name.
    pub(crate) fn cell(
        &self,
        folder: &Path,
        programs: &[PathBuf],
        files: &[PathBuf],
    ) -> io::Result<Cell> {
        let mut roots = files.to_vec();
        for program in programs {
            roots.extend(installation::of(program)?);
        }
        let mut readable = self.secrets.without(&roots, &[])?;
        readable.retain(|path| !self.shared.iter().any(|shared| path.starts_with(shared)));
        readable.extend_from_slice(&self.shared);
        Ok(Cell::new(folder, readable))
    }

    /// The parts of `path` that may be copied for an entrant who has these `own` files.
    pub(crate) fn open_parts(&self, path: &Path, own: &[&Path]) -> io::Result<Vec<PathBuf>> {
        self.secrets.without(&[path.into()], own)
    }
}

/// A new temporary folder, which no cell reaches but the one that is made for it.
pub(crate) fn own_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(OWN_FOLDER_PREFIX).tempdir()
}

/// The entries of a folder. One that is missing, or closed to us, has none.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match folder.read_dir() {
        Ok(entries) => entries.map(|entry| Ok(entry?.path())).collect(),
        Err(error) if is_out_of_reach(&error) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// Whether the error is about the path. Any other, such as a shortage of files, must stop the run,
/// or a program would fail for want of something that it should have had.
fn is_out_of_reach(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied};
    matches!(error.kind(), NotFound | NotADirectory | PermissionDenied)
}
