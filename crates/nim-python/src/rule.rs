//! A Python function as a game's moves.

use std::sync::Arc;

use nim_cli::answers::naming::Naming;
use nim_relatives::{BoardError, Leave, Moves, Position, Ruleset};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyIterator, PyList, PyTuple, iterator::PySendResult};

use crate::errors::Raised;

/// Moves in their usual forms are read here, for speed. Anything else goes to the package's `Rule`,
/// which reads it or says what is wrong with it.
pub struct Rule {
    rule: Py<PyAny>,
    function: Py<PyAny>,
    has_separate_rows: bool,
    raised: Raised,
}

impl Rule {
    /// The game of the package's `rule`. What the rule raises is kept in `raised`.
    pub fn ruleset(rule: &Bound<PyAny>, raised: Raised) -> PyResult<Ruleset> {
        let moves = Self {
            rule: rule.clone().unbind(),
            function: rule.getattr("function")?.unbind(),
            has_separate_rows: rule.getattr("has_separate_rows")?.extract()?,
            raised,
        };
        Ok(Ruleset::Own { name: rule.getattr("name")?.extract()?, moves: Arc::new(moves) })
    }

    /// How the positions of the package's `rule` are written.
    pub fn naming(rule: &Bound<PyAny>) -> PyResult<Naming> {
        let Some(name) = rule.getattr_opt("name_of_part")? else { return Ok(Naming::Rows) };
        let name = name.unbind();
        Ok(Naming::Parts(Box::new(move |part| {
            let name = Python::attach(|py| name.call1(py, (part,))?.extract(py));
            name.unwrap_or_else(|_| "a part".into())
        })))
    }

    /// The outer error is the rule's, and the inner one is a limit of `leave`.
    fn list(
        &self,
        py: Python,
        from: &[u64],
        leave: &mut Leave,
    ) -> PyResult<Result<(), BoardError>> {
        let rule = self.rule.bind(py);
        let given = match self.has_separate_rows {
            true => self.function.bind(py).call1((from[0],))?,
            false => self.function.bind(py).call1((PyTuple::new(py, from)?,))?,
        };
        let moves =
            match given.is_instance_of::<PyIterator>() || given.is_exact_instance_of::<PyList>() {
                true => given.try_iter()?,
                false => rule.call_method1("moves_in", (from, given))?.try_iter()?,
            };
        let (mut rows, none) = (Vec::with_capacity(from.len()), py.None().into_bound(py));
        loop {
            let next = match moves.send(&none)? {
                PySendResult::Next(next) => next,
                PySendResult::Return(end) if end.is_none() => return Ok(Ok(())),
                PySendResult::Return(end) => {
                    return rule.call_method1("check_end", (from, end)).map(|_| Ok(()));
                }
            };
            rows.clear();
            if self.read_usual(&next, &mut rows).is_none() || self.leads_back(from, &rows) {
                rows = rule.call_method1("rows_in", (from, next, &moves))?.extract()?;
            }
            if let Err(limit) = leave.rows(&rows) {
                return Ok(Err(limit));
            }
        }
    }

    /// Adds the rows that `next` leaves, if it is a plain `int`, or a tuple or a list of them.
    fn read_usual(&self, next: &Bound<PyAny>, rows: &mut Vec<u64>) -> Option<()> {
        let mut add = |row: &Bound<PyAny>| {
            // Python reads a signed number more quickly.
            let row: i64 = row.cast_exact::<PyInt>().ok()?.extract().ok()?;
            rows.push(row.try_into().ok()?);
            Some(())
        };
        if let Ok(tuple) = next.cast_exact::<PyTuple>() {
            tuple.iter_borrowed().try_for_each(|row| add(&row))
        } else if let Ok(list) = next.cast_exact::<PyList>() {
            list.iter().try_for_each(|row| add(&row))
        } else if self.has_separate_rows {
            add(next)
        } else {
            None
        }
    }

    /// The search would find this too, but only now is the rule still at the line that did it.
    fn leads_back(&self, from: &[u64], to: &[u64]) -> bool {
        if self.has_separate_rows { to.contains(&from[0]) } else { to == from }
    }

    fn failure(&self, py: Python, from: &[u64], error: PyErr) -> BoardError {
        let exception = error.into_value(py);
        let words = self.rule.call_method1(py, "describe", (from, &exception));
        self.raised.keep(PyErr::from_value(exception.into_bound(py).into_any()));
        BoardError::Rule(words.map_or_else(|error| error.to_string(), |words| words.to_string()))
    }
}

impl Moves for Rule {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        let from = from.rows();
        Python::attach(|py| {
            self.list(py, from, leave).map_err(|error| self.failure(py, from, error))?
        })
    }

    fn has_separate_rows(&self) -> bool {
        self.has_separate_rows
    }
}
