//! The terminal that a talking program prints to.

use std::io;
use std::process::Command;

use regex::bytes::regex;

use crate::bot::process::Pipes;

/// Connects `command` to a terminal for its output. C's library holds back what goes to a pipe
/// until the program ends, and a program that loops when its input ends never does.
pub fn connect(command: &mut Command) -> io::Result<Pipes> {
    // Colours and cursor movements would hide the reply, and our own size is not the terminal's.
    command.env("TERM", "dumb").env("NO_COLOR", "1").env_remove("COLUMNS").env_remove("LINES");
    let (unread_input, input) = io::pipe()?;
    let (output, their_output) = open()?;
    command.stdin(unread_input.try_clone()?).stdout(their_output.try_clone()?);
    Ok(Pipes {
        input,
        output: Box::new(output),
        unread_input: Some(unread_input),
        held_output: Some(Box::new(their_output)),
    })
}

/// What a person would read: the output without control codes, and with plain line breaks. A byte
/// of another encoding becomes a character, so that a pattern's `.` and `\D` can pass over it.
pub fn readable(output: &[u8]) -> String {
    let codes = regex!(r"(?-u)\x1b(\[[0-9;?]*[a-zA-Z]|\][^\x07\x1b\n]*(\x07|\x1b\\)|\(B|c)");
    let plain = codes.replace_all(output, b"");
    String::from_utf8_lossy(&regex!(r"\r+\n?").replace_all(&plain, b"\n")).into()
}

/// Our end of a new terminal, and the program's.
#[cfg(unix)]
fn open() -> io::Result<(std::fs::File, std::fs::File)> {
    use rustix::fs::{self, Mode, OFlags};
    use rustix::{pty, termios};

    /// The width leaves a sentence whole where a program wraps its text to fit.
    const SIZE: termios::Winsize =
        termios::Winsize { ws_row: 50, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 };
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let ours = fs::open("/dev/ptmx", flags, Mode::empty())?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let theirs = fs::open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    let mut settings = termios::tcgetattr(&theirs)?;
    settings.make_raw();
    termios::tcsetattr(&theirs, termios::OptionalActions::Now, &settings)?;
    termios::tcsetwinsize(&theirs, SIZE)?;
    Ok((ours.into(), theirs.into()))
}

#[cfg(not(unix))]
fn open() -> io::Result<(io::PipeReader, io::PipeWriter)> {
    io::pipe()
}
