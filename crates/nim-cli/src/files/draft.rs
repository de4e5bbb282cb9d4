//! A new file that takes its name only when it is complete. On Linux it has none until then, so a
//! kill leaves nothing behind.
//!
//! The atomic-write-file crate does much the same, but it syncs while its draft has a temporary
//! name, which is when many kills land, and it cannot refuse to replace a file.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

pub struct Draft {
    pub file: File,
    folder: PathBuf,
    name: Option<TempPath>,
}

impl Draft {
    /// A draft in `folder`, since a rename is atomic only within one file system. It is never more
    /// readable than the `existing` file, and has its owner and group as far as we may give them.
    pub fn new(folder: &Path, existing: Option<&Metadata>) -> io::Result<Self> {
        let mut options = File::options();
        options.write(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if existing.is_some() { 0o600 } else { 0o666 },
        );
        let (file, name) = match nameless::open(options.clone(), folder) {
            Some(file) => (file, None),
            None => {
                let named =
                    Builder::new().make_in(folder, |path| options.create_new(true).open(path));
                // The error would name a file that the user has never heard of.
                let (file, name) = named.map_err(|error| error.kind())?.into_parts();
                (file, Some(name))
            }
        };
        if let Some(existing) = existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, None, Some(existing.gid()));
                let _ = fchown(&file, Some(existing.uid()), None);
            }
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { file, folder: folder.into(), name })
    }

    /// Gives the draft its name, and syncs the folder. Unless it `may_replace` a file, that fails
    /// if the name is taken, however recently.
    pub fn publish(self, target: &Path, may_replace: bool) -> io::Result<()> {
        match (self.name, may_replace) {
            (Some(name), true) => name.persist(target)?,
            (Some(name), false) => name.persist_noclobber(target)?,
            // A link cannot replace a file, so for an instant the draft needs a name of its own.
            (None, true) => Builder::new()
                .make_in(&self.folder, |path| nameless::link(&self.file, path))?
                .into_temp_path()
                .persist(target)?,
            (None, false) => nameless::link(&self.file, target)?,
        }
        // Not every system lets a folder be opened or synced, and the file is in place by now.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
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
