"""A mistake in a rule is named, and never solved as another game."""

import pytest
from nim_solver import Game, LimitError

# The parameter, the body, the exception, and the words that its message must have.
MISTAKES = [
    ("row", "yield n / 2", TypeError, ["line 2", "row(4) gave 2.0", "//"]),
    ("row", "yield n - 3", ValueError, ["line 2", "row(1) gave -2", "negative"]),
    ("row", "print(n - 1)", TypeError, ["row(4) returned None"]),
    ("row", "yield None", TypeError, ["line 2", "gave None"]),
    ("row", "yield n > 0", TypeError, ["not True"]),
    ("row", "return n - 1", TypeError, ["returned 3", "all its moves"]),
    ("row", "yield 0; return n - 1", TypeError, ["returned 3", "yield every move"]),
    ("row", "yield {n // 2, n - n // 2}", TypeError, ["a set would drop"]),
    ("row", "yield max(n - 1, 0)", ValueError, ["line 2", "row(0)", "leads back"]),
    ("row", "yield 0, n", ValueError, ["line 2", "row(4)", "leads back"]),
    ("row", "yield 7 - n", ValueError, ["from 4 leads back to 4"]),
    ("row", "yield n * 10**19", LimitError, ["line 2", "2^64-1"]),
    ("row", "while True: yield 0", LimitError, ["1000000 moves"]),
    ("board", "yield n[0] - 1", TypeError, ["board((4,)) gave 3", "whole board"]),
    ("board", "return [n[0] - 1]", TypeError, ["whole board"]),
    ("board", "yield list(n)", ValueError, ["line 2", "leads back"]),
    ("board", "yield [n[0] + 1]", LimitError, ["may never end", "grown to 1000004"]),
    ("part", "yield 'ab'", TypeError, ["line 2", "part(4)", "list of parts"]),
    ("part", "yield [[1]]", TypeError, ["line 2", "hashable"]),
    ("part", "yield [(1, 2)] if n == 4 else (0, 1)", TypeError, ["list of parts"]),
    ("part", "yield [7 - n]", ValueError, ["from 4 leads back to 4"]),
    ("part", "yield [f'{n}x' * 2]", LimitError, ["line 2", "1000 MB", "may never end"]),
    ("part", "yield []; return [1]", TypeError, ["yield every move"]),
]


@pytest.mark.parametrize(("kind", "body", "error", "words"), MISTAKES)
def test_each_mistake_has_its_cause(kind, body, error, words):
    names = {}
    exec(f"def {kind}(n):\n    {body}", names)  # noqa: S102
    with pytest.raises(error) as raised:
        Game(**{kind: names[kind]}).analyze([4])
    assert raised.type is error
    assert all(word in str(raised.value) for word in words), raised.value


def test_a_rules_own_exception_keeps_its_traceback_and_spoils_nothing():
    broken = {3}

    def row(n):
        if n in broken:
            raise KeyError(n)
        return range(n)

    game = Game(row=row)
    with pytest.raises(KeyError) as raised:
        game.analyze([6])
    assert raised.traceback[-1].name == "row"
    broken.clear()
    assert game.analyze([6]).value == 6


def test_a_rule_with_two_parameters_is_refused():
    with pytest.raises(TypeError, match="one parameter"):
        Game(board=lambda a, b: [])


def test_a_rule_cannot_ask_its_own_game():
    game = Game(row=lambda n: game.values(n))
    with pytest.raises(ValueError, match="its own Game"):
        game.analyze([3])


def test_a_rule_that_never_moves_is_called_out():
    game = Game(row=lambda n: [])
    with pytest.warns(UserWarning, match="no move at all"):
        assert "no move at all" in str(game.analyze([9]))
    with pytest.warns(UserWarning, match="no move at all"):
        Game(row=lambda n: []).values(9)


def test_a_count_from_the_smallest_board_asks_about_each_once_and_is_not_warned():
    asked = []
    game = Game(
        board=lambda rows: asked.append(rows) or [[rows[0] - 5]] * (rows[0] >= 5)
    )
    assert sum(game.analyze([n]).wins for n in range(20)) == 10
    assert len(asked) == 20


def test_the_example_shows_where_the_takes_and_the_game_end():
    game = Game(row=lambda n: [n - k for k in range(1, 3) if k < n])
    shown = "From 12, the rule lets a move leave 11 or 10.\nIt gives no move from 1."
    assert shown in str(game.analyze([100]))
