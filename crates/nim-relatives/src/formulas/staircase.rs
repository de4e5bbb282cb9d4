//! Staircase Nim, which is Nim on rows 1, 3, 5 and so on.

use alloc::vec::Vec;

pub(crate) fn nim_sum(rows: &[u64]) -> u64 {
    rows.iter().step_by(2).fold(0, |sum, sticks| sum ^ sticks)
}

/// A winning move gives an odd row the size that cancels the others: it moves sticks out of that
/// row, or into it from the next.
pub(crate) fn winning_moves(rows: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    let sum = nim_sum(rows);
    (0..rows.len()).step_by(2).filter_map(move |index| {
        let sticks = rows[index];
        let wanted = rows[index] ^ sum;
        let from = if wanted < sticks { index } else { index + 1 };
        let moved = sticks.abs_diff(wanted);
        let remaining = rows.get(from)?.checked_sub(moved)?;
        let mut left = rows.to_vec();
        left[from] = remaining;
        if from > 0 {
            left[from - 1] += moved;
        }
        Some(left)
    })
}
