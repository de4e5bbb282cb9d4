//! Kills a process group that uses too much memory.
//!
//! A limit on address space would be simpler, but Java reserves gigabytes that it never touches. So
//! this measures resident memory, which only Linux shows in `/proc`.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::{fs, io, mem, sync::Arc, time::Duration};

use rustix::process::{Pid, Signal, kill_process_group};

const INTERVAL: Duration = Duration::from_millis(50);

pub struct MemoryWatch {
    megabytes: u64,
    has_killed: Arc<AtomicBool>,
    has_measured_bot: bool,
    done: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl MemoryWatch {
    /// Starts before the group has any process but the watchdog that leads it.
    pub fn start(group: Pid, megabytes: u64) -> io::Result<Self> {
        let has_killed = Arc::new(AtomicBool::new(false));
        let (done, ended) = mpsc::channel();
        let flag = Arc::clone(&has_killed);
        // Those that exist already are never looked at, or the watch would cost more than the bot.
        let mut strangers = processes();
        let thread = thread::Builder::new().spawn(move || {
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let all = processes();
                strangers.retain(|process| all.contains(process));
                let members = all.difference(&strangers).copied().filter(|&new| is_in(group, new));
                if members.filter_map(peak_megabytes).sum::<f64>() > megabytes as f64 {
                    flag.store(true, SeqCst);
                    let _ = kill_process_group(group, Signal::KILL);
                }
            }
        })?;
        Ok(Self { megabytes, has_killed, has_measured_bot: false, done, thread: Some(thread) })
    }

    /// The first time, the `bot` itself is measured afresh, so that a quick one does not go
    /// unmeasured. Doing so after every answer would take as long as the answers.
    pub fn is_exceeded(&mut self, bot: Pid) -> bool {
        let is_first = !mem::replace(&mut self.has_measured_bot, true);
        is_first && peak_megabytes(bot).is_some_and(|peak| peak > self.megabytes as f64)
            || self.has_killed.load(SeqCst)
    }
}

impl Drop for MemoryWatch {
    /// The thread must end before the group's number is free for another group.
    fn drop(&mut self) {
        let _ = self.done.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn processes() -> HashSet<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)).collect()
}

/// This does not call `getpgid`, whose wrapper cannot return the group 0 of a kernel thread.
fn is_in(group: Pid, process: Pid) -> bool {
    let stat = fs::read(format!("/proc/{}/stat", process.as_raw_nonzero())).unwrap_or_default();
    // The name in brackets is followed by the state, the parent and the group.
    let after_name = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    let field = String::from_utf8_lossy(after_name).split_whitespace().nth(2).map(str::parse);
    field == Some(Ok(group.as_raw_nonzero().get()))
}

/// The most resident memory that a process has had.
fn peak_megabytes(process: Pid) -> Option<f64> {
    let status = fs::read(format!("/proc/{}/status", process.as_raw_nonzero())).ok()?;
    let status = String::from_utf8_lossy(&status);
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
