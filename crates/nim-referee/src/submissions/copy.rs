//! Writes one student's files to a folder, within limits, and nothing outside it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::download::{self, Contents, Entry};
use super::{Student, is_clutter, is_zip};

const MAX_MEGABYTES: u64 = 100;
const MAX_ENTRIES: usize = 10_000;
/// Room for that many entries with long paths.
const MAX_ZIP_LIST_BYTES: u64 = 10_000_000;

pub struct Copy {
    root: PathBuf,
    /// The files that a person made, as paths from the root.
    files: BTreeSet<PathBuf>,
    /// For a file such as `nim-1.py`, the name that it had before Canvas numbered it.
    names_before_canvas: BTreeMap<PathBuf, PathBuf>,
    bytes_left: u64,
    entries: usize,
}

impl Copy {
    pub fn new(root: &Path) -> Self {
        Self {
            root: root.into(),
            files: BTreeSet::new(),
            names_before_canvas: BTreeMap::new(),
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

    pub fn name_before_canvas(&self, file: &Path) -> Option<&Path> {
        self.names_before_canvas.get(file).map(PathBuf::as_path)
    }

    pub fn add_all(&mut self, student: &Student) -> Result<()> {
        student.entries.iter().try_for_each(|entry| self.add(entry, &entry.path))?;
        if student.is_from_canvas { self.restore_canvas_names() } else { Ok(()) }
    }

    /// Unpacks the zips at the top. If that leaves all the files in one folder, it is the new root.
    pub fn unpack_zips(&mut self) -> Result<()> {
        let is_at_top = |file: &&PathBuf| file.iter().count() == 1;
        let zips: Vec<_> =
            self.files.iter().filter(is_at_top).filter(|f| is_zip(f)).cloned().collect();
        for zip in &zips {
            let path = self.root.join(zip);
            ensure!(
                download::has_list_within(&path, MAX_ZIP_LIST_BYTES)?,
                "{} is damaged, or past the limit of {MAX_ENTRIES} files",
                quoted(zip)
            );
            let entries = download::zip_entries(&path).with_context(|| cannot_copy(zip))?;
            // It is what a zip holds that counts against the limit.
            self.bytes_left += path.metadata()?.len();
            self.files.remove(zip);
            entries.iter().try_for_each(|entry| self.add(entry, &entry.path))?;
        }
        let first = self.files.first().filter(|file| !zips.is_empty() && !is_at_top(file));
        let Some(folder) = first.and_then(|file| file.iter().next()) else { return Ok(()) };
        let below = self.files.iter().map(|file| file.strip_prefix(folder).map(Path::to_owned));
        if let Ok(files) = below.collect() {
            self.root.push(folder);
            self.files = files;
        }
        Ok(())
    }

    fn add(&mut self, entry: &Entry, path: &Path) -> Result<()> {
        self.entries += 1;
        ensure!(self.entries <= MAX_ENTRIES, "it is past the limit of {MAX_ENTRIES} files");
        ensure!(stays_inside(path), "{} would leave its folder", quoted(path));
        let mut inner = Vec::new();
        let copied = entry.read(|contents| {
            let target = self.root.join(path);
            fs::create_dir_all(self.root.join(path.parent().unwrap_or(path)))?;
            match contents {
                Contents::File { bytes, stated_size } => self.write(path, bytes, stated_size),
                Contents::Link(to) => link(&to, &target),
                Contents::Folder(entries) => {
                    inner = entries;
                    Ok(fs::create_dir_all(target)?)
                }
                Contents::Other => Ok(()),
            }
        });
        copied.with_context(|| cannot_copy(path))?;
        inner.iter().try_for_each(|entry| self.add(entry, &path.join(&entry.path)))
    }

    fn write(&mut self, path: &Path, bytes: &mut dyn Read, stated_size: u64) -> Result<()> {
        let too_large = || format!("the files are past the limit of {MAX_MEGABYTES} MB");
        ensure!(stated_size <= self.bytes_left, too_large());
        ensure!(!self.files.contains(path), "two of the files have this name");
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

    /// Canvas calls a second upload of `util.py` `util-1.py`, which no import would find. The
    /// number may also be the student's own, so such a file gets both names.
    fn restore_canvas_names(&mut self) -> Result<()> {
        for file in self.files.clone().into_iter().filter(|file| !is_zip(file)) {
            let Some(own) = without_number(&file).filter(|own| !self.files.contains(own)) else {
                continue;
            };
            fs::copy(self.root.join(&file), self.root.join(&own))?;
            self.files.insert(own.clone());
            self.names_before_canvas.insert(file, own);
        }
        Ok(())
    }
}

fn without_number(file: &Path) -> Option<PathBuf> {
    let (stem, number) = file.file_stem()?.to_str()?.rsplit_once('-')?;
    let extension = file.extension()?.to_str()?;
    number.parse::<u8>().is_ok().then(|| format!("{stem}.{extension}").into())
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// Links that only lead down cannot leave the folder, even one after another.
fn link(to: &Path, at: &Path) -> Result<()> {
    ensure!(stays_inside(to), "it is a link to {}, which could leave its folder", quoted(to));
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
