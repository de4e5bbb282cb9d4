use core::cmp::Reverse;

use crate::Position;

/// This many sticks show where a rule's takes end, and this many moves are read at a glance.
const STICKS: u128 = 12;
const MOVES: usize = 12;

/// The lowest rank is the best example: it has moves, but not too many, and about the right size.
type Rank = (bool, usize, u128, Reverse<usize>);

/// The position that best shows what a game does, among those whose moves have been listed.
#[derive(Debug, Default)]
pub(crate) struct Example(Option<(Rank, Position)>);

impl Example {
    pub(super) fn consider(&mut self, position: &Position, moves: usize) {
        let distance = position.sticks().abs_diff(STICKS);
        let rank = (moves == 0, moves.saturating_sub(MOVES), distance, Reverse(moves));
        if self.0.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.0 = Some((rank, position.clone()));
        }
    }

    pub(crate) fn position(&self) -> Option<&Position> {
        self.0.as_ref().map(|(_, position)| position)
    }
}
