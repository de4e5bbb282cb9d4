use serde::{Serialize, Serializer};

/// A sequence that is serialised as it is computed, since it can be very long.
pub(crate) struct Lazy<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
