use core::fmt;

use crate::{Fault, Rate, position::balance::Verdict};

/// How one player used its turns, judged against perfect play.
///
/// A score is serialised as `turns`, `chances`, `kept` and `faults`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Score {
    turns: u64,
    chances: u64,
    kept: u64,
    faults: Faults,
}

impl Score {
    /// How often the player was asked for a move.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The player's turns in a won position.
    pub fn chances(&self) -> u64 {
        self.chances
    }

    /// The chances on which the player made a winning move.
    pub fn kept(&self) -> u64 {
        self.kept
    }

    /// The share of its chances that the player kept, or `None` if it had none.
    pub fn kept_rate(&self) -> Option<Rate> {
        Rate::new(self.kept(), self.chances())
    }

    /// The player's turns without a legal move.
    pub fn faults(&self) -> Faults {
        self.faults
    }

    /// The player's turns with a legal move.
    pub(super) fn moves(&self) -> u64 {
        self.turns - self.faults.total()
    }

    pub(super) fn count(&mut self, verdict: Verdict, fault: Option<&Fault>) {
        self.turns += 1;
        self.chances += u64::from(verdict.chance);
        self.kept += u64::from(verdict.kept);
        if let Some(fault) = fault {
            self.faults.record(fault);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.turns += other.turns;
        self.chances += other.chances;
        self.kept += other.kept;
        self.faults.illegal += other.faults.illegal;
        self.faults.unreadable += other.faults.unreadable;
        self.faults.timeout += other.faults.timeout;
        self.faults.exited += other.faults.exited;
    }
}

/// A count for each kind of [`Fault`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Faults {
    illegal: u64,
    unreadable: u64,
    timeout: u64,
    exited: u64,
}

impl Faults {
    /// Counts one more fault.
    pub fn record(&mut self, fault: &Fault) {
        *match fault {
            Fault::Illegal(_) => &mut self.illegal,
            Fault::Unreadable(_) => &mut self.unreadable,
            Fault::Timeout(_) => &mut self.timeout,
            Fault::Exited(_) => &mut self.exited,
        } += 1;
    }

    /// Moves against the rules.
    pub fn illegal(&self) -> u64 {
        self.illegal
    }

    /// Answers that were no move, or were not asked for.
    pub fn unreadable(&self) -> u64 {
        self.unreadable
    }

    /// Answers that did not come in time.
    pub fn timeout(&self) -> u64 {
        self.timeout
    }

    /// Times that the player was gone.
    pub fn exited(&self) -> u64 {
        self.exited
    }

    /// Faults of all kinds.
    pub fn total(&self) -> u64 {
        self.illegal + self.unreadable + self.timeout + self.exited
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { illegal, unreadable, timeout, exited } = self;
        if self.total() == 0 {
            return f.write_str("none");
        }
        write!(f, "{illegal} illegal, {unreadable} unreadable, {timeout} timeout, {exited} exited")
    }
}
