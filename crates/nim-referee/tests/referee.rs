//! Marking through the library alone. The students write in `sh`.
#![cfg(unix)]

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

use nim_core::{Rules, Standard};
use nim_referee::bot::{BotLimits, Dialect, Launch};
use nim_referee::submissions::StudentCommands;
use nim_referee::{Class, Conditions, Entrant, Exam, Observer, Questions, ReviewCause, Sandbox};
use tempfile::TempDir;

const PERFECT: &str = "while read -r line; do n=${line#*[}; echo ${n%%]*}; done";

fn conditions(sandbox: Option<Sandbox>) -> Conditions {
    let timeout = Duration::from_secs(600);
    Conditions::new(BotLimits { timeout, startup: Duration::ZERO, megabytes: None }, sandbox)
}

/// Marks a download of these files on the piles 1 to 4. An entrant that did not finish has no mark.
fn mark(
    files: &[(&str, &str)],
    conditions: &Conditions,
    observer: &dyn Observer,
) -> Vec<(Entrant, Option<f64>)> {
    let download = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(download.path().join(name), text).unwrap();
    }
    let note = |line: &str| observer.note(line);
    let mut class = Class::new(Dialect::default(), 10, &note);
    let commands =
        StudentCommands { run: Launch::split("sh {}").unwrap(), build: None, main: None };
    class.add_submissions(download.path(), None, commands).unwrap();
    let mut entrants = class.into_entrants();

    let questions = Questions {
        rules: Rules::default(),
        standard: Standard::Perfect,
        is_decisive: false,
        at_least: 0,
        seed: 1,
    };
    let positions = questions.up_to(&"4".parse().unwrap(), None).unwrap();
    let exam = Exam::new(&questions, positions, Duration::from_secs(60));
    let grades = exam.grade_all(&mut entrants, conditions, 2, observer);
    entrants.into_iter().zip(grades.iter().map(|grade| Some(exam.mark(grade.as_ref()?)))).collect()
}

#[derive(Default)]
struct Log {
    steps: AtomicU64,
    notes: Mutex<Vec<String>>,
}

impl Observer for Log {
    fn advance(&self, steps: u64) {
        self.steps.fetch_add(steps, Relaxed);
    }

    fn note(&self, line: &str) {
        self.notes.lock().unwrap().push(line.into());
    }
}

#[test]
fn a_class_is_marked_without_the_program() {
    let files = [
        ("ann_501_1_nim.sh", PERFECT),
        ("ben_502_2_nim.sh", "while read -r line; do echo 1; done"),
        ("cy_503_3_nim.sh", "echo How many?"),
    ];
    let log = Log::default();
    let marked = mark(&files, &conditions(None), &log);
    let results: Vec<_> =
        marked.iter().map(|(one, mark)| (one.name.as_str(), *mark, one.review_cause())).collect();
    let unheard = Some(ReviewCause::NoBot);
    assert_eq!(
        results,
        [("ann", Some(100.0), None), ("ben", Some(25.0), None), ("cy", Some(0.0), unheard)]
    );
    assert_eq!(log.steps.into_inner(), 12);
    assert!(log.notes.into_inner().unwrap().concat().contains("as Canvas's"));
}

#[test]
fn two_runs_in_one_process_are_stopped_apart() {
    let signs = TempDir::new().unwrap();
    let sign = |name: &str| signs.path().join(name);
    // Each run's student says that it has started, and then waits for the word to go on.
    let run = |name: &str, conditions: &Conditions| {
        let [started, go] = [name, "go"].map(|name| sign(name).display().to_string());
        let program = format!("touch {started}; until [ -e {go} ]; do sleep 0.05; done; {PERFECT}");
        mark(&[("ann.sh", &program)], conditions, &())[0].1
    };
    let [first, second] = [conditions(None), conditions(None)];
    thread::scope(|scope| {
        let stopped = scope.spawn(|| run("first", &first));
        let spared = scope.spawn(|| run("second", &second));
        while !(sign("first").exists() && sign("second").exists() || spared.is_finished()) {
            thread::sleep(Duration::from_millis(10));
        }
        first.stop.request("enough");
        let stopped = stopped.join().unwrap();
        fs::write(sign("go"), "").unwrap();
        assert_eq!((stopped, spared.join().unwrap()), (None, Some(100.0)));
    });
    assert_eq!(first.stop.check().unwrap_err().to_string(), "enough");
    assert!(second.stop.check().is_ok());
}

/// A filter answers for Landlock, on one thread: first as an old kernel, and then as one that lies.
#[test]
#[cfg(target_os = "linux")]
fn a_system_that_does_not_confine_is_refused() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    assert!(Sandbox::new(&[], &[], &[]).is_ok());
    for (call, answer, cause) in [
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS as u32, "has no Landlock"),
        (libc::SYS_landlock_restrict_self, 0, "could still read a file outside"),
    ] {
        let refusal = thread::spawn(move || {
            let filter = SeccompFilter::new(
                [(call, Vec::new())].into(),
                SeccompAction::Allow,
                SeccompAction::Errno(answer),
                std::env::consts::ARCH.try_into().unwrap(),
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
            format!("{:#}", Sandbox::new(&[], &[], &[]).err().unwrap())
        });
        let refusal = refusal.join().unwrap();
        assert!(refusal.contains(cause) && refusal.contains("--no-sandbox"), "{refusal}");
    }
}
