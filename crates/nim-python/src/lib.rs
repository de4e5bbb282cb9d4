//! `nim_solver._native`: the solvers and the program, for the Python package in `python/`.
//!
//! This crate converts and calls, and holds no rule. The package checks its user's arguments and
//! words the mistakes in a rule.

#![cfg(feature = "python")]

mod answer;
mod errors;
mod grade;
mod interruption;
mod program;
mod rule;
mod solver;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{answer::Answer, errors::LimitError, program::run, solver::Solver};

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        // An explanation becomes a string, which must hold no codes for a terminal.
        console::set_colors_enabled(false);
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("NO_MOVE", nim_cli::answers::NO_MOVE)
    }
}
