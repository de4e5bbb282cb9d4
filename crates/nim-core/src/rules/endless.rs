//! The sets of takes that have no largest amount.

use crate::limits;

pub(super) static POWERS_OF_TWO: [u64; 64] = {
    let (mut list, mut index) = ([1; 64], 1);
    while index < list.len() {
        list[index] = 2 * list[index - 1];
        index += 1;
    }
    list
};

/// All that fit in 64 bits.
pub(super) static FIBONACCI: [u64; 92] = {
    let (mut list, mut index) = ([1; 92], 2);
    list[1] = 2;
    while index < list.len() {
        list[index] = list[index - 1] + list[index - 2];
        index += 1;
    }
    list
};

/// As far as a row can be prepared.
pub(super) static SQUARES: [u64; limits::SQUARES_ROW.isqrt() as usize] = {
    let (mut list, mut index) = ([1; limits::SQUARES_ROW.isqrt() as usize], 1);
    while index < list.len() {
        list[index] = (index as u64 + 1).pow(2);
        index += 1;
    }
    list
};

/// As far as a row can be prepared.
pub(super) static PRIMES: [u64; 9592] = {
    let mut is_composite = [false; limits::PRIMES_ROW as usize + 1];
    let (mut list, mut count, mut number) = ([0; 9592], 0, 2);
    while number < is_composite.len() {
        if !is_composite[number] {
            list[count] = number as u64;
            count += 1;
            let mut multiple = number.saturating_mul(number);
            while multiple < is_composite.len() {
                is_composite[multiple] = true;
                multiple += number;
            }
        }
        number += 1;
    }
    assert!(count == list.len());
    list
};

/// The Miller-Rabin test, which the first twelve primes as bases make exact for 64 bits.
pub(super) fn is_prime(number: u64) -> bool {
    if number <= limits::PRIMES_ROW {
        return PRIMES.binary_search(&number).is_ok();
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let power = |base, exponent: u64| {
        let factors = (0..64).rev().map(|place| if exponent >> place & 1 == 1 { base } else { 1 });
        factors.fold(1, |product, factor| times(times(product, product), factor))
    };
    let (last, twos) = (number - 1, (number - 1).trailing_zeros());
    PRIMES[..12].iter().all(|&base| {
        power(base, last >> twos) == 1 || (1..=twos).any(|shift| power(base, last >> shift) == last)
    })
}
