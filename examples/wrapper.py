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
import traceback
from collections.abc import Callable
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
            self.reads = 1
            raise GameOver
        return 0


def let_game_over_through(tree: ast.Module) -> None:
    """Gives each `try` a first handler for GameOver, which a bare `except:` would swallow."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            name = ast.Name("__GameOver__", ast.Load())
            node.handlers.insert(0, ast.ExceptHandler(name, None, [ast.Raise()]))
    ast.fix_missing_locations(tree)


def load(path: Path, name: str) -> Callable[[list[int]], object]:
    """Runs the student's file as a module, and returns its function."""
    sys.path.insert(0, str(path.resolve().parent))
    sys.argv = [str(path)]
    no_input = NoInput()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(no_input))
    # A game's pauses for effect would only use up the time limit.
    time.sleep = lambda _seconds: None
    module = sys.modules["student"] = ModuleType("student")
    vars(module).update(__file__=str(path), __GameOver__=GameOver)
    tree = ast.parse(path.read_bytes(), path)
    let_game_over_through(tree)
    flags = compile(tree, path, "exec").co_flags & __future__.annotations.compiler_flag

    def run(statements: list[ast.stmt]) -> None:
        for statement in statements:
            try:
                code = compile(ast.Module([statement], []), path, "exec", flags)
                exec(code, vars(module))  # noqa: S102
            except (GameOver, SystemExit):
                pass
            except Exception:  # noqa: BLE001
                # Once the game has found no input, its errors say nothing about the function.
                if no_input.reads == 0:
                    traceback.print_exc()

    run(tree.body)
    if not hasattr(module, name):
        # Some define everything under `if __name__ == "__main__":`.
        for block in tree.body:
            if isinstance(block, ast.If) and "__main__" in ast.dump(block.test):
                run(block.body)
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
