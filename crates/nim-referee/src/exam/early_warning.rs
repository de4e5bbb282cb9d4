//! Speaks up as soon as a class's first programs cannot be heard. The cause is then likely a flag,
//! and the teacher need not wait for all the others to fail alike.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::entrant::Entrant;
use crate::observer::Observer;

pub struct EarlyWarning {
    /// The indices of the first programs. There are none in a class that has no others to wait for.
    pub watched: Vec<usize>,
    unheard: AtomicUsize,
}

impl EarlyWarning {
    const PROGRAMS: usize = 2;
    const FAULTS: u64 = 2;

    pub fn new(entrants: &[Entrant]) -> Self {
        let programs = (0..entrants.len()).filter(|&index| entrants[index].is_program());
        let mut watched: Vec<_> = programs.collect();
        watched.truncate(if watched.len() > Self::PROGRAMS { Self::PROGRAMS } else { 0 });
        Self { watched, unheard: AtomicUsize::new(0) }
    }

    /// Says whether a watched program has now proved to be unheard.
    pub fn look_at(&self, entrant: &Entrant, observer: &dyn Observer) -> bool {
        let conduct = &entrant.conduct;
        let is_unheard = conduct.is_unheard()
            && (conduct.error.is_some() || conduct.faults.counts.total() >= Self::FAULTS);
        if is_unheard
            && self.unheard.fetch_add(1, Relaxed) + 1 == Self::PROGRAMS
            && let Some(cause) = entrant.review_cause()
        {
            observer.note(&format!(
                "note: the first {} programs could not be heard, so the flags may not fit this \
                 class. {}. {}.",
                Self::PROGRAMS,
                cause.heading(),
                cause.remedy(),
            ));
        }
        is_unheard
    }
}
