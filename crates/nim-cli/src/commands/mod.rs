//! The command line, with a file for each command.

mod analyze;
mod coins;
mod grade;
mod matches;
mod play;
mod replay;

use std::env;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use crate::output::with_stdout;

const NAME: &str = "nim-game";

#[derive(Parser)]
#[command(name = NAME, version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(about = "Play, analyse and referee the game of Nim. With no command, it plays.", long_about = None)]
#[command(after_help = "Examples:
  nim-game
  nim-game play --board 3,4,5 --misere
  nim-game coins --opponent smart
  nim-game analyze 3 4 5
  nim-game replay game.json
  nim-game match --players random,smart:85 --swap
  nim-game grade --bot 'python3 bot.py'
  nim-game completions bash")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game with rows of sticks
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
        Self::try_parse().map_err(|error| {
            // Clap would call the "-1" of "-1,3" an unknown flag.
            let arguments = env::args_os().filter_map(|argument| argument.into_string().ok());
            let mut suspects = arguments.filter(|_| error.kind() == ErrorKind::UnknownArgument);
            match suspects.find(|text| matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..])) {
                Some(text) => anyhow!("{text:?} is negative"),
                None => error.exit(),
            }
        })
    }

    pub fn run(self) -> Result<ExitCode> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(command) => with_stdout(|out| command.run(out))?,
            Command::Coins(command) => with_stdout(|out| command.run(out))?,
            Command::Analyze(command) => with_stdout(|out| command.run(out))?,
            Command::Replay(command) => with_stdout(|out| command.run(out))?,
            Command::Match(command) => command.run()?,
            Command::Grade(command) => return command.run(),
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
