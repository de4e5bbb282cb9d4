//! What `gradebook` and `tournament` share: flags, and what they say of an entrant.

use std::io::{self, Write};
use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use nim_text::escape;
use serde::Serialize;

use super::bot_flags::LimitFlags;
use super::entrants::EntrantFlags;
use super::flags::{FormatFlags, RulesFlags, SeedFlag};
use crate::report::{self, figures};
use nim_files::csv_writer::CsvWriter;
use nim_files::folder::Folder;
use nim_referee::Stop;
use nim_referee::bot::ErrorOutput;
use nim_referee::faults;
use nim_referee::{contestant::Contestant, entrants::Entrant, threads};

#[derive(Args)]
#[command(mut_arg("startup", |startup| startup.default_value("10")))]
pub struct ClassFlags {
    /// Write the results to files in DIR too
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Let --out replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
    /// Start each CSV with a byte-order mark, which Excel needs for names outside ASCII
    #[arg(long)]
    bom: bool,
    /// How many entrants think at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[command(flatten)]
    pub format: FormatFlags,
    #[command(flatten)]
    pub entrants: EntrantFlags,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

impl ClassFlags {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(threads::cores, usize::from)
    }

    pub fn contestants(&self, entrants: Vec<Entrant>, stop: &Stop) -> Vec<Contestant> {
        let enter =
            |entrant| Contestant::new(entrant, self.limits.limits(), ErrorOutput::kept(), stop);
        entrants.into_iter().map(enter).collect()
    }

    /// The folder of `--out`, checked for files with these names.
    pub fn folder(&self, names: impl Iterator<Item = String>) -> Result<Option<Folder>> {
        let Some(out) = &self.out else { return Ok(None) };
        // The folder may not exist yet, so its nearest ancestor that does is looked up.
        let whole = path::absolute(out)?;
        let real = whole.ancestors().find_map(|folder| folder.canonicalize().ok());
        for download in self.entrants.submissions() {
            ensure!(
                !real.as_ref().is_some_and(|real| download
                    .canonicalize()
                    .is_ok_and(|download| real.starts_with(download))),
                "--out must be outside {}, or the results would be taken for students",
                download.display()
            );
        }
        Folder::claim(out, names, self.force).map(Some)
    }

    pub fn csv<W: Write>(&self, mut out: W, header: &[&str]) -> io::Result<CsvWriter<W>> {
        if self.bom {
            out.write_all("\u{feff}".as_bytes())?;
        }
        CsvWriter::new(out, header)
    }
}

/// The fields that tell which student an entrant is.
#[derive(Serialize)]
pub struct Identity {
    id: Option<String>,
    path: Option<String>,
}

impl Identity {
    pub const COLUMNS: [&str; 2] = ["id", "path"];

    pub fn of(entrant: &Entrant) -> Self {
        let path = entrant.path.as_ref().map(|path| path.to_string_lossy().into());
        Self { id: entrant.student().and_then(|student| student.id.clone()), path }
    }

    pub fn cells(&self) -> [String; 2] {
        [&self.id, &self.path].map(|cell| cell.clone().unwrap_or_default())
    }
}

/// A cell for each kind of fault.
pub fn fault_cells(contestant: &Contestant) -> [String; 4] {
    figures::fault_counts(contestant.faults.counts).map(|count| count.to_string())
}

pub fn error_cell(contestant: &Contestant) -> String {
    faults::summary(contestant.error.as_deref().unwrap_or_default()).into()
}

/// A line for each entrant that could not start, was given up on, has a likely cause of faults, or
/// never gave a move. A mistake in the teacher's command shows as the same line for everyone.
pub fn write_remarks<'a>(
    out: &mut impl Write,
    contestants: impl Iterator<Item = &'a Contestant>,
) -> io::Result<()> {
    let mut gap = "\n";
    for contestant in contestants {
        let first_fault =
            contestant.faults.first_in_brief.as_deref().filter(|_| contestant.moves == 0);
        if let Some(remark) = contestant.error.as_deref().or(contestant.advice()).or(first_fault) {
            let (name, remark) =
                (nim_play::players::shown_name(&contestant.entrant.name), faults::summary(remark));
            writeln!(out, "{gap}{name}: {}", escape(remark))?;
            gap = "";
        }
    }
    Ok(())
}

/// For an entrant's own file: why it did not run, its faults, and the rest of its standard error.
pub fn write_faults(out: &mut impl Write, contestant: &Contestant) -> io::Result<()> {
    for remark in [contestant.error.as_deref(), contestant.advice()].into_iter().flatten() {
        writeln!(out, "\nNote: {}", faults::indented(remark, "").join("\n"))?;
    }
    if contestant.faults.counts.total() > 0 {
        let lines = contestant.faults.lines().join("\n");
        writeln!(out, "\nFaults: {}\n{lines}", contestant.faults.counts)?;
    }
    let rest = faults::quote_standard_error(&contestant.error_output.text());
    if !rest.is_empty() {
        writeln!(out, "\n{}", faults::indented(&rest, "").join("\n"))?;
    }
    Ok(())
}

/// Dismisses a contestant, and prints any last fault and any advice.
pub fn dismiss_and_report(contestant: &mut Contestant, name: &str) -> Option<nim_core::Fault> {
    let fault = contestant.dismiss();
    if let Some(fault) = &fault {
        report::note(format_args!("fault after the last question: {fault}"));
    }
    if let Some(advice) = contestant.advice() {
        report::note(format_args!("note on {name}: {advice}"));
    }
    fault
}
