//! Lays one student's files out as their author had them, and finds the main one.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::commands::names;
use super::copy::PrivateCopy;
use super::file_kinds::is_document;
use super::{Site, Student, StudentCommands, canvas_names};
use crate::bot::Launch;

/// A site may zip the zip that a student handed in.
const MAX_ZIP_DEPTH: usize = 2;

/// Copies a student's files into `to`. The results are the folder in which the commands run, and
/// the main file's path from there.
pub fn unpack(
    student: &Student,
    commands: &StudentCommands,
    to: &Path,
) -> Result<(PathBuf, PathBuf)> {
    let copy = copy_files(student, commands, to)?;
    let main = main_file(&copy, commands).map_err(|error| match &copy.first_left_out {
        Some(words) => error.context(words.clone()),
        None => error,
    })?;
    Ok((copy.root().into(), main.into()))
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
    let may_be_program = |file: &&Path| {
        let is_empty = copy.root().join(file).metadata().is_ok_and(|file| file.len() == 0);
        match &commands.main {
            Some(_) => commands.accepts_as_main(file) || !is_document(file),
            // Some students save their code as plain text.
            None => !is_empty && (!is_document(file) || file.extension() == Some("txt".as_ref())),
        }
    };
    let programs: Vec<_> = files.iter().copied().filter(may_be_program).collect();
    if !commands.launches().any(Launch::has_placeholder) && !files.iter().all(|it| is_document(it))
    {
        return Ok(Path::new(""));
    }
    ensure!(!programs.is_empty(), "no program was handed in: found {}", names(&files));
    Ok(commands.main_file(&programs)?)
}
