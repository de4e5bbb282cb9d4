//! Tells wrong answers from answers that were only misread, or that were meant for other rules.

use nim_core::{Board, Ending, Grade, Move, Position, Rules, Solver};

use super::{Exam, judge};
use crate::entrant::Entrant;
use crate::review::ReviewCause;

/// Rounding must not lift a program that equals chance above it.
const ROUNDING: f64 = 1e-6;

impl Exam {
    /// Why the `grade` of a program that was asked may not be its own. `played` has its moves.
    pub(super) fn doubt_about_answers(
        &self,
        entrant: &Entrant,
        grade: &Grade,
        played: &[(&Position, Move)],
    ) -> Option<ReviewCause> {
        if !entrant.is_program() || grade.right() == self.size || entrant.conduct.error.is_some() {
            return None;
        }
        if played.len() as u64 == self.size && self.fit_other_ending(played) {
            return Some(ReviewCause::OtherEnding);
        }
        let is_chance =
            entrant.talks() && grade.right() as f64 <= self.right_by_chance() + ROUNDING;
        is_chance.then_some(ReviewCause::Chance)
    }

    pub(super) fn fit_other_ending(&self, played: &[(&Position, Move)]) -> bool {
        let rules = &self.questions.rules;
        let other = if rules.ending() == Ending::Normal { Ending::Misere } else { Ending::Normal };
        let rules = Rules::new(other, rules.take().clone());
        self.are_all_right(rules, played, |board| Some(board.clone()))
    }

    /// Whether the moves are all right on a pile from which the person has first taken so many.
    pub(super) fn fit_smaller_pile(&self, played: &[(&Position, Move)], taken: u64) -> bool {
        let smaller = |board: &Board| match board.rows() {
            [pile] => Board::new([pile.checked_sub(taken)?]).ok(),
            _ => None,
        };
        self.are_all_right(self.questions.rules.clone(), played, smaller)
    }

    /// Whether every move is right under these `rules`, on the board that was `meant` by its own.
    fn are_all_right(
        &self,
        rules: Rules,
        played: &[(&Position, Move)],
        meant: impl Fn(&Board) -> Option<Board>,
    ) -> bool {
        let mut solver = Solver::new(rules);
        played.iter().all(|&(position, next)| {
            let position = meant(position.board()).and_then(|board| solver.position(board).ok());
            position.is_some_and(|position| self.is_right(&position, next))
        })
    }

    pub(super) fn is_right(&self, position: &Position, next: Move) -> bool {
        let mut grade = Grade::with_standard(self.questions.standard);
        judge(&mut grade, position, &Ok(next)).is_ok() && grade.right() == 1
    }
}
