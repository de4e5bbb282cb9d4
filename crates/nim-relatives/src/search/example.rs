use core::cmp::Reverse;

use crate::Position;

/// This many sticks show where a rule's takes end, and this many moves are read at a glance.
const STICKS: u128 = 12;
const MOVES: usize = 12;

/// The lowest rank is the best example: it has not too many moves, and about the right size.
type Rank = (usize, u128, Reverse<usize>);

/// The positions that best show what a game does, among those whose moves have been listed.
#[derive(Debug, Default)]
pub(crate) struct Examples {
    with_moves: Option<(Rank, Position)>,
    /// The position with the most sticks that has no move.
    pub(crate) end: Option<Position>,
}

impl Examples {
    pub(super) fn consider(&mut self, position: &Position, moves: usize) {
        let sticks = position.sticks();
        let rank = (moves.saturating_sub(MOVES), sticks.abs_diff(STICKS), Reverse(moves));
        if moves == 0 && self.end.as_ref().is_none_or(|end| sticks > end.sticks()) {
            self.end = Some(position.clone());
        } else if moves > 0 && self.with_moves.as_ref().is_none_or(|(best, _)| rank < *best) {
            self.with_moves = Some((rank, position.clone()));
        }
    }

    pub(crate) fn with_moves(&self) -> Option<&Position> {
        self.with_moves.as_ref().map(|(_, position)| position)
    }
}
