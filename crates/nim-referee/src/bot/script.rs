//! How to get a move from a program that talks to a person: what to type, and what to look for.

use std::borrow::Cow;
use std::io::{self, Read};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use nim_core::{Board, Fault};
use regex::{Captures, bytes, regex};

use super::process::Process;
use crate::faults::quote_lines;

const MAX_INPUT_BYTES: usize = 1_000_000;
const MAX_OUTPUT_BYTES: usize = 250_000;
/// A match in an unfinished line may be the start of a longer one, so it waits this long for more.
const LINE_END_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Script {
    ask: String,
    reply: bytes::Regex,
}

impl Script {
    /// The script from the texts of `--ask` and `--reply`, if they are given.
    pub fn new(ask: Option<&str>, reply: Option<&str>) -> Result<Option<Self>> {
        let (ask, reply) = match (ask, reply) {
            (Some(ask), Some(reply)) => (ask, reply),
            (None, None) => return Ok(None),
            _ => bail!("ask and reply go together: give both, or neither"),
        };
        let reply = bytes::Regex::new(reply).or_else(|error| {
            // The lines before the last only draw an arrow under the pattern.
            let error = error.to_string();
            let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            bail!("--reply {} is no regular expression: {cause}", nim_text::quoted(reply))
        })?;
        let script = Self { ask: ask.into(), reply };
        ensure!(script.has_group("take"), r"--reply needs a group such as (?<take>\d+)");
        // Any board will show a mistyped placeholder.
        script.input(&Board::new([1])?)?;
        Ok(Some(script))
    }

    pub fn flags(&self) -> String {
        let [ask, reply] =
            [&self.ask.replace('\n', r"\n"), self.reply.as_str()].map(nim_text::shell_word);
        format!(" --ask {ask} --reply {reply}")
    }

    /// What is typed for `board`.
    pub(super) fn input(&self, board: &Board) -> Result<String> {
        ensure!(
            board.rows().len() == 1 || self.has_group("row"),
            r"--reply needs a group such as (?<row>\d+), or else boards of one row, as with --up-to 30"
        );
        let (ask, mut input, mut copied) = (self.ask.replace(r"\n", "\n"), String::new(), 0);
        for placeholder in regex!(r"\{(?<name>[a-zA-Z]+)(?<rest>[-+ 0-9]*)\}").captures_iter(&ask) {
            let place = placeholder.get_match().range();
            input += &ask[copied..place.start];
            input += &fill(&placeholder, board)?;
            check_size(input.len() as u128)?;
            copied = place.end;
        }
        Ok(input + &ask[copied..])
    }

    /// Types `input`, and returns the reply as a line of the protocol.
    pub(super) fn ask(
        &self,
        process: &mut Process,
        input: &str,
        timeout: Duration,
    ) -> Result<String, Fault> {
        process.send(input.into());
        process.close_input();
        let mut limit = timeout;
        while process.wait_until(limit) && process.output.len() <= MAX_OUTPUT_BYTES {
            let output = without_colours(&process.output);
            let Some(found) = self.reply.find(&output) else { continue };
            if output[found.end().saturating_sub(1)..].contains(&b'\n') {
                break;
            }
            limit = limit.min(process.waited + LINE_END_WAIT);
        }
        let output = without_colours(&process.output).into_owned();
        let Some(groups) = self.reply.captures(&output) else {
            return Err(no_match_fault(process, input, &output));
        };
        let text = |name| groups.name(name).map(|group| String::from_utf8_lossy(group.as_bytes()));
        let (row, take) = (text("row").unwrap_or_default(), text("take").unwrap_or_default());
        Ok(format!("{} {}", row.trim(), take.trim()))
    }

    fn has_group(&self, name: &str) -> bool {
        self.reply.capture_names().any(|group| group == Some(name))
    }
}

fn fill(placeholder: &Captures, board: &Board) -> Result<String> {
    let unknown = || {
        let known = "{board}, {board+N}, {rows} and {lisp}";
        format!("--ask has {}, but the placeholders are {known}", &placeholder[0])
    };
    let sizes = |extra: u64| {
        let first = u128::from(board.rows()[0]) + u128::from(extra);
        board.rows()[1..].iter().fold(first.to_string(), |text, row| text + &format!(" {row}"))
    };
    Ok(match (&placeholder["name"], &placeholder["rest"]) {
        ("board", "") => sizes(0),
        ("board", extra) if extra.starts_with('+') => sizes(extra.parse().with_context(unknown)?),
        ("rows", "") => board.rows().len().to_string(),
        ("lisp", "") => {
            check_size(2 * board.sticks())?;
            let row = |&sticks: &u64| format!("({})", "X ".repeat(sticks as usize).trim_end());
            format!("({})", board.rows().iter().map(row).collect::<Vec<_>>().join(" "))
        }
        _ => bail!(unknown()),
    })
}

/// What a person would read. A program that sees a terminal may put control codes amid its words.
fn without_colours(output: &[u8]) -> Cow<'_, [u8]> {
    bytes::regex!(r"\x1b\[[0-9;?]*[a-zA-Z]").replace_all(output, b"")
}

fn check_size(bytes: u128) -> Result<()> {
    let fits = bytes <= MAX_INPUT_BYTES as u128;
    ensure!(fits, "with a board filled in, --ask is past the limit of {MAX_INPUT_BYTES} bytes");
    Ok(())
}

fn no_match_fault(process: &mut Process, input: &str, output: &[u8]) -> Fault {
    let typed = quote_lines(input);
    let printed = quote_lines(&String::from_utf8_lossy(output));
    let details = format!("nothing matches --reply\nThis was typed:{typed}\nIt printed:{printed}");
    if process.output.len() > MAX_OUTPUT_BYTES {
        let limit = format!("its output is past the limit of {MAX_OUTPUT_BYTES} bytes");
        return Fault::Unreadable(format!("{limit}, and {details}"));
    }
    match process.exit_status() {
        Some(status) if status.success() => Fault::Unreadable(details),
        Some(status) => Fault::Exited(format!("it ended ({status}), and {details}")),
        None => Fault::Timeout(format!("after {:?}, {details}", process.waited)),
    }
}

/// The two ends of a program's output. It is a terminal, since C's library holds back what goes to
/// a pipe until the program ends, and one that loops when its input ends never does.
#[cfg(unix)]
pub fn output_channel() -> io::Result<(impl Read + Send + 'static, Stdio)> {
    use std::fs::File;

    use rustix::fs::{Mode, OFlags, open};
    use rustix::{pty, termios};

    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let ours = open("/dev/ptmx", flags, Mode::empty())?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let theirs = open(pty::ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    // Otherwise each line break would gain a carriage return.
    let mut settings = termios::tcgetattr(&theirs)?;
    settings.make_raw();
    termios::tcsetattr(&theirs, termios::OptionalActions::Now, &settings)?;
    Ok((File::from(ours), theirs.into()))
}

#[cfg(not(unix))]
pub fn output_channel() -> io::Result<(impl Read + Send + 'static, Stdio)> {
    io::pipe().map(|(ours, theirs)| (ours, theirs.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(ask: &str, board: &str) -> Result<String> {
        let script = Script::new(Some(ask), Some(r"(?<row>\d+) (?<take>\d+)"))?;
        script.unwrap().input(&board.parse()?)
    }

    #[test]
    fn placeholders_are_filled_in() {
        let all = typed(r"{rows}\n{board}\n{board+4} {lisp} {}", "1,3,0").unwrap();
        assert_eq!(all, "3\n1 3 0\n5 3 0 ((X) (X X X) ()) {}");
        assert_eq!(typed("{board+1}", &u64::MAX.to_string()).unwrap(), "18446744073709551616");
        for ask in ["{bord}", "{board-1}", "{board + 1}", "{rows+1}", "{Board}"] {
            assert!(typed(ask, "1").unwrap_err().to_string().contains("placeholders"), "{ask}");
        }
        assert!(typed("{lisp}", "99999999999").unwrap_err().to_string().contains("limit"));
    }
}
