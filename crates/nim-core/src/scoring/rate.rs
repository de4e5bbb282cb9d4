/// How often something happened, out of at least one try.
///
/// ```
/// let rate = nim_core::Rate::new(50, 100).unwrap();
/// let (low, high) = rate.interval_95();
/// assert_eq!(format!("{:.3} {low:.3} {high:.3}", rate.share()), "0.500 0.404 0.596");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rate {
    hits: u64,
    tries: u64,
}

impl Rate {
    /// The rate, or `None` if there are no tries, or more hits than tries.
    pub fn new(hits: u64, tries: u64) -> Option<Self> {
        (tries > 0 && hits <= tries).then_some(Self { hits, tries })
    }

    /// How often the event happened.
    pub fn hits(self) -> u64 {
        self.hits
    }

    /// How often the event could have happened.
    pub fn tries(self) -> u64 {
        self.tries
    }

    /// The share of hits, from 0 to 1.
    pub fn share(self) -> f64 {
        self.hits as f64 / self.tries as f64
    }

    /// Wilson's 95% interval for the true share, which stays meaningful with no hits or no misses.
    pub fn interval_95(self) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        let hits = self.hits as f64;
        let misses = (self.tries - self.hits) as f64;
        let centre = hits + Z * Z / 2.0;
        let margin = Z * square_root(self.share() * misses + Z * Z / 4.0);
        let scale = self.tries as f64 + Z * Z;
        let low = if self.hits == 0 { 0.0 } else { (centre - margin) / scale };
        let high = if self.hits == self.tries { 1.0 } else { (centre + margin) / scale };
        (low, high)
    }
}

/// The root to 32 binary places, for a number below 2^64. `f64::sqrt` needs `std`.
fn square_root(number: f64) -> f64 {
    const ONE: f64 = (1_u64 << 32) as f64;
    ((number * ONE * ONE) as u128).isqrt() as f64 / ONE
}
