"""A user's function as a game, and what is said about each mistake in it.

The native code reads the usual forms of moves itself, and asks here about all others.
"""

import inspect
import reprlib
import sys
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ._native import LimitError
from ._numbers import is_sequence, rows_of, whole

Function = Callable[[Any], Iterable[Any]]

_MEGABYTES_OF_PARTS = 1000

_REPR = reprlib.Repr()
_REPR.maxtuple = _REPR.maxlist = _REPR.maxset = _REPR.maxfrozenset = 20
_REPR.maxstring = _REPR.maxother = 60
brief = _REPR.repr


class Rule:
    """A game whose moves a function gives. Each subclass is one kind of function."""

    kind: str
    has_separate_rows: bool

    def __init__(self, function: Function, name: str | None = None) -> None:
        if not callable(function):
            raise TypeError(
                f"{self.kind}= needs a function, with no brackets after its name, "
                f"not {brief(function)}"
            )
        self.function = function
        self.function_name: str = getattr(function, "__name__", self.kind)
        self.name = name or f"{self.function_name}()"
        code = getattr(inspect.unwrap(function), "__code__", None)
        self._file: str | None = code.co_filename if code else None
        self._line: int | None = code.co_firstlineno if code else None
        self._mistake: Exception | None = None
        self._check_parameters()

    def rows_of(self, board: Any) -> tuple[int, ...]:
        """Return the rows that stand for a user's board."""
        return rows_of(board)

    def board_of(self, rows: tuple[int, ...]) -> tuple[Any, ...]:
        """Return the board that `rows` stand for."""
        return rows

    def moves_in(self, asked: Sequence[int], given: Any) -> Iterable[Any]:
        """Return the moves in what the function returned."""
        if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping):
            return given
        cause = (
            "it must yield each move, or return a list of moves, which is [] if none"
            if given is None
            else "it must give all its moves: yield each one, or return a list of them"
        )
        raise self._noted(TypeError(cause), asked, f"returned {brief(given)}")

    def check_end(self, asked: Sequence[int], returned: Any) -> None:
        """Refuse what a generator returns, which Python would drop in silence."""
        if not isinstance(returned, list | tuple | set) or returned:
            cause = "a function that yields must yield every move, and return nothing"
            raise self._noted(TypeError(cause), asked, f"returned {brief(returned)}")

    def rows_in(
        self, asked: Sequence[int], move: Any, moves: Iterator[Any]
    ) -> tuple[int, ...]:
        """Return the rows that one of the `moves` leaves."""
        try:
            rows = self._read(move, asked)
            if asked[0] in rows if self.has_separate_rows else rows == tuple(asked):
                raise ValueError(
                    "that leads back to where it began, so the game would never end; "
                    "a move is what is left, not what is taken"
                )
        except LimitError as limit:
            endless = LimitError(f"{limit}, and the game may never end")
            raise self._noted(endless, asked, f"gave {brief(move)}", moves) from None
        except (TypeError, ValueError) as error:
            raise self._noted(error, asked, f"gave {brief(move)}", moves) from None
        return rows

    def describe(self, asked: Sequence[int], error: BaseException) -> str:
        """Return one line on what went wrong when the function was asked."""
        if error is self._mistake:
            return str(error)
        if sys.version_info >= (3, 11):
            error.add_note(f"The rule was called as {self._call(asked)}.")
        return f"{place(error, self._file)}{self._call(asked)} raised {summary(error)}"

    def _read(self, move: Any, asked: Sequence[int]) -> tuple[int, ...]:
        raise NotImplementedError

    def _argument(self, asked: Sequence[int]) -> Any:
        return self.board_of(tuple(asked))[0] if self.has_separate_rows else (*asked,)

    def _call(self, asked: Sequence[int]) -> str:
        return f"{self.function_name}({brief(self._argument(asked))})"

    def _noted(
        self, error: Exception, asked: Sequence[int], deed: str, moves: Any = None
    ) -> Exception:
        """Return `error` with the call, and with the line of `moves` or of the function."""
        while inspect.isgenerator(getattr(moves, "gi_yieldfrom", None)):
            moves = moves.gi_yieldfrom
        frame = getattr(moves, "gi_frame", None)
        file, line = (
            (frame.f_code.co_filename, frame.f_lineno)
            if frame
            else (self._file, self._line)
        )
        where = f"{file}, line {line}: " if file else ""
        self._mistake = type(error)(f"{where}{self._call(asked)} {deed}: {error}")
        return self._mistake

    def _check_parameters(self) -> None:
        try:
            inspect.signature(self.function).bind(None)
        except TypeError:
            given = f"one {self.kind}" if self.has_separate_rows else "a tuple of rows"
            raise TypeError(
                f"{self.function_name} must have one parameter, which is given {given}"
            ) from None
        except ValueError:
            pass  # A built-in function may have no signature.


class RowRule(Rule):
    kind = "row"
    has_separate_rows = True

    def _read(self, move: Any, asked: Sequence[int]) -> tuple[int, ...]:
        if isinstance(move, set | frozenset):
            raise TypeError("a set would drop equal rows, so give a tuple or a list")
        return rows_of(move) if is_sequence(move) else (whole(move),)


class BoardRule(Rule):
    kind = "board"
    has_separate_rows = False

    def _read(self, move: Any, asked: Sequence[int]) -> tuple[int, ...]:
        if not is_sequence(move):
            raise TypeError(
                "each move must be a whole board: a tuple or a list of rows"
            )
        return rows_of(move)


class PartRule(Rule):
    """The solver sees each part as a row, whose size is the part's number."""

    kind = "part"
    has_separate_rows = True

    def __init__(self, function: Function) -> None:
        super().__init__(function)
        self._numbers: dict[Hashable, int] = {}
        self._parts: list[Hashable] = []
        # The size of the parts that the present question has added.
        self._bytes = 0
        self._moves_of_part = function
        self.function = self._moves_of_number

    def rows_of(self, board: Any) -> tuple[int, ...]:
        if not isinstance(board, list | tuple):
            raise TypeError(f"a board is a list of parts, such as [{brief(board)}]")
        self._bytes = 0
        return tuple(map(self._number, board))

    def board_of(self, rows: tuple[int, ...]) -> tuple[Any, ...]:
        return tuple(self._parts[row] for row in rows)

    def name_of_part(self, number: int) -> str:
        return brief(self._parts[number])

    def _read(self, move: Any, asked: Sequence[int]) -> tuple[int, ...]:
        # Where parts are tuples, a tuple could be one part or several.
        is_clear = isinstance(move, tuple) and not isinstance(
            self._parts[asked[0]], tuple
        )
        if not (is_clear or isinstance(move, list)):
            raise TypeError("each move must be a list of parts, even if it leaves one")
        return tuple(map(self._number, move))

    def _number(self, part: Any) -> int:
        try:
            number = self._numbers.get(part)
        except TypeError:
            raise TypeError(
                f"a part must be hashable, as a tuple or a frozenset is, not {brief(part)}"
            ) from None
        if number is None:
            self._bytes += sys.getsizeof(part)
            if self._bytes > _MEGABYTES_OF_PARTS * 2**20:
                raise LimitError(
                    f"the parts are past the limit of {_MEGABYTES_OF_PARTS} MB"
                )
            # In this order, Ctrl-C between the two lines leaves no number without a part.
            self._parts.append(part)
            number = self._numbers[part] = len(self._parts) - 1
        return number

    def _moves_of_number(self, number: int) -> Iterator[tuple[int, ...]]:
        asked = [number]
        moves = iter(self.moves_in(asked, self._moves_of_part(self._parts[number])))
        while True:
            try:
                move = next(moves)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield self.rows_in(asked, move, moves)


def place(error: BaseException, file: str | None) -> str:
    """Return the last line of `file` that `error` passed, to stand before a message."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    return f"{file}, line {lines[-1]}: " if lines else ""


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
