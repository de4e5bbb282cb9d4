//! What a bot writes to its standard error.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{mem, thread, time::Duration};

use regex::regex;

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
    Kept(Arc<Mutex<Tail>>),
}

#[derive(Debug, Default)]
pub struct Tail {
    bytes: VecDeque<u8>,
    /// This function gets each piece too, until the kept output is first taken.
    echo: Option<fn(&[u8])>,
}

impl Tail {
    fn text(&mut self) -> String {
        String::from_utf8_lossy(self.bytes.make_contiguous()).into()
    }
}

impl ErrorOutput {
    pub fn kept() -> Self {
        Self::Kept(Arc::default())
    }

    /// Output that goes to `echo` until the bot first fails. From then on it is only kept, or each
    /// of hundreds of restarts would show the same traceback.
    pub fn echoed(echo: fn(&[u8])) -> Self {
        Self::Kept(Arc::new(Mutex::new(Tail { bytes: VecDeque::new(), echo: Some(echo) })))
    }

    /// What was kept and has not been shown, as the bot wrote it, without any escaping.
    pub fn text(&self) -> String {
        let Self::Kept(tail) = self else { return String::new() };
        let mut tail = lock(tail);
        if tail.echo.is_some() { String::new() } else { tail.text() }
    }

    /// Returns what was kept, and forgets it.
    pub fn take(&self) -> String {
        let Self::Kept(tail) = self else { return String::new() };
        mem::take(&mut *lock(tail)).text()
    }

    /// Forgets an error that came only because we ended the input, and says whether there was one.
    pub(super) fn forget_end_of_input(&self) -> bool {
        let Self::Kept(tail) = self else { return false };
        let mut tail = lock(tail);
        let text = tail.text();
        let ended = regex!(
            r"(?mx) ^.*( EOFError | \#<eof> | with\ base\ 10:\ ''$
            | NoSuchElementException.*\n.*Scanner )"
        );
        let Some(line) = ended.find(&text) else { return false };
        let before = &text[..line.start()];
        let own = before.rfind("Traceback (most recent").map_or(before, |start| &before[..start]);
        tail.bytes = own.bytes().collect();
        true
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
            Self::Kept(tail) => {
                let mut tail = lock(tail);
                tail.echo.inspect(|echo| echo(bytes));
                tail.bytes.extend(bytes);
                let excess = tail.bytes.len().saturating_sub(KEPT_BYTES);
                tail.bytes.drain(..excess);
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
