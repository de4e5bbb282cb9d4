//! A class's download: who the students are, and a private copy of each one's files to run in.
//!
//! `list` finds the students. A `Workplace` then copies one student's files, picks the main one
//! and builds it, as the [`StudentCommands`] say.

mod canvas_names;
mod commands;
mod copy;
mod disk;
mod download;
mod file_kinds;
mod missing_programs;
mod site;
mod students;
mod teachers_files;
mod workplace;

pub(crate) use commands::NoMainFile;
pub use commands::StudentCommands;
pub(crate) use disk::DiskWatch;
pub(crate) use missing_programs::check_installed;
pub use site::Site;
pub use students::Student;
pub(crate) use students::list;
pub(crate) use workplace::Workplace;
