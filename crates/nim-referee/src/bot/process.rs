//! One run of a program. Threads do all the reading and writing, so no wait here lacks a deadline.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::error_output::{ErrorOutput, Listener};
use super::group::ProcessGroup;
use crate::review::ReviewCause;
use crate::stop::Stop;

/// How long a program has to exit by itself once its input or output has closed.
pub const EXIT_WAIT: Duration = Duration::from_secs(1);

/// Waits are made in steps of this length, and a step counts for no more against a bot. So a bot is
/// not charged for time during which we were suspended.
const TICK: Duration = Duration::from_millis(50);

enum Event {
    InputWritten,
    Output(Vec<u8>),
    OutputClosed,
}

/// Our ends of a program's standard input and output.
pub struct Pipes {
    pub input: PipeWriter,
    pub output: Box<dyn Read + Send>,
    /// A copy of the program's end of its input, which shows how much it has yet to read.
    pub unread_input: Option<PipeReader>,
    /// A copy of the program's end of its output, to be held until it has ended. When that end of
    /// a terminal closes, macOS drops whatever is still unread.
    pub held_output: Option<Box<dyn Send>>,
}

impl Pipes {
    /// Connects `command` to two plain pipes. With `joins_errors`, its standard error goes the way
    /// of its output.
    pub fn connect(command: &mut Command, joins_errors: bool) -> io::Result<Self> {
        let (their_input, input) = io::pipe()?;
        let (output, their_output) = io::pipe()?;
        if joins_errors {
            command.stderr(their_output.try_clone()?);
        }
        command.stdin(their_input).stdout(their_output);
        Ok(Self { input, output: Box::new(output), unread_input: None, held_output: None })
    }
}

pub struct Process {
    pub group: ProcessGroup,
    /// Dropping this closes the program's input.
    input: Option<Sender<String>>,
    events: Receiver<Event>,
    unread_input: Option<PipeReader>,
    held_output: Option<Box<dyn Send>>,
    /// The output so far, less what the caller has removed.
    pub output: Vec<u8>,
    /// Whether all that was sent has gone into the pipe.
    pub is_input_written: bool,
    /// Whether no more output can come.
    pub has_ended: bool,
    /// The time spent waiting for the present answer.
    pub waited: Duration,
    /// What the program's output shows to be the cause of its fault.
    pub sign: Option<ReviewCause>,
    /// Whether the program went on asking for input after that had ended.
    pub has_wanted_more: bool,
    waited_since_exit: Duration,
    error_output: ErrorOutput,
    stop: Stop,
    /// The listener comes last, so that the group is killed before the listener is waited for.
    listener: Option<Listener>,
}

impl Process {
    /// Takes over a program that has just started. If its standard error is piped, that goes to
    /// `error_output`.
    pub fn new(
        mut group: ProcessGroup,
        pipes: Pipes,
        error_output: &ErrorOutput,
        stop: &Stop,
    ) -> io::Result<Self> {
        let (input, sent) = mpsc::channel();
        // The bound holds back a program that prints without end.
        let (writer, events) = mpsc::sync_channel(4);
        let reader = writer.clone();
        thread::Builder::new().spawn(move || write_input(pipes.input, sent, writer))?;
        thread::Builder::new().spawn(move || read_output(pipes.output, reader))?;
        Ok(Self {
            listener: group
                .child
                .stderr
                .take()
                .map(|pipe| error_output.listen(pipe))
                .transpose()?,
            group,
            input: Some(input),
            events,
            unread_input: pipes.unread_input,
            held_output: pipes.held_output,
            output: Vec::new(),
            is_input_written: true,
            has_ended: false,
            waited: Duration::ZERO,
            sign: None,
            has_wanted_more: false,
            waited_since_exit: Duration::ZERO,
            error_output: error_output.clone(),
            stop: stop.clone(),
        })
    }

    pub fn send(&mut self, text: String) {
        self.is_input_written = false;
        let _ = self.input.as_ref().map(|input| input.send(text));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Whether the program has read all that was sent. Outside Unix, sent counts as read.
    pub fn has_read_input(&self) -> bool {
        self.is_input_written && self.unread_input.as_ref().is_none_or(is_empty)
    }

    /// Whether it is still worth waiting for output.
    pub fn may_print_more(&self) -> bool {
        !self.has_ended && !self.is_stop_requested()
    }

    /// Whether the run that this process belongs to has been asked to stop.
    pub fn is_stop_requested(&self) -> bool {
        self.stop.is_requested()
    }

    /// Waits for more output, or for the input to be written. The result is false if the output ends
    /// or `waited` reaches `limit` first.
    pub fn wait_until(&mut self, limit: Duration) -> bool {
        while self.may_print_more() {
            let began = Instant::now();
            let tick = TICK.min(limit.saturating_sub(self.waited));
            let event = self.events.recv_timeout(tick);
            self.waited += began.elapsed().min(tick);
            match event {
                Ok(Event::InputWritten) => self.is_input_written = true,
                Ok(Event::Output(bytes)) => self.output.extend(bytes),
                Ok(Event::OutputClosed) => self.has_ended = true,
                Err(_) if tick.is_zero() => return false,
                Err(_) => {
                    self.end_if_exited(tick);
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

    /// Ends the program, and returns the end of its standard error.
    pub fn last_errors(&mut self) -> String {
        self.end();
        self.error_output.text()
    }

    /// Ends the program, and says whether it had failed only because its input had ended. That is
    /// our doing, so its complaint is forgotten.
    pub fn excuse_end_of_input(&mut self) -> bool {
        self.end();
        self.has_wanted_more |= self.error_output.forget_end_of_input();
        self.has_wanted_more
    }

    fn end(&mut self) {
        self.group.kill();
        self.listener = None;
    }

    /// The children of a dead program may hold its output open. Killing them closes it, unless
    /// one has left the group.
    fn end_if_exited(&mut self, tick: Duration) {
        if self.group.wait(Duration::ZERO).is_some() {
            self.group.kill();
            self.held_output = None;
            self.waited_since_exit += tick;
            self.has_ended = self.waited_since_exit > EXIT_WAIT;
        }
    }
}

#[cfg(unix)]
fn is_empty(pipe: &PipeReader) -> bool {
    rustix::io::ioctl_fionread(pipe).unwrap_or(0) == 0
}

#[cfg(not(unix))]
fn is_empty(_: &PipeReader) -> bool {
    true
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
