"""A very fast Boggle solver.

>>> import boggle
>>> solution = boggle.Solver().solve("CA/TS")
>>> solution.words[0].text, solution.words[0].path
('ACT', [(0, 1), (0, 0), (1, 0)])

Threads may share any object, and searches run without the GIL. Bad input raises `Error`, and what
a reader skipped or assumed is a `UserWarning`.
"""

from . import _engine
from ._board import Board, Notation
from ._checks import Error
from ._dice import Dice
from ._dictionary import Dictionary
from ._generate import Hunter, Roller, ScoredBoard
from ._prover import Proof, Prover
from ._puzzle import Puzzle, PuzzleMaker, PuzzleWord
from ._rules import Rules
from ._solver import Judgement, Scores, Solution, Solver, Totals, Word, Words
from ._statistics import Distribution, Statistics, statistics

__version__ = _engine.VERSION
__all__ = [
    "Board", "Dice", "Dictionary", "Distribution", "Error", "Hunter", "Judgement", "Notation",
    "Proof", "Prover", "Puzzle", "PuzzleMaker", "PuzzleWord", "Roller", "Rules", "ScoredBoard",
    "Scores", "Solution", "Solver", "Statistics", "Totals", "Word", "Words", "statistics",
]

# Messages and pickles then name the classes as users do, and not by these private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
