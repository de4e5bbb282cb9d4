//! An entrant during a run: its bot, its private files and its faults.

use std::{fs, time::Duration};

use anyhow::{Result, bail};
use nim_core::{Fault, Move, Player, Position, rand::Rng};
use tempfile::TempDir;

use super::entrants::{Entrant, Source};
use crate::bot::{self, Bot, Chatter, Limits};
use crate::report::{self, faults::FaultLog};
use crate::stop;
use crate::submissions::Recipe;

pub struct Contestant {
    pub entrant: Entrant,
    limits: Limits,
    bot: Option<Bot>,
    /// A student's private copy. It comes after the bot, so that the bot is dropped first.
    copy: Option<TempDir>,
    /// A student's commands, with the main file filled in.
    pub recipe: Option<Recipe>,
    pub questions: u64,
    /// How many of the questions it answered with a move, legal or not.
    pub moves: u64,
    /// Why it could not start, or was given up on.
    pub error: Option<String>,
    pub faults: FaultLog,
    pub chatter: Chatter,
}

impl Contestant {
    pub fn new(entrant: Entrant, limits: Limits, chatter: Chatter) -> Self {
        Self {
            entrant,
            limits,
            bot: None,
            copy: None,
            recipe: None,
            questions: 0,
            moves: 0,
            error: None,
            faults: FaultLog::default(),
            chatter,
        }
    }

    /// Starts its bot, if it has one that has not been started.
    pub fn start(&mut self) -> Result<()> {
        let launch = match &self.entrant.source {
            _ if self.bot.is_some() => return Ok(()),
            Source::Computer(_) => return Ok(()),
            Source::Broken(reason) => bail!("{reason}"),
            Source::Bot(launch) => launch.clone(),
            Source::Submission(student, recipe) => {
                let (copy, own) = recipe.copy_files(student)?;
                self.copy = Some(copy);
                let own = self.recipe.insert(own);
                own.build()?;
                // Without {}, a file in the teacher's folder could stand in for a missing solution.
                if recipe.run.has_placeholder() { own.run.with_wrappers() } else { own.run.clone() }
            }
        };
        self.bot = Some(Bot::start(launch, self.limits, self.chatter.clone())?);
        Ok(())
    }

    /// Starts it if need be, and says whether it can be asked.
    pub fn is_ready(&mut self) -> bool {
        if self.error.is_none()
            && let Err(error) = self.start()
        {
            stop::if_own_trouble(&error);
            stop::if_short_of_threads();
            self.error = Some(format!("{error:#}"));
        }
        self.error.is_none()
    }

    pub fn record_fault(&mut self, position: &Position, fault: &Fault) {
        // After an illegal move the bot runs on, so its standard error is about more than that.
        let output =
            if let Fault::Illegal(_) = fault { String::new() } else { self.chatter.take() };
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

    /// Dismisses it, and prints any last fault and any advice.
    pub fn dismiss_and_report(&mut self, name: &str) -> Option<Fault> {
        let fault = self.dismiss();
        if let Some(fault) = &fault {
            report::note(format_args!("fault after the last question: {fault}"));
        }
        if let Some(advice) = self.advice() {
            report::note(format_args!("note on {name}: {advice}"));
        }
        fault
    }

    pub fn advice(&self) -> Option<&'static str> {
        self.bot.as_ref()?.advice()
    }
}

impl Player for Contestant {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let answer = match (self.is_ready(), &mut self.entrant.source, &mut self.bot) {
            (true, Source::Computer(builtin), _) => builtin.computer.choose(position, rng),
            (true, _, Some(bot)) => bot.ask(position),
            _ => return Err(Fault::Exited("it takes no further part".into())),
        };
        self.questions += 1;
        self.moves += u64::from(bot::is_move(&answer));
        if !bot::is_move(&answer) {
            stop::if_short_of_threads();
        }
        answer
    }
}
