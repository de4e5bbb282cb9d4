//! Marks a Python function that plays Nim.

use nim_core::{Board, Fault, Grade, Move, Rules, Solver, Standard, player_fn, seeded};
use pyo3::prelude::*;

use crate::errors::{LimitError, exception};

const MAX_BOARDS: u64 = 100_000_000;

/// A row, from 1, and a take.
type Pair = (usize, u64);
/// A board, the move that was played, the winning moves, and why the move was not legal.
type Failure = (Vec<u64>, Option<Pair>, Vec<Pair>, Option<String>);
/// The right answers, the positions, and the smallest failures.
pub type Marks = (u64, u64, Vec<Failure>);

/// What the package makes of a function's answer.
#[derive(FromPyObject)]
enum Reply {
    Move(Pair),
    Unreadable(String),
}

/// Asks `choose` for its move on each decisive board up to `limit`.
pub fn grade(rules: Rules, choose: &Bound<PyAny>, limit: &Board) -> PyResult<Marks> {
    if limit.sub_board_count().is_none_or(|count| count > MAX_BOARDS) {
        return Err(LimitError::new_err(format!("up_to is past the limit of {MAX_BOARDS} boards")));
    }
    let (mut solver, mut grade, mut rng) = (Solver::new(rules), Grade::new(), seeded(0));
    for board in limit.sub_boards() {
        choose.py().check_signals()?;
        let position = solver.position(board).map_err(exception)?;
        if !Standard::Perfect.is_decisive(&position) {
            continue;
        }
        let reply = match choose.call1((position.board().rows(),))?.extract()? {
            Reply::Move((row, take)) => Move::new(row, take).map_err(Fault::from),
            Reply::Unreadable(text) => Err(Fault::Unreadable(text)),
        };
        // The grade counts a fault as a failure.
        let _ = grade.ask(player_fn(|_, _| reply.clone()), &position, &mut rng);
    }
    Ok((grade.right(), grade.score().turns(), grade.failures().iter().map(failure).collect()))
}

fn failure(failure: &nim_core::Failure) -> Failure {
    let pair = |next: Move| (next.row(), next.take());
    (
        failure.board().rows().into(),
        failure.played().map(pair),
        failure.iter_winning_moves().map(pair).collect(),
        failure.fault().map(Fault::to_string),
    )
}
