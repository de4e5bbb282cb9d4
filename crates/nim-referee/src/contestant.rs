//! An entrant during a run: its bot, its private files and its faults.

use std::{fs, time::Duration};

use anyhow::{Result, bail};
use nim_core::{Fault, Move, Player, Position, rand::Rng};
use tempfile::TempDir;

use crate::bot::{self, Bot, BotLimits, ErrorOutput};
use crate::entrants::{Entrant, Source};
use crate::faults::FaultLog;
use crate::stop::Stop;
use crate::submissions::ClassCommands;

pub struct Contestant {
    pub entrant: Entrant,
    limits: BotLimits,
    bot: Option<Bot>,
    /// A student's private copy. It comes after the bot, so that the bot is dropped first.
    copy: Option<TempDir>,
    /// A student's commands, with the main file filled in.
    pub commands: Option<ClassCommands>,
    pub questions: u64,
    /// How many of the questions it answered with a move, legal or not.
    pub moves: u64,
    /// Why it could not start, or was given up on.
    pub error: Option<String>,
    pub faults: FaultLog,
    pub error_output: ErrorOutput,
    stop: Stop,
}

impl Contestant {
    pub fn new(
        entrant: Entrant,
        limits: BotLimits,
        error_output: ErrorOutput,
        stop: &Stop,
    ) -> Self {
        Self {
            entrant,
            limits,
            bot: None,
            copy: None,
            commands: None,
            questions: 0,
            moves: 0,
            error: None,
            faults: FaultLog::default(),
            error_output,
            stop: stop.clone(),
        }
    }

    /// Starts its bot, if it has one that has not been started.
    pub fn start(&mut self) -> Result<()> {
        let launch = match &self.entrant.source {
            _ if self.bot.is_some() => return Ok(()),
            Source::Computer(..) => return Ok(()),
            Source::Broken(reason) => bail!("{reason}"),
            Source::Bot(launch) => launch.clone(),
            Source::Submission(student, commands) => {
                let (copy, own) = commands.copy_files(student)?;
                self.copy = Some(copy);
                let own = self.commands.insert(own);
                own.build(&self.stop)?;
                // Without {}, a file in the teacher's folder could stand in for a missing solution.
                if commands.run.has_placeholder() {
                    own.run.with_wrappers()
                } else {
                    own.run.clone()
                }
            }
        };
        self.bot =
            Some(Bot::start(launch, self.limits, self.error_output.clone(), self.stop.clone())?);
        Ok(())
    }

    /// Starts it if need be, and says whether it can be asked.
    pub fn is_ready(&mut self) -> bool {
        if self.error.is_none()
            && let Err(error) = self.start()
        {
            self.stop.request_if_own_trouble(&error);
            self.error = Some(format!("{error:#}"));
        }
        self.error.is_none()
    }

    pub fn record_fault(&mut self, position: &Position, fault: &Fault) {
        // After an illegal move the bot runs on, so its standard error is about more than that.
        let output =
            if let Fault::Illegal(_) = fault { String::new() } else { self.error_output.take() };
        self.faults.record(nim_text::brief(position.board()), fault, &output);
    }

    /// How long its last answer or fault took.
    pub fn last_wait(&self) -> Duration {
        self.bot.as_ref().map_or(Duration::ZERO, |bot| bot.last_wait)
    }

    /// Ends its bot's process until the next question. Any further output is a fault.
    pub fn dismiss(&mut self) -> Option<Fault> {
        let fault = self.bot.as_mut()?.dismiss().err()?;
        self.faults.record("after the last question".into(), &fault, "");
        Some(fault)
    }

    /// Dismisses it for good, and removes its private copy.
    pub fn finish(&mut self) {
        self.dismiss();
        // If we are short of files just now, dropping the copy will try again.
        let _ = self.copy.as_ref().map(fs::remove_dir_all);
        // A path may be no file at all, such as a Java class, so only this shows it to be wrong.
        if let (Source::Bot(_), Some(path), 0) =
            (&self.entrant.source, &self.entrant.path, self.moves)
            && self.faults.counts.total() + u64::from(self.error.is_some()) > 0
            && !path.exists()
        {
            let more = self.error.take().map(|error| format!("; {error}")).unwrap_or_default();
            self.error = Some(format!("the path {} names nothing{more}", path.display()));
        }
    }

    pub fn advice(&self) -> Option<&'static str> {
        self.bot.as_ref()?.advice()
    }
}

impl Player for Contestant {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let answer = match (self.is_ready(), &mut self.entrant.source, &mut self.bot) {
            (true, Source::Computer(computer, _), _) => computer.choose(position, rng),
            (true, _, Some(bot)) => bot.ask(position),
            _ => return Err(Fault::Exited("it takes no further part".into())),
        };
        self.questions += 1;
        self.moves += u64::from(bot::is_move(&answer));

        answer
    }
}
