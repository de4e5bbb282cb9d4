//! A child process that, with all that it starts, cannot outlive us.

use std::io::{self, ErrorKind};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

#[cfg(unix)]
use super::memory::MemoryWatch;
use crate::sandbox::Cell;

/// Dropping a group kills the child and, on Unix, the child's whole process group.
pub struct ProcessGroup {
    pub child: Child,
    #[cfg(unix)]
    memory: Option<MemoryWatch>,
    #[cfg(unix)]
    watchdog: Watchdog,
}

#[cfg(unix)]
impl ProcessGroup {
    pub fn spawn(
        mut command: Command,
        cell: Option<&Cell>,
        megabytes: Option<u64>,
    ) -> Result<Self> {
        use std::os::unix::process::CommandExt;
        let watchdog = Watchdog::spawn()?;
        let group = Pid::from_child(&watchdog.0);
        let memory = megabytes.map(|limit| MemoryWatch::start(group, limit)).transpose()?;
        command.process_group(watchdog.0.id().cast_signed());
        let child = spawn_in(cell, watchdog.0.id(), &mut command)?;
        Ok(Self { child, memory, watchdog })
    }

    pub fn is_suspended(&self) -> bool {
        use rustix::process::{WaitId, WaitIdOptions as Options, waitid};
        let options = Options::STOPPED | Options::NOHANG | Options::NOWAIT;
        matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), options), Ok(Some(_)))
    }

    pub fn is_past_memory_limit(&mut self) -> bool {
        self.memory.as_mut().is_some_and(|watch| watch.is_exceeded(Pid::from_child(&self.child)))
    }

    pub fn kill(&mut self) {
        self.watchdog.kill_group();
        let _ = self.child.kill();
    }
}

#[cfg(not(unix))]
impl ProcessGroup {
    pub fn spawn(mut command: Command, cell: Option<&Cell>, _: Option<u64>) -> Result<Self> {
        Ok(Self { child: spawn_in(cell, 0, &mut command)? })
    }

    pub fn is_suspended(&self) -> bool {
        false
    }

    pub fn is_past_memory_limit(&mut self) -> bool {
        false
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }
}

impl ProcessGroup {
    /// How the child ended, if it does within `timeout`.
    pub fn wait(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

fn spawn_in(cell: Option<&Cell>, group: u32, command: &mut Command) -> Result<Child> {
    let mut spawn = || Ok(spawn_when_not_busy(command)?);
    match cell {
        Some(cell) => cell.run(group, spawn),
        None => spawn(),
    }
}

/// A program that we have just copied cannot run while a child that another thread is starting
/// still has it open, which lasts a moment.
fn spawn_when_not_busy(command: &mut Command) -> io::Result<Child> {
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                thread::sleep(Duration::from_millis(20));
            }
            result => return result,
        }
    }
    command.spawn()
}

/// Leads the process group, and kills it once its own input closes.
///
/// The system closes that pipe however we end, so unlike a signal handler this covers `kill -9`.
#[cfg(unix)]
struct Watchdog(Child);

#[cfg(unix)]
impl Watchdog {
    fn spawn() -> io::Result<Self> {
        use std::{os::unix::process::CommandExt, process::Stdio};
        let script = "trap '' HUP INT TERM TSTP TTIN TTOU; read -r _; kill -s KILL 0";
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).process_group(0).stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// The group's number stays ours until we have waited for the watchdog.
    fn kill_group(&self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

#[cfg(unix)]
impl Drop for Watchdog {
    fn drop(&mut self) {
        self.kill_group();
        let _ = self.0.wait();
    }
}
