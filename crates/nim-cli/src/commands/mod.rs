//! The command line, with a file for each command.

mod analyze;
mod class;
mod coins;
mod entrants;
mod flags;
mod grade;
mod gradebook;
mod matches;
mod play;
mod questions;
mod replay;
mod tournament;
mod tui;
mod values;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::report::with_stdout;

const NAME: &str = "nim-game";

#[derive(Parser)]
#[command(name = NAME, version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(about = "Play, analyse and referee the game of Nim. With no command, it plays.", long_about = None)]
#[command(after_help = "Examples:
  nim-game tui
  nim-game play --board 3,4,5 --misere
  nim-game coins --opponent smart
  nim-game analyze 3 4 5
  nim-game values --takes squares
  nim-game replay game.json
  nim-game match --players random,smart:85 --swap
  nim-game grade --bot 'python3 bot.py'
  nim-game gradebook --bot 'python3 {}' submissions/*.py --out marks
  nim-game tournament --roster class.csv
  nim-game completions bash")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play on the full screen, with rematches, a coach and lessons
    #[command(
        after_help = "Examples:\n  nim-game tui\n  nim-game tui --board random --opponent hard"
    )]
    Tui(play::Play),
    /// Play a game with rows of sticks, in questions and answers
    #[command(
        after_help = "Example:\n  nim-game play --board 3,4,5 --players smart:85,human --save game.json"
    )]
    Play(play::Play),
    /// Play against the computer with one pile of coins
    #[command(after_help = "Example:\n  nim-game coins --coins 21 --max-take 3 --opponent smart")]
    Coins(coins::Coins),
    /// Say who wins a position, with which moves, and why
    #[command(
        after_help = "Examples:\n  nim-game analyze 3 4 5\n  nim-game analyze --up-to 1,3,5,7 --misere --json"
    )]
    Analyze(analyze::Analyze),
    /// List the value of each size of row, and the sizes that lose
    #[command(after_help = "Example:\n  nim-game values --takes 1,3,4")]
    Values(values::Values),
    /// Show a saved game and mark its mistakes
    #[command(after_help = "Example:\n  nim-game replay game.json")]
    Replay(replay::Replay),
    /// Play many games between two computer players or bots
    #[command(
        after_help = "Example:\n  nim-game match --players bot,smart:85 --bot 'python3 bot.py' --swap"
    )]
    Match(matches::Matches),
    /// Check a player's move in every position against perfect play
    #[command(
        after_help = "Example:\n  nim-game grade --bot 'python3 bot.py' --up-to 7,7,7 --misere"
    )]
    Grade(grade::Grading),
    /// Mark a whole class of bots on the same positions
    #[command(
        after_help = "Example:\n  nim-game gradebook --bot 'python3 {}' submissions/*.py --out marks"
    )]
    Gradebook(gradebook::Gradebook),
    /// Hold a round robin between bots and computer players
    #[command(
        after_help = "Example:\n  nim-game tournament --roster class.csv --player medium --out cup"
    )]
    Tournament(tournament::RoundRobin),
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(nim-game completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

impl Cli {
    /// Parses the arguments. `--help` and most mistakes end the program here.
    pub fn read() -> Result<Self> {
        Self::try_parse().map_err(|mut error| {
            let words: Vec<String> = env::args_os().flat_map(OsString::into_string).collect();
            // Clap would call the "-1" of "-1,3" an unknown flag.
            let is_negative = |word: &&String| matches!(word.as_bytes(), [b'-', b'0'..=b'9', ..]);
            match (error.kind(), words.iter().find(is_negative), split_list_tip(&words)) {
                (ErrorKind::UnknownArgument, Some(word), _) => {
                    return anyhow!("{word:?} is negative");
                }
                (ErrorKind::UnknownArgument | ErrorKind::ArgumentConflict, _, Some(tip)) => {
                    error
                        .insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
                }
                _ => {}
            }
            error.exit()
        })
    }

    pub fn run(self) -> Result<ExitCode> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Tui(flags) => tui::run(&flags)?,
            Command::Play(command) => with_stdout(|out| command.run(out))?,
            Command::Coins(command) => with_stdout(|out| command.run(out))?,
            Command::Analyze(command) => with_stdout(|out| command.run(out))?,
            Command::Values(command) => with_stdout(|out| command.run(out))?,
            Command::Replay(command) => with_stdout(|out| command.run(out))?,
            Command::Match(command) => command.run()?,
            Command::Grade(command) => return command.run(),
            Command::Gradebook(command) => command.run()?,
            Command::Tournament(command) => command.run()?,
            Command::Completions { shell } => {
                // The generator panics if it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), NAME, &mut script);
                with_stdout(|out| Ok(out.write_all(&script)?))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Advice for a list that the shell has split into several words, as in `--board 1 3 5`.
fn split_list_tip(words: &[String]) -> Option<String> {
    let lists: &[&str] = match words.get(1)?.as_str() {
        // Here the words after a set of takes are a board.
        "analyze" => &["--up-to"],
        _ => &["--board", "--up-to", "--takes", "--players", "--names"],
    };
    let is_split = |run: &&[String]| lists.contains(&run[0].as_str()) && !run[2].starts_with('-');
    let flag = &words.windows(3).find(is_split)?[0];
    Some(format!("{flag} needs one word: write its list with commas, and no spaces"))
}
