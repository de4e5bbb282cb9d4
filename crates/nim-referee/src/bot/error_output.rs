//! What a bot writes to its standard error.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{mem, thread, time::Duration};

use crate::sync::lock;

const KEPT_BYTES: usize = 4000;

/// Where a bot's standard error goes.
#[derive(Clone, Debug)]
pub enum ErrorOutput {
    /// The bot writes to the standard error of this process.
    Inherited,
    /// Each piece of the output is handed to this function.
    Forwarded(fn(&[u8])),
    /// The end of the output is kept, across restarts.
    Kept(Arc<Mutex<VecDeque<u8>>>),
}

impl ErrorOutput {
    pub fn kept() -> Self {
        Self::Kept(Arc::default())
    }

    /// What was kept, as the bot wrote it, without any escaping.
    pub fn text(&self) -> String {
        let Self::Kept(bytes) = self else { return String::new() };
        let mut bytes = lock(bytes);
        String::from_utf8_lossy(bytes.make_contiguous()).into()
    }

    /// Returns what was kept, and forgets it.
    pub fn take(&self) -> String {
        let Self::Kept(bytes) = self else { return String::new() };
        String::from_utf8_lossy(&Vec::from(mem::take(&mut *lock(bytes)))).into()
    }

    pub(super) fn stderr_for_bot(&self) -> Stdio {
        match self {
            Self::Inherited => Stdio::inherit(),
            Self::Forwarded(_) | Self::Kept(_) => Stdio::piped(),
        }
    }

    pub(super) fn listen(&self, mut pipe: impl Read + Send + 'static) -> io::Result<Listener> {
        let (running, ended) = mpsc::channel();
        let mut error_output = self.clone();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut pipe, &mut error_output);
            drop(running);
        })?;
        Ok(Listener(ended))
    }
}

impl Write for ErrorOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Inherited => {}
            Self::Forwarded(forward) => forward(bytes),
            Self::Kept(kept) => {
                let mut kept = lock(kept);
                kept.extend(bytes);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping a listener waits a moment for the last output of a bot that has ended.
pub(super) struct Listener(Receiver<()>);

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(Duration::from_millis(500));
    }
}
