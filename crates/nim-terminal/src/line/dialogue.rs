//! Questions to a person at the terminal.

use std::io::{self, IsTerminal, Stdin, Write};

use anyhow::{Context, Result, bail};
use thiserror::Error;

use nim_files::lines::{Line, Lines};

const MAX_ANSWER_BYTES: usize = 4096;
const QUIT: &str = "  quit       stop playing";

/// The person has asked to stop. The request travels like an error, and ends the program with status 0.
#[derive(Debug, Error)]
#[error("quit")]
pub struct Quit;

/// Questions on `out`, and their answers from standard input.
#[derive(Debug)]
pub struct Dialogue<'a, W> {
    pub out: &'a mut W,
    answers: Lines<Stdin>,
    /// Whether to repeat the answers, since no terminal shows them in the output.
    echo: bool,
}

impl<'a, W: Write> Dialogue<'a, W> {
    pub fn new(out: &'a mut W) -> Self {
        let echo = !(io::stdin().is_terminal() && io::stdout().is_terminal());
        Self { out, answers: Lines::new(io::stdin(), MAX_ANSWER_BYTES), echo }
    }

    /// The next answer, trimmed. `help` and `quit` are dealt with here, so they work everywhere.
    pub(super) fn ask(&mut self, question: &str, help: &str) -> Result<Line> {
        loop {
            write!(self.out, "{question} ")?;
            self.out.flush()?;
            let Some(line) = self.answers.read().context("cannot read an answer")? else {
                writeln!(self.out)?;
                bail!("the input ended before the game did");
            };
            if self.echo {
                writeln!(self.out, "{}", nim_text::escape(line.as_deref().unwrap_or("...")))?;
            }
            let answer = line.map(|text| text.trim().to_owned());
            match answer.as_deref().map(str::to_ascii_lowercase).as_deref() {
                Ok("help" | "h" | "?") => writeln!(self.out, "{help}\n{QUIT}")?,
                Ok("quit" | "q" | "exit") => bail!(Quit),
                _ => return Ok(answer),
            }
        }
    }

    /// Asks until `parse` accepts the answer, and gives the reason each time that it does not.
    pub fn ask_until<T>(
        &mut self,
        question: &str,
        help: &str,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<T> {
        loop {
            let answer = self.ask(question, help)?;
            if answer.as_ref().is_ok_and(|text| text.eq_ignore_ascii_case("rules")) {
                writeln!(self.out, "{help}\n{QUIT}")?;
                continue;
            }
            let pointer = pointer_to_help(&answer);
            match answer.map_err(Into::into).and_then(|text| parse(&text)) {
                Ok(value) => return Ok(value),
                Err(reason) => writeln!(self.out, "Sorry, {reason}.{pointer}")?,
            }
        }
    }
}

/// A sentence to follow the refusal of an answer, if that was a word and so perhaps a command.
pub fn pointer_to_help(answer: &Line) -> &'static str {
    let is_word = answer.as_ref().is_ok_and(|text| text.starts_with(char::is_alphabetic));
    if is_word { " Type help to see what you can say here." } else { "" }
}
