use alloc::boxed::Box;

use crate::formulas::lasker;
use crate::remains::Remains;
use crate::table::Table;
use crate::{BoardError, Ending, Game, Period, Search};

/// Answers the boards of one named game in normal play, and keeps its work from one board to the next.
///
/// An octal game and Grundy's game need a table of values, which grows as larger rows come, by
/// two bytes for each size of row. Chomp is answered by a [`Search`], and the other games need no
/// preparation.
///
/// | game | the largest row |
/// | --- | --- |
/// | octal, once a period is proven | 2^64-1 |
/// | octal, otherwise | what a fixed amount of work reaches, and at least 100,000 |
/// | Grundy's game | 5,000,000 |
/// | Lasker's Nim | 2^64-2 |
/// | staircase Nim | 2^64-1 in all rows together |
/// | Chomp | what a search reaches |
/// | the others | 2^64-1 |
///
/// A board has at most 1,000 rows in an octal game, Grundy's game and Lasker's Nim.
#[derive(Clone, Debug)]
pub struct Solver {
    game: Game,
    pub(crate) table: Option<Table>,
    /// Only Chomp, which has no formula, is searched.
    pub(crate) search: Search<Game>,
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(game: Game) -> Self {
        Self { game, table: Table::new(game), search: Search::new(game, Ending::Normal) }
    }

    /// The game that is answered.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Bounds the work on a table of values in the way that `budget` bounds a search.
    pub(crate) fn with_budget(self, budget: u64) -> Self {
        Self { table: self.table.map(|table| table.with_budget(budget)), ..self }
    }

    /// Computes the values of all rows of up to `sticks`, or stops sooner when a period is proven.
    ///
    /// The work can take seconds, so `progress` is often told the share of the work that is done, from
    /// 0 to 1.
    ///
    /// # Errors
    ///
    /// If such a row is past the game's limit. The values that were reached are kept.
    pub fn prepare(
        &mut self,
        sticks: u64,
        mut progress: impl FnMut(f64),
    ) -> Result<(), BoardError> {
        let largest = match (&mut self.table, self.game) {
            (Some(table), _) => return table.prepare(sticks, &mut progress),
            (None, Game::Lasker) => lasker::LARGEST_ROW,
            (None, _) => u64::MAX,
        };
        if sticks <= largest { Ok(()) } else { Err(BoardError::RowTooLarge { sticks, largest }) }
    }

    /// The value of a row: the least number that is not the value of what one move leaves of it.
    ///
    /// The value is `None` if the game has no values, or may be if the solver is not prepared for that row.
    pub fn value(&self, sticks: u64) -> Option<u64> {
        match (&self.table, self.game) {
            (Some(table), _) => table.value(sticks).map(u64::from),
            (None, Game::Lasker) => lasker::value(sticks),
            (None, Game::Nim | Game::Rook) => Some(sticks),
            (None, _) => None,
        }
    }

    /// The period of an octal game's values, if the Guy–Smith theorem proves one.
    ///
    /// A solver that has done little work first looks further, for a fraction of a second. To look
    /// as far as it may, [`prepare`](Self::prepare) it for `u64::MAX`.
    pub fn period(&mut self) -> Option<Period> {
        self.table.as_mut()?.look_for_period()
    }

    /// The moves from a row of `sticks` to the value `target`, in a game that has values.
    pub(crate) fn moves_to(
        &self,
        sticks: u64,
        target: u64,
    ) -> Box<dyn Iterator<Item = Remains> + '_> {
        match (&self.table, self.game) {
            (Some(table), _) => Box::new(table.moves_to(sticks, target)),
            (None, Game::Lasker) => Box::new(lasker::moves_to(sticks, target)),
            (None, _) => Box::new((target < sticks).then_some(Remains::One(target)).into_iter()),
        }
    }
}
