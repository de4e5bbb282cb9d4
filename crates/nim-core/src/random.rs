use rand::distr::{Distribution, Uniform};
use rand::{Rng, SeedableRng};

/// The seeded default generator. It gives the same values on every platform.
pub type SeededRng = rand_chacha::ChaCha8Rng;

/// A generator for `seed`. Any other `rand` generator works wherever this one does.
pub fn seeded(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

/// One of 2^64 independent generators for `seed`, of which stream 0 is [`seeded`].
///
/// Give each piece of work its own stream, and the result does not depend on which thread does it.
pub fn seeded_stream(seed: u64, stream: u64) -> SeededRng {
    let mut rng = seeded(seed);
    rng.set_stream(stream);
    rng
}

/// An exactly uniform number from 0 to `last`.
#[inline]
pub(crate) fn up_to(last: u64, rng: &mut dyn Rng) -> u64 {
    Uniform::new_inclusive(0, last).map_or(0, |range| range.sample(rng))
}

/// The same where `last` may pass 64 bits.
#[inline]
pub(crate) fn up_to_wide(last: u128, rng: &mut dyn Rng) -> u128 {
    match u64::try_from(last) {
        Ok(last) => up_to(last, rng).into(),
        Err(_) => Uniform::new_inclusive(0, last).map_or(0, |range| range.sample(rng)),
    }
}
