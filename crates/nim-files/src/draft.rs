//! A new file that takes its name only when it is complete. On Linux it has none until then, so a
//! kill leaves nothing behind.
//!
//! The atomic-write-file crate does much the same, but it syncs while its draft has a temporary
//! name, which is when many kills land, and it cannot refuse to replace a file.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

pub struct Draft<'a> {
    contents: Contents<'a>,
    target: &'a Path,
    file: DraftFile,
}

enum DraftFile {
    Nameless(File),
    /// The file is closed, and is removed unless it is renamed.
    Named(TempPath),
}

impl<'a> Draft<'a> {
    /// Writes `bytes` beside `target`, since a rename is atomic only within one file system. The
    /// draft gets the permissions, owner and group of the `existing` file, as far as it may.
    pub fn new(
        target: &'a Path,
        bytes: &'a [u8],
        existing: Option<&'a Metadata>,
    ) -> io::Result<Self> {
        let contents = Contents { bytes, existing };
        let folder = folder_of(target);
        let file = match nameless::open(contents.open_options(), folder) {
            Some(file) => contents.write_to(&file).map(|()| DraftFile::Nameless(file))?,
            None => DraftFile::Named(contents.write_in(folder)?),
        };
        Ok(Self { contents, target, file })
    }

    /// Gives the draft its name, closes it and syncs the folder. Unless it `may_replace` a file,
    /// that fails if the name is taken, however recently.
    pub fn publish(self, may_replace: bool) -> io::Result<()> {
        let target = self.target;
        let folder = folder_of(target);
        let rename = |name: TempPath| {
            if may_replace { Ok(name.persist(target)?) } else { rename_if_free(name, target) }
        };
        match self.file {
            DraftFile::Named(name) => rename(name)?,
            DraftFile::Nameless(file) if !may_replace && nameless::link(&file, target).is_ok() => {}
            // A link cannot replace a file, so for an instant the draft needs a name of its own.
            DraftFile::Nameless(file) => {
                match Builder::new().make_in(folder, |path| nameless::link(&file, path)) {
                    Ok(linked) => rename(linked.into_temp_path())?,
                    // Without hard links it can never get a name, so it is written again.
                    Err(_) => rename(self.contents.write_in(folder)?)?,
                }
            }
        }
        // Not every system lets a folder be opened or synced, and the file is in place by now.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn rename_if_free(name: TempPath, target: &Path) -> io::Result<()> {
    let Err(failed) = name.persist_noclobber(target) else { return Ok(()) };
    // With neither an exclusive rename nor hard links, an empty file reserves the name.
    File::create_new(target)?;
    failed.path.persist(target).map_err(|failed| {
        let _ = fs::remove_file(target);
        failed.error
    })
}

struct Contents<'a> {
    bytes: &'a [u8],
    existing: Option<&'a Metadata>,
}

impl Contents<'_> {
    /// The draft of an existing file starts private, so that it is never more readable than that.
    fn open_options(&self) -> OpenOptions {
        let mut options = File::options();
        options.write(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if self.existing.is_some() { 0o600 } else { 0o666 },
        );
        options
    }

    fn write_in(&self, folder: &Path) -> io::Result<TempPath> {
        let create = |path: &Path| self.open_options().create_new(true).open(path);
        // The whole error would name a file that the user has never heard of.
        let named = Builder::new().make_in(folder, create).map_err(|error| error.kind())?;
        self.write_to(named.as_file())?;
        Ok(named.into_temp_path())
    }

    fn write_to(&self, mut file: &File) -> io::Result<()> {
        // USB sticks and some network mounts have no owners or permissions, and refuse these calls.
        if let Some(existing) = self.existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(file, None, Some(existing.gid()));
                let _ = fchown(file, Some(existing.uid()), None);
            }
            let _ = file.set_permissions(existing.permissions());
        }
        file.write_all(self.bytes)?;
        // These two errors mean that the file system cannot sync at all.
        file.sync_all().or_else(|error| match error.kind() {
            ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
            _ => Err(error),
        })
    }
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::{File, OpenOptions};
    use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};
    use std::{io, path::Path};

    use rustix::fs::{AtFlags, CWD, OFlags, linkat};

    const DESCRIPTORS: &str = "/proc/self/fd";

    pub fn open(mut options: OpenOptions, folder: &Path) -> Option<File> {
        let file = options.custom_flags(OFlags::TMPFILE.bits().cast_signed()).open(folder);
        file.ok().filter(|_| Path::new(DESCRIPTORS).is_dir())
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(
            CWD,
            format!("{DESCRIPTORS}/{}", file.as_raw_fd()),
            CWD,
            path,
            AtFlags::SYMLINK_FOLLOW,
        )?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use std::fs::{File, OpenOptions};
    use std::{io, path::Path};

    pub fn open(_: OpenOptions, _: &Path) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
