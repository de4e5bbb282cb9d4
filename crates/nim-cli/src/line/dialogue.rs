//! Questions to a person at the terminal.

use std::io::{self, IsTerminal, Stdin, Write};

use anyhow::{Context, Result, bail};
use thiserror::Error;

use crate::files::lines::{Line, Lines};
use crate::report;

const MAX_ANSWER_BYTES: usize = 4096;

/// The person asked to stop. It travels like an error, and ends the program with status 0.
#[derive(Debug, Error)]
#[error("quit")]
pub struct Quit;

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
    pub fn ask(&mut self, question: &str, help: &str) -> Result<Line> {
        loop {
            write!(self.out, "{question} ")?;
            self.out.flush()?;
            let Some(line) = self.answers.read().context("cannot read an answer")? else {
                writeln!(self.out)?;
                bail!("the input ended before the game did");
            };
            if self.echo {
                writeln!(self.out, "{}", report::escape(line.as_deref().unwrap_or("...")))?;
            }
            let answer = line.map(|text| text.trim().to_owned());
            match answer.as_deref().map(str::to_ascii_lowercase).as_deref() {
                Ok("help" | "?") => writeln!(self.out, "{help}\n  quit       stop playing")?,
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
            match self.ask(question, help)?.map_err(Into::into).and_then(|text| parse(&text)) {
                Ok(value) => return Ok(value),
                Err(reason) => writeln!(self.out, "Sorry, {reason}.")?,
            }
        }
    }
}
