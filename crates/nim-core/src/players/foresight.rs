//! What can be seen one move ahead, without the nim-sum.

use crate::{Amounts, Ending, Move, Position, Take};

/// A move that ends the game in normal play, or in misère play leaves the opponent some move, but
/// only ones that end it.
pub(crate) fn win_on_the_spot(position: &Position) -> Option<Move> {
    let take = position.rules().take();
    let mut open = open_rows(position);
    match (position.rules().ending(), open.next()?, open.next(), open.next()) {
        (Ending::Normal, only, None, _) => close(take, only),
        (Ending::Misere, (index, sticks), None, _) => {
            let amount = keeping_open(take, sticks).at_most(sticks)?;
            Move::at(index, amount).filter(|_| must_close(take, sticks - amount))
        }
        (Ending::Misere, a, Some(b), None) => [(a, b), (b, a)]
            .into_iter()
            .find_map(|(row, (_, other))| close(take, row).filter(|_| must_close(take, other))),
        _ => None,
    }
}

/// Whether `next` is a move of the kind that [`win_on_the_spot`] looks for.
pub(crate) fn wins_on_the_spot(position: &Position, next: Move) -> bool {
    let Ok(left) = position.after(next) else { return false };
    let mut open = open_rows(&left);
    match (left.rules().ending(), open.next(), open.next()) {
        (Ending::Normal, None, _) => true,
        (Ending::Misere, Some((_, sticks)), None) => must_close(left.rules().take(), sticks),
        _ => false,
    }
}

/// The index and size of each row that still has a move.
pub(super) fn open_rows(position: &Position) -> impl Iterator<Item = (usize, u64)> {
    let smallest = position.rules().take().smallest_open_row();
    let rows = position.board().rows().iter().copied().enumerate();
    rows.filter(move |&(_, sticks)| sticks >= smallest)
}

/// The takes from an open row that leave a move in it.
pub(super) fn keeping_open(take: &Take, sticks: u64) -> Amounts<'_> {
    take.amounts(sticks).within(sticks - take.smallest_open_row())
}

/// Whether every move in an open row is its last.
fn must_close(take: &Take, sticks: u64) -> bool {
    keeping_open(take, sticks).is_empty()
}

/// The largest take from a row, if it leaves no move there.
fn close(take: &Take, (index, sticks): (usize, u64)) -> Option<Move> {
    let largest = take.amounts(sticks).at_most(sticks)?;
    Move::at(index, largest).filter(|_| !take.opens(sticks - largest))
}
