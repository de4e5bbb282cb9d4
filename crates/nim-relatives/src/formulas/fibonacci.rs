//! Fibonacci Nim, and the sums of Fibonacci numbers that solve it and Wythoff's game.

use alloc::vec::Vec;
use core::num::NonZeroU64;

/// 0, 1, 1, 2, 3, 5 and so on, as far as the first that is past 2^64-1.
pub(crate) const NUMBERS: [u128; 95] = {
    let mut numbers = [1; 95];
    numbers[0] = 0;
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// The indices of the Fibonacci numbers that sum to `number`, largest first. No two are neighbours,
/// and by Zeckendorf's theorem no other such sum exists.
pub(crate) fn indices(number: u64) -> impl Iterator<Item = usize> {
    let mut rest = u128::from(number);
    (2..NUMBERS.partition_point(|&term| term <= rest)).rev().filter(move |&index| {
        let fits = NUMBERS[index] <= rest;
        if fits {
            rest -= NUMBERS[index];
        }
        fits
    })
}

pub(crate) fn terms(pile: u64) -> Vec<u64> {
    indices(pile).map(|index| NUMBERS[index] as u64).collect()
}

pub(crate) fn largest_take(pile: u64, last_take: Option<NonZeroU64>) -> u64 {
    last_take.map_or(pile.saturating_sub(1), |take| take.get().saturating_mul(2).min(pile))
}

/// The piles that a winning move leaves. Such a move takes the smallest terms, and must leave the next one
/// out of the opponent's reach.
pub(crate) fn winning_moves(pile: u64, largest_take: u64) -> Vec<u64> {
    let mut terms = terms(pile);
    let mut take = 0;
    let mut piles = Vec::new();
    while let Some(term) = terms.pop() {
        take += term;
        let is_safe = terms.last().is_none_or(|&next| next > take.saturating_mul(2));
        if is_safe && take <= largest_take {
            piles.push(pile - take);
        }
    }
    piles
}
