//! How to get a move from a program that talks to a person: what to type, and what to look for.

mod ask;
mod own_game;
mod reply;
mod shown_board;
mod terminal;
mod typist;

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail, ensure};
use ask::Ask;
use nim_core::{Board, Fault, Move};
use nim_text::{quoted, shell_word};
pub use own_game::{OwnGame, OwnMove};
use regex::Regex;
use reply::ReplyPattern;
pub(super) use terminal::connect;
pub(super) use typist::Pace;
use typist::Typist;

use super::process::Process;
use crate::faults::quote_lines;
use crate::review::ReviewCause;

const MAX_OUTPUT_BYTES: usize = 250_000;
/// How long a program that may have more to say is given to say it.
const LAST_WORDS_WAIT: Duration = Duration::from_millis(500);
const NO_MOVE: &str = "no move was found in what it printed";

/// The texts of `--ask`, `--reply` and `--only-games`.
#[derive(Clone)]
pub struct Conversation {
    ask: Ask,
    reply: ReplyPattern,
    only_games: Option<Regex>,
}

/// How much of the reply a program's output holds so far.
enum Heard {
    Nothing,
    /// There is a reply, which further output could still change.
    Perhaps,
    Enough,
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
        Ok(Some(Self { ask, reply, only_games: None }))
    }

    /// This conversation, with only those games judged whose output matches `pattern`.
    pub fn with_only_games(self, pattern: &str) -> Result<Self> {
        let wanted = Regex::new(pattern).map_err(|error| bad_regex("--only-games", pattern, error));
        Ok(Self { only_games: Some(wanted?), ..self })
    }

    /// This conversation with other texts. A text that is not given stays.
    pub(super) fn with_texts(
        &self,
        ask: Option<&str>,
        reply: Option<&str>,
    ) -> Result<Option<Self>> {
        let other =
            Self::new(ask.or(Some(self.ask.as_str())), reply.or(Some(self.reply.as_str())))?;
        let only_games = |other: &Self| self.only_games.clone().filter(|_| other.has_own_boards());
        Ok(other.map(|other| Self { only_games: only_games(&other), ..other }))
    }

    /// The numbers that are typed, each once. In a game of the program's own, they are the person's takes.
    pub(crate) fn typed_numbers(&self) -> BTreeSet<u64> {
        self.ask.with_line_breaks().split_whitespace().flat_map(str::parse).collect()
    }

    /// Whether the program chooses its own boards, and so cannot be asked about any.
    pub fn has_own_boards(&self) -> bool {
        self.reply.has_group("board")
    }

    /// The flags that state this conversation, each after a space.
    pub(super) fn flags(&self) -> String {
        let ask = shell_word(&self.ask.as_str().replace('\n', r"\n"));
        let only_games = self.only_games.as_ref().map(|wanted| shell_word(wanted.as_str()));
        let only_games = only_games.map(|word| format!(" --only-games {word}")).unwrap_or_default();
        format!(" --ask {ask} --reply {}{only_games}", shell_word(self.reply.as_str()))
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
        let output = converse(process, &mut Typist::new(&input, pace), timeout, |output, _| {
            self.reply.heard(output, board)
        });
        let answer = self.reply.move_on(board, &output, first_row);
        Ok(answer.unwrap_or_else(|| Err(no_move_fault(process, NO_MOVE, &input, &output))))
    }
}

fn bad_regex(flag: &str, pattern: &str, error: regex::Error) -> Error {
    // The lines before the last only draw an arrow under the pattern.
    let error = error.to_string();
    let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
    anyhow!("{flag} {} is no regular expression: {cause}", quoted(pattern))
}

/// Lets the `typist` type, and returns the output once `judge` has heard enough or no more will come.
/// `judge` also learns whether the program has read all its input.
fn converse(
    process: &mut Process,
    typist: &mut Typist,
    timeout: Duration,
    judge: impl Fn(&str, bool) -> Heard,
) -> String {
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

/// The fault of a run that gave no move, for this `cause`, with both sides of the conversation.
fn no_move_fault(process: &mut Process, cause: &str, input: &str, output: &str) -> Fault {
    let [typed, printed] = [input, output].map(quote_lines);
    let details = format!("{cause}\nThis was typed:{typed}\nIt printed:{printed}");
    if process.output.len() > MAX_OUTPUT_BYTES {
        process.sign = Some(ReviewCause::TooMuchOutput);
        // Most floods are one question, over and over.
        process.has_wanted_more = true;
        let limit = format!("its output is past the limit of {MAX_OUTPUT_BYTES} bytes");
        return Fault::Unreadable(format!("{limit}, and {details}"));
    }
    match process.exit_status() {
        None => Fault::Timeout(format!("after {:?}, {details}", process.waited)),
        Some(status) if process.excuse_end_of_input() || status.success() => {
            Fault::Unreadable(details)
        }
        Some(status) => Fault::Exited(format!("it ended ({status}), and {details}")),
    }
}
