//! Spreads work over threads, and does without those that cannot be had.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::{iter, panic, thread};

use crate::sync::lock;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Runs `work` on up to `count` threads, this one among them, and returns each one's result.
///
/// `work` should take tasks until none is left, since a thread that cannot be had is done without.
pub(crate) fn on_each<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..count).map_while(spawn).collect();
        let mut results = vec![work()];
        for helper in helpers {
            results.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    })
}

/// The result of `work` on each item, in the items' order, from up to `count` threads.
pub(crate) fn map<I: Send, T: Send>(
    count: usize,
    items: impl ExactSizeIterator<Item = I> + Send,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let count = count.min(items.len());
    let queue = Mutex::new(items.enumerate());
    let next = || lock(&queue).next();
    let share = || iter::from_fn(next).map(|(index, item)| (index, work(item))).collect::<Vec<_>>();
    let mut results: Vec<_> = on_each(count, share).into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
