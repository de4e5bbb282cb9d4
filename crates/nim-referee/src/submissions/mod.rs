//! A class's download: who the students are, and a private copy of each one's files to run in.
//!
//! `list` finds the students. A `Workplace` then copies one student's files, picks the main one
//! and builds it, as the [`StudentCommands`] say. An entrant from outside a download has an
//! [`OwnCommand`], and gets a `Workplace` too.

mod canvas_names;
mod commands;
mod copy;
mod disk;
mod download;
mod file_kinds;
mod needs;
mod own_command;
mod site;
mod students;
mod teachers_files;
mod unpacking;
mod workplace;

pub(crate) use commands::NoMainFile;
pub use commands::StudentCommands;
pub(crate) use disk::DiskWatch;
pub use own_command::OwnCommand;
pub use site::Site;
pub use students::Student;
pub(crate) use students::list;
pub(crate) use workplace::Workplace;
