//! Ends a run early: on request, or on trouble that is the referee's and not an entrant's.

use std::io::{self, ErrorKind};
use std::sync::{Arc, OnceLock};

use anyhow::{Error, Result, bail};
use thiserror::Error;

/// The handle that stops one run. Its clones stop the same run, from any thread.
///
/// Every wait for a bot looks here. An answer that comes once a stop is requested is not counted.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    cause: Arc<OnceLock<String>>,
}

/// As the context of an error, this says that no entrant is to blame.
#[derive(Debug, Error)]
#[error("the run has stopped, so that nobody is marked down")]
pub(crate) struct OwnTrouble;

impl Stop {
    /// Asks the run to stop. The first `cause` is the one that [`Stop::check`] gives.
    pub fn request(&self, cause: impl Into<String>) {
        let _ = self.cause.set(cause.into());
    }

    pub fn is_requested(&self) -> bool {
        self.cause.get().is_some()
    }

    /// Fails with the cause, if a stop was requested.
    pub fn check(&self) -> Result<()> {
        self.cause.get().map_or(Ok(()), |cause| bail!("{cause}"))
    }

    /// Requests a stop if `error` is the referee's own trouble.
    pub(crate) fn request_if_own_trouble(&self, error: &Error) {
        if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_shortage) {
            let advice = "The system ran short: try fewer --jobs, or check ulimit and the disk";
            self.request(format!("{error:#}. {advice}"));
        } else if error.is::<OwnTrouble>() {
            self.request(format!("{error:#}"));
        }
    }
}

/// Whether the system is out of files, processes, memory or disk.
fn is_shortage(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if let Some(Errno::MFILE | Errno::NFILE) = Errno::from_io_error(error) {
            return true;
        }
    }
    matches!(error.kind(), OutOfMemory | WouldBlock | StorageFull | QuotaExceeded | FileTooLarge)
}
