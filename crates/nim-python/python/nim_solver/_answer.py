from collections.abc import Callable
from functools import cached_property
from typing import Any

from . import _native

_SHOWN_MOVES = 10


class Answer:
    """Who wins one board, and with which moves. `print(answer)` shows the working."""

    def __init__(
        self,
        answer: _native.Answer,
        board_of: Callable[[tuple[int, ...]], tuple[Any, ...]],
        explain: Callable[[_native.Answer], str],
    ) -> None:
        self._answer = answer
        self._board_of = board_of
        self._explain = explain

    @property
    def wins(self) -> bool:
        """Whether the player to move wins, with perfect play on both sides."""
        return self._answer.wins

    @property
    def value(self) -> int | None:
        """The board's Grundy value in normal play, or None if the game gives none."""
        return self._answer.value

    @cached_property
    def winning_moves(self) -> list[tuple[Any, ...]]:
        """The board that each winning move leaves. Past a million, a LimitError."""
        return list(map(self._board_of, self._answer.winning_moves()))

    def __str__(self) -> str:
        return self._explain(self._answer).removesuffix("\n")

    def __repr__(self) -> str:
        first = self._answer.winning_moves(_SHOWN_MOVES + 1)
        moves = [repr(self._board_of(rows)) for rows in first[:_SHOWN_MOVES]]
        listed = ", ".join(moves + ["..."] * (len(first) > _SHOWN_MOVES))
        return f"Answer(wins={self.wins}, value={self.value}, winning_moves=[{listed}])"
