#![allow(dead_code, reason = "each test file uses a part")]

pub mod bots;
#[cfg(unix)]
pub mod terminal;

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// Long enough for any test on a busy machine.
pub const DEADLINE: Duration = Duration::from_secs(60);

/// The result of `work`, or a failed test if it does not come by the deadline.
///
/// A timeout on the child alone would not do: a leaked bot keeps its pipes open after it is gone.
#[track_caller]
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result.recv_timeout(DEADLINE).expect("the wait should end by the deadline")
}

/// The text up to and with `end`, or all that is left, and no byte more.
#[track_caller]
pub fn read_until(pipe: &mut Option<impl Read + Send + 'static>, end: char) -> String {
    let mut source = pipe.take().unwrap();
    let (source, text) = in_time(move || {
        let mut text = String::new();
        let mut byte = [0];
        while !text.ends_with(end) && source.read(&mut byte).unwrap() == 1 {
            text.push(byte[0].into());
        }
        (source, text)
    });
    *pipe = Some(source);
    text
}

pub fn kill(mut child: Child) {
    child.kill().unwrap();
    finish(child, "");
}

pub fn signal(process: u32, name: &str) {
    let script = format!("kill -s {name} {process}");
    assert!(in_time(move || Command::new("sh").args(["-c", &script]).status()).unwrap().success());
}

/// An empty folder in which to run the real binary.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Folder::new().run(arguments, input)
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nim-game"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(arguments), input)
    }

    /// Runs with nobody reading standard output.
    pub fn run_unread(&self, arguments: &str) -> Run {
        let mut child = self.spawn(arguments);
        child.stdout = None;
        finish(child, "")
    }
}

/// Gives a child the rest of its input, and waits until nothing holds its output open.
pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let stdin = child.stdin.take();
    let input = input.as_ref().to_vec();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    let output = in_time(|| child.wait_with_output()).unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    assert!(!out.contains(['\x1b', '\x07']) && !err.contains(['\x1b', '\x07']), "{out:?} {err:?}");
    Run { status: output.status.code().unwrap_or(-1), out, err }
}

/// Types `answers` and waits for the last of the `prompts` questions that follow from that.
pub fn converse(child: &mut Child, answers: &str, prompts: usize) {
    child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
    for _ in 0..prompts {
        assert!(read_until(&mut child.stdout, '?').ends_with('?'));
    }
}

impl Run {
    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// Standard output holds these texts, in this order.
    #[track_caller]
    pub fn shows(&self, texts: &[&str]) -> &Self {
        let mut rest = self.out.as_str();
        for text in texts {
            let Some((_, after)) = rest.split_once(text) else { panic!("no {text:?} in:\n{rest}") };
            rest = after;
        }
        self
    }

    #[track_caller]
    pub fn notes(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} in:\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert_eq!(self.exits(2).notes(cause).out, "");
    }

    pub fn count(&self, text: &str) -> usize {
        self.out.matches(text).count()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}
