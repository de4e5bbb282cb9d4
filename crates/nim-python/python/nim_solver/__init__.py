"""Who wins Nim, its relatives and games of your own, with which moves, and why.

>>> import nim_solver
>>> nim_solver.Game().analyze([3, 4, 5])
Answer(wins=True, value=2, winning_moves=[(1, 4, 5)])
"""

from ._answer import Answer
from ._game import Game
from ._grade import Failure, Grade
from ._native import VERSION as _VERSION
from ._native import LimitError

__all__ = ["Answer", "Failure", "Game", "Grade", "LimitError"]
__version__ = _VERSION
