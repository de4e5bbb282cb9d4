//! The values of an octal game or Grundy's game, which only computing can find.

mod builder;
mod class_search;
mod marks;
mod mask;
mod moves;
pub(crate) mod period;
mod plain;
mod row;
mod sieve;
mod sparse;
mod splits;
mod splitting;
#[cfg(test)]
mod tests;
mod threads;
mod vectors;
mod window;

use alloc::vec::Vec;

use crate::{BoardError, Game, limits};
use builder::Builder;
use period::Period;
use splitting::Splitting;

/// Every octal game is computed this far, whatever the work.
const ASSURED_SIZE: u64 = 100_000;
/// The limit on memory.
const MAX_SIZE: u64 = 25_000_000;
/// The limit on time. Work is counted, not timed, so that every machine gives the same answers.
const MAX_WORK: u64 = 16_000_000_000;
/// The work that is spent on finding a period that no row needs.
const WORK_FOR_A_PERIOD: u64 = MAX_WORK / 50;
/// No theorem could prove a period of Grundy's game, so a larger row is refused at once.
const MAX_GRUNDY_SIZE: u64 = 5_000_000;
/// The fewest values that are computed between two reports of progress.
const STEP: usize = 128;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    rules: Splitting,
    values: Vec<u16>,
    period: Option<Period>,
    /// The builder is dropped once a period is proven or a limit is met.
    builder: Option<Builder>,
    /// The number of values at which a period is next looked for.
    next_look: usize,
    /// The work past which a row is refused, if a caller has set less than the table would do.
    budget: u64,
}

impl Table {
    /// An empty table, if `game` needs one.
    pub(crate) fn new(game: Game) -> Option<Self> {
        let rules = match game {
            Game::Octal(code) => Splitting { code, allows_equal_parts: true },
            Game::Grundy => Splitting { code: "4.0".parse().ok()?, allows_equal_parts: false },
            _ => return None,
        };
        let builder = Some(Builder::new(rules));
        Some(Self {
            rules,
            values: Vec::new(),
            period: None,
            builder,
            next_look: 0,
            budget: u64::MAX,
        })
    }

    /// `budget` is in the units of a search, whose default takes about as long as `MAX_WORK`.
    pub(crate) fn with_budget(self, budget: u64) -> Self {
        Self { budget: budget.saturating_mul(MAX_WORK / limits::WORK), ..self }
    }

    pub(crate) fn value(&self, sticks: u64) -> Option<u16> {
        let size = self.period.map_or(sticks, |period| period.first_like(sticks));
        self.values.get(usize::try_from(size).ok()?).copied()
    }

    /// The computed sizes of up to `largest` that have `value`.
    pub(crate) fn sizes(&self, value: u16, largest: u64) -> Vec<u64> {
        let sizes = (0..=largest).zip(&self.values);
        sizes.filter_map(|(size, &found)| (found == value).then_some(size)).collect()
    }

    pub(crate) fn prepare(
        &mut self,
        sticks: u64,
        progress: &mut dyn FnMut(f64) -> Result<(), BoardError>,
    ) -> Result<(), BoardError> {
        if self.is_grundy() && sticks > MAX_GRUNDY_SIZE {
            return Err(BoardError::RowTooLarge { sticks, largest: MAX_GRUNDY_SIZE });
        }
        while self.value(sticks).is_none() {
            let Some(builder) = self.builder.as_ref().filter(|it| it.work <= self.budget) else {
                return Err(BoardError::RowTooLarge { sticks, largest: self.last_size() });
            };
            let of_rows = self.values.len() as f64 / sticks.clamp(1, MAX_SIZE) as f64;
            progress(of_rows.max(builder.work as f64 / MAX_WORK as f64).min(1.0))?;
            self.grow();
        }
        Ok(())
    }

    pub(crate) fn look_for_period(&mut self) -> Option<Period> {
        if self.is_grundy() {
            return None;
        }
        while self.builder.as_ref().is_some_and(|builder| builder.work < WORK_FOR_A_PERIOD) {
            self.grow();
        }
        if self.builder.is_some() {
            self.find_period();
        }
        self.period
    }

    /// The largest row whose value is computed.
    pub(crate) fn last_size(&self) -> u64 {
        (self.values.len() as u64).saturating_sub(1)
    }

    /// Whether more values might prove a period that is not proven yet.
    pub(crate) fn may_find_period(&self) -> bool {
        !self.is_grundy() && self.builder.is_some()
    }

    /// A period that the last values have, though they are too few to prove it.
    pub(crate) fn likely_period(&self) -> Option<Period> {
        if self.is_grundy() || self.period.is_some() {
            return None;
        }
        Period::of_last(&self.values, (self.values.len() / 25).max(100))
    }

    /// The largest row that a proof of `period` needs.
    pub(crate) fn size_for_proof(&self, period: Period) -> u64 {
        2 * (period.start.max(1) + period.length) + self.rules.code.largest_take() as u64
    }

    fn is_grundy(&self) -> bool {
        !self.rules.allows_equal_parts
    }

    /// Computes a few more values.
    fn grow(&mut self) {
        let Some(builder) = &mut self.builder else { return };
        let end = self.values.len() + STEP;
        let mut is_too_large = false;
        while self.values.len() < end && !is_too_large {
            is_too_large = builder.step(&mut self.values).is_none();
        }
        let size = self.values.len() as u64;
        let is_out_of_work = size > ASSURED_SIZE && builder.work > MAX_WORK;
        if is_too_large || size > MAX_SIZE || is_out_of_work {
            self.builder = None;
        }
        if !self.is_grundy() && (self.builder.is_none() || self.values.len() >= self.next_look) {
            self.look_and_plan();
        }
    }

    /// Looks for a period, and sets the next look for when a proof may be due. Any period that can
    /// be proven shows in the last eighth of the values.
    fn look_and_plan(&mut self) {
        let count = self.values.len();
        self.next_look = count + count / 2;
        if let Some(likely) = Period::of_last(&self.values, count / 8) {
            let due = self.size_for_proof(likely) as usize;
            self.next_look = due.clamp(count + count / 16, self.next_look);
            self.find_period();
        }
    }

    fn find_period(&mut self) {
        self.period = Period::find(&self.values, self.rules.code.largest_take());
        self.builder.take_if(|_| self.period.is_some());
    }
}
