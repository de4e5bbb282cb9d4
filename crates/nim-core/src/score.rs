use core::{fmt, iter};

use crate::{Fault, Outcome, Rate};

/// How one player used its turns, judged against perfect play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// Turns in a lost position, turns that let a win slip, and turns that kept one.
    turns: [u64; 3],
    faults: Faults,
}

impl Score {
    /// How often it was asked for a move.
    #[inline]
    pub fn turns(&self) -> u64 {
        self.turns.iter().sum()
    }

    /// Its turns in a won position.
    pub fn chances(&self) -> u64 {
        self.turns[1] + self.turns[2]
    }

    /// The chances on which it played a winning move.
    pub fn kept(&self) -> u64 {
        self.turns[2]
    }

    /// The share of its chances that it kept, or `None` if it had none.
    pub fn kept_rate(&self) -> Option<Rate> {
        Rate::new(self.kept(), self.chances())
    }

    /// Its turns without a legal move.
    pub fn faults(&self) -> Faults {
        self.faults
    }

    /// Counts a legal move from a position with the outcome `before`.
    #[inline]
    pub(crate) fn count_move(&mut self, before: Outcome, wins: bool) {
        // Only a won position has a winning move. An index spares an unpredictable branch.
        self.turns[usize::from(before == Outcome::Win) + usize::from(wins)] += 1;
    }

    pub(crate) fn count_fault(&mut self, before: Outcome, fault: &Fault) {
        self.count_move(before, false);
        self.faults.record(fault);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        iter::zip(&mut self.turns, other.turns).for_each(|(ours, theirs)| *ours += theirs);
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
    #[inline]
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
