//! Lasker's Nim. A row's value is its size, except that 3 and 4, 7 and 8, and so on change places.

use core::iter;

use itertools::Itertools;

use crate::remains::Remains;

/// The next row has the value 2^64.
pub(crate) const LARGEST_ROW: u64 = u64::MAX - 1;

/// What a row's value has more than its size, for each remainder of the size modulo 4.
const EXCESS: [i8; 4] = [-1, 0, 0, 1];

/// The value of a row, which is also the size of the one row that has the value `sticks`.
pub(crate) fn value(sticks: u64) -> Option<u64> {
    if sticks == 0 {
        return Some(0);
    }
    sticks.checked_add_signed(EXCESS[sticks as usize % 4].into())
}

/// The moves from a row of `sticks` to the value `target`.
pub(crate) fn moves_to(sticks: u64, target: u64) -> impl Iterator<Item = Remains> {
    let taken = value(target).filter(|&left| left < sticks).map(Remains::One);
    let smaller = (0..4).filter_map(|remainder| smaller_parts(sticks, target, remainder)).kmerge();
    taken.into_iter().chain(smaller.map(move |part| Remains::Two(part, sticks - part)))
}

/// The smaller parts of the splits with the value `target` that are `remainder` modulo 4, in
/// ascending order.
///
/// The remainder fixes the sum of the parts' values. Two numbers sum to their nim-sum plus twice
/// the bits that they share, so those bits are fixed too. The bits of the nim-sum may go to either.
fn smaller_parts(sticks: u64, target: u64, remainder: u64) -> Option<impl Iterator<Item = u64>> {
    let excess = |size: u64| i128::from(EXCESS[size as usize % 4]);
    let sum = i128::from(sticks) + excess(remainder) + excess(sticks.wrapping_sub(remainder));
    let twice_shared = sum - i128::from(target);
    let shared = u64::try_from(twice_shared >> 1).ok()?;
    let lowest_bits = value(remainder + 4)? % 4;
    if twice_shared % 2 != 0 || shared & target != 0 || lowest_bits & !target != shared % 4 {
        return None;
    }
    let free = target & !3;
    let subsets = iter::successors(Some(0), move |&bits: &u64| {
        (bits != free).then(|| bits.wrapping_sub(free) & free)
    });
    let parts = subsets.map_while(move |bits| value(shared | bits | lowest_bits));
    Some(parts.filter(|&part| part > 0).take_while(move |&part| part <= sticks / 2))
}
