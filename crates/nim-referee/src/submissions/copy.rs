//! Writes one student's files to a folder, within limits, and nothing outside it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::result::ZipError;

use super::download::{self, Entry, EntryContents};
use super::file_kinds::{is_clutter, is_document, is_not_worth_copying, is_zip};

const MAX_MEGABYTES: u64 = 100;
const MAX_ENTRIES: usize = 10_000;
/// Room for `MAX_ENTRIES` entries with long paths.
const MAX_ZIP_LIST_BYTES: u64 = 10_000_000;

pub struct PrivateCopy {
    root: PathBuf,
    /// The files that a person made, as paths from the root.
    files: BTreeSet<PathBuf>,
    /// Words about the first link or zip that was left out, in case it was the program.
    pub first_left_out: Option<String>,
    bytes_left: u64,
    entries: usize,
}

impl PrivateCopy {
    pub fn new(root: &Path) -> Self {
        Self {
            root: root.into(),
            files: BTreeSet::new(),
            first_left_out: None,
            bytes_left: MAX_MEGABYTES * 1_000_000,
            entries: 0,
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    pub fn add_all(&mut self, entries: &[Entry]) -> Result<()> {
        entries.iter().try_for_each(|entry| self.add(entry, &entry.path))
    }

    pub fn rename(&mut self, old: &Path, new: &Path) -> Result<()> {
        fs::rename(self.root.join(old), self.root.join(new))?;
        self.files.remove(old);
        self.files.insert(new.into());
        Ok(())
    }

    /// Unpacks the zips at the top, and says whether there were any.
    pub fn unpack_zips(&mut self) -> Result<bool> {
        let zips: Vec<_> =
            self.files.iter().filter(|file| is_at_top(file) && is_zip(file)).cloned().collect();
        for zip in &zips {
            let path = self.root.join(zip);
            ensure!(
                download::has_list_within(&path, MAX_ZIP_LIST_BYTES)?,
                "{} is damaged, or past the limit of {MAX_ENTRIES} files",
                quoted(zip)
            );
            self.files.remove(zip);
            let entries = match download::zip_entries(&path) {
                Err(error) if matches!(error.downcast_ref(), Some(ZipError::InvalidArchive(_))) => {
                    self.first_left_out
                        .get_or_insert(format!("{} was left out ({error})", quoted(zip)));
                    continue;
                }
                entries => entries.with_context(|| cannot_copy(zip))?,
            };
            // What a zip holds counts against the limit, and the zip itself does not.
            self.bytes_left += path.metadata()?.len();
            self.add_all(&entries)?;
        }
        Ok(!zips.is_empty())
    }

    pub fn has_file_outside(&self, folder: &Path) -> bool {
        self.files().any(|file| !file.starts_with(folder))
    }

    /// The folder at the top that has all the files but for documents, if there is one.
    pub fn only_folder(&self) -> Option<PathBuf> {
        let mut others = self.files().filter(|file| !is_document(file));
        let folder = others.next().filter(|file| !is_at_top(file))?.iter().next()?;
        others.all(|file| file.starts_with(folder)).then(|| folder.into())
    }

    /// Makes `folder` the root. The documents outside it may be data, so they come along.
    pub fn enter(&mut self, folder: &Path) {
        let root = self.root.join(folder);
        let below = |file: &PathBuf| {
            if let Ok(inside) = file.strip_prefix(folder) {
                return Some(inside.to_owned());
            }
            fs::create_dir_all(root.join(file.parent()?)).ok()?;
            fs::hard_link(self.root.join(file), root.join(file)).ok().map(|()| file.clone())
        };
        self.files = self.files.iter().filter_map(below).collect();
        self.root = root;
    }

    fn add(&mut self, entry: &Entry, path: &Path) -> Result<()> {
        if is_not_worth_copying(path) {
            return Ok(());
        }
        self.entries += 1;
        ensure!(self.entries <= MAX_ENTRIES, "it is past the limit of {MAX_ENTRIES} files");
        ensure!(stays_inside(path), "{} would leave its folder", quoted(path));
        let mut inner = Vec::new();
        let copied = entry.read(|contents| {
            let target = self.root.join(path);
            fs::create_dir_all(self.root.join(path.parent().unwrap_or(path)))?;
            match contents {
                EntryContents::File { bytes, stated_size } => self.write(path, bytes, stated_size),
                // Links that only lead down cannot leave the folder, even one after another.
                EntryContents::Link(to) if stays_inside(&to) => link(&to, &target),
                EntryContents::Link(_) => {
                    let words = || {
                        format!(
                            "the link {} could leave its folder, and was left out",
                            quoted(path)
                        )
                    };
                    self.first_left_out.get_or_insert_with(words);
                    Ok(())
                }
                EntryContents::Folder(entries) => {
                    inner = entries;
                    Ok(fs::create_dir_all(target)?)
                }
                EntryContents::Other => Ok(()),
            }
        });
        copied.with_context(|| cannot_copy(path))?;
        inner.iter().try_for_each(|entry| self.add(entry, &path.join(&entry.path)))
    }

    fn write(&mut self, path: &Path, bytes: &mut dyn Read, stated_size: u64) -> Result<()> {
        let too_large = || format!("the files are past the limit of {MAX_MEGABYTES} MB");
        ensure!(stated_size <= self.bytes_left, too_large());
        if self.files.contains(path) {
            // A student may hand a file in both by itself and in a zip.
            let earlier = fs::read(self.root.join(path))?;
            let mut later = Vec::new();
            bytes.take(earlier.len() as u64 + 1).read_to_end(&mut later)?;
            ensure!(earlier == later || is_document(path), "two of the files have this name");
            return Ok(());
        }
        let mut options = File::options();
        // A download has lost the permission to run its scripts.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        // A zip may hold a file of its own name, which must not be cut off while we read the zip.
        let _ = fs::remove_file(self.root.join(path));
        let mut file = options.write(true).create_new(true).open(self.root.join(path))?;
        // A zip may state a false size.
        let size = io::copy(&mut bytes.take(self.bytes_left + 1), &mut file)?;
        self.bytes_left = self.bytes_left.checked_sub(size).with_context(too_large)?;
        self.files.extend((!is_clutter(path)).then(|| path.into()));
        Ok(())
    }
}

fn is_at_top(file: &Path) -> bool {
    file.iter().count() == 1
}

pub fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn link(to: &Path, at: &Path) -> Result<()> {
    #[cfg(unix)]
    std::os::unix::fs::symlink(to, at)?;
    #[cfg(not(unix))]
    fs::copy(at.with_file_name(to), at)?;
    Ok(())
}

fn cannot_copy(path: &Path) -> String {
    let is_whole = path.as_os_str().is_empty();
    format!("cannot copy {}", if is_whole { "their folder".into() } else { quoted(path) })
}

fn quoted(path: &Path) -> String {
    nim_text::quoted(&path.to_string_lossy())
}
