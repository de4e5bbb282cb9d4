//! Tries the sandbox out: that it keeps a program in, and that it lets an interpreter start.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use nim_text::{excerpt, quoted};
use regex::regex;

use super::{Cell, Sandbox, own_folder};
use crate::bot::{Job, Launch};
use crate::stop::{OwnTrouble, Stop};
use crate::sync::lock;

const TIMEOUT: Duration = Duration::from_secs(20);

impl Sandbox {
    /// Fails unless a confined program can read a file of its own, and cannot read another.
    pub(super) fn check_confinement(&self) -> Result<()> {
        let [inside, outside] = [own_folder()?, own_folder()?];
        let cell = self.cell(inside.path(), &[], &[])?;
        // Where no cell can be made, this gives the reason.
        cell.run(0, || Ok(())).map_err(|error| anyhow!("{}", error.root_cause()))?;
        let can_read = |folder: &Path| -> Result<bool> {
            let file = folder.join("trial");
            fs::write(&file, "\n")?;
            let reader = Launch::split(r#"/bin/sh -c 'read -r _ <"$0"' {}"#)?.with_path(&file);
            Ok(run_in(&cell, reader, &Stop::default())?.has_succeeded())
        };
        ensure!(can_read(inside.path())?, "a confined program could not read its own file");
        ensure!(!can_read(outside.path())?, "a confined program could still read a file outside");
        Ok(())
    }

    /// Fails as the referee's own trouble if `cell` keeps an interpreter or a compiler from starting.
    ///
    /// The program runs twice with nothing to do, the second time with the right to read everything.
    /// Neither run has a student's code in it, so no student can stop the marking this way.
    pub(crate) fn check_starts(&self, program: &Path, cell: &Cell, stop: &Stop) -> Result<()> {
        // The lock is held throughout, so that no other entrant gets a mark before the answer is known.
        let mut tried = lock(&self.tried);
        if !tried.insert(program.into()) {
            return Ok(());
        }
        let empty = own_folder()?;
        let usual = Cell::new(empty.path(), cell.readable.clone());
        let open =
            Cell { readable: vec![PathBuf::from("/")], has_our_environment: true, ..usual.clone() };
        let launch = Launch::split("{}")?.with_path(program);
        let confined = run_in(&usual, launch.clone(), stop)?;
        if confined.has_succeeded() || confined.status.is_none() {
            return Ok(());
        }
        let free = run_in(&open, launch, stop)?;
        if confined.status == free.status && denial(&confined) == denial(&free) {
            return Ok(());
        }
        let words = denial(&confined).or(confined.output.lines().next()).unwrap_or("nothing");
        let cause = anyhow!(
            "the sandbox keeps {} from starting. Name the folders that it needs with --allow, \
             or else use --no-sandbox. It wrote: {}",
            quoted(&program.to_string_lossy()),
            excerpt(words, 200),
        );
        let failure = Err(cause).context(OwnTrouble);
        failure.inspect_err(|error| stop.request_if_own_trouble(error))
    }
}

fn run_in(cell: &Cell, launch: Launch, stop: &Stop) -> Result<Job> {
    let launch = launch.in_own_folder(&cell.folder, Some(cell.clone()));
    Job::run(&launch, TIMEOUT, Some(Sandbox::MEGABYTES), stop)
}

/// The first line in which a program complains of a file that it could not read.
fn denial(job: &Job) -> Option<&str> {
    job.output.lines().find(|line| regex!("Permission denied|could not open").is_match(line))
}
