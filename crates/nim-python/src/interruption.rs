//! Lets Ctrl-C stop a long call.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use nim_core::{Board, Position, Solver, Take};
use pyo3::prelude::*;

use crate::errors::Raised;

/// To look for Ctrl-C is to wait for the interpreter's lock, so a long call looks only this often.
const INTERVAL: Duration = Duration::from_millis(50);
/// Under any take, Nim's values up to here are found in a tenth of a second.
const QUICK_ROW: u64 = 100_000;

/// A check that breaks, and keeps the exception in `raised`, once a signal's handler has raised one.
pub fn watch_signals(raised: Raised) -> impl FnMut() -> ControlFlow<()> {
    let mut last = Instant::now();
    move || {
        if last.elapsed() >= INTERVAL {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                raised.keep(error);
                return ControlFlow::Break(());
            }
            last = Instant::now();
        }
        ControlFlow::Continue(())
    }
}

/// The position of Nim that has `rows`. The core cannot be stopped, and a long table takes it a
/// second, so a copy of `solver` computes that on a thread which can be left to finish alone.
pub fn nim_position(solver: &mut Solver, rows: Vec<u64>, raised: &Raised) -> Result<Position> {
    let has_table = matches!(solver.rules().take(), Take::Set(_) | Take::Fibonacci | Take::Squares);
    let board = Board::new(rows)?;
    if !has_table || board.rows().iter().all(|&row| row <= QUICK_ROW) {
        return Ok(solver.position(board)?);
    }
    let (mut copy, (sender, receiver)) = (solver.clone(), mpsc::channel());
    thread::spawn(move || sender.send((copy.position(board), copy)).is_ok());
    let mut signals = watch_signals(raised.clone());
    loop {
        match receiver.recv_timeout(INTERVAL) {
            Ok((position, copy)) => {
                *solver = copy;
                return Ok(position?);
            }
            Err(RecvTimeoutError::Timeout) if signals().is_continue() => {}
            Err(_) => bail!("the work was stopped"),
        }
    }
}
