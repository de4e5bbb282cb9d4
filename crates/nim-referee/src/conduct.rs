//! What an entrant has done during a run, apart from how well it played.

use nim_core::{Fault, Move, Position};

use crate::bot;
use crate::faults::FaultLog;
use crate::review::ReviewCause;

#[derive(Default)]
pub struct Conduct {
    pub questions: u64,
    /// How many of the questions were answered with a move, legal or not.
    pub moves: u64,
    /// Why the entrant could not start, or was given up on.
    pub error: Option<String>,
    pub faults: FaultLog,
    /// The step at which the entrant failed to start, if it did.
    pub(crate) start_failure: Option<ReviewCause>,
    /// The smallest row of a board, at its least and its most, over the boards with a legal answer.
    pub(crate) smallest_rows_when_legal: Option<[u64; 2]>,
    /// The smallest row of a board, at its most, over the boards with a fault.
    pub(crate) smallest_row_when_faulty: Option<u64>,
}

impl Conduct {
    /// Whether there was an error or a fault, so that a low mark may not be the student's own.
    pub fn needs_review(&self) -> bool {
        self.error.is_some() || self.faults.counts.total() > 0
    }

    /// Whether the entrant has failed, and never given a move.
    pub fn is_unheard(&self) -> bool {
        self.needs_review() && self.moves == 0
    }

    pub(crate) fn count(&mut self, position: &Position, answer: &Result<Move, Fault>) {
        self.questions += 1;
        self.moves += u64::from(bot::is_move(answer));
        let smallest = position.board().rows().iter().copied().min().unwrap_or(0);
        if answer.as_ref().is_ok_and(|next| position.amounts(next.row()).contains(next.take())) {
            let [least, most] = self.smallest_rows_when_legal.unwrap_or([smallest; 2]);
            self.smallest_rows_when_legal = Some([least.min(smallest), most.max(smallest)]);
        } else {
            self.smallest_row_when_faulty = self.smallest_row_when_faulty.max(Some(smallest));
        }
    }
}
