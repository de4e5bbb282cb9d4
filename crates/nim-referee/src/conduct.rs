//! What an entrant has done during a run, apart from how well it played.

use std::ops::RangeInclusive;

use nim_core::{Fault, Move, Position};

use crate::bot::{self, Bot, Dialect};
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
    /// Each board has a smallest row. This is the range of those on the boards with a legal answer.
    smallest_rows_when_legal: Option<RangeInclusive<u64>>,
    /// The largest of the smallest rows on the boards with a fault.
    smallest_row_when_faulty: Option<u64>,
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
            let legal = self.smallest_rows_when_legal.get_or_insert(smallest..=smallest);
            *legal = smallest.min(*legal.start())..=smallest.max(*legal.end());
        } else {
            self.smallest_row_when_faulty = self.smallest_row_when_faulty.max(Some(smallest));
        }
    }
}

impl ReviewCause {
    /// Why an entrant with this `conduct` needs review, if it does.
    pub(crate) fn of(
        conduct: &Conduct,
        bot: Option<&Bot>,
        dialect: Option<&Dialect>,
    ) -> Option<Self> {
        let known = conduct.start_failure.or_else(|| {
            let bot = bot?;
            let memory = bot.has_passed_memory_limit.then_some(Self::Memory);
            memory.or(bot.likely_first_row().map(Self::FirstRow))
        });
        let talks = dialect.is_some_and(|dialect| dialect.conversation.is_some());
        let hides_empty_rows = dialect.is_some_and(|dialect| dialect.rows.hides_empty_rows);
        let by_boards = || Self::by_boards(conduct).filter(|_| !hides_empty_rows);
        conduct
            .needs_review()
            .then(|| known.or_else(by_boards).unwrap_or_else(|| Self::by_faults(conduct, talks)))
    }

    /// The cause, if the faults all fall on boards with a small row, and larger boards went well.
    fn by_boards(conduct: &Conduct) -> Option<Self> {
        // A single fault shows no pattern.
        let faulty =
            conduct.smallest_row_when_faulty.filter(|_| conduct.faults.counts.total() > 1)?;
        let legal = conduct.smallest_rows_when_legal.as_ref()?;
        match faulty {
            0 if *legal.end() > 0 => Some(Self::EmptyRows),
            _ => (*legal.start() > faulty).then(|| Self::RowsBelow(faulty + 1)),
        }
    }

    /// The cause that the commonest kind of fault points to.
    fn by_faults(conduct: &Conduct, talks: bool) -> Self {
        let faults = conduct.faults.counts;
        let kinds = [
            (faults.illegal(), Self::IllegalMoves),
            (faults.timeout(), Self::Late),
            (faults.exited(), Self::Crashes),
            (faults.unreadable(), Self::StrayOutput),
        ];
        let commonest = kinds.into_iter().max_by_key(|&(count, _)| count).map(|(_, cause)| cause);
        match (commonest.unwrap_or(Self::StrayOutput), conduct.moves) {
            (Self::StrayOutput, _) | (Self::Crashes, 0) if talks => Self::NoReply,
            (Self::StrayOutput | Self::Crashes, 0) => Self::NoBot,
            (cause, _) => cause,
        }
    }
}
