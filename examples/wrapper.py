"""Makes a bot of a student's Python function.

    nim-game grade --bot 'python3 examples/wrapper.py student.py'
    nim-game gradebook --submissions week3.zip --run 'python3 examples/wrapper.py {}'

The student's file defines `choose`, or the function that a second argument names. It gets a board
such as [1, 3], and returns a row, counted from 1, and how many sticks to take, such as (2, 2).
On a board of one row, the take alone will do.

Many files also play a game when they are loaded. That game finds no input, and is ended if it
keeps asking. Each statement runs by itself, so the functions below the game are still defined.
"""

import __future__

import ast
import io
import json
import os
import sys
import time
from collections.abc import Callable
from importlib import machinery
from pathlib import Path
from types import ModuleType

MAX_READS = 100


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


def parse(path: str) -> ast.Module:
    """Gives each `try` a first handler for GameOver, which a bare `except:` would swallow."""
    tree = ast.parse(Path(path).read_bytes(), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            name = ast.Name("__GameOver__", ast.Load())
            node.handlers.insert(0, ast.ExceptHandler(name, None, [ast.Raise()]))
    return ast.fix_missing_locations(tree)


def run(module: ModuleType, path: str, wanted: str = "") -> None:
    """Runs a file one statement at a time, and then looks further if it lacks the `wanted` name."""
    vars(module).update(__file__=path, __GameOver__=GameOver)
    tree = parse(path)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag

    def run_each(statements: list[ast.stmt]) -> None:
        for statement in statements:
            try:
                code = compile(ast.Module([statement], []), path, "exec", flags)
                exec(code, vars(module))  # noqa: S102
            except (Exception, GameOver, SystemExit) as error:  # noqa: BLE001
                # Standard error reaches the feedback, where this may explain a poor mark.
                print(f"wrapper: skipped line {statement.lineno} of {path}: {error!r}")

    run_each(tree.body)
    for block in tree.body:
        if wanted and not hasattr(module, wanted) and isinstance(block, (ast.If, ast.Try)):
            is_main = isinstance(block, ast.Try) or "__main__" in ast.dump(block.test)
            run_each(block.body if is_main else [])


class StudentLoader(machinery.SourceFileLoader):
    """Loads the student's other files in the same way, since they may play a game too."""

    def exec_module(self, module: ModuleType) -> None:
        run(module, self.path)


def load(path: Path, name: str) -> Callable[[list[int]], object]:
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
    function: Callable[[list[int]], object] = getattr(module, name)
    return function


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: wrapper.py FILE [FUNCTION]")
    # The student's code must neither read the questions nor print among the answers.
    questions = os.fdopen(os.dup(0))
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    choose = load(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) == 3 else "choose")
    for line in questions:
        move = choose(json.loads(line)["board"])
        parts = move if isinstance(move, (tuple, list)) else [move]
        print(*parts, file=answers, flush=True)


if __name__ == "__main__":
    main()
