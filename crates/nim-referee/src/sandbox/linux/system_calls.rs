//! The system calls that would reach past Landlock.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use landlock::ABI;
use libc::*;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

/// Calls by number. A call with rules is meant only where one of them holds.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// The calls that Linux 6.5 has. Whoever calls a later one must be ready for it to be missing.
const LAST_KNOWN_CALL: i64 = 451;

/// Landlock does not guard a file's mode, owner, times or attributes, and seccomp cannot tell one
/// file from another. Linkers, `cp` and `touch` make these calls, so they succeed and do nothing.
const IGNORED: &[i64] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    // A process that stays in its group is killed with it.
    SYS_setsid,
];

#[cfg(target_arch = "x86_64")]
const IGNORED_OLD_FORMS: &[i64] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD_FORMS: &[i64] = &[];

const REFUSED: &[i64] = &[
    // These lead to the network and to the machine's services. A ring could make any call unseen.
    SYS_socket,
    SYS_io_uring_setup,
    // These lead to other processes.
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_open,
    SYS_perf_event_open,
    SYS_ioprio_set,
    // These lead to what all of a user's programs share, and what outlives them.
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_syslog,
    // These would show the names of the files that others use.
    SYS_inotify_add_watch,
    SYS_fanotify_init,
];

/// Each of these takes the process or thread to be signalled as its first argument.
const SIGNALS: [i64; 5] =
    [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];

/// Filters the calls of this thread and of all that it starts, which must stay in `group`.
pub fn restrict(group: u32, landlock: ABI) -> Result<()> {
    let mut ignored = always(IGNORED.iter().chain(IGNORED_OLD_FORMS).copied());
    ignored.insert(SYS_setpgid, vec![argument(1, Ne, group)?]);
    let mut refused = refused()?;
    refused.extend(unguarded_by(landlock)?);
    for (calls, for_others, for_these) in [
        (always(0..=LAST_KNOWN_CALL), Errno(ENOSYS as u32), Allow),
        (ignored, Allow, Errno(0)),
        (refused, Allow, Errno(EPERM as u32)),
    ] {
        let filter = SeccompFilter::new(calls, for_others, for_these, ARCH.try_into()?)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

fn refused() -> Result<Calls> {
    /// The bits that a datagram socket and a raw one have in common.
    const DATAGRAM_MASK: u64 = 0xe;
    /// `FS_IOC_FSSETXATTR`, which like `FS_IOC_SETFLAGS` changes a file that is only open to be read.
    const SET_ATTRIBUTES: u32 = 0x401c_5820;

    let mut calls = always(REFUSED.iter().copied());
    // A pair of streams is only a pipe, but a datagram can be sent to any address.
    calls.insert(SYS_socketpair, vec![argument(1, MaskedEq(DATAGRAM_MASK), SOCK_DGRAM as u32)?]);
    let requests = [FS_IOC_SETFLAGS as u32, SET_ATTRIBUTES, TIOCSTI as u32];
    calls.insert(SYS_ioctl, any_of(1, &requests)?);
    // With 0 for the process, these calls are about the caller.
    for call in [
        SYS_prlimit64,
        SYS_sched_setaffinity,
        SYS_sched_setattr,
        SYS_sched_setparam,
        SYS_sched_setscheduler,
    ] {
        calls.insert(call, vec![argument(0, Ne, 0)?]);
    }
    calls.insert(SYS_setpriority, vec![argument(0, Ne, 0)?, argument(1, Ne, 0)?]);
    // For a moment this thread is in the cell too, and a signal to it would end the referee.
    let referee = [std::process::id(), rustix::thread::gettid().as_raw_pid().cast_unsigned()];
    for call in SIGNALS {
        calls.insert(call, any_of(0, &referee)?);
    }
    Ok(calls)
}

/// What has to be refused because this version of Landlock does not guard it yet.
fn unguarded_by(landlock: ABI) -> Result<Calls> {
    let mut calls = Calls::new();
    if landlock < ABI::V6 {
        // Threads signal each other with `tkill` and `tgkill`, so those two have to stay.
        calls.extend(always([SYS_kill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo]));
    }
    if landlock < ABI::V3 {
        // A file can be emptied by its name, or by opening it for anything but writing.
        let empties = |flags| -> Result<_> {
            let mask = MaskedEq((O_TRUNC | O_WRONLY | O_RDWR) as u64);
            let rule = |mode| argument(flags, mask.clone(), (O_TRUNC | mode) as u32);
            Ok(vec![rule(O_RDONLY)?, rule(O_WRONLY | O_RDWR)?])
        };
        calls.extend(always([SYS_truncate, SYS_openat2]));
        calls.insert(SYS_openat, empties(2)?);
        #[cfg(target_arch = "x86_64")]
        calls.insert(SYS_open, empties(1)?);
    }
    Ok(calls)
}

fn always(calls: impl IntoIterator<Item = i64>) -> Calls {
    calls.into_iter().map(|call| (call, Vec::new())).collect()
}

fn any_of(index: u8, values: &[u32]) -> Result<Vec<SeccompRule>> {
    values.iter().map(|&value| argument(index, Eq, value)).collect()
}

/// The rule that the argument at `index` compares so with `value`.
fn argument(index: u8, comparison: SeccompCmpOp, value: u32) -> Result<SeccompRule> {
    let condition =
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value.into())?;
    Ok(SeccompRule::new(vec![condition])?)
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use rustix::fs::{Mode, OFlags, open};
    use rustix::io::Errno;
    use rustix::process::{Pid, test_kill_process};

    use super::*;

    #[test]
    fn what_an_old_landlock_leaves_open_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "kept").unwrap();
        let mut child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
        let try_under = |landlock| {
            let attempts = || {
                restrict(0, landlock).unwrap();
                let emptied = open(file.path(), OFlags::RDONLY | OFlags::TRUNC, Mode::empty());
                (emptied.err(), test_kill_process(Pid::from_child(&child)).err())
            };
            let errors = thread::scope(|scope| scope.spawn(attempts).join().unwrap());
            (errors, fs::read_to_string(&file).unwrap())
        };
        let [old, new] = [ABI::V1, ABI::V6].map(try_under);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(old, ((Some(Errno::PERM), Some(Errno::PERM)), "kept".into()));
        assert_eq!(new, ((None, None), String::new()));
    }
}
