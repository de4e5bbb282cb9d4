import threading
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from . import _native
from ._answer import Answer
from ._grade import Grade, Player, grade
from ._numbers import rows_of, whole
from ._rule import BoardRule, PartRule, RowRule, Rule, brief


class Game:
    """A game in which both players have the same moves. It keeps what it has found.

    With no argument the game is Nim. Otherwise give one of these:

    name      a named game or an octal code, such as "kayles" or "0.137"
    max_take  Nim with a largest take, such as 3 or "half"
    takes     Nim with only these takes, such as [1, 3, 4] or "squares"
    row       a function from the size of a row to its moves. Each move is the row, or
              the sequence of rows, that it leaves. Each row is a game of its own.
    board     a function from a tuple of all rows to its moves, each a sequence of rows
    part      as `row`, for any hashable part. Each move is a list of parts.

    The last move wins, or with `misere=True` it loses.

    >>> def row(n):
    ...     return [n - k for k in (1, 3, 4) if k <= n]
    >>> Game(row=row).values(7)
    [0, 1, 0, 1, 2, 3, 2, 0]
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        max_take: int | str | None = None,
        takes: Iterable[int] | str | None = None,
        row: Callable[[int], Iterable[int | Sequence[int]]] | None = None,
        board: Callable[[tuple[int, ...]], Iterable[Sequence[int]]] | None = None,
        part: Callable[[Any], Iterable[Sequence[Any]]] | None = None,
        misere: bool = False,
    ) -> None:
        if name is not None and not isinstance(name, str):
            raise TypeError(
                'a name is a string, such as "kayles" or "0.137"; '
                "give a function as row=, board= or part="
            )
        if not isinstance(misere, bool):
            raise TypeError(f"misere must be True or False, not {brief(misere)}")
        if name is not None and name.strip().lower() == "nim":
            name = None
        if max_take is not None and not isinstance(max_take, str):
            max_take = whole(max_take, "max_take")
        if takes is not None and not isinstance(takes, str):
            if not isinstance(takes, Iterable):
                raise TypeError("takes must be a list, such as [1, 3, 4]; see max_take")
            takes = [whole(take, "a take") for take in takes]

        stated = {"name": name, "max_take": max_take, "takes": takes}
        functions = {RowRule: row, BoardRule: board, PartRule: part}
        rules = [kind(given) for kind, given in functions.items() if given is not None]
        self._arguments = [
            *(f"{key}={brief(it)}" for key, it in stated.items() if it is not None),
            *(f"{rule.kind}={rule.function_name}" for rule in rules),
        ]
        if len(self._arguments) > 1:
            raise ValueError(f"{' and '.join(self._arguments)} do not go together")

        self._misere = misere
        self._is_new = True
        self._rule: Rule | None = rules[0] if rules else None
        # A solver serves one thread at a time, so the others wait here.
        self._lock = threading.RLock()
        if self._rule:
            self._solver = _native.Solver.of_rule(self._rule, misere)
        elif name is not None:
            self._solver = _native.Solver.named(name, misere)
        else:
            self._solver = _native.Solver.nim(max_take, takes, misere)

    def analyze(self, board: Iterable[Any]) -> Answer:
        """Return who wins `board`, which is a list of rows or of parts."""
        with self._lock:
            rows = self._rows_of(board)
            answer = self._solver.analyze(rows)
            self._warn_of_no_move(sum(rows))
        return Answer(answer, self._board_of, self._explain)

    def moves(self, board: Iterable[Any]) -> list[tuple[Any, ...]]:
        """Return every board that one move leaves, each once."""
        with self._lock:
            return list(map(self._board_of, self._solver.moves(self._rows_of(board))))

    def values(self, up_to: int) -> list[int]:
        """Return the normal-play value of a lone row of each size from 0 to `up_to`."""
        if isinstance(self._rule, PartRule):
            raise ValueError("parts have no sizes; ask for game.analyze([part]).value")  # noqa: TRY004
        with self._lock:
            values = self._solver.values(whole(up_to, "up_to"))
            self._warn_of_no_move(up_to)
        return values

    def grade(
        self, choose: Player, up_to: Sequence[int] = (1, 3, 5, 7), *, rows_from: int = 1
    ) -> Grade:
        """Mark a player of Nim on each board within `up_to` where a move can lose the win.

        `choose` gets a list of rows, and returns a row and a take. It counts rows from
        `rows_from`, which is 1 or 0.
        """
        with self._lock:
            return grade(self._solver, choose, up_to, rows_from)

    def __repr__(self) -> str:
        arguments = [argument.removeprefix("name=") for argument in self._arguments]
        return f"Game({', '.join(arguments + ['misere=True'] * self._misere)})"

    def _rows_of(self, board: Iterable[Any]) -> tuple[int, ...]:
        if self._rule:
            return self._rule.rows_of(board)
        if rows := rows_of(board):
            return rows
        raise ValueError("a board needs at least one row")

    def _board_of(self, rows: tuple[int, ...]) -> tuple[Any, ...]:
        return self._rule.board_of(rows) if self._rule else rows

    def _explain(self, answer: _native.Answer) -> str:
        with self._lock:
            return self._solver.explain(answer)

    def _warn_of_no_move(self, sticks: int) -> None:
        # A count begins with tiny boards, from which a sound rule may have no move.
        is_telling, self._is_new = self._is_new and sticks > 2, False
        if is_telling and self._solver.has_given_no_move():
            warnings.warn(_native.NO_MOVE, stacklevel=3)
