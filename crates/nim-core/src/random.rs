use rand::{Rng, SeedableRng};

/// The seeded default generator, which gives the same values on every platform.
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
pub(crate) fn up_to(last: u64, rng: &mut dyn Rng) -> u64 {
    below(u128::from(last) + 1, rng) as u64
}

/// One of the items, each as likely as any other. Going through them twice spares a list.
pub(crate) fn pick<I: Iterator>(items: impl Fn() -> I, rng: &mut dyn Rng) -> Option<I::Item> {
    items().nth(up_to(items().count().checked_sub(1)? as u64, rng) as usize)
}

/// An exactly uniform number below `count`, which is not 0.
///
/// `rand`'s own ranges may change their values between releases, and the exact one divides on
/// every draw. This is Lemire's method, which almost never does.
#[inline(always)]
pub(crate) fn below(count: u128, rng: &mut dyn Rng) -> u128 {
    let Ok(count) = u32::try_from(count) else { return below_wide(count, rng) };
    loop {
        let scaled = u64::from(rng.next_u32()) * u64::from(count);
        let fraction = scaled as u32;
        if fraction >= count || fraction >= count.wrapping_neg() % count {
            return (scaled >> 32).into();
        }
    }
}

/// Draws just enough bits, again and again until they are in range.
fn below_wide(count: u128, rng: &mut dyn Rng) -> u128 {
    loop {
        let bits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
        let drawn = bits >> (count - 1).leading_zeros();
        if drawn < count {
            return drawn;
        }
    }
}
