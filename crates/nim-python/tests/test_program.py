"""nim-game as Python starts it, and --rule."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ONE = "def row(n):\n    return [n - 1] if n else []\n"
ALL_OR_ONE = "def row(n):\n    yield ()\n    if n:\n        yield n - 1\n"


def test_exit_statuses_are_the_programs(program):
    assert program("--version").stdout.startswith("nim-game ")
    assert program("analyze 3 4 5").returncode == 0
    assert program("grade --player random --seed 1").returncode == 1
    assert program("analyze x").returncode == 2
    assert "Usage: nim-game" in program("analyze --nonsense").stderr


def test_json_names_the_file_and_keeps_the_order_of_its_rows(program):
    rule = "def board(rows):\n    return [(3, 0)] if rows[1] else []"
    assert json.loads(program("analyze 7,3 --json", rule).stdout) == {
        "board": [7, 3],
        "rules": {"ending": "normal", "rule": "game.py"},
        "outcome": "win",
        "values": None,
        "nim_sum": 1,
        "winning_moves": [{"to": [3, 0]}],
        "more": False,
    }


def test_a_repeat_is_never_called_a_period(program):
    table = json.loads(program("values --json", ONE).stdout)
    assert table["period"] is None
    assert table["seems_to_repeat"] == {"start": 0, "length": 2}
    text = program("values", ONE).stdout
    assert "not proved" in text
    assert "period" not in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it_and_prints_apart(program, encoding):
    source = f"print('Größe')\nboard = [3]\n{ONE}"
    Path("a.py").write_text(source, encoding=encoding, newline="\r\n")
    run = program("analyze 3 --csv --rule a.py")
    assert run.stdout == "board,outcome,nim_sum,to\n[3],win,1,[2]\n"
    assert "Größe" in run.stderr
    assert "From 3, the rule lets a move leave 2." in run.stderr


@pytest.mark.parametrize(
    ("arguments", "rule", "cause"),
    [
        ("analyze 3", "fn row(n) { leave(0); }", "game.py, line 1: this is not Python"),
        ("analyze 3", "x = 1\nimport missing", "line 2: ModuleNotFoundError"),
        ("analyze 3", "def rows(n): pass", "must define one function"),
        ("analyze 3", ONE + "def board(rows): pass", "must define one function"),
        ("analyze 3", "def row(n):\n yield n - 2", "game.py, line 2: row(1) gave -1"),
        ("analyze 3", "def row(n):\n yield m", "line 2: row(3) raised NameError"),
        ("analyze 3", "def row(n):\n exit()", "row(3) raised SystemExit"),
        ("analyze 3 --takes 1,2", ONE, "the game itself says"),
        ("analyze 3 --rule missing.py", None, "cannot read missing.py"),
        ("values", "def board(rows): return []", "no value for each size"),
        ("play --board 3 --save g.json", ONE, "is not saved"),
    ],
)
def test_what_cannot_be_answered_says_why(program, arguments, rule, cause):
    run = program(arguments, rule)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr


@pytest.mark.parametrize("arguments", ["analyze 5", "analyze 5 --json", "values --csv"])
def test_a_rule_that_never_moves_is_called_out(program, arguments):
    run = program(arguments, "def row(n): return []")
    assert "no move at all" in run.stdout + run.stderr


def test_a_rule_is_played_and_nothing_differs_from_a_row_of_0(program):
    assert "PLAYER 1 WINS!" in program("play --board 1", ALL_OR_ONE, "nothing\n").stdout
    assert "PLAYER 2 WINS!" in program("play --board 1", ALL_OR_ONE, "0\n").stdout


@pytest.mark.skipif("NIM_GAME" not in os.environ, reason="needs cargo's nim-game")
def test_cargos_program_hands_a_rule_over_or_says_what_to_install():
    Path("game.py").write_text(ONE)

    def run(folder):
        command = [
            os.environ["NIM_GAME"],
            "analyze",
            "--rule",
            "game.py",
            "--file",
            "-",
        ]
        environment = os.environ | {"PATH": str(folder)}
        return subprocess.run(
            command, env=environment, input=b"3\nx\n", capture_output=True, check=False
        )

    handed_over = run(Path(sys.executable).parent)
    assert (handed_over.returncode, handed_over.stdout) == (2, b"3: win, leave 2\n")
    assert b"pip install" in run(Path.cwd()).stderr
