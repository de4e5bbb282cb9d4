//! What `gradebook` and `tournament` share: their flags, and how their results are published.

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use nim_files::csv_writer::CsvWriter;
use nim_files::folder::Folder;
use nim_referee::{Conditions, Entrant, Sandbox, threads};
use serde::Serialize;

use super::bot_flags::{DialectFlags, LimitFlags, STARTUP_IN_MARKING};
use super::entrants::EntrantFlags;
use super::flags::{Format, FormatFlags, RulesFlags, SeedFlag};
use crate::report;

#[derive(Args)]
#[command(mut_arg("startup", |startup| startup.default_value(STARTUP_IN_MARKING)))]
pub struct ClassFlags {
    /// Write the results to files in DIR too
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Let --out replace the results of an earlier run
    #[arg(long, requires = "out")]
    force: bool,
    /// Start each CSV with a byte-order mark, which Excel needs for names outside ASCII
    #[arg(long)]
    bom: bool,
    /// How many entrants think at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Let the programs also read and run what is under PATH
    #[arg(long, value_name = "PATH")]
    allow: Vec<PathBuf>,
    /// Run the programs with your rights, and not in a sandbox
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[command(flatten)]
    pub format: FormatFlags,
    #[command(flatten)]
    entrants: EntrantFlags,
    #[command(flatten)]
    pub dialect: DialectFlags,
    #[command(flatten)]
    pub rules: RulesFlags,
    #[command(flatten)]
    pub limits: LimitFlags,
}

/// The results of a class, which are shown as text, JSON or CSV, and written to a folder.
pub trait ClassReport: Serialize {
    /// What the results are called, which is also the stem of their CSV file.
    const NAME: &str;
    /// Words for the other files in the folder.
    const OTHER_FILES: &str;

    /// Whether a file is one that some run of this command wrote beside its CSV file.
    fn is_other_file(file: &Path) -> bool;
    /// Whether the run came to its end, and was not stopped.
    fn is_complete(&self) -> bool;
    fn describe(&self, out: &mut impl Write) -> io::Result<()>;
    fn csv_header() -> Vec<&'static str>;
    fn csv_rows(&self) -> impl Iterator<Item = Vec<String>>;
    fn write_other_files(&self, folder: &mut Folder) -> Result<()>;
}

impl ClassFlags {
    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(threads::cores, usize::from)
    }

    pub fn is_sandboxed(&self) -> bool {
        !self.no_sandbox
    }

    pub fn entrants(&self, most: usize) -> Result<Vec<Entrant>> {
        self.entrants.entrants(self.dialect.dialect()?, most)
    }

    /// The conditions of the run. No program will reach what these flags read or write, nor the
    /// command's other `inputs`. The folder of `--out` must have been claimed, so that it exists.
    pub fn conditions(&self, entrants: &[Entrant], inputs: &[&Path]) -> Result<Conditions> {
        let folders = self.entrants.submissions().iter().chain(&self.out).map(PathBuf::as_path);
        let secrets: Vec<_> =
            folders.chain(self.entrants.files()).chain(inputs.iter().copied()).collect();
        let is_needed = self.is_sandboxed() && entrants.iter().any(Entrant::is_program);
        let sandbox = is_needed.then(|| Sandbox::new(&self.allow, &secrets, entrants));
        Ok(Conditions::new(self.limits.limits(), sandbox.transpose()?))
    }

    /// The folder of `--out`, checked for the CSV file of a report, the `other_files`, and what an
    /// earlier run left. None of them may be among the command's `inputs`.
    pub fn claim_folder<R: ClassReport>(
        &self,
        other_files: impl Iterator<Item = String>,
        inputs: &[&Path],
    ) -> Result<Option<Folder>> {
        let Some(out) = &self.out else { return Ok(None) };
        // The folder may not exist yet, so its nearest ancestor that does is looked up.
        let whole = path::absolute(out)?;
        let real = whole.ancestors().find_map(|folder| folder.canonicalize().ok());
        for download in self.entrants.submissions() {
            let is_inside =
                |real: &PathBuf| download.canonicalize().is_ok_and(|it| real.starts_with(it));
            ensure!(
                !real.as_ref().is_some_and(is_inside),
                "--out must be outside {}, or the results would be taken for students",
                download.display()
            );
        }
        let present = out.read_dir().into_iter().flatten().flatten();
        let earlier = present.filter(|entry| R::is_other_file(&entry.path()));
        let earlier = earlier.flat_map(|entry| entry.file_name().into_string());
        let names = [true, false].map(csv_file::<R>).into_iter().chain(other_files).chain(earlier);
        let entrants = self.entrants.files().chain(self.entrants.paths());
        let inputs: Vec<_> = entrants.chain(inputs.iter().copied()).collect();
        Folder::claim(out, names, &inputs, self.force).map(Some)
    }

    /// Both shows and writes the results, even if one of the two fails.
    pub fn publish<R: ClassReport>(&self, results: &R, folder: Option<Folder>) -> Result<()> {
        let shown = report::deliver(|out| match self.format.format() {
            Format::Text => results.describe(out),
            Format::Json => report::json_line(out, results),
            Format::Csv => self.write_csv(out, results),
        });
        folder.map_or(Ok(()), |folder| self.write_files(results, folder)).and(shown)
    }

    fn write_files<R: ClassReport>(&self, results: &R, mut folder: Folder) -> Result<()> {
        let file = csv_file::<R>(results.is_complete());
        folder.write(&file, |out| self.write_csv(out, results))?;
        // Even after a failure, nothing of an earlier run may stay beside the new results.
        results.write_other_files(&mut folder).and(folder.remove_stale_files())?;
        let subject = if results.is_complete() { format!("The {}", R::NAME) } else { file };
        let path = folder.path().display();
        report::note(format_args!("{subject} and {} are in {path}.", R::OTHER_FILES));
        Ok(())
    }

    fn write_csv<R: ClassReport>(&self, out: &mut impl Write, results: &R) -> io::Result<()> {
        if self.bom {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut csv = CsvWriter::new(out, &R::csv_header())?;
        results.csv_rows().try_for_each(|cells| csv.row(cells))?;
        csv.flush()
    }
}

/// A run that was stopped has a file of another name, so that nobody takes it for the whole result.
fn csv_file<R: ClassReport>(is_complete: bool) -> String {
    format!("{}{}.csv", R::NAME, if is_complete { "" } else { ".partial" })
}
