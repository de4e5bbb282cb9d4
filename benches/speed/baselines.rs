//! The loops that one would write by hand for a single job, with no checks.

/// A winning row and take in normal play, if there is one.
#[inline]
pub fn xor_and_scan(rows: &[u64], value: impl Fn(u64) -> u64) -> Option<(usize, u64)> {
    let sum = rows.iter().fold(0, |sum, &size| sum ^ value(size));
    let index = rows.iter().position(|&size| value(size) ^ sum < value(size))?;
    let value = value(rows[index]);
    Some((index + 1, value - (value ^ sum)))
}

/// The Grundy values up to `largest`, for a set whose values are all below 64.
pub fn bit_mask_mex(amounts: &[u64], largest: u64) -> Vec<u8> {
    let mut values = vec![0_u8; largest as usize + 1];
    for size in 0..values.len() {
        let takes = amounts.iter().map(|&take| take as usize).take_while(|&take| take <= size);
        let reached = takes.fold(0_u64, |mask, take| mask | 1 << values[size - take]);
        values[size] = reached.trailing_ones() as u8;
    }
    values
}

/// The Grundy values up to `largest`, value by value: each size that no smaller size of this value
/// reaches gets the value, and marks the sizes that reach it.
pub fn sieve(amounts: &[usize], largest: usize) -> Vec<u8> {
    let (mut values, mut marks) = (vec![u8::MAX; largest + 1], vec![u8::MAX; largest + 1]);
    for value in 0..u8::MAX {
        let Some(first) = values.iter().position(|&known| known == u8::MAX) else { break };
        for size in first..=largest {
            if values[size] == u8::MAX && marks[size] != value {
                values[size] = value;
                let reaching = amounts.iter().map(|take| size + take);
                reaching.take_while(|&n| n <= largest).for_each(|n| marks[n] = value);
            }
        }
    }
    values
}
