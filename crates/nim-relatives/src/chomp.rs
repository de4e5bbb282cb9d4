//! The boards of Chomp, which are bars: the longest row is first, and its first square is poisoned.

use alloc::vec;
use core::iter;

use crate::moves::{TOO_MANY_MOVES, WORK_PER_MOVE};
use crate::{Board, BoardError, Leave, Position, limits};

/// Every bar within the bar `limit`, lazily and in ascending order.
pub(crate) fn bars_up_to(limit: &Board) -> impl Iterator<Item = Board> + use<> {
    let limit = limit.rows().to_vec();
    let bars = iter::successors(Some(vec![0; limit.len()]), move |bar| {
        let can_grow = |&at: &usize| bar[at] < limit[at] && (at == 0 || bar[at] < bar[at - 1]);
        let index = (0..bar.len()).rfind(can_grow)?;
        let mut next = bar.clone();
        next[index] += 1;
        next[index + 1..].fill(0);
        Some(next)
    });
    bars.skip(1).map(|rows| Position::new(rows).board())
}

/// The bar with the rows of `board`, longest first. An empty board gets its poisoned square.
pub(crate) fn into_bar(board: Board) -> Board {
    let mut rows = board.rows().to_vec();
    rows.sort_unstable();
    rows.reverse();
    rows[0] = rows[0].max(1);
    Position::new(rows).board()
}

/// Whether `rows` are a bar: the longest first, with the poisoned square.
pub(crate) fn is_bar(rows: &[u64]) -> bool {
    rows.first() > Some(&0) && rows.is_sorted_by(|upper, lower| upper >= lower)
}

/// A bite takes a square with all that lie right of it and below it.
pub(crate) fn bites(rows: &[u64], leave: &mut Leave) -> Result<(), BoardError> {
    let mut left = rows.to_vec();
    for (index, &squares) in rows.iter().enumerate().take_while(|(_, squares)| **squares > 0) {
        left.copy_from_slice(rows);
        for column in (u64::from(index == 0)..squares).rev() {
            left[index..].iter_mut().for_each(|row| *row = column.min(*row));
            leave.rows(&left)?;
        }
    }
    Ok(())
}

/// Refuses at once a bar whose search would take more than `budget`.
pub(crate) fn check_reach(rows: &[u64], budget: u64) -> Result<(), BoardError> {
    /// The smaller bars of the rows so far: how many they are, and their squares in all.
    #[derive(Clone, Copy, Default)]
    struct Bars {
        count: u64,
        squares: u64,
    }

    if rows.iter().map(|&squares| u128::from(squares)).sum::<u128>() > limits::MOVES as u128 {
        return Err(TOO_MANY_MOVES);
    }
    // From the last row up, `within[n]` has the bars whose top row has at most n squares.
    let mut within = vec![Bars { count: 1, squares: 0 }];
    for &row in rows.iter().rev() {
        let add_row = |sum: &mut Bars, length: u64| {
            let below = within[(length as usize).min(within.len() - 1)];
            let squares = below.squares.saturating_add(below.count.saturating_mul(length));
            sum.count = sum.count.saturating_add(below.count);
            sum.squares = sum.squares.saturating_add(squares);
            Some(*sum)
        };
        within = (0..=row).scan(Bars::default(), add_row).collect();
    }
    let all = within[within.len() - 1];
    // A sum that is saturated says nothing of the difference.
    let bites =
        if all.squares == u64::MAX { u64::MAX } else { all.squares.saturating_sub(all.count) };
    match bites.saturating_mul(WORK_PER_MOVE + rows.len() as u64) > budget {
        true => Err(BoardError::TooMuchWork(budget)),
        false => Ok(()),
    }
}
