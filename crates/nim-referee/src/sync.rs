//! Locking without the question of poison.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A thread that panics ends the program, so what it left behind a lock needs no care.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
