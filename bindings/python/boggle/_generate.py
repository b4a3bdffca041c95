"""Boards to order, and record boards."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from . import _engine
from ._board import Board
from ._checks import number_of, require, seconds_of, seed_of
from ._dice import Dice
from ._dictionary import Dictionary
from ._rules import Rules
from ._search import Search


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
                 rules: Rules | str = "classic", *, min_words: int | None = None,
                 max_words: int | None = None, min_points: int | None = None,
                 max_points: int | None = None, longest: int | None = None,
                 include: Iterable[str] = (), no_dead_tiles: bool = False, common: bool = False,
                 inoffensive: bool = False, size: tuple[int, int] | None = None):
        self._search = Search(_engine.Setup.make_roller, dictionary, rules, dice, dict(
            min_words=min_words, max_words=max_words, min_points=min_points, max_points=max_points,
            longest=longest, include=words_of(include), no_dead_tiles=no_dead_tiles, common=common,
            inoffensive=inoffensive, size=size))

    def roll(self, seed: int | None = None, number: int = 0, *,
             timeout: float | None = None) -> ScoredBoard:
        """Board `number` of the seed's series. After some seconds with no match, raises `Error`."""
        return scored_board(self._search, self._search.setup.roll(
            seed_of(seed), number_of(number), seconds_of(timeout)))


class Hunter:
    """Looks for the board that scores most, among those that the dice can show.

    Without `dice`, any letter may be anywhere. A search is a set of numbered runs that share
    nothing, so threads or machines can each take some. Each climbs from `start`, if that is given,
    or keeps to boards that hold the words of `include`.
    """

    def __init__(self, dice: Dice | None = None, dictionary: Dictionary | None = None,
                 rules: Rules | str = "classic", *, goal: Literal["points", "words"] = "points",
                 start: Board | None = None, size: tuple[int, int] | None = None,
                 include: Iterable[str] = ()):
        self._search = Search(_engine.Setup.make_hunter, dictionary, rules, dice, {
            "goal": goal, "size": size, "from": start and str(require(Board, start)),
            "include": words_of(include)})

    def run(self, seed: int | None = None, number: int = 0, *,
            timeout: float | None = None) -> ScoredBoard:
        """The best board of one run, or the best so far at the timeout."""
        return scored_board(self._search, self._search.setup.hunt(
            seed_of(seed), number_of(number), seconds_of(timeout)))


def scored_board(search: Search, answer: str) -> ScoredBoard:
    board, words, points = json.loads(answer).values()
    return ScoredBoard(Board(board, search.notation), words, points)


def words_of(include: Iterable[str]) -> list[str]:
    """A list, since each thread reads it again."""
    return [include] if isinstance(include, str) else list(include)
