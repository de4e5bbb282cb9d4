//! The flags of every command that starts bots.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use nim_play::players::Kind;

use super::flags::at_least_one;
use nim_referee::bot::{Bot, BotLimits, ErrorOutput, Launch, Script};
use nim_referee::contestant::Contestant;
use nim_referee::entrants::{Entrant, Source};

use nim_referee::Stop;

const MAX_SECONDS: f64 = 86_400.0;

#[derive(Args)]
#[command(next_help_heading = "Bots")]
pub struct LimitFlags {
    /// How long a bot may take over one move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_timeout)]
    timeout: Duration,
    /// How much longer it may take over its first move after each start
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse_seconds)]
    startup: Duration,
    /// How much memory a bot may use, with all that it starts (on Linux only)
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

#[derive(Args, Default)]
pub struct ScriptFlags {
    /// For a program that talks to a person: what to type for each position, with \n, {board}, {board+N}, {rows} and {lisp}
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub ask: Option<String>,
    /// What its move looks like, with a group named take and, for several rows, one named row
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    pub reply: Option<String>,
}

impl ScriptFlags {
    pub fn script(&self) -> Result<Option<Script>> {
        Script::new(self.ask.as_deref(), self.reply.as_deref())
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

    /// A started contestant for each of `kinds`.
    pub fn contestants(
        &self,
        kinds: &[Kind],
        script: Option<Script>,
        error_output: &ErrorOutput,
        stop: &Stop,
    ) -> Result<Vec<Contestant>> {
        let mut next_launch = self.launches(kinds)?;
        let start = |kind: &Kind| {
            let source = match *kind {
                Kind::Human => {
                    bail!("only computer players and bots are refereed; a human can use play")
                }
                Kind::Computer(builtin) => Source::Computer(builtin.computer, builtin.to_string()),
                Kind::Bot => Source::Bot(next_launch()?.with_script(script.clone())),
            };
            let entrant = Entrant::new(kind.to_string(), source);
            let mut contestant =
                Contestant::new(entrant, self.limits.limits(), error_output.clone(), stop);
            contestant.start().map(|()| contestant)
        };
        kinds.iter().map(start).collect()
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
        ErrorOutput::Forwarded(|bytes| drop(io::stderr().write_all(bytes)))
    } else {
        ErrorOutput::Inherited
    }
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
