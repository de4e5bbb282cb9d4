//! One run of a program. Threads do all the reading and writing, so no wait here lacks a deadline.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::error_output::{ErrorOutput, Listener};
use super::group::Group;
use crate::stop::Stop;

/// How long a program has to exit by itself once its input or output has closed.
pub const EXIT_WAIT: Duration = Duration::from_secs(1);

/// Waits are made in steps of this length, and a step counts for no more against a bot. So it is
/// not charged for time during which we were suspended.
const TICK: Duration = Duration::from_millis(50);

enum Event {
    InputWritten,
    Output(Vec<u8>),
    OutputClosed,
}

pub struct Process {
    pub group: Group,
    /// Dropping this closes the program's input.
    input: Option<Sender<String>>,
    events: Receiver<Event>,
    /// The output so far, less what the caller has removed.
    pub output: Vec<u8>,
    /// Whether all that was sent has gone into the pipe.
    pub is_input_written: bool,
    /// Whether no more output can come.
    pub has_ended: bool,
    /// The time spent waiting since the last `send`.
    pub waited: Duration,
    waited_since_exit: Duration,
    pub stop: Stop,
    /// This comes last, so that the group is killed before it waits.
    _listener: Option<Listener>,
}

impl Process {
    /// `output` is the other end of the command's standard output. If its standard error is piped,
    /// that goes to `error_output`.
    pub fn spawn(
        mut command: Command,
        output: impl Read + Send + 'static,
        error_output: &ErrorOutput,
        megabytes: Option<u64>,
        stop: &Stop,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        let mut group = Group::spawn(command, megabytes)?;
        let stdin = group.child.stdin.take().ok_or(io::ErrorKind::NotConnected)?;
        let (input, sent) = mpsc::channel();
        // The bound holds back a program that prints without end.
        let (writer, events) = mpsc::sync_channel(4);
        let reader = writer.clone();
        thread::Builder::new().spawn(move || write_input(stdin, sent, writer))?;
        thread::Builder::new().spawn(move || read_output(output, reader))?;
        Ok(Self {
            _listener: group
                .child
                .stderr
                .take()
                .map(|pipe| error_output.listen(pipe))
                .transpose()?,
            group,
            input: Some(input),
            events,
            output: Vec::new(),
            is_input_written: true,
            has_ended: false,
            waited: Duration::ZERO,
            waited_since_exit: Duration::ZERO,
            stop: stop.clone(),
        })
    }

    pub fn send(&mut self, text: String) {
        (self.is_input_written, self.waited) = (false, Duration::ZERO);
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for more output, or for the input to be written. It returns false if the output ends
    /// or `waited` reaches `limit` first.
    pub fn wait_until(&mut self, limit: Duration) -> bool {
        while !self.has_ended && !self.stop.is_requested() {
            let (began, tick) = (Instant::now(), TICK.min(limit.saturating_sub(self.waited)));
            let event = self.events.recv_timeout(tick);
            self.waited += began.elapsed().min(tick);
            match event {
                Ok(Event::InputWritten) => self.is_input_written = true,
                Ok(Event::Output(bytes)) => self.output.extend(bytes),
                Ok(Event::OutputClosed) => self.has_ended = true,
                Err(_) if self.waited >= limit => return false,
                Err(_) => {
                    self.end_if_exited();
                    continue;
                }
            }
            return !self.has_ended;
        }
        false
    }

    /// How the program ended. If its output has ended, it is given a moment to exit.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let timeout = if self.has_ended { EXIT_WAIT } else { Duration::ZERO };
        let status = self.group.wait(timeout);
        if status.is_none() {
            self.waited += timeout;
        }
        status
    }

    /// The children of a dead program may hold its output open. Killing them closes it, unless
    /// one has left the group.
    fn end_if_exited(&mut self) {
        if self.group.wait(Duration::ZERO).is_some() {
            self.group.kill();
            self.waited_since_exit += TICK;
            self.has_ended = self.waited_since_exit > EXIT_WAIT;
        }
    }
}

fn write_input(mut stdin: impl Write, texts: Receiver<String>, events: SyncSender<Event>) {
    for text in texts {
        // If the program has closed its input, its output or its silence will tell.
        let _ = stdin.write_all(text.as_bytes());
        let _ = events.send(Event::InputWritten);
    }
}

fn read_output(mut stdout: impl Read, events: SyncSender<Event>) {
    let mut buffer = [0; 4096];
    while let Ok(length @ 1..) = stdout.read(&mut buffer) {
        if events.send(Event::Output(buffer[..length].to_vec())).is_err() {
            return;
        }
    }
    let _ = events.send(Event::OutputClosed);
}
