//! Another program as a player: one line of JSON out, one line with a move back.

mod build;
mod error_output;
mod exchange;
mod group;
mod launch;
#[cfg(unix)]
mod memory;
mod process;
mod protocol;
mod script;

use std::time::Duration;
use std::{io, mem};

use anyhow::{Context, Error, Result};
pub use build::build;
pub use error_output::ErrorOutput;
pub use launch::Launch;
use nim_core::{Fault, Move, Position};
use process::Process;
use protocol::Numbering;
pub use script::Script;

use crate::stop::{OwnTrouble, Stop};

#[derive(Clone, Copy)]
pub struct BotLimits {
    /// For each answer.
    pub timeout: Duration,
    /// More for the first answer after each start.
    pub startup: Duration,
    pub megabytes: Option<u64>,
}

pub struct Bot {
    launch: Launch,
    limits: BotLimits,
    error_output: ErrorOutput,
    stop: Stop,
    /// Any fault but an illegal move ends the process, so that a late line cannot be taken for the
    /// next answer. With a script, every answer does.
    process: Option<Process>,
    /// Whether the process is yet to be asked anything.
    is_fresh: bool,
    numbering: Numbering,
    /// How long the last question took.
    pub last_wait: Duration,
}

impl Bot {
    pub fn start(
        launch: Launch,
        limits: BotLimits,
        error_output: ErrorOutput,
        stop: Stop,
    ) -> Result<Self> {
        let process = spawn(&launch, limits, &error_output, &stop)
            .map_err(|error| launch.start_error("the bot", error))?;
        Ok(Self {
            launch,
            limits,
            error_output,
            stop,
            process: Some(process),
            is_fresh: true,
            numbering: Numbering::default(),
            last_wait: Duration::ZERO,
        })
    }

    pub fn ask(&mut self, position: &Position) -> Result<Move, Fault> {
        let mut process = self.process.take().map_or_else(|| self.restart(), Ok)?;
        let mut answer = self.answer(&mut process, position);
        if let Some(limit) = self.limits.megabytes.filter(|_| process.group.is_past_memory_limit())
        {
            answer = Err(Fault::Exited(format!("it passed the memory limit of {limit} MB")));
        }
        self.last_wait = process.waited;
        if self.launch.script.is_none() && is_move(&answer) {
            self.process = Some(process);
        } else if is_move(&answer) {
            // Such a program often crashes after its move, when its input ends. That is no news.
            drop(process);
            self.error_output.take();
        }
        answer.inspect(|&next| self.numbering.note(position, next))
    }

    /// Tells it that no more will be asked for now. Whatever it says after that is a fault.
    pub fn dismiss(&mut self) -> Result<(), Fault> {
        let process = self.process.take().filter(|_| self.launch.script.is_none());
        process.map_or(Ok(()), exchange::finish)
    }

    /// A likely cause of its illegal moves so far.
    pub fn advice(&self) -> Option<&'static str> {
        self.numbering.seems_to_start_at_0().then_some(
            "its moves would be legal with rows counted from 0, but rows count from 1: add 1 to the row",
        )
    }

    /// The fault for a question that could not be put. If the bot is not to blame, the run stops.
    fn unasked(&self, error: Error) -> Fault {
        self.stop.request_if_own_trouble(&error);
        Fault::Exited(format!("{error:#}"))
    }

    fn restart(&mut self) -> Result<Process, Fault> {
        (self.is_fresh, self.last_wait) = (true, Duration::ZERO);
        let process = spawn(&self.launch, self.limits, &self.error_output, &self.stop);
        process.context("the bot could not be restarted").map_err(|error| self.unasked(error))
    }

    fn answer(&mut self, process: &mut Process, position: &Position) -> Result<Move, Fault> {
        let is_first = mem::take(&mut self.is_fresh);
        let BotLimits { timeout, startup, .. } = self.limits;
        let timeout = if is_first { timeout + startup } else { timeout };
        if let Some(script) = &self.launch.script {
            let input = script
                .input(position.board())
                .context(OwnTrouble)
                .map_err(|error| self.unasked(error))?;
            return protocol::answer(&script.ask(process, &input, timeout)?, position);
        }
        let line = exchange::ask(process, protocol::question(position), timeout, is_first);
        let answer = protocol::answer(&line.map_err(|fault| self.launch.explain(fault))?, position);
        if is_move(&answer) {
            let wait = if is_first { exchange::SPARE_LINE_WAIT } else { Duration::ZERO };
            exchange::expect_silence(process, wait)?;
        }
        answer
    }
}

/// Whether the answer is a move, legal or not.
pub fn is_move(answer: &Result<Move, Fault>) -> bool {
    matches!(answer, Ok(_) | Err(Fault::Illegal(_)))
}

fn spawn(
    launch: &Launch,
    limits: BotLimits,
    error_output: &ErrorOutput,
    stop: &Stop,
) -> Result<Process> {
    let mut command = launch.command();
    command.stderr(error_output.stderr_for_bot());
    if launch.script.is_some() {
        let channel = script::output_channel().context("cannot open a pseudo-terminal");
        let (output, writer) = channel.context(OwnTrouble)?;
        // Its output is a terminal, but colours and cursor movements would hide the reply.
        command.stdout(writer).env("TERM", "dumb").env("NO_COLOR", "1");
        return Ok(Process::spawn(command, output, error_output, limits.megabytes, stop)?);
    }
    let (output, writer) = io::pipe()?;
    command.stdout(writer);
    Ok(Process::spawn(command, output, error_output, limits.megabytes, stop)?)
}
