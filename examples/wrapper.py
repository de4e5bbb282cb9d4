"""Makes a bot of a student's Python function.

    nim-game grade --bot 'python3 examples/wrapper.py student.py'
    nim-game gradebook --submissions week3.zip --run 'python3 examples/wrapper.py {}'
    nim-game grade --up-to 30 --bot 'python3 examples/wrapper.py student.py "move(pile)"'

The student's file defines `choose`, or the function that a second argument names. With one
parameter it gets a board such as [1, 3], and with two a pile and the most that a move may take. For
any other signature, spell the call out with the names `board`, `pile` and `most`. The function
returns a row, counted from 1, and how many sticks to take, such as (2, 2). On a board of one row,
the take alone will do.

Many files also play a game when they are loaded. That game finds no input, and is skipped. Each
statement runs by itself, so the functions below the game are still defined. A function that then
reads what the game would have set fails, since its moves would not be the student's.
"""

import __future__

import ast
import inspect
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterable
from importlib import machinery
from pathlib import Path
from types import ModuleType

MAX_READS = 100
CHANGING_METHODS = {"add", "append", "extend", "insert", "update"}

# The names that were taken away, each with the place of the statement that would have set it.
unset_names: dict[str, str] = {}


class GameOver(BaseException):
    """Ends a game that will not stop asking for input."""


class NoInput(io.RawIOBase):
    """An input that is at its end, and that counts how often it is read."""

    reads = 0

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: object) -> int:
        self.reads += 1
        if self.reads > MAX_READS:
            self.reads = 0
            raise GameOver
        return 0


class OpenInput(io.TextIOWrapper):
    """Stays open when a game calls `exit()`, so that later reads are counted too."""

    def close(self) -> None:
        pass


def unset_name_in(error: object) -> str:
    """The name that was taken away, if the error comes from reading one."""
    names = (name for name in unset_names if f"name '{name}' is not defined" in str(error))
    return next(names, "")


def uncatchable() -> tuple[type[BaseException], ...]:
    """The errors that the student's `except` must not swallow, given the one being raised."""
    return (GameOver, NameError) if unset_name_in(sys.exc_info()[1]) else (GameOver,)


def parse(path: str) -> ast.Module:
    """Gives each `try` a first handler, which passes the uncatchable errors on."""
    tree = ast.parse(Path(path).read_bytes(), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            errors = ast.Call(ast.Name("__uncatchable__", ast.Load()), [], [])
            node.handlers.insert(0, ast.ExceptHandler(errors, None, [ast.Raise()]))
    return ast.fix_missing_locations(tree)


def names_in(code: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}


def functions_behind(names: Iterable[str], tree: ast.Module) -> set[ast.FunctionDef]:
    """The functions of these names, and all that they may call."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    found: set[ast.FunctionDef] = set()
    unvisited = set(names)
    while unvisited:
        if function := functions.pop(unvisited.pop(), None):
            found.add(function)
            unvisited |= names_in(function)
    return found


def globals_set_by(code: ast.stmt) -> set[str]:
    """The module's names that a statement or a function assigns, or whose contents it changes."""
    assigned: set[str] = set()
    changed: set[str] = set()
    declared: set[str] = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            assigned.add(node.id)
        elif isinstance(node, ast.arg) and isinstance(code, ast.FunctionDef):
            assigned.add(node.arg)
        elif isinstance(node, ast.Global):
            declared.update(node.names)
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and isinstance(node.value, ast.Name):
            is_change = getattr(node, "attr", None) in CHANGING_METHODS
            if is_change or isinstance(node.ctx, ast.Store):
                changed.add(node.value.id)
    local = assigned - declared if isinstance(code, ast.FunctionDef) else set()
    return (assigned | changed) - local


def run(module: ModuleType, path: str, wanted: str) -> None:
    """Runs a file one statement at a time, and then looks further if it lacks the `wanted` name."""
    scope = vars(module)
    scope.update(__file__=path, __uncatchable__=uncatchable)
    tree = parse(path)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag
    # What the wanted function keeps for itself, such as a cache, is not the game's.
    its_own = set().union(*map(globals_set_by, functions_behind([wanted], tree)))

    def skip(statement: ast.stmt, before: dict[str, object]) -> None:
        skipped = [statement, *functions_behind(names_in(statement), tree)]
        for name in set().union(*map(globals_set_by, skipped)) - its_own:
            if scope.get(name) is before.get(name):
                scope.pop(name, None)
                unset_names[name] = f"line {statement.lineno} of {Path(path).name}"

    def run_each(statements: list[ast.stmt]) -> None:
        for statement in statements:
            before = dict(scope)
            try:
                exec(compile(ast.Module([statement], []), path, "exec", flags), scope)  # noqa: S102
            except (EOFError, GameOver, SystemExit):
                skip(statement, before)
            except Exception as error:  # noqa: BLE001
                if not unset_name_in(error):
                    print(f"Line {statement.lineno} of {Path(path).name} was skipped: {error!r}")
                skip(statement, before)
            else:
                if is_main_block(statement):
                    skip(statement, before)

    run_each(tree.body)
    for block in tree.body:
        if wanted and wanted not in scope and isinstance(block, (ast.If, ast.Try)):
            run_each(block.body if isinstance(block, ast.Try) or is_main_block(block) else [])


def is_main_block(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__main__" in ast.dump(statement.test)


class StudentLoader(machinery.SourceFileLoader):
    """Loads the student's other files in the same way, since they may play a game too."""

    def exec_module(self, module: ModuleType) -> None:
        run(module, self.path, "")


def load(path: Path, name: str) -> Callable[..., object]:
    """Runs the student's file as a module, and returns its function."""
    folder = str(path.resolve().parent)
    sys.path.insert(0, folder)
    sys.path_importer_cache[folder] = machinery.FileFinder(
        folder,
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (StudentLoader, [".py"]),
    )
    sys.argv = [str(path)]
    sys.stdin = OpenInput(io.BufferedReader(NoInput()))
    # A game's pauses for effect would only use up the time limit.
    time.sleep = lambda _seconds: None
    module = sys.modules["student"] = ModuleType("student")
    run(module, str(path), name)
    if not hasattr(module, name):
        sys.exit(f"{path} does not define {name}")
    function: Callable[..., object] = getattr(module, name)
    return function


def usual_arguments(function: Callable[..., object]) -> str:
    parameters = inspect.signature(function).parameters.values()
    required = [one for one in parameters if one.default is one.empty]
    return "pile, most" if len(required) == 2 else "board"


def most_to_take(pile: int, rule: object) -> int:
    if isinstance(rule, dict):
        return int(rule["max"] if "max" in rule else max(rule["set"]))
    halves = {"half": max(pile // 2, 1), "half-down": pile // 2, "half-up": (pile + 1) // 2}
    return halves.get(str(rule), pile)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: wrapper.py FILE [FUNCTION or CALL]")
    # The student's code must neither read the questions nor print among the answers.
    questions = os.fdopen(os.dup(0))
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    name, _, arguments = (sys.argv[2] if len(sys.argv) == 3 else "choose").partition("(")
    function = load(Path(sys.argv[1]), name)
    arguments = arguments.removesuffix(")") or usual_arguments(function)
    call = compile(f"function({arguments})", "the call", "eval")
    for line in questions:
        question = json.loads(line)
        board = question["board"]
        known = {"function": function, "board": board}
        if len(board) == 1:
            known.update(pile=board[0], most=most_to_take(board[0], question["rules"]["take"]))
        elif "pile" in call.co_names:
            sys.exit(f"{name} takes one pile, but the board has {len(board)} rows")
        try:
            move = eval(call, known)
        except NameError as error:
            if unset := unset_name_in(error):
                sys.exit(f"{name} needs {unset} from {unset_names[unset]}, which was skipped")
            raise
        parts = move if isinstance(move, (tuple, list)) else [move]
        print(*parts, file=answers, flush=True)


if __name__ == "__main__":
    main()
