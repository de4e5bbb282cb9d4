//! Notices when the disk that the students' copies share runs full.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::sync::lock;

/// With less room than this a disk counts as full, since a failed program may have tidied up.
pub const LITTLE_BYTES: u64 = 1_000_000;

/// Remembers who filled the disk, which may have room again by the time that it costs another.
#[derive(Clone, Default)]
pub struct DiskWatch(Arc<Mutex<Fillings>>);

#[derive(Clone, Default)]
pub struct Fillings {
    pub count: u64,
    pub last_student: String,
}

impl DiskWatch {
    pub fn fillings(&self) -> Fillings {
        lock(&self.0).clone()
    }

    pub fn record_filling(&self, student: &str) {
        let mut fillings = lock(&self.0);
        fillings.count += 1;
        fillings.last_student = student.into();
    }
}

pub fn is_full(folder: &Path) -> bool {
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
pub fn bytes_in(folder: &Path) -> u64 {
    let bytes = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => bytes_in(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(bytes).fold(0, u64::saturating_add)
}
