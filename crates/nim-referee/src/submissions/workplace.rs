//! The temporary folder in which one student's program is built and run.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use nim_text::quoted;
use tempfile::TempDir;

use super::commands::names;
use super::copy::PrivateCopy;
use super::disk::{self, DiskWatch};
use super::file_kinds::is_document;
use super::{Site, Student, StudentCommands, canvas_names, teachers_files};
use crate::bot::{self, Launch};
use crate::stop::{OwnTrouble, Stop};

const BUILD_TIMEOUT: Duration = Duration::from_secs(60);
/// A site may zip the zip that a student handed in.
const MAX_ZIP_DEPTH: usize = 2;

pub struct Workplace {
    folder: TempDir,
    /// The commands to run, with the main file filled in and the teacher's files found.
    pub run: Launch,
    build: Option<Launch>,
    /// The commands as the student would type them.
    pub as_typed: StudentCommands,
    student: String,
    disk: DiskWatch,
    /// How often the disk had been filled before this student's turn.
    earlier_fillings: u64,
    /// The size of the folder once the program was ready to run.
    built_bytes: Option<u64>,
    pub has_filled_disk: bool,
}

impl Workplace {
    /// Copies a student's files to a new temporary folder, and picks their main file.
    pub fn new(student: &Student, commands: &StudentCommands, disk: &DiskWatch) -> Result<Self> {
        let earlier_fillings = disk.fillings().count;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("nim-game-").tempdir().context(OwnTrouble)?;
        let copy = copy_files(student, commands, folder.path())?;
        let main = main_file(&copy, commands).map_err(|error| match &copy.first_left_out {
            Some(words) => error.context(words.clone()),
            None => error,
        })?;

        let root = copy.root();
        let copy_in = |launch: &Launch| teachers_files::copy_in(launch, root).context(OwnTrouble);
        let build = commands.build.as_ref().map(copy_in).transpose()?;
        let run = copy_in(&teachers_files::with_whole_paths(&commands.run, root))?;
        let fill = |launch: &Launch| launch.with_path(main).in_private_folder(root);
        let as_typed = StudentCommands {
            run: fill(&commands.run),
            build: build.as_ref().map(fill),
            main: None,
        };
        Ok(Self {
            run: fill(&run),
            build: build.map(|build| fill(&teachers_files::with_whole_paths(&build, root))),
            as_typed,
            folder,
            student: student.name.clone(),
            disk: disk.clone(),
            earlier_fillings,
            built_bytes: None,
            has_filled_disk: false,
        })
    }

    pub fn build(&mut self, stop: &Stop) -> Result<()> {
        self.build.iter().try_for_each(|build| bot::build(build, BUILD_TIMEOUT, stop))?;
        self.built_bytes = Some(disk::bytes_in(self.folder.path()));
        Ok(())
    }

    pub fn is_built(&self) -> bool {
        self.built_bytes.is_some()
    }

    /// Fails as the referee's own trouble if the disk has been full during this student's turn,
    /// unless their own program filled it.
    pub fn check_disk(&mut self) -> Result<()> {
        let folder = self.folder.path();
        let is_full = disk::is_full(folder);
        let has_grown = |built| disk::bytes_in(folder) > built + disk::LITTLE_BYTES;
        if is_full && self.built_bytes.is_some_and(has_grown) {
            self.has_filled_disk = true;
            self.disk.record_filling(&self.student);
        }
        let fillings = self.disk.fillings();
        let cause = match fillings.count > self.earlier_fillings {
            _ if self.has_filled_disk => return Ok(()),
            true => format!("the program of {} filled it", quoted(&fillings.last_student)),
            false if is_full => "perhaps another student's program filled it".into(),
            false => return Ok(()),
        };
        let student = quoted(&self.student);
        let advice = "Try --jobs 1, or a TMPDIR with more room";
        Err(anyhow!("the disk was full when the program of {student} failed: {cause}. {advice}"))
            .context(OwnTrouble)
    }

    /// Removes the files. A full disk is recorded first, since nothing shows it afterwards.
    pub fn clear(&mut self) {
        let _ = self.check_disk();
        // If we are short of files just now, dropping the folder will try again.
        let _ = fs::remove_dir_all(self.folder.path());
    }
}

/// Copies a student's files into `to` under the names that their author gave, unpacks zips, and
/// enters any folder that only wraps the rest.
fn copy_files(student: &Student, commands: &StudentCommands, to: &Path) -> Result<PrivateCopy> {
    let mut copy = PrivateCopy::new(to);
    copy.add_all(&student.entries)?;
    if student.site == Site::Canvas {
        canvas_names::restore(&mut copy, commands)?;
    }
    let is_expected = |folder: &Path| commands.reach_into(&folder.to_string_lossy());
    let enter_folders = |copy: &mut PrivateCopy| {
        while let Some(folder) = copy.only_folder().filter(|folder| !is_expected(folder)) {
            copy.enter(&folder);
        }
    };
    enter_folders(&mut copy);
    for _ in 0..MAX_ZIP_DEPTH {
        let is_main = |file: &Path| commands.accepts_as_main(file) && !is_document(file);
        if commands.main.is_some() && copy.files().any(is_main) || !copy.unpack_zips()? {
            break;
        }
        // A folder that is all of a zip is only its wrapping, whatever its name.
        if let Some(folder) = copy.only_folder().filter(|own| !copy.has_file_outside(own)) {
            copy.enter(&folder);
        }
        enter_folders(&mut copy);
    }
    Ok(copy)
}

/// The file for `{}`, or an empty path if no command has one.
fn main_file<'a>(copy: &'a PrivateCopy, commands: &StudentCommands) -> Result<&'a Path> {
    let files: Vec<_> = copy.files().collect();
    ensure!(!files.is_empty(), "no file was handed in");
    if !commands.launches().any(Launch::has_placeholder) {
        return Ok(Path::new(""));
    } else if commands.main.is_some() {
        return Ok(commands.main_file(&files)?);
    }
    let may_be_program = |file: &&Path| {
        let is_empty = copy.root().join(file).metadata().is_ok_and(|file| file.len() == 0);
        // Some students save their code as plain text.
        !is_empty && (!is_document(file) || file.extension() == Some("txt".as_ref()))
    };
    let programs: Vec<_> = files.iter().copied().filter(may_be_program).collect();
    ensure!(!programs.is_empty(), "no program was handed in: found {}", names(&files));
    Ok(commands.main_file(&programs)?)
}
