//! An entrant at work: its folder and its process. What it does goes into its `Conduct`.

use std::time::Duration;

use anyhow::{Error, Result, bail};
use nim_core::{Fault, Move, Player, Position, rand::Rng};

use crate::bot::{Bot, ErrorOutput, Launch, OwnGame};
use crate::conditions::Conditions;
use crate::entrant::{Entrant, Source};
use crate::faults::Place;
use crate::review::ReviewCause;
use crate::stop::Stop;
use crate::submissions::{NoMainFile, Workplace};

pub struct Runner<'a> {
    pub entrant: &'a mut Entrant,
    conditions: &'a Conditions,
    error_output: ErrorOutput,
    bot: Option<Bot>,
    /// The folder comes after the bot, so that the bot is dropped first.
    workplace: Option<Workplace<'a>>,
}

impl<'a> Runner<'a> {
    /// Nothing is copied, built or run until [`Runner::start`].
    pub fn new(entrant: &'a mut Entrant, conditions: &'a Conditions, errors: ErrorOutput) -> Self {
        Self { entrant, conditions, error_output: errors, bot: None, workplace: None }
    }

    pub(crate) fn stop(&self) -> &'a Stop {
        &self.conditions.stop
    }

    /// Copies, builds and starts the program, unless that has been tried. A failure is recorded as
    /// the entrant's error, or stops the run if it is our own.
    pub fn start(&mut self) -> Result<()> {
        if self.bot.is_some() || self.entrant.conduct.error.is_some() {
            return Ok(());
        }
        self.start_program().inspect_err(|error| {
            let report = format!("{error:#}");
            self.stop().request_if_own_trouble(error);
            self.stop_if_not_to_blame(&report);
            let cause = self.cause_of_start_failure(error);
            self.entrant.conduct.note_sign(Some(cause));
            self.entrant.conduct.error = Some(report);
        })
    }

    fn start_program(&mut self) -> Result<()> {
        let workplace = match &self.entrant.source {
            Source::Computer { .. } => return Ok(()),
            Source::Broken(reason) => bail!("{reason}"),
            Source::InPlace(launch) => return self.start_bot(launch.clone()),
            Source::Command(command) => {
                Workplace::for_command(&self.entrant.name, command, self.conditions)?
            }
            Source::Submission(student, commands) => {
                let (workplace, typed) =
                    Workplace::for_student(student, commands, self.conditions)?;
                self.entrant.typed_commands = Some(typed);
                workplace
            }
        };
        let launch = workplace.run.clone();
        self.workplace.insert(workplace).build()?;
        self.start_bot(launch)
    }

    fn start_bot(&mut self, launch: Launch) -> Result<()> {
        let errors = self.error_output.clone();
        self.bot = Some(Bot::start(launch, self.conditions.limits, errors, self.stop().clone())?);
        Ok(())
    }

    fn cause_of_start_failure(&self, error: &Error) -> ReviewCause {
        match &self.workplace {
            None if error.is::<NoMainFile>() => ReviewCause::NoMainFile,
            None if self.entrant.student().is_some() => ReviewCause::UnusableFiles,
            Some(workplace) if !workplace.disk.is_built() => ReviewCause::FailedBuild,
            _ => ReviewCause::FailedStart,
        }
    }

    /// Whether more can be asked: the entrant has not failed for good, and the run goes on.
    pub(crate) fn takes_part(&self) -> bool {
        self.entrant.conduct.error.is_none() && !self.stop().is_requested()
    }

    /// Runs a program that chooses its own boards once. An error says why there is nothing to judge.
    pub(crate) fn own_game(&mut self) -> Result<OwnGame, Fault> {
        self.bot.as_mut().ok_or_else(gone)?.own_game()
    }

    /// Counts an answer on a board of the program's own, as if that had been asked.
    pub(crate) fn count_own_answer(&mut self, position: &Position, answer: &Result<Move, Fault>) {
        if let (Some(bot), Ok(next)) = (&mut self.bot, answer) {
            bot.note_own_move(position, *next);
        }
        self.count(position, answer);
    }

    fn count(&mut self, position: &Position, answer: &Result<Move, Fault>) {
        self.entrant.conduct.count(position, answer);
        self.entrant.conduct.likely_first_row = self.bot.as_ref().and_then(Bot::likely_first_row);
    }

    pub(crate) fn record_fault(&mut self, place: Place, fault: &Fault) {
        // After an illegal move the bot runs on, so its standard error is about more than that.
        let mut errors = String::new();
        if !matches!(fault, Fault::Illegal(_)) {
            errors = self.error_output.take();
            self.stop_if_not_to_blame(&format!("{fault}\n{errors}"));
        }
        let is_sandboxed = self.conditions.sandbox.is_some();
        let sign = self.bot.as_ref().and_then(|bot| bot.sign);
        let sign = sign.or_else(|| ReviewCause::in_error_output(&errors, is_sandboxed));
        self.entrant.conduct.note_sign(sign);
        self.entrant.conduct.faults.record(place, fault, &errors);
    }

    /// Stops the run if a failure, of which this is the `report`, may be the fault of our machine.
    fn stop_if_not_to_blame(&mut self, report: &str) {
        let Some(workplace) = &mut self.workplace else { return };
        let conduct = &mut self.entrant.conduct;
        let mut checked = workplace.check_disk();
        conduct.note_sign(workplace.disk.has_filled.then_some(ReviewCause::FilledDisk));
        if conduct.moves == 0 && conduct.faults.counts.total() == 0 {
            checked = checked.and_then(|()| workplace.check_programs(report));
        }
        checked.unwrap_or_else(|error| self.conditions.stop.request_if_own_trouble(&error));
    }

    /// Whether the program met the last question by waiting for the person to move.
    pub(crate) fn has_passed(&self) -> bool {
        self.bot.as_ref().is_some_and(|bot| bot.has_wanted_more)
    }

    /// How long the last answer or fault took.
    pub(crate) fn last_wait(&self) -> Duration {
        self.bot.as_ref().map_or(Duration::ZERO, |bot| bot.last_wait)
    }

    /// Ends the bot's process until the next question. Any further output is a fault.
    pub fn dismiss(&mut self) -> Option<Fault> {
        let bot = self.bot.as_mut()?;
        let fault = bot.dismiss().err()?;
        self.entrant.conduct.note_sign(bot.sign);
        self.entrant.conduct.faults.record(Place::Words("after the last question"), &fault, "");
        Some(fault)
    }

    /// Dismisses the entrant for good, and removes its folder.
    pub fn finish(mut self) {
        self.dismiss();
        let Entrant { conduct, path, source, .. } = &mut *self.entrant;
        conduct.last_errors = self.error_output.text();
        // A path may be no file at all, but a word for the program, so only a failure shows it wrong.
        if let (Source::Command(_), Some(path)) = (source, path)
            && conduct.is_unheard()
            && !path.exists()
        {
            let more = conduct.error.take().map(|error| format!("; {error}")).unwrap_or_default();
            conduct.error = Some(format!("the path {} names nothing{more}", path.display()));
            conduct.sign = Some(ReviewCause::FailedStart);
        }
    }
}

impl Player for Runner<'_> {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let answer = match (&mut self.entrant.source, &mut self.bot) {
            (Source::Computer { computer, .. }, _) => computer.choose(position, rng),
            (_, Some(bot)) if self.entrant.conduct.error.is_none() => bot.ask(position),
            _ => return Err(gone()),
        };
        self.count(position, &answer);
        answer
    }
}

fn gone() -> Fault {
    Fault::Exited("it takes no further part".into())
}
