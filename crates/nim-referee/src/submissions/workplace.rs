//! The temporary folder in which one entrant's program is built and run.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::disk::DiskUse;
use super::needs::Needs;
use super::{OwnCommand, Student, StudentCommands, teachers_files, unpacking};
use crate::bot::{self, Launch};
use crate::conditions::Conditions;
use crate::sandbox::{self, Cell, Sandbox};
use crate::stop::OwnTrouble;

const BUILD_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Workplace<'a> {
    conditions: &'a Conditions,
    folder: TempDir,
    /// The commands to run, with the main file filled in and the teacher's files found.
    pub run: Launch,
    build: Option<Launch>,
    needs: Needs,
    cell: Option<Cell>,
    pub disk: DiskUse,
}

impl<'a> Workplace<'a> {
    /// Copies a student's files to a new folder, and picks their main file. The second result is
    /// the commands as the student would type them.
    pub fn for_student(
        student: &Student,
        commands: &StudentCommands,
        conditions: &'a Conditions,
    ) -> Result<(Self, StudentCommands)> {
        let disk = conditions.disk.begin(&student.name);
        let folder = sandbox::own_folder().context(OwnTrouble)?;
        let (root, main) = unpacking::unpack(student, commands, folder.path())?;

        let copy_in = |launch: &Launch| teachers_files::copy_in(launch, &root).context(OwnTrouble);
        let typed_build = commands.build.as_ref().map(copy_in).transpose()?;
        let build = typed_build.as_ref().map(|it| teachers_files::with_whole_paths(it, &root));
        let run = copy_in(&teachers_files::with_whole_paths(&commands.run, &root))?;

        let needs = Needs::of_class(&Vec::from_iter(build.iter().chain([&run])));
        let cell = cell_for(folder.path(), &needs, build.is_some(), conditions)?;
        let settle = |launch: Launch| launch.with_path(&main).in_own_folder(&root, cell.clone());
        let (run, build) = (settle(run), build.map(settle));
        let typed = StudentCommands {
            run: commands.run.with_path(&main),
            build: typed_build.map(|build| build.with_path(&main)),
            main: None,
        };
        Ok((Self { conditions, folder, run, build, needs, cell, disk }, typed))
    }

    /// Copies the files of an entrant of `--bot` or of a roster to a new folder.
    pub fn for_command(
        name: &str,
        command: &OwnCommand,
        conditions: &'a Conditions,
    ) -> Result<Self> {
        let disk = conditions.disk.begin(name);
        let folder = sandbox::own_folder().context(OwnTrouble)?;
        command.copy_to(folder.path(), conditions.sandbox.as_ref())?;
        let needs = command.needs.clone();
        let cell = cell_for(folder.path(), &needs, false, conditions)?;
        let run = command.run.clone().in_own_folder(folder.path(), cell.clone());
        Ok(Self { conditions, folder, run, build: None, needs, cell, disk })
    }

    pub fn build(&mut self) -> Result<()> {
        let Conditions { limits, sandbox, stop, .. } = self.conditions;
        if let Some(build) = &self.build {
            // A small limit is meant for the program, and would starve its compiler.
            let megabytes =
                sandbox.as_ref().map(|_| Sandbox::MEGABYTES.max(limits.megabytes.unwrap_or(0)));
            bot::build(build, BUILD_TIMEOUT, megabytes, stop)?;
            #[cfg(unix)]
            make_executable(self.folder.path()).context("cannot read what the build made")?;
        }
        self.disk.note_built(self.folder.path());
        Ok(())
    }

    /// Fails as the referee's own trouble if a failure may come from a full disk.
    pub fn check_disk(&mut self) -> Result<()> {
        self.disk.check(self.folder.path())
    }

    /// Fails as the referee's own trouble if a failure, of which this is the `report`, comes from an
    /// interpreter or a compiler that is missing or that the sandbox holds back.
    pub fn check_programs(&self, report: &str) -> Result<()> {
        self.needs.check_installed(report)?;
        let Conditions { sandbox, stop, .. } = self.conditions;
        let Some((sandbox, cell)) = sandbox.as_ref().zip(self.cell.as_ref()) else { return Ok(()) };
        self.needs.programs().iter().try_for_each(|it| sandbox.check_starts(it, cell, stop))
    }
}

impl Drop for Workplace<'_> {
    fn drop(&mut self) {
        // Once the files are gone, nothing shows who filled the disk.
        let _ = self.check_disk();
    }
}

fn cell_for(
    folder: &Path,
    needs: &Needs,
    has_build: bool,
    conditions: &Conditions,
) -> Result<Option<Cell>> {
    let Some(sandbox) = &conditions.sandbox else { return Ok(None) };
    let mut programs = needs.programs();
    programs.extend(has_build.then(Needs::compilers).into_iter().flatten());
    sandbox.cell(folder, &programs, &needs.files).map(Some).context(OwnTrouble)
}

/// In the sandbox `chmod` does nothing, so a linker cannot make its own output executable.
#[cfg(unix)]
fn make_executable(folder: &Path) -> std::io::Result<()> {
    use std::{fs, os::unix::fs::PermissionsExt};
    let mut unvisited = vec![folder.to_owned()];
    while let Some(folder) = unvisited.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            // A link that the build made may lead to a file of the teacher's.
            let kind = entry.file_type()?;
            if !kind.is_symlink() {
                fs::set_permissions(entry.path(), fs::Permissions::from_mode(0o700))?;
            }
            unvisited.extend(kind.is_dir().then(|| entry.path()));
        }
    }
    Ok(())
}
