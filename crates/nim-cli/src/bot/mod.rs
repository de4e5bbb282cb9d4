//! Another program as a player: one line of JSON out, one line with a move back.

mod group;
mod process;

use std::{path::Path, slice, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;
use nim_core::{Fault, Move, Position};

use crate::report::phrases;
use process::Process;

const MAX_TIMEOUT_SECONDS: f64 = 86_400.0;

#[derive(Args)]
#[command(next_help_heading = "Bots")]
pub struct BotFlags {
    /// The program to run as a bot. It has your rights, and is not sandboxed
    #[arg(id = "bot", long, value_name = "CMD")]
    pub commands: Vec<String>,
    /// How long a bot may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_timeout)]
    pub timeout: Duration,
}

impl BotFlags {
    /// The commands for this many bots, which take them in order.
    pub fn for_bots(&self, wanted: usize) -> Result<Commands<'_>> {
        ensure!(
            wanted == self.commands.len(),
            "give --bot CMD once for each player named bot: found {} for {}",
            phrases::count(self.commands.len() as u64, "command"),
            phrases::count(wanted as u64, "bot"),
        );
        Ok(Commands { left: self.commands.iter(), timeout: self.timeout })
    }
}

pub struct Commands<'a> {
    left: slice::Iter<'a, String>,
    timeout: Duration,
}

impl Commands<'_> {
    pub fn start_next(&mut self) -> Result<Bot> {
        Bot::start(self.left.next().context("a bot has no command")?, self.timeout)
    }
}

fn parse_timeout(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse().ok().context("it is not a number")?;
    let in_range = seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS;
    ensure!(in_range, "it must be above 0 and at most {MAX_TIMEOUT_SECONDS}");
    Ok(Duration::from_secs_f64(seconds))
}

pub struct Bot {
    program: String,
    arguments: Vec<String>,
    timeout: Duration,
    /// `None` from a fault until the next question, so that no late line can answer that.
    process: Option<Process>,
}

impl Bot {
    pub fn start(command: &str, timeout: Duration) -> Result<Self> {
        let failure = || format!("cannot start the bot {command:?}");
        let words = shlex::split(command).context("a quote is not closed").with_context(failure)?;
        let mut words = words.into_iter();
        let program = words.next().context("the command is empty").with_context(failure)?;
        let arguments: Vec<String> = words.collect();
        let process = Process::spawn(&program, &arguments).with_context(|| {
            let needs_path = !program.contains('/') && Path::new(&program).is_file();
            failure() + if needs_path { " (put ./ or its interpreter before the name)" } else { "" }
        })?;
        Ok(Self { program, arguments, timeout, process: Some(process) })
    }

    /// Tells it that no more will be asked. Whatever it says after that is a fault.
    pub fn dismiss(&mut self) -> Result<(), Fault> {
        self.process.take().map_or(Ok(()), Process::finish)
    }

    pub fn ask(&mut self, position: &Position) -> Result<Move, Fault> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(&self.program, &self.arguments)
                .map_err(|error| Fault::Exited(format!("it could not be restarted: {error}")))?,
        };
        let question = serde_json::to_string(position).expect("a position is plain JSON") + "\n";
        let next = process.ask(question, self.timeout)?.parse()?;
        process.expect_no_more()?;
        // The referee counts an illegal move. Here it only means that the bot starts afresh.
        self.process = position.after(next).is_ok().then_some(process);
        Ok(next)
    }
}
