//! The entries of a folder or a zip, behind one interface. Nothing here writes.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use zip::ZipArchive;

use crate::stop::OwnTrouble;
use crate::sync::lock;

pub struct Entry {
    /// The entry's place within the folder or the zip. In a zip, the path may lead anywhere.
    pub path: PathBuf,
    pub is_folder: bool,
    pub origin: Origin,
}

pub enum Origin {
    Disk(PathBuf),
    Zip { archive: Arc<Mutex<ZipArchive<BufReader<File>>>>, index: usize },
}

pub enum EntryContents<'a> {
    File {
        bytes: &'a mut dyn Read,
        stated_size: u64,
    },
    Link(PathBuf),
    /// The entries that are still to be read. A zip lists them by themselves.
    Folder(Vec<Entry>),
    /// A device or a pipe.
    Other,
}

/// The entries directly in a folder, in the order of their names.
pub fn folder_entries(folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for found in fs::read_dir(folder)? {
        let found = found?;
        entries.push(Entry {
            path: found.file_name().into(),
            is_folder: found.path().is_dir(),
            origin: Origin::Disk(found.path()),
        });
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// All the entries of a zip, in the order of their paths.
pub fn zip_entries(zip: &Path) -> Result<Vec<Entry>> {
    let archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    // Some Windows tools part the folders with backslashes.
    let names = archive.file_names().map(|name| Ok(name?.replace('\\', "/")));
    let names: Vec<String> = names.collect::<Result<_>>()?;
    let archive = Arc::new(Mutex::new(archive));
    let entry = |(index, name): (usize, String)| Entry {
        path: Path::new(&name).components().filter(|&part| part != Component::CurDir).collect(),
        is_folder: name.ends_with('/'),
        origin: Origin::Zip { archive: Arc::clone(&archive), index },
    };
    let mut entries: Vec<_> = names.into_iter().enumerate().map(entry).collect();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// Whether a zip's list of entries is within `bytes`. Finding out takes no more memory, while
/// `zip_entries` holds the whole list.
pub fn has_list_within(zip: &Path, bytes: u64) -> io::Result<bool> {
    let mut reader = Limited(BufReader::new(File::open(zip)?).take(bytes));
    let _ = ZipArchive::new(&mut reader);
    Ok(reader.0.limit() > 0)
}

/// A file of which only so many bytes can be read, wherever they lie.
struct Limited(io::Take<BufReader<File>>);

impl Read for Limited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Limited {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.get_mut().seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.0.get_mut().stream_position()
    }
}

impl Entry {
    /// Lends the entry's contents to `receive`.
    pub fn read(&self, receive: impl FnOnce(EntryContents) -> Result<()>) -> Result<()> {
        match &self.origin {
            Origin::Zip { .. } if self.is_folder => receive(EntryContents::Folder(Vec::new())),
            Origin::Zip { archive, index } => {
                let mut archive = lock(archive);
                let mut file = archive.by_index(*index)?;
                if file.is_symlink() {
                    let target = io::read_to_string(file.take(4096))?;
                    return receive(EntryContents::Link(target.into()));
                }
                receive(EntryContents::File { stated_size: file.size(), bytes: &mut file })
            }
            Origin::Disk(path) => {
                // A file that we may not read is no fault of the student's.
                let metadata = path.symlink_metadata().context(OwnTrouble)?;
                if metadata.is_symlink() {
                    receive(EntryContents::Link(path.read_link().context(OwnTrouble)?))
                } else if metadata.is_dir() {
                    receive(EntryContents::Folder(folder_entries(path).context(OwnTrouble)?))
                } else if metadata.is_file() {
                    let bytes = &mut File::open(path).context(OwnTrouble)?;
                    receive(EntryContents::File { bytes, stated_size: metadata.len() })
                } else {
                    receive(EntryContents::Other)
                }
            }
        }
    }
}
