//! How to get a move from a program that talks to a person: what to type, and what to look for.

mod ask;
mod reply;
mod terminal;
mod typist;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ask::Ask;
use nim_core::{Board, Fault, Move};
use nim_text::shell_word;
use reply::ReplyPattern;
pub(super) use terminal::connect;
pub(super) use typist::Pace;
use typist::Typist;

use super::process::Process;
use crate::faults::quote_lines;

const MAX_OUTPUT_BYTES: usize = 250_000;
/// How long a program that may have more to say is given to say it.
const LAST_WORDS_WAIT: Duration = Duration::from_millis(500);

/// The texts of `--ask` and `--reply`.
#[derive(Clone)]
pub struct Conversation {
    ask: Ask,
    reply: ReplyPattern,
}

/// How much of the reply a program's output holds so far.
enum Heard {
    Nothing,
    /// There is a reply, which further output could still change.
    Perhaps,
    Enough,
}

/// A board that a program chose for itself, and its move there.
pub struct OwnMove {
    pub board: Board,
    pub answer: Result<Move, Fault>,
}

impl Conversation {
    /// The conversation that these texts state, if they are given.
    pub fn new(ask: Option<&str>, reply: Option<&str>) -> Result<Option<Self>> {
        let (ask, reply) = match (ask, reply) {
            (Some(ask), Some(reply)) => (ask, reply),
            (None, None) => return Ok(None),
            _ => bail!("ask and reply go together: give both, or neither"),
        };
        let reply = ReplyPattern::new(reply)?;
        let ask = Ask::new(ask)?;
        if reply.has_group("board") {
            ensure!(
                !ask.has_placeholder(),
                "the group board in --reply is for a program that chooses its own board, \
                 so --ask can have no placeholder"
            );
        } else {
            ensure!(
                ask.gives_board(),
                "--ask never gives the board: add {{board}}, {{lines}}, {{list}} or {{lisp}}. \
                 If the program chooses its own, give --reply a group such as (?<board>\\d+)"
            );
        }
        Ok(Some(Self { ask, reply }))
    }

    pub fn ask_text(&self) -> &str {
        self.ask.as_str()
    }

    pub fn reply_text(&self) -> &str {
        self.reply.as_str()
    }

    /// Whether the program chooses its own boards, and so cannot be asked about any.
    pub fn has_own_boards(&self) -> bool {
        self.reply.has_group("board")
    }

    /// The flags that state this conversation, each after a space.
    pub(super) fn flags(&self) -> String {
        let ask = shell_word(&self.ask_text().replace('\n', r"\n"));
        format!(" --ask {ask} --reply {}", shell_word(self.reply_text()))
    }

    pub(super) fn has_several_lines(&self, board: &Board) -> bool {
        self.ask.filled_in(board).is_ok_and(|input| input.lines().count() > 1)
    }

    /// Types the question about `board`, and reads the move. An error is a mistake in the texts.
    pub(super) fn ask(
        &self,
        process: &mut Process,
        board: &Board,
        first_row: usize,
        pace: Pace,
        timeout: Duration,
    ) -> Result<Result<Move, Fault>> {
        self.reply.check_fits(board)?;
        let input = self.ask.filled_in(board)?;
        let output = converse(process, Typist::new(&input, pace), timeout, |output, _| {
            self.reply.heard(output, board)
        });
        let answer = self.reply.move_on(board, &output, first_row);
        Ok(answer.unwrap_or_else(|| Err(no_match_fault(process, &input, &output))))
    }

    /// Lets the program play a game of its own choosing, and reads each of its moves.
    pub(super) fn own_moves(
        &self,
        process: &mut Process,
        first_row: usize,
        timeout: Duration,
    ) -> Result<Result<Vec<OwnMove>, Fault>> {
        let input = self.ask.with_line_breaks();
        // Many programs never end once their input has, so silence ends the game too.
        let mut output = converse(
            process,
            Typist::new(&input, Pace::LineByLine),
            timeout,
            |output, has_read_all| {
                if has_read_all && self.reply.is_match(output) {
                    Heard::Perhaps
                } else {
                    Heard::Nothing
                }
            },
        );
        if process.output.len() > MAX_OUTPUT_BYTES {
            // The last line was cut off, perhaps within a number.
            output.truncate(output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        }
        if !self.reply.is_match(&output) {
            return Ok(Err(no_match_fault(process, &input, &output)));
        }
        let moves = self.reply.own_moves(&output, first_row);
        moves.iter().flatten().try_for_each(|own| self.reply.check_fits(&own.board))?;
        Ok(moves)
    }
}

/// Lets the `typist` type, and returns the output once `judge` has heard enough or no more will come.
/// `judge` also learns whether the program has read all its input.
fn converse(
    process: &mut Process,
    mut typist: Typist,
    timeout: Duration,
    judge: impl Fn(&[u8], bool) -> Heard,
) -> Vec<u8> {
    let mut limit = timeout;
    let mut judged_bytes = 0;
    let mut last_event = Duration::ZERO;
    while process.waited < limit && process.may_print_more() && judged_bytes <= MAX_OUTPUT_BYTES {
        if typist.type_if_ready(process) {
            last_event = process.waited;
        }
        process.wait_until(limit.min(process.waited + pause(process.waited - last_event)));
        if process.output.len() == judged_bytes {
            continue;
        }
        judged_bytes = process.output.len();
        last_event = process.waited;
        limit = match judge(&terminal::readable(&process.output), typist.is_all_read(process)) {
            Heard::Nothing => timeout,
            Heard::Perhaps => timeout.min(process.waited + LAST_WORDS_WAIT),
            Heard::Enough => break,
        };
    }
    terminal::readable(&process.output)
}

/// How long to wait before the next look at a program. Nothing announces that it wants a line, so
/// the looks come quickly after an event, and more rarely the longer it has been `quiet`.
fn pause(quiet: Duration) -> Duration {
    (quiet / 4).clamp(Duration::from_micros(50), Duration::from_millis(10))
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
