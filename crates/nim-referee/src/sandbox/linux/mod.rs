//! Shuts a thread in a cell. Landlock guards the files, and seccomp what Landlock leaves open.

mod system_calls;

use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Result, bail};
use landlock::{
    ABI, Access, AccessFs, LandlockStatus, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Cell, is_out_of_reach};

/// The version of Landlock that is asked for. An older kernel enforces the part that it knows.
const WANTED: ABI = ABI::V6;

impl Cell {
    pub(super) fn confine_this_thread(&self, group: u32) -> Result<()> {
        let enforced = self.restrict_files()?;
        // Otherwise a program of root's could mount a disk or load a driver.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        system_calls::restrict(group, enforced)
    }

    /// Returns the version of Landlock that is now in force.
    fn restrict_files(&self) -> Result<ABI> {
        let all = AccessFs::from_all(WANTED);
        let mut rules = Ruleset::default().handle_access(all)?.scope(Scope::Signal)?.create()?;
        let writable = [self.folder.as_path(), Path::new("/dev/null")].map(|path| (path, all));
        let readable = self.readable.iter().map(|it| (it.as_path(), AccessFs::from_read(WANTED)));
        for (path, access) in readable.chain(writable) {
            match File::options().read(true).custom_flags(libc::O_PATH).open(path) {
                Ok(file) => rules = rules.add_rule(PathBeneath::new(file, access))?,
                Err(error) if is_out_of_reach(&error) => {}
                Err(error) => return Err(error.into()),
            }
        }
        match rules.restrict_self()?.landlock {
            LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi),
            _ => bail!(
                "its kernel has no Landlock, which came with Linux 5.13, or has it turned off"
            ),
        }
    }
}
