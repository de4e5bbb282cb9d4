//! The games whose outcome and winning moves a formula gives.

pub(crate) mod fibonacci;
mod lasker;
pub(crate) mod moore;
pub(crate) mod row_values;
pub(crate) mod staircase;
pub(crate) mod wythoff;
mod wythoff_values;

use alloc::{collections::BTreeMap, sync::Arc, vec, vec::Vec};
use core::num::NonZeroU64;

use nim_core::{Rules, Take};

use crate::answer::WinningMoves;
use crate::progress::Progress;
use crate::table::Table;
use crate::{Answer, BoardError, Ending, Game, Outcome, Position, Reason};
use row_values::RowValues;
use wythoff_values::WythoffValues;

/// A game's formula for normal play, with what has been computed for it.
#[derive(Debug)]
pub(crate) enum Formula {
    Rows(RowValues),
    Wythoff(WythoffValues),
    Moore(NonZeroU64),
    Staircase,
    Fibonacci,
}

/// Whether a position is lost, why, and how its winning moves are made.
type Verdict = (bool, Reason, WinningMoves);

impl Formula {
    pub(crate) fn of(game: Game) -> Option<Self> {
        Some(match game {
            Game::Octal(_) | Game::Grundy => Self::Rows(RowValues::Table(Table::new(game)?.into())),
            Game::Lasker => Self::Rows(RowValues::Lasker),
            Game::Nim | Game::Rook => Self::Rows(RowValues::Nim),
            Game::Wythoff => Self::Wythoff(WythoffValues::default()),
            Game::Moore(most_rows) => Self::Moore(most_rows),
            Game::Staircase => Self::Staircase,
            Game::FibonacciNim { .. } => Self::Fibonacci,
            Game::Chomp => return None,
        })
    }

    /// Bounds the work on a table in the way that `budget` bounds a search.
    pub(crate) fn with_budget(self, budget: u64) -> Self {
        let Self::Rows(RowValues::Table(table)) = self else { return self };
        Self::Rows(RowValues::Table(Arc::unwrap_or_clone(table).with_budget(budget).into()))
    }

    /// Only Nim has a formula for misère play too.
    pub(crate) fn decides(&self, ending: Ending) -> bool {
        ending == Ending::Normal || matches!(self, Self::Rows(RowValues::Nim))
    }

    /// Answers a checked position of `game`, under an ending that the formula decides.
    pub(crate) fn answer(
        &mut self,
        game: Game,
        position: Position,
        ending: Ending,
        progress: &mut Progress,
    ) -> Result<Answer, BoardError> {
        let rows = position.rows();
        let mut row_values = None;
        if let Self::Rows(values) = self {
            values.prepare(rows.iter().copied().max().unwrap_or(0), progress)?;
            row_values = rows.iter().map(|&row| values.get(row)).collect();
        }
        let value = self.board_value(rows);
        let (is_lost, reason, winning_moves) = match ending {
            Ending::Normal => self.verdict(&position, value.unwrap_or(0)),
            Ending::Misere => misere_nim(&position),
        };
        let is_over = !game.has_move(&position);
        Ok(Answer { position, is_lost, is_over, value, row_values, reason, winning_moves })
    }

    /// The value of checked and prepared `rows`, if the formula gives one.
    pub(crate) fn board_value(&mut self, rows: &[u64]) -> Option<u64> {
        match self {
            Self::Rows(values) => rows.iter().try_fold(0, |sum, &row| Some(sum ^ values.get(row)?)),
            Self::Wythoff(values) => values.get(rows[0], rows[1]),
            Self::Moore(_) | Self::Staircase | Self::Fibonacci => None,
        }
    }

    /// The verdict of normal play. `nim_sum` is that of the rows' values, where they have any.
    fn verdict(&self, position: &Position, nim_sum: u64) -> Verdict {
        let rows = position.rows();
        match *self {
            Self::Rows(ref values) => (
                nim_sum == 0,
                Reason::RowValues { nim_sum },
                WinningMoves::Balancing(values.clone()),
            ),
            Self::Wythoff(_) => listed(
                Reason::WythoffPair { pair: wythoff::pair(rows[0].abs_diff(rows[1])) },
                wythoff::winning_moves(rows[0], rows[1]).map(Position::new).collect(),
            ),
            Self::Moore(most_rows) => {
                let counts = moore::column_counts(rows);
                let divisor = u128::from(most_rows.get()) + 1;
                let is_lost = counts.iter().all(|&count| u128::from(count) % divisor == 0);
                (is_lost, Reason::Columns { counts, divisor }, WinningMoves::Moore(most_rows))
            }
            Self::Staircase => {
                let nim_sum = staircase::nim_sum(rows);
                (nim_sum == 0, Reason::OddRows { nim_sum }, WinningMoves::Staircase)
            }
            Self::Fibonacci => {
                let pile = rows[0];
                let largest_take = fibonacci::largest_take(pile, position.last_take);
                let after =
                    |left| Position::new([left]).with_last_take(NonZeroU64::new(pile - left));
                listed(
                    Reason::FibonacciSum { terms: fibonacci::terms(pile), largest_take },
                    fibonacci::winning_moves(pile, largest_take).into_iter().map(after).collect(),
                )
            }
        }
    }
}

/// In normal play, a position is lost when it has no winning move.
fn listed(reason: Reason, winning_moves: Vec<Position>) -> Verdict {
    (winning_moves.is_empty(), reason, WinningMoves::Listed(winning_moves))
}

/// The formula is the core's.
fn misere_nim(position: &Position) -> Verdict {
    let rows = position.rows();
    let nim = nim_core::Position::new(position.board(), Rules::new(Ending::Misere, Take::Any));
    let nim = nim.expect("Nim with any take has no limit");
    let analysis = nim.analyze();
    let mut by_size = BTreeMap::new();
    for next in analysis.winning_moves() {
        let size = rows[next.row() - 1];
        by_size.insert(size, vec![Position::new([size - next.take()])]);
    }
    let ones = rows.iter().all(|&row| row <= 1).then(|| rows.iter().sum());
    (
        analysis.outcome() == Outcome::Loss,
        Reason::MisereNim { nim_sum: analysis.nim_sum(), ones },
        WinningMoves::BySize(by_size),
    )
}
