use nim_cli::answers;
use nim_core::{Move, Outcome};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::errors::LimitError;

/// The most boards in one list, and the most rows that they may have in all.
const MAX_BOARDS: usize = 1_000_000;
const MAX_ROWS: usize = 8_000_000;

/// Who wins one board, and how.
#[derive(Debug)]
#[pyclass(frozen, module = "nim_solver._native")]
pub struct Answer(pub answers::Answer);

#[pymethods]
impl Answer {
    #[getter]
    fn wins(&self) -> bool {
        self.0.outcome() == Outcome::Win
    }

    #[getter]
    fn value(&self) -> Option<u64> {
        self.0.value()
    }

    /// The boards that the winning moves leave, or the first `most` of them.
    #[pyo3(signature = (most = None))]
    fn winning_moves<'py>(
        &self,
        py: Python<'py>,
        most: Option<usize>,
    ) -> PyResult<Bound<'py, PyList>> {
        let most = most.unwrap_or(usize::MAX);
        match &self.0 {
            answers::Answer::Nim(position) => {
                let moves = position.analyze().winning_moves().take(most);
                list_of_boards(py, moves.map(|next| rows_after(position, next)))
            }
            answers::Answer::Relative(answer) => {
                list_of_boards(py, answer.winning_moves().take(most).map(|left| left.rows().into()))
            }
        }
    }
}

pub fn rows_after(position: &nim_core::Position, next: Move) -> Vec<u64> {
    position.after(next).expect("the move is legal").board().rows().into()
}

/// A list of tuples. The boards come one at a time, since there may be billions.
pub fn list_of_boards(
    py: Python<'_>,
    boards: impl Iterator<Item = Vec<u64>>,
) -> PyResult<Bound<'_, PyList>> {
    let (list, mut rows) = (PyList::empty(py), 0);
    for board in boards {
        py.check_signals()?;
        rows += board.len();
        if list.len() == MAX_BOARDS || rows > MAX_ROWS {
            return Err(LimitError::new_err(format!(
                "the moves are past the limit of {MAX_BOARDS} in a list, with {MAX_ROWS} rows in all"
            )));
        }
        list.append(PyTuple::new(py, board)?)?;
    }
    Ok(list)
}
