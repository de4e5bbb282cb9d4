//! What a run tells its caller while it is under way.

/// Follows a run. Several threads may call it at once.
pub trait Observer: Sync {
    /// Says that so many more answers or games are done.
    fn advance(&self, steps: u64);

    /// Passes on a line for the person who waits. The line may hold a bot's own text, unescaped.
    fn note(&self, line: &str);
}

/// An observer that ignores everything.
impl Observer for () {
    fn advance(&self, _: u64) {}

    fn note(&self, _: &str) {}
}
