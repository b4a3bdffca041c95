"""Find-every-word puzzles."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from . import _engine
from ._board import Board, Cell
from ._checks import each_utf8, number_of, seconds_of, seed_of, utf8, whole
from ._dice import Dice
from ._dictionary import Dictionary
from ._generate import NO_LIMIT, dice_for, range_of, require_match
from ._per_thread import PerThread
from ._rules import Rules, rules_of
from ._solver import dictionary_of


class PuzzleWord(NamedTuple):
    """A word of a puzzle. Its path is (row, column) pairs, from 0."""

    text: str
    points: int
    path: list[Cell]


class Puzzle(NamedTuple):
    """A board, the common words that must be found on it, and its other words."""

    board: Board
    theme: str | None
    required: list[PuzzleWord]
    bonus: list[PuzzleWord]


class PuzzleMaker:
    """Makes puzzles in which every tile is in a required word, and nothing is offensive.

    Words up to `rarity` are required, by default in `Dictionary.modern()`. The constraints are a
    `Roller`'s, and count required words. Without `dice`, any letter may be anywhere.
    """

    def __init__(self, dictionary: Dictionary | None = None,
                 rules: Rules | str = Rules(min_length=4), *, size: tuple[int, int] = (4, 4),
                 dice: Dice | None = None, rarity: int = 35, min_words: int = 0,
                 max_words: int = NO_LIMIT, min_points: int = 0, max_points: int = NO_LIMIT,
                 longest: int = 0, include: Iterable[str] = (), allow_offensive: bool = False):
        words = Dictionary.modern() if dictionary is None else dictionary_of(dictionary)
        self._notation = words.notation
        wanted = _engine.Constraints(
            range_of("words", min_words, max_words), range_of("points", min_points, max_points),
            whole("longest", longest, 0, _engine.WORD_LETTERS), each_utf8(include), True, True,
            not allow_offensive)
        self._mine = PerThread(partial(
            _engine.PuzzleMaker, words._native, rules_of(rules)._native, size,
            None if dice is None else dice_for(words, dice)._native,
            whole("rarity", rarity, 1, 255), wanted))

    def make(self, seed: int | None = None, number: int = 0, *, theme: str = "",
             timeout: float | None = None) -> Puzzle:
        """Puzzle `number` of the seed's series. Its `theme` need not be in the dictionary."""
        board, theme, required, bonus, shortfall, is_complete = self._mine.search.make(
            seed_of(seed), number_of(number), utf8(theme), seconds_of(timeout))
        require_match(board, shortfall, is_complete)
        return Puzzle(Board._of(board, self._notation), theme or None,
                      list(map(PuzzleWord._make, required)), list(map(PuzzleWord._make, bonus)))
