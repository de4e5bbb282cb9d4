//! The order in which positions are asked.

use nim_core::Position;

/// The smallest, the largest, and the rest evenly mixed. So a mark that is cut short rests on
/// boards of every size. Changing the order changes what a seed gives.
pub fn scattered(positions: &[Position]) -> Vec<usize> {
    /// 2^64 over the golden ratio, whose multiples spread more evenly than random numbers.
    const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut ranks: Vec<usize> = (0..positions.len()).collect();
    let mut by_size = ranks.clone();
    by_size.sort_by_cached_key(|&index| positions[index].board().sticks());
    let last = positions.len().saturating_sub(1);
    ranks.sort_by_key(|&rank| if rank == last { 1 } else { STRIDE.wrapping_mul(rank as u64) });
    ranks.into_iter().map(|rank| by_size[rank]).collect()
}
