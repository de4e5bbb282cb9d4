//! The flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use nim_core::{Ending, Rules, Take, parse_number};

use crate::report;
pub use crate::report::Format;
use nim_files::boards::{BoardFile, Layout, RowColumns};
use nim_play::game::Record;
use nim_terminal::files::saves::Saves;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// Whoever takes the last stick loses
    #[arg(long)]
    misere: bool,
    /// Take at most M sticks in a move: a number, half, half-down or half-up
    #[arg(long, value_name = "M", value_parser = Take::parse_bound, conflicts_with = "takes")]
    max_take: Option<Take>,
    /// Take only these amounts: a list such as 1,3,4 or 2-5,9, powers-of-two, fibonacci, squares or primes
    #[arg(long, value_name = "SET", value_parser = Take::parse_amounts)]
    takes: Option<Take>,
}

impl RulesFlags {
    pub fn rules(&self) -> Rules {
        let take = self.max_take.as_ref().or(self.takes.as_ref()).cloned().unwrap_or_default();
        Rules::new(if self.misere { Ending::Misere } else { Ending::Normal }, take)
    }
}

#[derive(Args)]
pub struct SeedFlag {
    /// Repeat the random choices of an earlier run [default: drawn and shown]
    #[arg(long, value_name = "N", value_parser = parse_number)]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// A drawn seed has 32 bits, so that it is easy to retype and JSON tools keep it whole.
    pub fn given_or_drawn(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}

#[derive(Args)]
pub struct FormatFlags {
    /// Write JSON
    #[arg(long)]
    json: bool,
    /// Write CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl FormatFlags {
    pub fn format(&self) -> Format {
        match (self.json, self.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Csv,
            _ => Format::Text,
        }
    }
}

#[derive(Args)]
pub struct FileFlags {
    /// Take the boards from FILE; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["up_to", "sample"])]
    file: Option<PathBuf>,
    /// The columns of --file that are rows, by name or by number from 1: a,b,c or 2-4. With --layout, it picks among each board's rows
    #[arg(long, value_name = "LIST")]
    columns: Option<RowColumns>,
    /// Whether --file has a header, where it might be a board as pandas' 0,1,2 might
    #[arg(long, value_name = "yes|no", value_parser = parse_yes_or_no)]
    header: Option<bool>,
    /// Which numbers of --file are counts [default: lines]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    layout: Option<Layout>,
}

impl FileFlags {
    /// The file of boards, if one is given. Nothing is opened, so an error means that the flags conflict.
    pub fn board_file(&self) -> Result<Option<BoardFile<'_>>> {
        let describes_file =
            self.columns.is_some() || self.header.is_some() || self.layout.is_some();
        ensure!(
            self.file.is_some() || !describes_file,
            "--columns, --header and --layout need --file"
        );
        Ok(self.file.as_deref().map(|path| BoardFile {
            path,
            columns: self.columns.as_ref(),
            header: self.header,
            layout: self.layout,
            show_message: |line| report::note(line),
        }))
    }
}

#[derive(Args)]
pub struct SaveFlags {
    /// Keep the game's record in FILE
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
}

impl SaveFlags {
    /// Where `record` is to be saved, given the file that it was resumed from.
    pub fn saves(&self, resumed: Option<&Path>, record: &Record) -> Result<Saves> {
        // A finished game is only shown.
        let resumed = resumed.filter(|_| record.winner().is_none());
        Saves::new(self.save.as_deref(), resumed, self.force)
    }
}

fn parse_yes_or_no(text: &str) -> Result<bool> {
    match text.to_ascii_lowercase().as_str() {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => bail!("it must be yes or no"),
    }
}

pub fn at_least_one(text: &str) -> Result<u64> {
    let number = parse_number(text)?;
    ensure!(number > 0, "it must be at least 1");
    Ok(number)
}
