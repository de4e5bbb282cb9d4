"""Reads the file of --rule."""

import sys
from pathlib import Path
from types import ModuleType

from ._rule import BoardRule, RowRule, Rule, place, summary


def read(name: str, source: str) -> Rule:
    """Run `source`, and return the rule that it defines. Messages call it `name`."""
    module = sys.modules["nim_rule"] = ModuleType("nim_rule")
    module.__file__ = name
    # As a script can, the file can import those beside it.
    sys.path.insert(0, str(Path(name).resolve().parent))
    try:
        exec(compile(source, name, "exec"), vars(module))  # noqa: S102
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        file = error.filename or name
        raise ValueError(f"{file}{line}: this is not Python: {error.msg}") from None
    except BaseException as error:  # noqa: BLE001
        raise ValueError(f"{place(error, name)}{summary(error)}") from None

    kinds = [RowRule, BoardRule]
    kinds = [kind for kind in kinds if callable(getattr(module, kind.kind, None))]
    if len(kinds) != 1:
        raise ValueError(
            f"{name} must define one function of two: row(n) or board(rows)"
        )
    return kinds[0](getattr(module, kinds[0].kind), name)
