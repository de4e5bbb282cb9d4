//! The positions that a grade or a tournament goes through.

use anyhow::{Result, ensure};
use nim_core::{Board, Position, SeededRng, Solver};

use crate::sampling::{boards_up_to, won_and_lost_in_turn};

/// What may be held in memory, to be asked after a check or more than once.
const MAX_HELD_BOARDS: usize = 1_000_000;
const MAX_HELD_ROWS: usize = 5_000_000;

pub struct Positions<'a> {
    pub each: Box<dyn Iterator<Item = Result<Position>> + 'a>,
    pub count: u64,
}

impl<'a> Positions<'a> {
    /// Every board up to `limit`, or a sample of them.
    pub fn up_to(
        limit: &'a Board,
        sample: Option<u64>,
        seed: u64,
        mut solver: Solver,
    ) -> Result<Self> {
        let boards = boards_up_to(limit, sample, None, seed)?;
        // The largest board comes first, so that any refusal comes before the work.
        solver.position(limit.clone())?;
        let each = Box::new(boards.map(move |board| Ok(solver.position(board)?)));
        Ok(Self { each, count: sample.or(limit.sub_board_count()).unwrap_or(u64::MAX) })
    }

    /// A sample that `accept` agrees to, won and lost in turn.
    pub fn balanced(
        limit: &'a Board,
        count: u64,
        seed: u64,
        mut solver: Solver,
        accept: impl Fn(&Position) -> bool + 'a,
    ) -> Self {
        let rules = solver.rules().to_string();
        let draw = move |outcome, rng: &mut SeededRng| {
            Ok(solver.random_position(limit, outcome, rng, &accept)?)
        };
        Self { each: Box::new(won_and_lost_in_turn(limit, count, seed, rules, draw)), count }
    }

    pub fn hold(mut self) -> Result<Held> {
        let mut held = Held::default();
        self.each.try_for_each(|position| held.push(position?))?;
        Ok(held)
    }
}

/// Positions in memory, within a limit.
#[derive(Default)]
pub struct Held {
    pub positions: Vec<Position>,
    rows: usize,
}

impl Held {
    pub fn push(&mut self, position: Position) -> Result<()> {
        self.rows += position.board().rows().len();
        ensure!(
            self.positions.len() < MAX_HELD_BOARDS && self.rows <= MAX_HELD_ROWS,
            "the boards to ask are past the limit of {MAX_HELD_BOARDS} boards and {MAX_HELD_ROWS} rows in all"
        );
        self.positions.push(position);
        Ok(())
    }
}

impl From<Held> for Positions<'_> {
    fn from(Held { positions, .. }: Held) -> Self {
        Self { count: positions.len() as u64, each: Box::new(positions.into_iter().map(Ok)) }
    }
}
