//! Rust's errors as Python's exceptions, and Python's exceptions on their way through Rust.

use std::sync::{Arc, Mutex};

use nim_cli::answers::naming::Naming;
use nim_core::InvalidValue;
use nim_relatives::BoardError;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(nim_solver, LimitError, PyValueError, "A board or a game is past a limit.");

/// Holds what a rule or Ctrl-C raised, while the solver unwinds with an error of its own.
#[derive(Clone, Debug, Default)]
pub struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    pub fn keep(&self, error: PyErr) {
        self.0.lock().expect("nothing panics under the lock").get_or_insert(error);
    }

    /// Raises what is kept, if anything is.
    pub fn raise(&self) -> PyResult<()> {
        self.0.lock().expect("nothing panics under the lock").take().map_or(Ok(()), Err)
    }
}

/// A `LimitError` for a limit, and otherwise a `ValueError`.
pub fn exception(error: impl Into<anyhow::Error>) -> PyErr {
    let error = error.into();
    let is_limit = error.is::<nim_core::LimitError>()
        || error.downcast_ref().is_some_and(is_too_large)
        || error.downcast_ref().is_some_and(is_out_of_reach);
    let message = format!("{error:#}");
    if is_limit { LimitError::new_err(message) } else { PyValueError::new_err(message) }
}

/// The same as [`exception`], with any part under its name and not its number.
pub fn exception_with_names(error: anyhow::Error, naming: &Naming) -> PyErr {
    match error.downcast_ref() {
        Some(BoardError::Cycle(from)) => PyValueError::new_err(format!(
            "the game may never end: play from {0} leads back to {0}",
            naming.of(from)
        )),
        // A part's number says nothing of its size, so the board may not have grown.
        Some(BoardError::Endless { limit, .. }) if matches!(naming, Naming::Parts(_)) => {
            LimitError::new_err(format!("{limit}, and the game may never end"))
        }
        _ => exception(error),
    }
}

fn is_too_large(error: &InvalidValue) -> bool {
    use InvalidValue::*;
    matches!(error, TooManyRows | TooManyAmounts | AmountTooLarge(_))
}

fn is_out_of_reach(error: &BoardError) -> bool {
    use BoardError::*;
    !matches!(error, NotTwoRows(_) | NotOneRow(_) | NotABar | NoSeparateRows | Cycle(_))
}
