//! The program `nim-game`, which here can read a rule.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use nim_cli::rule_file::READER;
use nim_relatives::Ruleset;
use pyo3::prelude::*;

use crate::errors::Raised;
use crate::rule::Rule;

/// Runs the program on `arguments`, of which the first is its name, and returns its exit status.
#[pyfunction]
pub fn run(arguments: Vec<OsString>) -> u8 {
    READER.get_or_init(|| read_rule);
    let status = nim_cli::run(arguments);
    // An `ExitCode` tells its number only by comparison.
    (0..u8::MAX).find(|&number| ExitCode::from(number) == status).unwrap_or(u8::MAX)
}

fn read_rule(name: &str, source: &str) -> Result<Ruleset> {
    Python::attach(|py| {
        let rule = py
            .import("nim_solver._rule_file")
            .and_then(|file| file.call_method1("read", (name, source)));
        let ruleset = rule.and_then(|rule| Rule::ruleset(&rule, Raised::default()));
        ruleset.map_err(|error| anyhow!("{}", error.value(py)))
    })
}
