//! The second thread. It changes when work is done and never what work, so the values and the
//! limits are the same without it.

/// Gives `items` to `consume`. Another thread computes them meanwhile, if there is a core for it.
/// That thread ends with the call, so no pool outlives a table or is lost in a fork.
pub(super) fn ahead<T: Send>(
    mut items: impl Iterator<Item = T> + Send,
    mut consume: impl FnMut(&mut dyn Iterator<Item = T>),
) {
    #[cfg(feature = "threads")]
    if *HAS_SECOND_CORE && on_another_thread(&mut items, &mut consume).is_ok() {
        return;
    }
    consume(&mut items);
}

/// Runs both jobs, at once if there is a core for each.
pub(super) fn join(first: impl FnOnce() + Send, mut second: impl FnMut()) {
    ahead(core::iter::once_with(first), |first| {
        second();
        first.next();
    });
}

/// Asking the system reads several files, so it is asked once.
#[cfg(feature = "threads")]
static HAS_SECOND_CORE: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
});

/// Fails, with nothing done, if the system refuses a thread.
#[cfg(feature = "threads")]
fn on_another_thread<T: Send>(
    mut items: impl Iterator<Item = T> + Send,
    consume: impl FnOnce(&mut dyn Iterator<Item = T>),
) -> std::io::Result<()> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let produce = move || items.try_for_each(|item| sender.send(item));
    std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, produce)?;
        consume(&mut receiver.into_iter());
        Ok(())
    })
}
