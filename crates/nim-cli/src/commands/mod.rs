//! The command line, with a file for each command and for each group of shared flags.

mod analyze;
mod bot_flags;
mod class;
mod coins;
mod completions;
mod entrants;
mod flags;
mod game_flags;
mod grade;
mod gradebook;
mod interruption;
mod matches;
mod play;
mod questions;
mod replay;
mod tournament;
mod tui;
mod usage_errors;
mod values;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use crate::report::with_stdout;

#[derive(Parser)]
#[command(name = "nim-game", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(about = "Play, analyse and referee the game of Nim. With no command, it plays.", long_about = None)]
#[command(after_help = "Examples:
  nim-game tui
  nim-game play --board 3,4,5 --misere
  nim-game play --game wythoff --first choose
  nim-game coins --opponent smart
  nim-game analyze 3 4 5
  nim-game analyze --game kayles 1 11
  nim-game values --takes squares
  nim-game replay game.json
  nim-game match --players random,smart:85 --swap
  nim-game grade --bot 'python3 bot.py'
  nim-game gradebook --submissions week3.zip --run 'python3 {}' --decisive --out marks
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
    /// Play on the full screen, with a coach, lessons and puzzles
    #[command(
        after_help = "Examples:\n  nim-game tui\n  nim-game tui --board random --opponent hard\n  nim-game tui --game chomp"
    )]
    Tui(tui::Tui),
    /// Play Nim or any of its relatives, in questions and answers
    #[command(
        after_help = "Example:\n  nim-game play --board 3,4,5 --players smart:85,human --save game.json"
    )]
    Play(play::Play),
    /// Play against the computer with one pile of coins
    #[command(after_help = "Example:\n  nim-game coins --coins 21 --max-take 3 --opponent smart")]
    Coins(coins::Coins),
    /// Say who wins a position, with which moves, and why
    #[command(
        after_help = "Examples:\n  nim-game analyze 3 4 5\n  nim-game analyze --up-to 1,3,5,7 --misere --json\n  nim-game analyze --game wythoff 10 15"
    )]
    Analyze(analyze::Analyze),
    /// List the value of each size of row, and the sizes that lose
    #[command(
        after_help = "Examples:\n  nim-game values --takes 1,3,4\n  nim-game values --game 0.137\n  nim-game values --game wythoff --up-to 10,10"
    )]
    Values(values::Values),
    /// Show a saved game and mark its mistakes
    #[command(after_help = "Example:\n  nim-game replay game.json")]
    Replay(replay::Replay),
    /// Play many games between two computer players or bots
    #[command(
        after_help = "Example:\n  nim-game match --players bot,smart:85 --bot 'python3 bot.py' --swap"
    )]
    Match(matches::MatchCommand),
    /// Check a player's move in every position against perfect play
    #[command(
        after_help = "Example:\n  nim-game grade --bot 'python3 bot.py' --up-to 7,7,7 --misere"
    )]
    Grade(grade::GradeCommand),
    /// Mark a whole class of bots on the same positions
    #[command(
        after_help = "Example:\n  nim-game gradebook --submissions week3.zip --run 'python3 {}' --decisive --out marks"
    )]
    Gradebook(gradebook::Gradebook),
    /// Hold a round robin between bots and computer players
    #[command(
        after_help = "Example:\n  nim-game tournament --roster class.csv --player medium --out cup"
    )]
    Tournament(tournament::TournamentCommand),
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(nim-game completions bash)")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

impl Cli {
    /// Parses the arguments. `--help` and most mistakes end the program here.
    pub fn read(arguments: &[OsString]) -> Result<Self> {
        // Help has colour exactly when the game does.
        let colour =
            if console::colors_enabled() { ColorChoice::Always } else { ColorChoice::Never };
        let matches = Self::command().color(colour).try_get_matches_from(arguments);
        let matches = matches.map_err(|error| usage_errors::explain(error, arguments))?;
        Ok(Self::from_arg_matches(&matches)?)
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
                let script = completions::script(shell, Self::command());
                with_stdout(|out| Ok(out.write_all(script.as_bytes())?))?
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
