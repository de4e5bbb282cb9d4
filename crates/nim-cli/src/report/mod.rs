//! The parts of the commands' reports. The streams that they go to are `nim-terminal`'s.

pub mod entrant;
pub mod failures;
pub mod figures;
pub mod progress;
pub mod review;
pub mod table;

use std::io::{self, Write};

pub use nim_terminal::output::{
    choose_colours, deliver, explain, is_closed, note, paragraph, shell, width, with_stdout,
};
use serde::Serialize;

/// The form of a command's results.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
