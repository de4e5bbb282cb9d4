//! Solves any game from its moves alone.

mod example;
mod row_moves;
mod store;
mod sums;
mod walk;

use alloc::{collections::BTreeMap, vec::Vec};

use crate::answer::WinningMoves;
use crate::moves::replaced;
use crate::position::Left;
use crate::progress::Progress;
use crate::{Answer, BoardError, Ending, Leave, Moves, Position, Reason, limits};
use example::Examples;
use row_moves::{RowMoves, Valued};
use store::{Facts, Store};
use sums::Sums;

/// What has been found by searching one game.
#[derive(Debug, Default)]
pub(crate) struct Searcher {
    /// Whole positions or, in a game of separate rows, single rows.
    store: Store,
    sums: Sums,
    row_moves: RowMoves,
    leave: Leave,
    pub(crate) examples: Examples,
}

/// One question to a [`Searcher`].
struct Question<'a> {
    found: &'a mut Searcher,
    game: &'a dyn Moves,
    ending: Ending,
    progress: &'a mut Progress,
    /// The first moves that were listed. They are those of what was asked, if that was new, and
    /// the game need not give them again for the winning moves.
    first_moves: Option<(Position, Leave)>,
}

impl Searcher {
    pub(crate) fn answer(
        &mut self,
        game: &dyn Moves,
        position: Position,
        ending: Ending,
        progress: &mut Progress,
    ) -> Result<Answer, BoardError> {
        if position.rows.len() > limits::LISTED_ROWS {
            return Err(BoardError::TooManyRowsToSearch { most: limits::LISTED_ROWS });
        }
        let mut question = Question { found: self, game, ending, progress, first_moves: None };
        let answer = match game.has_separate_rows() {
            true => question.answer_rows(position),
            false => question.answer_whole(position),
        };
        answer.inspect_err(|_| self.make_room())
    }

    /// Solves a lone row of every size up to `last`.
    pub(crate) fn solve_sizes(
        &mut self,
        game: &dyn Moves,
        last: u64,
        ending: Ending,
        progress: &mut Progress,
    ) -> Result<(), BoardError> {
        let mut question = Question { found: self, game, ending, progress, first_moves: None };
        let result = (0..=last).try_for_each(|size| {
            let value = question.facts(Left::new(&[size]))?.value;
            question.are_rows_lost(&[size], value).map(drop)
        });
        result.inspect_err(|_| self.make_room())
    }

    /// The normal-play value of a whole board, or of one separate row, if it is solved.
    pub(crate) fn known_value(&self, rows: &[u64]) -> Option<u64> {
        self.store.facts(Left::new(rows)).map(|facts| facts.value.into())
    }

    /// Whether a lone separate row is solved, and is lost in misère play.
    pub(crate) fn is_known_misere_loss(&self, size: u64) -> bool {
        self.sums.store.facts(Left::new(&[size])).is_some_and(|facts| facts.is_misere_loss)
    }

    /// What a refused question left behind must not put the next one out of reach.
    fn make_room(&mut self) {
        walk::make_room(&mut self.store);
        walk::make_room(&mut self.sums.store);
    }
}

impl Question<'_> {
    fn answer_whole(&mut self, position: Position) -> Result<Answer, BoardError> {
        let facts = self.facts(Left::of(&position))?;
        let is_lost = facts.is_lost(self.ending);
        let mut winning = Leave::default();
        if !is_lost {
            for left in self.moves(&position)?.iter() {
                if self.facts(left)?.is_lost(self.ending) {
                    winning.rows_after(left.rows, left.last_take)?;
                }
            }
        }
        let value = facts.value.into();
        Ok(Answer {
            position,
            is_lost,
            is_over: facts.is_over,
            value: Some(value),
            row_values: None,
            reason: self.reason(Reason::BoardValue { value }),
            winning_moves: WinningMoves::Listed(winning.distinct().map(Left::position).collect()),
        })
    }

    fn answer_rows(&mut self, position: Position) -> Result<Answer, BoardError> {
        let rows = position.rows();
        let facts = rows.iter().map(|&row| self.facts(Left::new(&[row])));
        let facts: Vec<Facts> = facts.collect::<Result<_, _>>()?;
        let nim_sum = facts.iter().fold(0, |sum, row| sum ^ row.value);
        let is_lost = self.are_rows_lost(rows, nim_sum)?;
        // Rows of one size have the same winning moves.
        let mut by_size = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            if !is_lost && !by_size.contains_key(row) {
                let others = nim_sum ^ facts[index].value;
                by_size.insert(*row, self.winning_moves_in_row(rows, index, others)?);
            }
        }
        Ok(Answer {
            position,
            is_lost,
            is_over: facts.iter().all(|row| row.is_over),
            value: Some(nim_sum.into()),
            row_values: Some(facts.iter().map(|row| row.value.into()).collect()),
            reason: self.reason(Reason::RowValues { nim_sum: nim_sum.into() }),
            winning_moves: WinningMoves::BySize(by_size),
        })
    }

    /// What the winning moves leave of the row at `index`. The other rows have the nim-sum `others`.
    fn winning_moves_in_row(
        &mut self,
        rows: &[u64],
        index: usize,
        others: u32,
    ) -> Result<Vec<Position>, BoardError> {
        let mut winning = Vec::new();
        for (left, value) in self.row_moves(rows[index])?.iter() {
            let is_lost = match self.ending {
                Ending::Normal => *value == others,
                Ending::Misere => self.is_misere_loss(&replaced(rows, index, left.rows()))?,
            };
            winning.extend(is_lost.then(|| left.clone()));
        }
        Ok(winning)
    }

    fn row_moves(&mut self, size: u64) -> Result<Valued, BoardError> {
        if let Some(moves) = self.found.row_moves.get(size) {
            return Ok(moves);
        }
        let mut moves = Vec::new();
        for left in self.moves(&Position::new([size]))?.iter() {
            let add = |sum, &row| Ok::<_, BoardError>(sum ^ self.facts(Left::new(&[row]))?.value);
            moves.push((left.position(), left.rows.iter().try_fold(0, add)?));
        }
        Ok(self.found.row_moves.keep(size, moves))
    }

    fn are_rows_lost(&mut self, rows: &[u64], nim_sum: u32) -> Result<bool, BoardError> {
        match self.ending {
            Ending::Normal => Ok(nim_sum == 0),
            Ending::Misere => self.is_misere_loss(rows),
        }
    }

    fn is_misere_loss(&mut self, rows: &[u64]) -> Result<bool, BoardError> {
        let Searcher { store, sums, .. } = self.found;
        Ok(sums.solve(self.game, store, rows, self.progress)?.is_misere_loss)
    }

    fn reason(&self, in_normal_play: Reason) -> Reason {
        if self.ending == Ending::Normal { in_normal_play } else { Reason::MisereSearch }
    }

    fn moves(&self, from: &Position) -> Result<Leave, BoardError> {
        if let Some((_, moves)) = self.first_moves.as_ref().filter(|(first, _)| first == from) {
            return Ok(moves.clone());
        }
        let mut moves = Leave::default();
        moves.list(self.game, from)?;
        Ok(moves)
    }

    /// Solves a whole position, or one separate row.
    fn facts(&mut self, position: Left) -> Result<Facts, BoardError> {
        let Searcher { store, examples, leave, .. } = self.found;
        let mut list_moves = |from: &Position, leave: &mut Leave| {
            leave.list(self.game, from)?;
            self.first_moves.get_or_insert_with(|| (from.clone(), leave.clone()));
            if !from.rows.is_empty() {
                examples.consider(from, leave.count());
            }
            Ok(())
        };
        walk::solve(
            store,
            position,
            self.game.has_separate_rows(),
            &mut list_moves,
            leave,
            self.progress,
        )
    }
}
