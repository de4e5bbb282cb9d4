"""The manual's page on Python is true, and the examples have their published answers."""

import doctest
import re
import runpy
from itertools import combinations, product
from pathlib import Path

import pytest
from nim_solver import Game


def test_the_page_runs(root, program, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    page = (root / "docs/python.md").read_text(encoding="utf-8")
    sessions = ""
    for language, name, body in re.findall(r"```(\w+) ?(.*)\n((?s:.*?))```", page):
        if name:
            Path(name).write_text(body)
        elif language == "pycon":
            sessions += f"{body}\n"
        elif language == "console":
            command, expected = body.removeprefix("$ nim-game ").split("\n", 1)
            printed = program(command).stdout
            assert doctest.OutputChecker().check_output(
                expected, printed, doctest.ELLIPSIS
            )
    test = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.failed == 0 < result.attempted
    assert Path("values.png").exists()


@pytest.fixture
def example(root):
    return lambda name: runpy.run_path(str(root / f"examples/{name}.py"))


@pytest.mark.parametrize(
    ("name", "last", "value"),
    [
        ("divisors", 200, lambda n: max((n & -n).bit_length() - 1, 0)),
        ("mock_turtles", 30, lambda n: 2 * n + 1 - n.bit_count() % 2),
        ("hexadecimal", 40, lambda n: n // 6 * 3 + n % 3),
    ],
)
def test_the_games_of_rows(example, name, last, value):
    game = Game(row=example(f"rules/{name}")["row"])
    assert game.values(last) == [value(n) for n in range(last + 1)]


def test_the_games_of_boards(example):
    def game(name):
        return Game(board=example(f"rules/{name}")["board"])

    total, dollar = game("sum_of_games"), game("silver_dollar")
    for a, b, c in product(range(7, -1, -1), repeat=3):
        assert total.analyze([a, b, c]).value == a % 4 ^ b % 2 ^ c % 3
    for a, b, c in combinations(range(9, -1, -1), 3):
        assert dollar.analyze([c, b, a]).value == c ^ (a - b - 1)
    boxes, euclid = game("empty_and_divide"), game("euclid")
    for a, b in combinations(range(1, 21), 2):
        assert boxes.analyze([a, b]).wins == (a * b % 2 == 0)
        assert euclid.analyze([a, b]).wins == (b / a > (1 + 5**0.5) / 2)


def test_node_kayles_on_paths_is_dawsons_chess(example):
    solve = example("node_kayles")["solve"]
    paths = [{at: {at - 1, at + 1} for at in range(n)} for n in range(1, 17)]
    published = [1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]
    assert [solve(path).value for path in paths] == published


def test_the_picture_has_wythoffs_pairs(example):
    is_lost = example("lost_squares")["is_lost"]
    assert [row.index(True) for row in is_lost[:7]] == [0, 2, 1, 5, 7, 3, 10]
    assert Path("lost_squares.png").exists()


def test_the_learners_mark_rises(example, capsys):
    example("q_learning")
    marks = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert marks == sorted(marks)
    assert marks[0] < 50
    assert marks[-1] > 95
