"""Find-every-word puzzles."""

import datetime
import json
import operator
from collections.abc import Iterable
from typing import NamedTuple

from . import _engine
from ._board import Board, Cell
from ._checks import number_of, seconds_of, seed_of
from ._dice import Dice
from ._dictionary import Dictionary
from ._generate import words_of
from ._rules import Rules
from ._search import Search


class PuzzleWord(NamedTuple):
    """A word of a puzzle. Its path is (row, column) pairs, from 0."""

    text: str
    points: int
    path: list[Cell]


class Puzzle(NamedTuple):
    """A board, the common words that must be found on it, and its other words.

    The bonus words in `sensitive` count if a player finds them, but are not for print.
    """

    board: Board
    theme: str | None
    required: list[PuzzleWord]
    bonus: list[PuzzleWord]
    date: str | None = None
    difficulty: int = 0
    sensitive: frozenset[str] = frozenset()


class PuzzleMaker:
    """Makes puzzles in which every tile is in a required word, and nothing is offensive.

    Words up to `rarity` are required. They have four letters or more, unless the rules were given
    a `min_length`. The constraints are a `Roller`'s, and count required words. Without `dice`, any
    letter may be anywhere. A `shape` is a grid with holes, as ".xx./xxxx/xxxx/.xx.". The words in
    `demote` are bonus words, those in `require` are required, and none in `block` can be traced.
    """

    def __init__(self, dictionary: Dictionary | None = None, rules: Rules | str = "classic", *,
                 size: tuple[int, int] | None = None, dice: Dice | None = None,
                 rarity: int | None = None, min_words: int | None = None,
                 max_words: int | None = None, min_points: int | None = None,
                 max_points: int | None = None, longest: int | None = None,
                 include: Iterable[str] = (), allow_offensive: bool = False,
                 shape: str | None = None, difficulty: int | None = None,
                 demote: Iterable[str] = (), require: Iterable[str] = (),
                 block: Iterable[str] = ()):
        self._search = Search(_engine.Setup.make_puzzle_maker, dictionary, rules, dice, dict(
            size=size, rarity=rarity, min_words=min_words, max_words=max_words,
            min_points=min_points, max_points=max_points, longest=longest,
            include=words_of(include), allow_offensive=allow_offensive, shape=shape,
            difficulty=difficulty, demote=words_of(demote), require=words_of(require),
            block=words_of(block)))

    def make(self, seed: int | None = None, number: int = 0, *, theme: str = "",
             date: datetime.date | str | None = None, difficulty: int | None = None,
             board: Board | str | None = None, timeout: float | None = None) -> Puzzle:
        """The seed's puzzle for a date, or else its puzzle `number`, or that of one's own board.

        Its `theme` need not be in the dictionary.
        """
        if isinstance(date, datetime.date):
            date = date.isoformat()[:10]
        plan = dict(theme=theme, date=date, difficulty=difficulty, board=board and str(board))
        made = json.loads(self._search.setup.puzzle(
            seed_of(seed), number_of(number),
            json.dumps({name: value for name, value in plan.items() if value is not None},
                       default=operator.index),
            seconds_of(timeout)))
        required, bonus = (
            [PuzzleWord(word["word"], word["points"], [(row, col) for row, col in word["path"]])
             for word in made[kind]] for kind in ("required", "bonus"))
        return Puzzle(Board(made["board"], self._search.notation), made["theme"], required, bonus,
                      made["date"], made["difficulty"],
                      frozenset(word["word"] for word in made["bonus"] if "sensitive" in word))
