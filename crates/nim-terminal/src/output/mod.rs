//! Words and pictures for people, and the streams that they go to: standard output for results,
//! and standard error for everything else.

pub(crate) mod board;
pub(crate) mod columns;
pub mod explain;
mod reasons;
pub mod shell;

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::sync::LazyLock;

use anyhow::Result;
use nim_text::escape;

type Out = BufWriter<StdoutLock<'static>>;

/// Lends buffered standard output to `write`, and flushes it even after an error.
pub fn with_stdout<T>(write: impl FnOnce(&mut Out) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = write(&mut out);
    let flushed = out.flush();
    let value = result?;
    Ok(flushed.map(|()| value)?)
}

/// Writes a report to standard output. A reader that has gone is no error, so the exit status stands.
pub fn deliver(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    match with_stdout(|out| Ok(write(out)?)) {
        Err(error) if is_closed(&error) => Ok(()),
        result => result,
    }
}

/// Whether the error is only that the reader of our output has gone.
pub fn is_closed(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes one escaped line to standard error. If that fails, there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all((escape(message) + "\n").as_bytes());
}

/// Colour only on a terminal that has it, and unless `NO_COLOR` or `CLICOLOR` turns it off.
pub fn choose_colours() {
    let variable = |name| env::var_os(name).unwrap_or_default();
    // The library takes even an empty `NO_COLOR` for a no, so it is asked only about Windows' console.
    let is_capable = match cfg!(windows) {
        true => console::Term::stdout().features().colors_supported(),
        false => {
            io::stdout().is_terminal() && !["", "dumb"].iter().any(|name| variable("TERM") == *name)
        }
    };
    console::set_colors_enabled(
        is_capable && variable("NO_COLOR").is_empty() && variable("CLICOLOR") != "0",
    );
}

/// The columns that a line of standard output has room for.
pub fn width() -> usize {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *IS_TERMINAL { console::Term::stdout().size().1.into() } else { 80 }
}

/// Writes `text` with its own line breaks, or with new ones if a line is wider than the screen.
pub fn paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    if text.lines().all(|line| line.chars().count() <= width()) {
        return writeln!(out, "{text}");
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
    let options = textwrap::Options::new(width()).initial_indent(indent).subsequent_indent(indent);
    writeln!(out, "{}", textwrap::fill(&words.join(" "), options))
}
