"""Trays of dice."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._board import Board, Notation
from ._checks import Path, number_of, path_of, require, seed_of, setup, utf8, whole
from ._dictionary import Dictionary

_Maker = Callable[[Mapping[str, object]], _engine.Dice]


class Dice:
    """A tray of dice: one of the retail sets that `Dice.names()` lists.

    A seed gives the same boards on every machine and in every release, and those that
    `boggle roll --seed` gives. With no seed, they are random.
    """

    def __init__(self, name: str = "new", notation: Notation = Notation()):
        self._make(notation, lambda options: setup({**options, "dice": name}).dice())

    def _make(self, notation: Notation, maker: _Maker) -> "Dice":
        self._native = maker(vars(require(Notation, notation)))
        self._notation, self._maker = notation, maker
        return self

    @classmethod
    def _of(cls, notation: Notation, maker: _Maker) -> "Dice":
        return cls.__new__(cls)._make(notation, maker)

    def _for_rules(self, plain_q: bool) -> _engine.Dice:
        """Dice take their Q from the rules that they are rolled under."""
        return self._maker({**vars(self._notation), "plain_q": True}) if plain_q else self._native

    @staticmethod
    def names() -> list[str]:
        """The retail sets."""
        return _engine.Dice.names()

    @classmethod
    def parse(cls, text: str, notation: Notation = Notation()) -> "Dice":
        """Takes a die a line, with its faces written like the tiles of a row."""
        return cls._of(notation, lambda options: setup(options).parse_dice(utf8(text)))

    @classmethod
    def read(cls, path: Path, notation: Notation = Notation()) -> "Dice":
        """Reads the same from a file."""
        return cls._of(notation, lambda options: setup(options).read_dice(path_of(path)))

    @classmethod
    def usual(cls, dictionary: Dictionary, size: tuple[int, int] = (4, 4)) -> "Dice":
        """The set that is sold for the dictionary's language, or else `by_frequency`."""
        return cls._of(dictionary.notation,
                       lambda options: dictionary._setup({**options, "size": size}).dice())

    @classmethod
    def by_frequency(cls, size: tuple[int, int], dictionary: Dictionary | None = None) -> "Dice":
        """Each cell draws a letter by its frequency in English, or in the dictionary."""
        words = dictionary._native if dictionary else None
        return cls._of(dictionary.notation if dictionary else Notation(), lambda options: setup(
            {**options, "size": size, "dice": "frequency"}, words, words is not None).dice())

    @property
    def size(self) -> tuple[int, int]:
        """The tray's rows and columns."""
        return self._native.size()

    @property
    def faces(self) -> list[list[str]]:
        """Those of each die, such as "A" or "Qu". By frequency, each die has every letter."""
        rows, cols = self.size
        return [self._native.faces(die) for die in range(rows * cols)]

    def shake(self, seed: int | None = None, number: int = 0) -> Board:
        """Board `number` of the seed's series."""
        return Board._of(self._native.shake(seed_of(seed), number_of(number)), self._notation)

    def shake_many(self, count: int, seed: int | None = None, first: int = 0) -> NDArray[np.bytes_]:
        """`count` boards of the series as an array of letters, for `Solver.score_many`.

        Its shape is (count, rows, columns), and Q stands for Qu. Other tiles of several letters,
        and accented ones, are an error.
        """
        letters = np.empty((whole("count", count, 0, 2**40), *self.size), np.uint8)
        self._notation._setup().shake_into(
            self._native, seed_of(seed), number_of(first), letters.reshape(-1))
        return letters.view("S1")
