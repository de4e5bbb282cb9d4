//! The engine that runs scripts: its one way out, `leave`, and its limits.

use alloc::{boxed::Box, format, vec::Vec};
use core::cell::{Cell, RefCell};
use core::{mem, ptr, time::Duration};
use std::time::Instant;

use rhai::packages::{Package, StandardPackage};
use rhai::{Array, Dynamic, Engine, EvalAltResult, Position};

use crate::{BoardError, Leave};

pub(super) const CALL_DEPTH: usize = 64;
/// The most items of an array, a map or a string.
pub(super) const ITEMS: usize = 100_000;
const VARIABLES: usize = 256;
const NESTING: usize = 128;
/// Calls and expressions nest within each other, so their two limits alone would let a script
/// overflow the stack. This is half of what Rust gives a thread.
const STACK_BYTES: usize = 1 << 20;
const OPERATIONS: u64 = 20_000_000;
const WORK_PER_OPERATION: u64 = 6;

/// One operation can cost as much as thousands of others, so a call's time has a limit too, and
/// counts as work.
const TIME: Duration = Duration::from_secs(5);
const NANOSECONDS_PER_WORK: u128 = 12;
const OPERATIONS_PER_LOOK_AT_CLOCK: u64 = 256;

pub(super) type Failure = Box<EvalAltResult>;

// Rhai's callbacks cannot borrow, so they find the state of the running call here.
std::thread_local! {
    static MOVES: RefCell<Leave> = RefCell::default();
    static OPERATIONS_DONE: Cell<u64> = const { Cell::new(0) };
    static STARTED: Cell<Instant> = Cell::new(Instant::now());
    static STACK_START: Cell<usize> = const { Cell::new(0) };
}

/// A raw engine has no output and imports nothing, and Rhai is built without its clock.
pub(super) fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    StandardPackage::new().register_into_engine(&mut engine);
    let no_sleep = || Err::<(), Failure>("a script cannot sleep".into());
    engine
        .register_fn("leave", |row: i64| leave(&[sticks(&row.into())?]))
        .register_fn("leave", |rows: Array| {
            leave(&rows.iter().map(sticks).collect::<Result<Vec<_>, _>>()?)
        })
        .register_fn("sleep", move |_: i64| no_sleep())
        .register_fn("sleep", move |_: f64| no_sleep())
        .disable_symbol("eval")
        .disable_symbol("import")
        .set_max_call_levels(CALL_DEPTH)
        .set_max_expr_depths(NESTING, NESTING)
        .set_max_variables(VARIABLES)
        .set_max_array_size(ITEMS)
        .set_max_map_size(ITEMS)
        .set_max_string_size(ITEMS)
        .on_progress(|_| reason_to_stop());
    engine
}

/// Runs `call`, and adds its moves and its work to `moves`.
pub(super) fn run<T>(moves: &mut Leave, call: impl FnOnce() -> T) -> T {
    MOVES.set(mem::take(moves));
    OPERATIONS_DONE.set(0);
    STARTED.set(Instant::now());
    STACK_START.set(stack_address());
    let result = call();
    *moves = MOVES.take();
    let by_time = (STARTED.get().elapsed().as_nanos() / NANOSECONDS_PER_WORK) as u64;
    moves.spend(by_time.max(OPERATIONS_DONE.get() * WORK_PER_OPERATION));
    result
}

/// The limit on moves that ended a call, if one did.
pub(super) fn limit_of_leave(error: &EvalAltResult) -> Option<BoardError> {
    let EvalAltResult::ErrorTerminated(limit, _) = error.unwrap_inner() else { return None };
    limit.clone().try_cast()
}

fn leave(rows: &[u64]) -> Result<(), Failure> {
    // A script cannot catch this kind of error.
    let stop = |limit| EvalAltResult::ErrorTerminated(Dynamic::from(limit), Position::NONE).into();
    MOVES.with_borrow_mut(|moves| moves.rows(rows)).map_err(stop)
}

fn sticks(row: &Dynamic) -> Result<u64, Failure> {
    let number = row.as_int().map_err(|_| format!("a row must be a whole number, not {row:?}"))?;
    Ok(u64::try_from(number).map_err(|_| format!("a move leaves the negative row {number}"))?)
}

/// Counts an operation. Rhai's own count would miss those within closures.
fn reason_to_stop() -> Option<Dynamic> {
    if stack_address().abs_diff(STACK_START.get()) > STACK_BYTES {
        return Some("the script's calls and expressions are nested too deeply".into());
    }
    let done = OPERATIONS_DONE.get() + 1;
    OPERATIONS_DONE.set(done);
    let limit = if done > OPERATIONS {
        format!("{OPERATIONS} operations")
    } else if done.is_multiple_of(OPERATIONS_PER_LOOK_AT_CLOCK) && STARTED.get().elapsed() > TIME {
        format!("{} seconds", TIME.as_secs())
    } else {
        return None;
    };
    Some(format!("the script may never end: one call is past the limit of {limit}").into())
}

/// An address near the top of this thread's stack.
fn stack_address() -> usize {
    let local = 0_u8;
    ptr::from_ref(&local).addr()
}
