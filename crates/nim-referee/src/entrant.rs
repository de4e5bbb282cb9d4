//! Whoever is marked or plays: a program or a built-in player, with all that it has done so far.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use nim_core::{Computer, Fault, Move, Player, Position, rand::Rng};

use crate::bot::{Bot, BotLimits, Dialect, ErrorOutput, Launch, OwnMove};
use crate::conduct::Conduct;
use crate::review::ReviewCause;
use crate::stop::Stop;
use crate::submissions::{self, DiskWatch, NoMainFile, Student, StudentCommands, Workplace};

/// What all the entrants of one run share.
#[derive(Clone)]
pub struct Conditions {
    limits: BotLimits,
    pub stop: Stop,
    disk: DiskWatch,
}

impl Conditions {
    pub fn new(limits: BotLimits) -> Self {
        Self { limits, stop: Stop::default(), disk: DiskWatch::default() }
    }
}

pub enum Source {
    /// A built-in player, and the word that selects it, such as `hard`.
    Computer {
        computer: Computer,
        word: String,
    },
    Bot(Launch),
    Submission(Student, Box<StudentCommands>),
    /// A command that cannot be run, with the reason.
    Broken(String),
}

pub struct Entrant {
    /// No other entrant of its class has this name.
    pub name: String,
    /// The file or folder that the entrant came from.
    pub path: Option<PathBuf>,
    pub source: Source,
    /// Where the program's standard error goes. At first, its end is kept.
    pub error_output: ErrorOutput,
    pub conduct: Conduct,
    conditions: Conditions,
    bot: Option<Bot>,
    /// A student's folder comes after the bot, so that the bot is dropped first.
    pub(crate) workplace: Option<Workplace>,
}

impl Entrant {
    pub fn new(name: String, source: Source, conditions: &Conditions) -> Self {
        Self {
            name,
            path: None,
            source,
            error_output: ErrorOutput::kept(),
            conduct: Conduct::default(),
            conditions: conditions.clone(),
            bot: None,
            workplace: None,
        }
    }

    /// The handle that stops the run of this entrant.
    pub fn stop_handle(&self) -> &Stop {
        &self.conditions.stop
    }

    pub fn student(&self) -> Option<&Student> {
        if let Source::Submission(student, _) = &self.source { Some(student) } else { None }
    }

    /// The name to give beside the id, which tells two students of one name apart.
    pub fn own_name(&self) -> &str {
        self.student().filter(|student| student.id.is_some()).map_or(&self.name, |one| &one.name)
    }

    /// What a game's record calls the entrant: `Ada (bot)`, or `hard`.
    pub(crate) fn label(&self) -> String {
        let kind = if let Source::Computer { word, .. } = &self.source { word } else { "bot" };
        if self.name == kind { kind.into() } else { format!("{} ({kind})", self.name) }
    }

    /// Whether this is anything but a built-in player.
    pub fn is_program(&self) -> bool {
        !matches!(self.source, Source::Computer { .. })
    }

    pub fn dialect(&self) -> Option<&Dialect> {
        match &self.source {
            Source::Bot(launch) => Some(&launch.dialect),
            Source::Submission(_, commands) => Some(&commands.run.dialect),
            Source::Computer { .. } | Source::Broken(_) => None,
        }
    }

    /// Whether the program chooses its own boards, and so cannot be asked about any.
    pub fn has_own_boards(&self) -> bool {
        self.dialect().is_some_and(Dialect::has_own_boards)
    }

    /// A likely cause of the program's illegal moves, in words for its author.
    pub fn advice(&self) -> Option<&'static str> {
        self.bot.as_ref()?.advice()
    }

    /// Why the entrant's mark needs review, if it has an error or a fault.
    pub fn review_cause(&self) -> Option<ReviewCause> {
        let cause = ReviewCause::of(&self.conduct, self.bot.as_ref(), self.dialect())?;
        let has_filled_disk = self.workplace.as_ref().is_some_and(|own| own.has_filled_disk);
        Some(if has_filled_disk { ReviewCause::FilledDisk } else { cause })
    }

    /// Starts the program, if there is one that has not been started.
    pub fn start(&mut self) -> Result<()> {
        let launch = match &self.source {
            _ if self.bot.is_some() => return Ok(()),
            Source::Computer { .. } => return Ok(()),
            Source::Broken(reason) => return Err(anyhow!("{reason}")),
            Source::Bot(launch) => launch.clone(),
            Source::Submission(student, commands) => {
                let workplace = Workplace::new(student, commands, &self.conditions.disk);
                let workplace = self.workplace.insert(workplace?);
                workplace.build(&self.conditions.stop)?;
                workplace.run.clone()
            }
        };
        let Conditions { limits, stop, .. } = self.conditions.clone();
        self.bot = Some(Bot::start(launch, limits, self.error_output.clone(), stop)?);
        Ok(())
    }

    /// Starts the program if need be, and says whether it can be asked.
    pub(crate) fn is_ready(&mut self) -> bool {
        if self.conduct.error.is_none()
            && let Err(error) = self.start()
        {
            let report = format!("{error:#}");
            self.conditions.stop.request_if_own_trouble(&error);
            self.stop_if_not_to_blame(&report);
            self.conduct.start_failure = Some(self.cause_of_start_failure(&error));
            self.conduct.error = Some(report);
        }
        self.conduct.error.is_none()
    }

    fn cause_of_start_failure(&self, error: &Error) -> ReviewCause {
        match &self.workplace {
            None if error.is::<NoMainFile>() => ReviewCause::NoMainFile,
            None if self.student().is_some() => ReviewCause::UnusableFiles,
            Some(workplace) if !workplace.is_built() => ReviewCause::FailedBuild,
            _ => ReviewCause::FailedStart,
        }
    }

    /// Stops the run if a student's failure, of which this is the `report`, may come from a full
    /// disk or a missing compiler.
    fn stop_if_not_to_blame(&mut self, report: &str) {
        let (Source::Submission(_, commands), Some(workplace)) =
            (&self.source, &mut self.workplace)
        else {
            return;
        };
        let mut checked = workplace.check_disk();
        if self.conduct.moves == 0 && self.conduct.faults.counts.total() == 0 {
            checked = checked.and_then(|()| submissions::check_installed(commands, report));
        }
        checked.unwrap_or_else(|error| self.conditions.stop.request_if_own_trouble(&error));
    }

    /// Runs a program that chooses its own boards once, and returns its moves.
    pub(crate) fn own_moves(&mut self) -> Result<Vec<OwnMove>, Fault> {
        self.bot.as_mut().ok_or_else(gone)?.own_moves()
    }

    /// Counts an answer on a board of the program's own, as if that had been asked.
    pub(crate) fn count_own_answer(&mut self, position: &Position, answer: &Result<Move, Fault>) {
        self.conduct.count(position, answer);
        if let (Some(bot), Ok(next)) = (&mut self.bot, answer) {
            bot.note_own_move(position, *next);
        }
    }

    /// Logs a fault. Its `place` is a board, or words such as "in its last run".
    pub(crate) fn record_fault(&mut self, place: String, fault: &Fault) {
        // After an illegal move the bot runs on, so its standard error is about more than that.
        let mut standard_error = String::new();
        if !matches!(fault, Fault::Illegal(_)) {
            standard_error = self.error_output.take();
            self.stop_if_not_to_blame(&format!("{fault}\n{standard_error}"));
        }
        self.conduct.faults.record(place, fault, &standard_error);
    }

    /// How long the last answer or fault took.
    pub(crate) fn last_wait(&self) -> Duration {
        self.bot.as_ref().map_or(Duration::ZERO, |bot| bot.last_wait)
    }

    /// Ends the bot's process until the next question. Any further output is a fault.
    pub fn dismiss(&mut self) -> Option<Fault> {
        let fault = self.bot.as_mut()?.dismiss().err()?;
        self.conduct.faults.record("after the last question".into(), &fault, "");
        Some(fault)
    }

    /// Dismisses the entrant for good, and removes its private copy.
    pub(crate) fn finish(&mut self) {
        self.dismiss();
        self.workplace.iter_mut().for_each(Workplace::clear);
        // A path may be no file at all, such as a Java class, so only a failure shows it is wrong.
        if let (Source::Bot(_), Some(path)) = (&self.source, &self.path)
            && self.conduct.is_unheard()
            && !path.exists()
        {
            let more = self.conduct.error.take().map(|error| format!("; {error}"));
            let more = more.unwrap_or_default();
            self.conduct.error = Some(format!("the path {} names nothing{more}", path.display()));
            self.conduct.start_failure = Some(ReviewCause::FailedStart);
        }
    }
}

impl Player for Entrant {
    fn choose(&mut self, position: &Position, rng: &mut dyn Rng) -> Result<Move, Fault> {
        let answer = match (self.is_ready(), &mut self.source, &mut self.bot) {
            (true, Source::Computer { computer, .. }, _) => computer.choose(position, rng),
            (true, _, Some(bot)) => bot.ask(position),
            _ => return Err(gone()),
        };
        self.conduct.count(position, &answer);
        answer
    }
}

fn gone() -> Fault {
    Fault::Exited("it takes no further part".into())
}
