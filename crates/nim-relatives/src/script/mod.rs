//! A game that a Rhai script states.

mod sandbox;

use alloc::{format, string::String, sync::Arc};
use core::fmt::{self, Display};

use rhai::{AST, Array, CallFnOptions, Dynamic, Engine, EvalAltResult, Module, Scope};
use thiserror::Error;

use crate::{BoardError, Leave, Moves, Position};

/// Why a text is not a [`Script`]. The message has the script's name, and the line if one is at fault.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ScriptError(String);

/// A game whose moves a [Rhai](https://rhai.rs) script gives, under the feature `script`.
///
/// The script defines `fn row(n)` if each row is a game of its own, or else `fn board(rows)`. That
/// function calls `leave` once for each move, with a number or an array: the rows that then stand
/// in the place of what it was given. The function, and those that it calls, can read the
/// constants at the script's top.
///
/// ```
/// use nim_relatives::{Board, Ending, Script, Search};
///
/// let script = Script::new("halves", "fn row(n) { if n > 1 { leave([n / 2, n - n / 2]); } }")?;
/// let solution = Search::new(script, Ending::Normal).solve(&Board::new([4])?.into())?;
/// assert_eq!(solution.winning_moves().next().unwrap().rows(), [2, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A script reaches no file, network or clock, and what it prints is dropped. One call may take
/// 20,000,000 operations and 5 seconds.
#[derive(Clone)]
pub struct Script {
    name: String,
    has_separate_rows: bool,
    engine: Arc<Engine>,
    ast: Arc<AST>,
}

impl Script {
    /// Compiles `source`, and runs what stands outside its functions. Messages call it `name`.
    ///
    /// # Errors
    ///
    /// If that fails, or the script does not define just one of `row` and `board`.
    pub fn new(name: &str, source: &str) -> Result<Self, ScriptError> {
        let mut engine = sandbox::engine();
        let ast = engine
            .compile(source)
            .map_err(|error| ScriptError(at_line(name, error.position(), error.err_type())))?;
        let defines = |wanted: &str| {
            ast.iter_functions()
                .any(|function| function.name == wanted && function.params.len() == 1)
        };
        let refusal = match (defines("row"), defines("board")) {
            (true, true) => Some("defines both row(n) and board(rows), and a game has only one"),
            (false, false) => Some("must define fn row(n) or fn board(rows), with one parameter"),
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(ScriptError(format!("{name} {refusal}")));
        }
        share_constants(&mut engine, &ast).map_err(|error| ScriptError(cause(name, &error)))?;
        let has_separate_rows = defines("row");
        let script =
            Self { name: name.into(), has_separate_rows, engine: engine.into(), ast: ast.into() };
        if source.contains("leave") {
            return Ok(script);
        }
        // If the word is mistyped, a trial finds its line.
        let trial = script.next_positions(&Position::new([12; 3])).err();
        let typo = trial.map(|error| format!(" ({error})")).unwrap_or_default();
        Err(ScriptError(format!("{name} never calls leave, so it states no move{typo}")))
    }

    /// The name by which messages call the script.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn argument(&self, from: &Position) -> Result<Dynamic, BoardError> {
        let too_large =
            || BoardError::Rule(format!("a row is past the limit of {} under a script", i64::MAX));
        let number = |&row: &u64| i64::try_from(row).map(Dynamic::from).map_err(|_| too_large());
        match from.rows() {
            [row] if self.has_separate_rows => number(row),
            rows => rows.iter().map(number).collect::<Result<Array, _>>().map(Dynamic::from),
        }
    }
}

impl Moves for Script {
    fn moves(&self, from: &Position, leave: &mut Leave) -> Result<(), BoardError> {
        let function = if self.has_separate_rows { "row" } else { "board" };
        let arguments = [self.argument(from)?];
        let call = || {
            let options = CallFnOptions::new().eval_ast(false);
            let scope = &mut Scope::new();
            self.engine
                .call_fn_with_options::<Dynamic>(options, scope, &self.ast, function, arguments)
        };
        sandbox::run(leave, call).map(drop).map_err(|error| {
            sandbox::limit_of_leave(&error).unwrap_or_else(|| {
                BoardError::Rule(format!(
                    "{}, for the {function} {from}",
                    cause(&self.name, &error)
                ))
            })
        })
    }

    fn has_separate_rows(&self) -> bool {
        self.has_separate_rows
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Runs the top of the script once. Rhai would hide its variables from the functions.
fn share_constants(engine: &mut Engine, ast: &AST) -> Result<(), sandbox::Failure> {
    let mut scope = Scope::new();
    sandbox::run(&mut Leave::default(), || engine.run_ast_with_scope(&mut scope, ast))?;
    let mut constants = Module::new();
    for (name, _, value) in scope.iter() {
        if !constants.contains_var(name) {
            // A shared value is not copied at each use, and stays read-only.
            constants.set_var(name, value.into_read_only().into_shared());
        }
    }
    constants.build_index();
    let constants = Arc::new(constants);
    engine.register_global_module(constants.clone()).register_static_module("global", constants);
    Ok(())
}

/// Why a script failed, in the words of its innermost error.
fn cause(name: &str, error: &EvalAltResult) -> String {
    let inner = error.unwrap_inner();
    let words = match inner {
        EvalAltResult::ErrorRuntime(said, _) | EvalAltResult::ErrorTerminated(said, _) => {
            format!("{said}")
        }
        EvalAltResult::ErrorFunctionNotFound(call, _) if call.starts_with("leave ") => {
            "leave needs one whole number, or one array such as [a, b]".into()
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("the script is past the limit of {} nested calls", sandbox::CALL_DEPTH)
        }
        EvalAltResult::ErrorDataTooLarge(..) => {
            format!("an array, map or string is past the limit of {} items", sandbox::ITEMS)
        }
        _ => format!("{inner}").replace(&format!(" ({})", inner.position()), ""),
    };
    at_line(name, inner.position(), words)
}

fn at_line(name: &str, place: rhai::Position, words: impl Display) -> String {
    match place.line() {
        Some(line) => format!("{name}, line {line}: {words}"),
        None => format!("{name}: {words}"),
    }
}
