//! The flags that name a class's entrants. They may come in any mix, and their order is kept.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use glob::Pattern;
use nim_play::players::Builtin;

use super::bot_flags::ScriptFlags;
use crate::report;
use nim_files::roster;
use nim_referee::bot::{Launch, Script};
use nim_referee::entrants::{self, Entrant, Source};
use nim_referee::submissions::{self, ClassCommands};

#[derive(Args)]
#[command(next_help_heading = "Entrants")]
struct Flags {
    /// A folder or zip from Canvas or Moodle, or with a folder or file for each student
    #[arg(long, value_name = "PATH", requires = "run")]
    submissions: Vec<PathBuf>,
    /// Starts a student's program in a copy of their files, with {} for the main file. It has your rights, and is not sandboxed
    #[arg(long, value_name = "CMD", requires = "submissions")]
    run: Option<String>,
    /// Picks the main file among a student's, as in '*.py'
    #[arg(long, value_name = "GLOB", requires = "submissions")]
    main: Option<Pattern>,
    /// Runs once in each copy before anything is asked, for at most 60 seconds
    #[arg(long, value_name = "CMD", requires = "submissions")]
    build: Option<String>,
    /// The command for the PATHs that follow, with {} for each. It has your rights, and is not sandboxed
    #[arg(long, value_name = "CMD")]
    bot: Vec<String>,
    /// One entrant for each, named after it
    #[arg(value_name = "PATH")]
    path: Vec<PathBuf>,
    /// A CSV file with the columns name and command; the commands run in its folder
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
    flags: Flags,
    in_order: Vec<Argument>,
}

impl EntrantFlags {
    pub fn submissions(&self) -> &[PathBuf] {
        &self.flags.submissions
    }

    pub fn entrants(&self, script: &ScriptFlags, most: usize) -> Result<Vec<Entrant>> {
        // Paths before any command go with the first.
        let mut command = self.flags.bot.first();
        let mut unused: HashSet<_> = self.flags.bot.iter().collect();
        let (mut entrants, mut seen) = (Vec::new(), HashSet::new());
        for argument in &self.in_order {
            let mut notes = Vec::new();
            match argument {
                Argument::Command(text) => command = Some(text),
                Argument::Path(given) => {
                    let text =
                        command.context("paths need a command, such as --bot 'python3 {}'")?;
                    let launch = Launch::split(text)?.with_script(script.script()?);
                    let quoted = nim_text::quoted(text);
                    ensure!(
                        launch.has_placeholder(),
                        "--bot {quoted} needs {{}} where each path goes"
                    );
                    unused.remove(text);
                    for path in expand(given) {
                        ensure!(
                            seen.insert((text, path.clone())),
                            "{} is given twice",
                            path.display()
                        );
                        entrants.push(Entrant::from_path(&launch, path));
                    }
                }
                Argument::Submissions(path) => {
                    let commands = self.commands(script.script()?)?;
                    let students = submissions::list(path, &mut notes)?.into_iter();
                    entrants
                        .extend(students.map(|one| Entrant::from_student(one, commands.clone())));
                }
                Argument::Roster(path) => {
                    for row in roster::load(path, &self.flags.name_column, most, &mut notes)? {
                        entrants.push(from_roster(path, row, script)?);
                    }
                }
                &Argument::Player(builtin) => {
                    entrants.push(Entrant::new(
                        builtin.to_string(),
                        Source::Computer(builtin.computer, builtin.to_string()),
                    ));
                }
            }
            notes.iter().for_each(report::note);
            ensure!(entrants.len() <= most, "the entrants are past the limit of {most}");
        }
        ensure!(
            unused.is_empty(),
            "each --bot needs the paths of its entrants, as in --bot 'python3 {{}}' *.py"
        );
        ensure!(
            !entrants.is_empty(),
            "name the entrants with --submissions PATH, --bot CMD PATH..., --roster FILE or --player P"
        );
        entrants::make_names_unique(&mut entrants);
        Ok(entrants)
    }

    fn commands(&self, script: Option<Script>) -> Result<ClassCommands> {
        let Flags { run, build, main, .. } = &self.flags;
        let run = Launch::split(run.as_deref().unwrap_or_default()).context("--run")?;
        let build = build.as_deref().map(Launch::split).transpose().context("--build")?;
        Ok(ClassCommands { run: run.with_script(script), build, main: main.clone() })
    }
}

/// The path itself, or what it matches if it is a pattern. Windows' shells leave every pattern to
/// the program, and the others leave one that matches nothing.
fn expand(path: &Path) -> Vec<PathBuf> {
    let Some(pattern) = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())
    else {
        return vec![path.into()];
    };
    let options = glob::MatchOptions {
        case_sensitive: cfg!(unix),
        require_literal_leading_dot: true,
        require_literal_separator: true,
    };
    let paths: Vec<_> = glob::glob_with(pattern, options).into_iter().flatten().flatten().collect();
    if cfg!(unix) || paths.is_empty() {
        let (pattern, found) =
            (nim_text::quoted(pattern), nim_text::count(paths.len() as u64, "path"));
        report::note(format_args!(
            "note: {pattern} names nothing; as a pattern it matches {found}"
        ));
    }
    paths
}

fn from_roster(roster: &Path, row: roster::Row, flags: &ScriptFlags) -> Result<Entrant> {
    let script = Script::new(
        row.ask.as_deref().or(flags.ask.as_deref()),
        row.reply.as_deref().or(flags.reply.as_deref()),
    );
    let script = script.with_context(|| format!("{}, line {}", roster.display(), row.line))?;
    let folder = Path::new(".").join(roster.parent().unwrap_or(roster));
    let source = match Launch::split(&row.command).and_then(|launch| launch.in_folder(&folder)) {
        Ok(launch) => Source::Bot(launch.with_script(script)),
        Err(error) => Source::Broken(format!("{error:#}")),
    };
    Ok(Entrant::new(row.name, source))
}

impl FromArgMatches for EntrantFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Flags::from_arg_matches(matches)?;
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
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
