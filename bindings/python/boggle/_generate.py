"""Boards to order, and record boards."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

from . import _engine
from ._board import Board
from ._checks import Error, each_utf8, number_of, require, seconds_of, seed_of, whole
from ._dice import Dice
from ._dictionary import Dictionary
from ._per_thread import PerThread
from ._rules import Rules, rules_of
from ._solver import dictionary_of, require_complete

NO_LIMIT = 2**63 - 1


class ScoredBoard(NamedTuple):
    """A board and its totals."""

    board: Board
    words: int
    points: int


class Roller:
    """Rolls boards that meet constraints, and that the dice can really show.

    Some word has at least `longest` letters, and each word of `include` is valid. With
    `no_dead_tiles` every tile is in some word. With `common` only common words count. With
    `inoffensive` no slur or obscenity can be traced.
    """

    def __init__(self, dice: Dice | None = None, dictionary: Dictionary | None = None,
                 rules: Rules | str = "classic", *, min_words: int = 0, max_words: int = NO_LIMIT,
                 min_points: int = 0, max_points: int = NO_LIMIT, longest: int = 0,
                 include: Iterable[str] = (), no_dead_tiles: bool = False, common: bool = False,
                 inoffensive: bool = False):
        dictionary = dictionary_of(dictionary)
        self._dice = dice_for(dictionary, dice or Dice.usual(dictionary))
        self._mine = PerThread(partial(
            _engine.Roller, self._dice._native, dictionary._native, rules_of(rules)._native,
            _engine.Constraints(
                range_of("words", min_words, max_words), range_of("points", min_points, max_points),
                whole("longest", longest, 0, _engine.WORD_LETTERS), each_utf8(include),
                no_dead_tiles, common, inoffensive)))

    def roll(self, seed: int | None = None, number: int = 0, *,
             timeout: float | None = None) -> ScoredBoard:
        """Board `number` of the seed's series. After some seconds with no match, raises `Error`."""
        board, totals, shortfall, is_complete = self._mine.search.roll(
            seed_of(seed), number_of(number), seconds_of(timeout))
        require_match(board, shortfall, is_complete)
        return ScoredBoard(Board._of(board, self._dice._notation), totals.words, totals.points)


class Hunter:
    """Looks for the board that scores most, among those that the dice can show.

    For all boards of a size, give `Dice.by_frequency(size)`. A search is a set of numbered runs
    that share nothing, so threads or machines can each take some. Each climbs from `start`,
    if that is given.
    """

    def __init__(self, dice: Dice, dictionary: Dictionary | None = None,
                 rules: Rules | str = "classic", *, goal: Literal["points", "words"] = "points",
                 start: Board | None = None):
        if goal not in ("points", "words"):
            raise Error(f"the goal is {goal!r}; it must be 'points' or 'words'")
        dictionary = dictionary_of(dictionary)
        self._dice = dice_for(dictionary, dice)
        self._mine = PerThread(partial(
            _engine.Hunter, dice._native, dictionary._native, rules_of(rules)._native,
            goal == "words", None if start is None else require(Board, start)._native))

    def run(self, seed: int | None = None, number: int = 0, *,
            timeout: float | None = None) -> ScoredBoard:
        """The best board of one run, or the best so far at the timeout."""
        board, totals = self._mine.search.run(seed_of(seed), number_of(number), seconds_of(timeout))
        return ScoredBoard(Board._of(board, self._dice._notation), totals.words, totals.points)


def require_match(board: _engine.Board, shortfall: str, is_complete: bool) -> None:
    require_complete(is_complete)
    if shortfall:
        raise Error(f"no such board was found; the nearest is {board.text()}, but {shortfall}")


def dice_for(dictionary: Dictionary, dice: Dice) -> Dice:
    require(Dice, dice)._notation._require_same_letters("dice", dictionary.notation)
    return dice


def range_of(name: str, least: int, most: int) -> tuple[int, int]:
    return whole(f"min_{name}", least, 0, NO_LIMIT), whole(f"max_{name}", most, 0, NO_LIMIT)
