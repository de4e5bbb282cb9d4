//! What one program may reach, and how it is started within that.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, panic, thread};

use anyhow::{Context, Result};
use regex::regex;

use super::installation;
use crate::stop::OwnTrouble;

#[derive(Clone)]
pub struct Cell {
    /// The only folder that the program can change.
    pub(super) folder: PathBuf,
    /// The other files and folders that it can read and run.
    pub(super) readable: Vec<PathBuf>,
    /// Whether it gets all of our environment, as only a trial of an interpreter does.
    pub(super) has_our_environment: bool,
}

impl Cell {
    pub(super) fn new(folder: &Path, readable: Vec<PathBuf>) -> Self {
        Self { folder: folder.into(), readable, has_our_environment: false }
    }

    /// Leaves `command` only the variables that choose a language or find an interpreter.
    pub fn set_environment(&self, command: &mut Command, home: &Path) {
        if self.has_our_environment {
            return;
        }
        let harmless = regex!(
            r"^(PATH|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|JAVA_HOME|PYENV_ROOT|PYENV_VERSION)$"
        );
        let kept = env::vars_os().filter(|(name, _)| harmless.is_match(&name.to_string_lossy()));
        command.env_clear().envs(kept).env("HOME", home);
        // Python would look for what `pip install --user` brought under the new HOME.
        command.envs(installation::python_user_base().map(|base| ("PYTHONUSERBASE", base)));
    }

    /// Runs `work` on a thread that is shut in this cell. The processes that it starts are too, and
    /// they can be in no other process group than `group`.
    pub fn run<T: Send>(&self, group: u32, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        thread::scope(|scope| {
            let confined = thread::Builder::new().spawn_scoped(scope, || {
                self.confine_this_thread(group).context(OwnTrouble)?;
                work()
            });
            confined?.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }

    #[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
    fn confine_this_thread(&self, _: u32) -> Result<()> {
        let folder = self.folder.display();
        anyhow::bail!("only Linux on x86-64 or ARM64 can keep a program to a folder like {folder}")
    }
}
