//! The flags that name a class's entrants. They may come in any mix, and their order is kept.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use glob::Pattern;
use nim_play::players::Builtin;
use nim_referee::bot::{Dialect, Launch};
use nim_referee::submissions::{Site, StudentCommands};
use nim_referee::{Class, Entrant};

use crate::report;

#[derive(Args)]
#[command(next_help_heading = "Entrants")]
struct UnorderedFlags {
    /// A folder or zip from Canvas or Moodle, or with a folder or file for each student
    #[arg(long, value_name = "PATH", requires = "run")]
    submissions: Vec<PathBuf>,
    /// Starts a student's program in a copy of their files, with {} for the main file
    #[arg(long, value_name = "CMD", requires = "submissions")]
    run: Option<String>,
    /// Picks the main file among a student's, as in '*.py'
    #[arg(long, value_name = "GLOB", requires = "submissions")]
    main: Option<Pattern>,
    /// Runs once in each copy before anything is asked, for at most 60 seconds
    #[arg(long, value_name = "CMD", requires = "submissions")]
    build: Option<String>,
    /// Whose names the download has [default: either site's are recognised]
    #[arg(long, value_name = "SITE", ignore_case = true, requires = "submissions")]
    site: Option<Site>,
    /// A CSV file whose rows name a student by id or name, and replace main, build, run, ask, reply or rows-from for them
    #[arg(long, value_name = "FILE", requires = "submissions")]
    exceptions: Option<PathBuf>,
    /// The command for the PATHs that follow, with {} for each
    #[arg(long, value_name = "CMD")]
    bot: Vec<String>,
    /// One entrant for each, named after it
    #[arg(value_name = "PATH")]
    path: Vec<PathBuf>,
    /// A CSV file with the columns name and command; the paths in the commands start from its folder
    #[arg(long, value_name = "FILE")]
    roster: Vec<PathBuf>,
    /// The column of --roster that names the students
    #[arg(long, value_name = "NAME", default_value = "name", requires = "roster")]
    name_column: String,
    /// A built-in player: a level, random, ordinary, smart or smart:PERCENT
    #[arg(long, value_name = "P")]
    player: Vec<Builtin>,
}

enum Argument {
    Submissions(PathBuf),
    Command(String),
    Path(PathBuf),
    Roster(PathBuf),
    Player(Builtin),
}

pub struct EntrantFlags {
    flags: UnorderedFlags,
    in_order: Vec<Argument>,
}

impl EntrantFlags {
    pub fn submissions(&self) -> &[PathBuf] {
        &self.flags.submissions
    }

    /// The paths that follow `--bot`.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.flags.path.iter().map(PathBuf::as_path)
    }

    /// The tables that these flags read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.flags.roster.iter().chain(&self.flags.exceptions).map(PathBuf::as_path)
    }

    pub fn entrants(&self, dialect: Dialect, most: usize) -> Result<Vec<Entrant>> {
        let flags = &self.flags;
        let mut class = Class::new(dialect, most, &|line| report::note(line));
        // Paths before any command go with the first.
        let mut command = flags.bot.first();
        let mut unused: HashSet<_> = flags.bot.iter().collect();
        for argument in &self.in_order {
            match argument {
                Argument::Command(text) => command = Some(text),
                Argument::Path(path) => {
                    let text =
                        command.context("paths need a command, such as --bot 'python3 {}'")?;
                    unused.remove(text);
                    class.add_path(text, path)?;
                }
                Argument::Submissions(path) => {
                    class.add_submissions(path, flags.site, self.commands()?)?
                }
                Argument::Roster(path) => class.add_roster(path, &flags.name_column)?,
                Argument::Player(builtin) => {
                    class.add_computer(builtin.computer, builtin.to_string())?
                }
            }
        }
        flags.exceptions.iter().try_for_each(|path| class.apply_exceptions(path))?;
        ensure!(
            unused.is_empty(),
            "each --bot needs the paths of its entrants, as in --bot 'python3 {{}}' *.py"
        );
        let entrants = class.into_entrants();
        ensure!(
            !entrants.is_empty(),
            "name the entrants with --submissions PATH, --bot CMD PATH..., --roster FILE or --player P"
        );
        Ok(entrants)
    }

    fn commands(&self) -> Result<StudentCommands> {
        let UnorderedFlags { run, build, main, .. } = &self.flags;
        let run = Launch::split(run.as_deref().unwrap_or_default()).context("--run")?;
        let build = build.as_deref().map(Launch::split).transpose().context("--build")?;
        Ok(StudentCommands { run, build, main: main.clone() })
    }
}

impl FromArgMatches for EntrantFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = UnorderedFlags::from_arg_matches(matches)?;
        let ids = ["submissions", "bot", "path", "roster", "player"];
        let places = ids.into_iter().filter_map(|id| matches.indices_of(id)).flatten();
        let arguments = (flags.submissions.iter().cloned().map(Argument::Submissions))
            .chain(flags.bot.iter().cloned().map(Argument::Command))
            .chain(flags.path.iter().cloned().map(Argument::Path))
            .chain(flags.roster.iter().cloned().map(Argument::Roster))
            .chain(flags.player.iter().copied().map(Argument::Player));
        let mut placed: Vec<_> = places.zip(arguments).collect();
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self { flags, in_order: placed.into_iter().map(|(_, argument)| argument).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Args for EntrantFlags {
    fn augment_args(command: Command) -> Command {
        UnorderedFlags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        UnorderedFlags::augment_args_for_update(command)
    }
}
