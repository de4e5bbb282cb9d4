//! Notices when the disk that the students' copies share runs full.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow};
use nim_text::quoted;

use crate::stop::OwnTrouble;
use crate::sync::lock;

/// With less room than this a disk counts as full, since a failed program may have tidied up.
const LITTLE_BYTES: u64 = 1_000_000;

/// Remembers who filled the disk, which may have room again by the time that it costs another.
#[derive(Clone, Default)]
pub struct DiskWatch(Arc<Mutex<Fillings>>);

#[derive(Default)]
struct Fillings {
    count: u64,
    last_student: String,
}

/// One student's turn on the disk.
pub struct DiskUse {
    watch: DiskWatch,
    student: String,
    /// How often the disk had been filled before this turn.
    earlier_fillings: u64,
    /// The size of the student's folder once the program was ready to run.
    built_bytes: Option<u64>,
    pub has_filled: bool,
}

impl DiskWatch {
    pub fn begin(&self, student: &str) -> DiskUse {
        DiskUse {
            watch: self.clone(),
            student: student.into(),
            earlier_fillings: lock(&self.0).count,
            built_bytes: None,
            has_filled: false,
        }
    }
}

impl DiskUse {
    pub fn note_built(&mut self, folder: &Path) {
        self.built_bytes = Some(bytes_in(folder));
    }

    pub fn is_built(&self) -> bool {
        self.built_bytes.is_some()
    }

    /// Fails as the referee's own trouble if the disk has been full during this turn, unless the
    /// student's own program filled it.
    pub fn check(&mut self, folder: &Path) -> Result<()> {
        let is_full = is_full(folder);
        let has_grown = |built| bytes_in(folder) > built + LITTLE_BYTES;
        let mut fillings = lock(&self.watch.0);
        if is_full && self.built_bytes.is_some_and(has_grown) {
            self.has_filled = true;
            *fillings = Fillings { count: fillings.count + 1, last_student: self.student.clone() };
        }
        let cause = match fillings.count > self.earlier_fillings {
            _ if self.has_filled => return Ok(()),
            true => format!("the program of {} filled it", quoted(&fillings.last_student)),
            false if is_full => "perhaps another student's program filled it".into(),
            false => return Ok(()),
        };
        let student = quoted(&self.student);
        let advice = "Try --jobs 1, or a TMPDIR with more room";
        Err(anyhow!("the disk was full when the program of {student} failed: {cause}. {advice}"))
            .context(OwnTrouble)
    }
}

fn is_full(folder: &Path) -> bool {
    #[cfg(unix)]
    if let Ok(disk) = rustix::fs::statvfs(folder)
        && disk.f_blocks > 0
        && disk.f_bavail.saturating_mul(disk.f_frsize) < LITTLE_BYTES
    {
        return true;
    }
    // A quota shows only when something is written.
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&[0]));
    written.is_err_and(|error| {
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    })
}

/// The bytes of all the files in a folder and below it.
fn bytes_in(folder: &Path) -> u64 {
    let bytes = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => bytes_in(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(bytes).fold(0, u64::saturating_add)
}
