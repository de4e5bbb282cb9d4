//! Another program as a player. A bot reads a line of JSON and prints a line with its move, and a
//! program that talks to a person is asked through a [`Conversation`].

mod conversation;
mod dialect;
mod error_output;
mod exchange;
mod group;
mod job;
mod launch;
#[cfg(unix)]
mod memory;
mod process;
mod protocol;
pub(crate) mod shell;

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Error, Result};
pub use conversation::Conversation;
use conversation::Pace;
pub(crate) use conversation::{OwnGame, OwnMove};
use dialect::NumberingEvidence;
pub(crate) use dialect::numbering_advice;
pub use dialect::{Dialect, RowNumbering};
pub use error_output::ErrorOutput;
pub(crate) use job::{Job, build};
pub use launch::Launch;
use nim_core::{Board, Fault, Move, Position};
use process::{Pipes, Process};

use crate::review::ReviewCause;
use crate::stop::{OwnTrouble, Stop};

/// A first question may fail for another reason than its pace, so a few get a second try.
const SECOND_TRIES: u8 = 3;

#[derive(Clone, Copy)]
pub struct BotLimits {
    /// The time for each answer.
    pub timeout: Duration,
    /// The further time for the first answer after each start.
    pub startup: Duration,
    pub megabytes: Option<u64>,
}

/// A program that is asked for moves, and is restarted when it has to be.
pub struct Bot {
    launch: Launch,
    limits: BotLimits,
    error_output: ErrorOutput,
    stop: Stop,
    /// Any fault but an illegal move ends the process, so that a late line cannot be taken for the
    /// next answer. In a conversation, every answer does.
    process: Option<Process>,
    /// Whether the process is yet to be asked anything.
    is_fresh: bool,
    numbering: NumberingEvidence,
    pace: Pace,
    /// How often a question that fails may yet be typed again, all at once.
    second_tries: u8,
    has_moved: bool,
    illegal_moves: u64,
    /// How long the last question took.
    pub(crate) last_wait: Duration,
    /// Whether the last question ended with the program asking for more input than it was given.
    pub(crate) has_wanted_more: bool,
    /// What the program has shown to be the cause of a fault.
    pub(crate) sign: Option<ReviewCause>,
}

impl Bot {
    pub fn start(
        launch: Launch,
        limits: BotLimits,
        error_output: ErrorOutput,
        stop: Stop,
    ) -> Result<Self> {
        let mut bot = Self {
            launch,
            limits,
            error_output,
            stop,
            process: None,
            is_fresh: true,
            numbering: NumberingEvidence::default(),
            pace: Pace::LineByLine,
            second_tries: SECOND_TRIES,
            last_wait: Duration::ZERO,
            has_moved: false,
            illegal_moves: 0,
            has_wanted_more: false,
            sign: None,
        };
        bot.process = Some(bot.spawn().map_err(|error| bot.launch.start_error("the bot", error))?);
        Ok(bot)
    }

    pub fn ask(&mut self, position: &Position) -> Result<Move, Fault> {
        let rows = self.launch.dialect.rows;
        let shown = rows.shown(position.board());
        let mut answer = self.ask_once(position, &shown);
        if matches!(answer, Err(Fault::Exited(_) | Fault::Unreadable(_))) {
            answer = self.ask_all_at_once(position, &shown).unwrap_or(answer);
        }
        if is_move(&answer) {
            self.second_tries = 0;
            if !self.speaks_protocol() {
                // A talking program often crashes after its move, when its input ends. That is no news.
                self.error_output.take();
            }
        }
        let next = answer?;
        self.numbering.note(rows, position, next);
        Ok(Move::new(rows.real_row(position.board(), next.row()), next.take())?)
    }

    fn ask_once(&mut self, position: &Position, shown: &Board) -> Result<Move, Fault> {
        self.with_process(|bot, process, timeout| {
            let Dialect { conversation, rows } = &bot.launch.dialect;
            match conversation {
                Some(own) => own.ask(process, shown, rows.first_row(), bot.pace, timeout),
                None => Ok(bot.ask_by_protocol(process, position, shown, timeout)),
            }
        })
    }

    /// Gives a second try to a program that has never moved, since some read only once and expect
    /// all the lines then. If that brings a move, the pace stays.
    fn ask_all_at_once(
        &mut self,
        position: &Position,
        shown: &Board,
    ) -> Option<Result<Move, Fault>> {
        self.launch.dialect.conversation.as_ref().filter(|own| own.has_several_lines(shown))?;
        self.second_tries = self.second_tries.checked_sub(1)?;
        let first_errors = self.error_output.take();
        self.pace = Pace::AllAtOnce;
        let answer = self.ask_once(position, shown);
        if is_move(&answer) {
            return Some(answer);
        }
        self.pace = Pace::LineByLine;
        self.error_output.take();
        let _ = self.error_output.write_all(first_errors.as_bytes());
        None
    }

    /// Runs a program that chooses its own boards once. An error says why there is nothing to judge.
    pub(crate) fn own_game(&mut self) -> Result<OwnGame, Fault> {
        // Only this run's standard error can belong to its fault, and the first run has begun already.
        if self.process.is_none() {
            self.error_output.take();
        }
        self.with_process(|bot, process, timeout| {
            let Dialect { conversation, rows } = &bot.launch.dialect;
            let conversation = conversation.as_ref().context("a bot chooses no boards")?;
            let game = conversation.own_game(process, rows.first_row(), timeout);
            process.excuse_end_of_input();
            game
        })
    }

    /// Counts a move on a board of the program's own as evidence of how it numbers its rows.
    pub(crate) fn note_own_move(&mut self, position: &Position, next: Move) {
        let rows = RowNumbering { hides_empty_rows: false, ..self.launch.dialect.rows };
        self.numbering.note(rows, position, next);
    }

    /// Tells the bot that no more will be asked for now. Whatever it says after that is a fault.
    pub fn dismiss(&mut self) -> Result<(), Fault> {
        let process = self.process.take().filter(|_| self.speaks_protocol());
        let Some(mut process) = process else { return Ok(()) };
        exchange::finish(&mut process).inspect_err(|_| self.note_sign(&process))
    }

    /// A likely cause of the bot's illegal moves so far, in words for its author.
    pub fn advice(&self) -> Option<&'static str> {
        self.likely_first_row().map(numbering_advice)
    }

    /// The number that the bot seems to give its first row, if that is not the one expected.
    pub(crate) fn likely_first_row(&self) -> Option<usize> {
        self.numbering.suggests_other_start().then(|| 1 - self.launch.dialect.rows.first_row())
    }

    fn speaks_protocol(&self) -> bool {
        self.launch.dialect.conversation.is_none()
    }

    /// Lends a running process and its time limit to `question`. The outer error of that function
    /// is a mistake of the teacher's, which stops the run.
    fn with_process<T>(
        &mut self,
        question: impl FnOnce(&mut Self, &mut Process, Duration) -> Result<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        let mut process = self.process.take().map_or_else(|| self.restart(), Ok)?;
        let startup = if self.is_fresh { self.limits.startup } else { Duration::ZERO };
        let timeout = self.limits.timeout + startup;
        let answer = question(self, &mut process, timeout);
        let mut answer = answer.context(OwnTrouble).map_err(|error| self.unasked(error))?;
        self.is_fresh = false;
        self.last_wait = process.waited;
        self.has_wanted_more = process.has_wanted_more;
        self.note_sign(&process);
        if let Some(limit) = self.limits.megabytes.filter(|_| process.group.is_past_memory_limit())
        {
            self.sign = Some(ReviewCause::Memory);
            answer = Err(Fault::Exited(format!("it passed the memory limit of {limit} MB")));
        }
        if is_move(&answer) && self.speaks_protocol() {
            self.process = Some(process);
        }
        answer
    }

    /// Output is stray only beside moves. Without any, the program is no bot at all.
    fn note_sign(&mut self, process: &Process) {
        let sign = process.sign.filter(|&sign| self.has_moved || sign != ReviewCause::StrayOutput);
        self.sign = self.sign.or(sign);
    }

    fn ask_by_protocol(
        &mut self,
        process: &mut Process,
        position: &Position,
        shown: &Board,
        timeout: Duration,
    ) -> Result<Move, Fault> {
        let rows = self.launch.dialect.rows;
        let question = protocol::question(shown, position.rules());
        let line = exchange::ask(process, question, timeout, self.is_fresh)
            .map_err(|fault| self.launch.explain(fault))?;
        let answer = protocol::answer(&line, shown, rows.first_row());
        if is_move(&answer) {
            self.has_moved = true;
            let is_illegal =
                answer.as_ref().is_ok_and(|next| !rows.allows(position, next.row(), next.take()));
            self.illegal_moves += u64::from(is_illegal);
            // After a spare line each answer comes one question late, and many seem illegal. The
            // waits for the true answer grow rarer, so that a bot that is just wrong costs little.
            let listens = self.is_fresh || is_illegal && self.illegal_moves.is_power_of_two();
            let wait = if listens { exchange::SPARE_LINE_WAIT } else { Duration::ZERO };
            exchange::expect_silence(process, wait)?;
        }
        answer
    }

    /// The fault for a question that could not be put. If the bot is not to blame, the run stops.
    fn unasked(&self, error: Error) -> Fault {
        self.stop.request_if_own_trouble(&error);
        Fault::Exited(format!("{error:#}"))
    }

    fn restart(&mut self) -> Result<Process, Fault> {
        self.is_fresh = true;
        self.last_wait = Duration::ZERO;
        self.spawn().context("the bot could not be restarted").map_err(|error| self.unasked(error))
    }

    fn spawn(&self) -> Result<Process> {
        let mut command = self.launch.command();
        command.stderr(self.error_output.stderr_for_bot());
        let pipes = if self.speaks_protocol() {
            Pipes::connect(&mut command, false)?
        } else {
            let pipes = conversation::connect(&mut command);
            pipes.context("cannot open a pseudo-terminal").context(OwnTrouble)?
        };
        let group = self.launch.spawn(command, self.limits.megabytes)?;
        Ok(Process::new(group, pipes, &self.error_output, &self.stop)?)
    }
}

/// Whether the answer is a move, legal or not.
pub(crate) fn is_move<T>(answer: &Result<T, Fault>) -> bool {
    matches!(answer, Ok(_) | Err(Fault::Illegal(_)))
}
