//! The sets of takes that have no largest amount. Each list is computed when it is first needed.

use alloc::{boxed::Box, vec, vec::Vec};
use core::iter;

use once_cell::race::OnceBox;

use crate::limits;

/// The powers of two that fit in 64 bits.
pub(super) fn powers_of_two() -> &'static [u64] {
    static LIST: OnceBox<Vec<u64>> = OnceBox::new();
    LIST.get_or_init(|| Box::new((0..u64::BITS).map(|exponent| 1 << exponent).collect()))
}

/// The Fibonacci numbers that fit in 64 bits.
pub(super) fn fibonacci() -> &'static [u64] {
    static LIST: OnceBox<Vec<u64>> = OnceBox::new();
    let step = |&(last, this): &(u64, u64)| Some((this, this.checked_add(last)?));
    LIST.get_or_init(|| Box::new(iter::successors(Some((1, 1)), step).map(|(_, n)| n).collect()))
}

/// The squares up to the largest row that can be prepared.
pub(super) fn squares() -> &'static [u64] {
    static LIST: OnceBox<Vec<u64>> = OnceBox::new();
    LIST.get_or_init(|| Box::new((1..=limits::SQUARES_ROW.isqrt()).map(|n| n * n).collect()))
}

/// The primes up to the largest row that can be prepared.
pub(super) fn primes() -> &'static [u64] {
    static LIST: OnceBox<Vec<u64>> = OnceBox::new();
    LIST.get_or_init(|| Box::new(sieve_of_eratosthenes(limits::PRIMES_ROW as usize)))
}

fn sieve_of_eratosthenes(largest: usize) -> Vec<u64> {
    let mut is_prime = vec![true; largest + 1];
    for factor in 2..=largest.isqrt() {
        if is_prime[factor] {
            (factor * factor..=largest).step_by(factor).for_each(|n| is_prime[n] = false);
        }
    }
    (2..=largest).filter(|&n| is_prime[n]).map(|n| n as u64).collect()
}

/// The Miller-Rabin test, which the first twelve primes as bases make exact for 64 bits.
pub(super) fn is_prime(number: u64) -> bool {
    if number <= limits::PRIMES_ROW {
        return primes().binary_search(&number).is_ok();
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let power = |base, exponent: u64| {
        let factors = (0..64).rev().map(|place| if exponent >> place & 1 == 1 { base } else { 1 });
        factors.fold(1, |product, factor| times(times(product, product), factor))
    };
    let last = number - 1;
    let twos = last.trailing_zeros();
    primes()[..12].iter().all(|&base| {
        power(base, last >> twos) == 1 || (1..=twos).any(|shift| power(base, last >> shift) == last)
    })
}
