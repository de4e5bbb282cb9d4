//! Types each line when the program is ready for it, as a person would.
//!
//! A buffered reader takes all the input that it finds. So if every line were there at once, the
//! first of two Java `Scanner`s would leave nothing for the second.

use std::time::Duration;

use crate::bot::process::Process;

/// The lines after so many are typed at once, so that a long input does not use up the time limit.
const PACED_LINES: usize = 100;
/// A program that has read a line gets the next this much later, even if it is not seen to wait.
/// Only Linux shows that it waits.
const PATIENCE: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 250 } else { 20 });

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    LineByLine,
    AllAtOnce,
}

pub struct Typist<'a> {
    pace: Pace,
    /// What is still to be typed, or `None` once the input is closed.
    rest: Option<&'a str>,
    typed_lines: usize,
    /// When the last line was first seen to be read, on the clock of `Process::waited`.
    read_at: Option<Duration>,
}

impl<'a> Typist<'a> {
    pub fn new(input: &'a str, pace: Pace) -> Self {
        Self { pace, rest: Some(input), typed_lines: 0, read_at: None }
    }

    /// Types the next line if the program is ready, and says whether it did.
    pub fn type_if_ready(&mut self, process: &mut Process) -> bool {
        let Some(rest) = self.rest.filter(|_| self.is_ready(process)) else { return false };
        let is_paced = self.pace == Pace::LineByLine && self.typed_lines < PACED_LINES;
        let line_end = rest.find('\n').filter(|_| is_paced);
        let (line, rest) = rest.split_at(line_end.map_or(rest.len(), |end| end + 1));
        process.send(line.into());
        self.typed_lines += 1;
        self.read_at = None;
        self.rest = Some(rest).filter(|rest| !rest.is_empty());
        if self.rest.is_none() {
            process.close_input();
        }
        true
    }

    pub fn is_all_read(&self, process: &Process) -> bool {
        self.rest.is_none() && process.has_read_input()
    }

    /// An empty pipe is not enough, since a reader looks for more straight after it has emptied it.
    fn is_ready(&mut self, process: &Process) -> bool {
        if self.typed_lines == 0 {
            return true;
        }
        process.has_read_input() && {
            let read_at = *self.read_at.get_or_insert(process.waited);
            process.waited - read_at >= PATIENCE || is_asleep(process.group.child.id())
        }
    }
}

/// Whether Linux shows every thread of a process, and of all its descendants, to be waiting.
fn is_asleep(process: u32) -> bool {
    let is_thread_asleep = |thread: std::fs::DirEntry| {
        let read = |name| std::fs::read(thread.path().join(name)).unwrap_or_default();
        // The state follows the name, which is in brackets. A zombie is as good as asleep.
        let stat = read("stat");
        let state = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
        matches!(state.get(1), Some(b'S' | b'Z'))
            && (String::from_utf8_lossy(&read("children")).split_whitespace())
                .flat_map(str::parse)
                .all(is_asleep)
    };
    let threads = std::fs::read_dir(format!("/proc/{process}/task"));
    threads.is_ok_and(|threads| threads.flatten().all(is_thread_asleep))
}
