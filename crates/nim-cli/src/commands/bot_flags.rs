//! The flags of every command that starts bots.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nim_play::players::Kind;

use nim_referee::bot::{Bot, BotLimits, Conversation, Dialect, ErrorOutput, Launch, RowNumbering};
use nim_referee::{Conditions, Entrant, Source, Stop};

use super::flags::at_least_one;

const MAX_SECONDS: f64 = 86_400.0;
/// The default of `--startup` wherever a mark or a place depends on it.
pub const STARTUP_IN_MARKING: &str = "10";

#[derive(Args)]
#[command(next_help_heading = "Bots")]
pub struct LimitFlags {
    /// How long a bot may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_timeout)]
    timeout: Duration,
    /// How much longer it may take over its first move after each start
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse_seconds)]
    startup: Duration,
    /// How much memory a bot may use, with all that it starts (on Linux only) [default: 2048 in the sandbox]
    #[arg(long, value_name = "MB", value_parser = parse_memory)]
    memory: Option<u64>,
}

impl LimitFlags {
    pub fn limits(&self) -> BotLimits {
        BotLimits { timeout: self.timeout, startup: self.startup, megabytes: self.memory }
    }

    /// The flags that set the same limits, each after a space.
    pub fn flags(&self) -> String {
        let [timeout, startup] = [self.timeout, self.startup].map(|time| time.as_secs_f64());
        let memory = self.memory.map(|limit| format!(" --memory {limit}")).unwrap_or_default();
        format!(" --timeout {timeout} --startup {startup}{memory}")
    }
}

#[derive(Args)]
#[command(next_help_heading = "How a program is asked")]
pub struct DialectFlags {
    /// For a program that talks to a person: what to type for each position, with \n, {board}, {lines}, {list}, {rows} and {lisp}
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    ask: Option<String>,
    /// What its move looks like, with the groups take and row, or left; and board if it chooses its own
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    reply: Option<String>,
    /// With the group board: judge only the games whose output matches, such as those that announce a smart mode
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    only_games: Option<String>,
    #[command(flatten)]
    rows: RowFlags,
}

impl DialectFlags {
    pub fn dialect(&self) -> Result<Dialect> {
        let mut conversation = Conversation::new(self.ask.as_deref(), self.reply.as_deref())?;
        if let Some(pattern) = &self.only_games {
            let own = conversation.filter(Conversation::has_own_boards).context(
                r"--only-games is for programs that choose their own board: give --reply a group such as (?<board>\d+)",
            )?;
            conversation = Some(own.with_only_games(pattern)?);
        }
        Ok(Dialect { conversation, ..self.rows.dialect() })
    }
}

#[derive(Args)]
#[command(next_help_heading = "How a program is asked")]
pub struct RowFlags {
    /// Show the program no empty row, and let it number the rows that it sees
    #[arg(long)]
    hide_empty_rows: bool,
    /// The number that the program gives its first row
    #[arg(long, value_name = "0|1", default_value = "1", value_parser = clap::value_parser!(u8).range(0..=1))]
    rows_from: u8,
}

impl RowFlags {
    /// The dialect of a bot that speaks the protocol, and numbers its rows as these flags say.
    pub fn dialect(&self) -> Dialect {
        let rows = RowNumbering {
            hides_empty_rows: self.hide_empty_rows,
            starts_at_0: self.rows_from == 0,
        };
        Dialect { conversation: None, rows }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Bots")]
pub struct BotFlags {
    /// The program to run as a bot. It has your rights, and is not sandboxed
    #[arg(id = "bot", long, value_name = "CMD")]
    pub commands: Vec<String>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl BotFlags {
    /// A function that starts the next of the bots among `kinds`, which take the commands in order.
    pub fn starter(
        &self,
        kinds: &[Kind],
        error_output: ErrorOutput,
    ) -> Result<impl FnMut() -> Result<Bot> + use<'_>> {
        let mut next_launch = self.launches(kinds)?;
        Ok(move || {
            Bot::start(next_launch()?, self.limits.limits(), error_output.clone(), Stop::default())
        })
    }

    /// The conditions for the bots that their own user names, which have no sandbox.
    pub fn conditions(&self) -> Conditions {
        Conditions::new(self.limits.limits(), None)
    }

    /// An entrant for each of `kinds`.
    pub fn entrants(&self, kinds: &[Kind], dialect: &Dialect) -> Result<Vec<Entrant>> {
        let mut next_launch = self.launches(kinds)?;
        let enter = |kind: &Kind| {
            let source = match *kind {
                Kind::Human => {
                    bail!("only computer players and bots are refereed; a human can use play")
                }
                Kind::Computer(builtin) => {
                    Source::Computer { computer: builtin.computer, word: builtin.to_string() }
                }
                Kind::Bot => Source::InPlace(next_launch()?.with_dialect(dialect.clone())),
            };
            Ok(Entrant::new(kind.to_string(), None, source))
        };
        kinds.iter().map(enter).collect()
    }

    fn launches(&self, kinds: &[Kind]) -> Result<impl FnMut() -> Result<Launch> + use<'_>> {
        let wanted = kinds.iter().filter(|&&kind| kind == Kind::Bot).count();
        ensure!(
            wanted == self.commands.len(),
            "give --bot CMD once for each player named bot: found {} for {}",
            nim_text::count(self.commands.len() as u64, "command"),
            nim_text::count(wanted as u64, "bot"),
        );
        let mut commands = self.commands.iter();
        Ok(move || Launch::split(commands.next().context("a bot has no command")?))
    }
}

/// Sends a bot's standard error to ours.
pub fn shown_errors() -> ErrorOutput {
    // A bot is in the background, so a terminal may stop it for writing there itself.
    if io::stderr().is_terminal() {
        ErrorOutput::Forwarded(show_errors)
    } else {
        ErrorOutput::Inherited
    }
}

pub fn show_errors(bytes: &[u8]) {
    let _ = io::stderr().write_all(bytes);
}

fn parse_memory(text: &str) -> Result<u64> {
    ensure!(cfg!(target_os = "linux"), "a bot's memory can be measured only on Linux");
    at_least_one(text)
}

pub fn parse_timeout(text: &str) -> Result<Duration> {
    let timeout = parse_seconds(text).ok().filter(|timeout| !timeout.is_zero());
    timeout.with_context(|| format!("it must be a number above 0 and at most {MAX_SECONDS}"))
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    let seconds =
        seconds.with_context(|| format!("it must be a number from 0 to {MAX_SECONDS}"))?;
    Ok(Duration::from_secs_f64(seconds))
}
