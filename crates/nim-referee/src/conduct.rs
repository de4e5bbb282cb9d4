//! What an entrant has done during a run, apart from how well it played, and what that points to.

use std::ops::RangeInclusive;

use nim_core::{Fault, Move, Outcome, Position};
use serde::Serialize;

use crate::bot::{self, Dialect};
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
    /// The end of the standard error that belongs to no fault.
    pub last_errors: String,
    /// The games of a program that chose its own boards.
    pub games: Option<Games>,
    /// Why the answers may not show how the program plays, even if they are all legal.
    pub(crate) doubt: Option<ReviewCause>,
    /// The first cause of a failure that showed itself outright.
    pub(crate) sign: Option<ReviewCause>,
    /// The number that the program seems to give its first row, if that is not the one expected.
    pub(crate) likely_first_row: Option<usize>,
    /// Each board has a smallest row. This is the range of those on the boards with a legal answer.
    smallest_rows_when_legal: Option<RangeInclusive<u64>>,
    /// The largest of the smallest rows on the boards with a fault.
    smallest_row_when_faulty: Option<u64>,
    has_fault_when_winning: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Games {
    pub played: u64,
    /// The games in which every move was right.
    pub perfect: u64,
    /// The positions with a right move that earns nothing, since a wrong one followed in that game.
    pub undone: u64,
}

impl Conduct {
    /// Whether the mark may not be the student's own.
    pub fn needs_review(&self) -> bool {
        self.has_failed() || self.doubt.is_some()
    }

    /// Whether the entrant has failed, and never given a move.
    pub fn is_unheard(&self) -> bool {
        self.has_failed() && self.moves == 0
    }

    /// A likely cause of the program's illegal moves, in words for its author.
    pub fn advice(&self) -> Option<&'static str> {
        self.likely_first_row.map(bot::numbering_advice)
    }

    fn has_failed(&self) -> bool {
        self.error.is_some() || self.faults.counts.total() > 0
    }

    pub(crate) fn note_sign(&mut self, sign: Option<ReviewCause>) {
        self.sign = self.sign.or(sign);
    }

    pub(crate) fn count(&mut self, position: &Position, answer: &Result<Move, Fault>) {
        self.questions += 1;
        self.moves += u64::from(bot::is_move(answer));
        let smallest = position.board().rows().iter().copied().min().unwrap_or(0);
        if answer.as_ref().is_ok_and(|next| position.amounts(next.row()).contains(next.take())) {
            let legal = self.smallest_rows_when_legal.get_or_insert(smallest..=smallest);
            *legal = smallest.min(*legal.start())..=smallest.max(*legal.end());
        } else {
            self.smallest_row_when_faulty = self.smallest_row_when_faulty.max(Some(smallest));
            self.has_fault_when_winning |= position.analyze().outcome() == Outcome::Win;
        }
    }

    /// The likeliest reason to review the mark of a program with this `dialect`, if there is one.
    pub(crate) fn review_cause(&self, dialect: &Dialect) -> Option<ReviewCause> {
        // Flags that misstate the game also explain any faults.
        let misreading = self.doubt.filter(|doubt| doubt.explains_answers());
        if misreading.is_some() || self.sign.is_none() && self.faults.counts.total() == 0 {
            return self.doubt;
        }
        let by_boards = || self.cause_by_boards().filter(|_| !dialect.rows.hides_empty_rows);
        let known =
            self.sign.or(self.likely_first_row.map(ReviewCause::FirstRow)).or_else(by_boards);
        Some(known.unwrap_or_else(|| self.cause_by_faults(dialect.conversation.is_some())))
    }

    /// The cause, if the faults all fall on boards with a small row, and larger boards went well.
    fn cause_by_boards(&self) -> Option<ReviewCause> {
        // A single fault shows no pattern.
        let faulty = self.smallest_row_when_faulty.filter(|_| self.faults.counts.total() > 1)?;
        let legal = self.smallest_rows_when_legal.as_ref()?;
        match faulty {
            0 if *legal.end() > 0 => Some(ReviewCause::EmptyRows),
            _ => (*legal.start() > faulty).then(|| ReviewCause::RowsBelow(faulty + 1)),
        }
    }

    /// The cause that the commonest kind of fault points to.
    fn cause_by_faults(&self, talks: bool) -> ReviewCause {
        use ReviewCause::*;
        let faults = self.faults.counts;
        let kinds = [
            (faults.illegal(), IllegalMoves),
            (faults.timeout(), Late),
            (faults.exited(), Crashes),
            (faults.unreadable(), StrayOutput),
        ];
        let commonest = kinds.into_iter().max_by_key(|&(count, _)| count).map(|(_, cause)| cause);
        let is_only_when_losing = self.smallest_row_when_faulty.is_some()
            && self.smallest_rows_when_legal.is_some()
            && !self.has_fault_when_winning;
        match (commonest.unwrap_or(StrayOutput), self.moves) {
            (Late, _) => Late,
            _ if is_only_when_losing => FailsWhenLosing,
            (Crashes, 0) if talks => CrashesFirst,
            (StrayOutput, _) if talks => NoReply,
            (StrayOutput | Crashes, 0) => NoBot,
            (cause, _) => cause,
        }
    }
}
