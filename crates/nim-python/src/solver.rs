use std::sync::Mutex;

use anyhow::{Context, Result};
use nim_cli::answers::{self, Answerer, MAX_SIZE, naming::Naming};
use nim_core::{Board, Ending, Rules, Take};
use nim_play::{Preset, game::Rules as AnyRules};
use nim_relatives::{Game, Moves, Position, Ruleset};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::answer::{Answer, list_of_boards, rows_after};
use crate::errors::{LimitError, Raised, exception, exception_with_names};
use crate::grade::{Marks, grade};
use crate::interruption::{nim_position, watch_signals};
use crate::rule::Rule;

/// Answers the boards of one game. The package lets one thread at a time call it.
#[derive(Debug)]
#[pyclass(frozen, module = "nim_solver._native")]
pub struct Solver {
    answerer: Mutex<Answerer>,
    raised: Raised,
}

/// A take as `--max-take` or `--takes` spells it, or as numbers.
#[derive(FromPyObject)]
enum Stated<T> {
    Text(String),
    Numbers(T),
}

#[pymethods]
impl Solver {
    #[staticmethod]
    fn nim(
        max_take: Option<Stated<u64>>,
        takes: Option<Stated<Vec<u64>>>,
        misere: bool,
    ) -> PyResult<Self> {
        let take = match (max_take, takes) {
            (Some(Stated::Text(bound)), _) => Take::parse_bound(&bound).map_err(exception)?,
            (Some(Stated::Numbers(most)), _) => Take::at_most(most).map_err(exception)?,
            (_, Some(Stated::Text(amounts))) => Take::parse_amounts(&amounts).map_err(exception)?,
            (_, Some(Stated::Numbers(amounts))) => Take::one_of(amounts).map_err(exception)?,
            (None, None) => Take::Any,
        };
        Ok(Self::of_nim(take, misere))
    }

    #[staticmethod]
    fn named(name: &str, misere: bool) -> PyResult<Self> {
        let rules = match name.parse::<Game>() {
            Ok(game) => AnyRules::Relative(game.into(), Ending::Normal),
            Err(error) => Preset::named(name).ok_or_else(|| exception(error))?.rules(),
        };
        let misere = misere || rules.ending() == Ending::Misere;
        Ok(match rules {
            AnyRules::Nim(rules) => Self::of_nim(rules.take().clone(), misere),
            AnyRules::Relative(ruleset, _) => {
                Self::relative(ruleset, misere, Naming::Rows, Raised::default())
            }
        })
    }

    #[staticmethod]
    fn of_rule(rule: &Bound<PyAny>, misere: bool) -> PyResult<Self> {
        let raised = Raised::default();
        Ok(Self::relative(
            Rule::ruleset(rule, raised.clone())?,
            misere,
            Rule::naming(rule)?,
            raised,
        ))
    }

    fn analyze(&self, py: Python, rows: Vec<u64>) -> PyResult<Answer> {
        self.ask(py, |answerer| match answerer {
            // A rule's move can leave no row, which no `Board` can hold.
            Answerer::Relative(solver, _) => {
                Ok(answers::Answer::Relative(solver.solve(&Position::new(rows))?))
            }
            Answerer::Nim(solver) => {
                Ok(answers::Answer::Nim(nim_position(solver, rows, &self.raised)?))
            }
        })
        .map(Answer)
    }

    fn explain(&self, py: Python, answer: &Answer) -> PyResult<String> {
        self.ask(py, |answerer| {
            let mut text = Vec::new();
            answerer.explain(&mut text, &answer.0)?;
            Ok(String::from_utf8(text)?)
        })
    }

    fn moves<'py>(&self, py: Python<'py>, rows: Vec<u64>) -> PyResult<Bound<'py, PyList>> {
        enum Found {
            InNim(nim_core::Position),
            Listed(Vec<Position>),
        }

        let found = self.ask(py, |answerer| match answerer {
            Answerer::Nim(solver) => Ok(Found::InNim(nim_position(solver, rows, &self.raised)?)),
            Answerer::Relative(solver, _) => Ok(Found::Listed(solver.moves(&Position::new(rows))?)),
        })?;
        match found {
            Found::InNim(nim) => {
                list_of_boards(py, nim.legal_moves().map(|next| rows_after(&nim, next)))
            }
            Found::Listed(boards) => {
                list_of_boards(py, boards.iter().map(|left| left.rows().into()))
            }
        }
    }

    fn values(&self, py: Python, up_to: u64) -> PyResult<Vec<u64>> {
        if up_to > MAX_SIZE {
            return Err(LimitError::new_err(format!("up_to is past the limit of {MAX_SIZE}")));
        }
        self.ask(py, |answerer| {
            let values: Option<_> = match answerer {
                Answerer::Nim(solver) => {
                    let pile = nim_position(solver, vec![up_to], &self.raised)?;
                    (0..=up_to).map(|size| pile.analyze().value_of(size)).collect()
                }
                Answerer::Relative(solver, _) => {
                    solver.prepare(up_to)?;
                    (0..=up_to).map(|size| solver.value(size)).collect()
                }
            };
            values.context("a value is missing")
        })
    }

    /// `choose` may ask this solver, so the grade has a solver of its own.
    fn grade(&self, py: Python, choose: &Bound<PyAny>, up_to: Vec<u64>) -> PyResult<Marks> {
        let rules = self.ask(py, |answerer| match answerer {
            Answerer::Nim(solver) => Ok(solver.rules().clone()),
            Answerer::Relative(..) => anyhow::bail!("grade marks only players of Nim"),
        })?;
        grade(rules, choose, &Board::new(up_to).map_err(exception)?)
    }

    fn has_given_no_move(&self, py: Python) -> PyResult<bool> {
        self.ask(py, |answerer| Ok(answerer.has_given_no_move()))
    }
}

impl Solver {
    fn of_nim(take: Take, misere: bool) -> Self {
        let answerer = Answerer::nim(Rules::new(ending(misere), take));
        Self { answerer: answerer.into(), raised: Raised::default() }
    }

    fn relative(ruleset: Ruleset, misere: bool, naming: Naming, raised: Raised) -> Self {
        let mut signals = watch_signals(raised.clone());
        let answerer = Answerer::relative(ruleset, ending(misere), naming, move |_| signals());
        Self { answerer: answerer.into(), raised }
    }

    /// Does `work`, and lets other threads run meanwhile unless it calls a rule.
    fn ask<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut Answerer) -> Result<T> + Send,
    ) -> PyResult<T> {
        let in_use = |_| PyValueError::new_err("a rule cannot ask its own Game");
        let answerer = &mut *self.answerer.try_lock().map_err(in_use)?;
        let result = match answerer {
            Answerer::Relative(solver, _) if solver.game().named().is_none() => work(answerer),
            _ => py.detach(|| work(answerer)),
        };
        self.raised.raise()?;
        result.map_err(|error| match answerer {
            Answerer::Nim(_) => exception(error),
            Answerer::Relative(_, naming) => exception_with_names(error, naming),
        })
    }
}

fn ending(misere: bool) -> Ending {
    if misere { Ending::Misere } else { Ending::Normal }
}
