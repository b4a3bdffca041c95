"""Trays of dice."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._board import Board, Notation
from ._checks import Path, number_of, path_of, require, seed_of, utf8, whole
from ._dictionary import Dictionary


class Dice:
    """A tray of dice: one of the retail sets that `Dice.names()` lists.

    A seed gives the same boards on every machine and in every release, and those that
    `boggle roll --seed` gives. With no seed, they are random.
    """

    def __init__(self, name: str = "new", notation: Notation = Notation()):
        self._notation = require(Notation, notation)
        self._native = _engine.Dice.named(utf8(name), notation._native())

    @classmethod
    def _of(cls, native: _engine.Dice, notation: Notation) -> "Dice":
        dice = cls.__new__(cls)
        dice._native, dice._notation = native, notation
        return dice

    @staticmethod
    def names() -> list[str]:
        """The retail sets."""
        return _engine.Dice.names()

    @classmethod
    def parse(cls, text: str, notation: Notation = Notation()) -> "Dice":
        """Takes a die a line, with its faces written like the tiles of a row."""
        return cls._of(_engine.Dice.parse(utf8(text), notation._native()), notation)

    @classmethod
    def read(cls, path: Path, notation: Notation = Notation()) -> "Dice":
        """Reads the same from a file."""
        return cls._of(_engine.Dice.read(path_of(path), notation._native()), notation)

    @classmethod
    def usual(cls, dictionary: Dictionary, size: tuple[int, int] = (4, 4)) -> "Dice":
        """The set that is sold for the dictionary's language, or else `by_frequency`."""
        notation = replace(dictionary.notation, size=size)
        return cls._of(_engine.Dice.usual(dictionary._native, notation._native()), notation)

    @classmethod
    def by_frequency(cls, size: tuple[int, int], dictionary: Dictionary | None = None) -> "Dice":
        """Each cell draws a letter by its frequency in English, or in the dictionary."""
        notation = replace(dictionary.notation if dictionary else Notation(), size=size)
        words = dictionary._native if dictionary else None
        return cls._of(_engine.Dice.by_frequency(words, notation._native()), notation)

    @property
    def size(self) -> tuple[int, int]:
        """The tray's rows and columns."""
        return self._native.size()

    def shake(self, seed: int | None = None, number: int = 0) -> Board:
        """Board `number` of the seed's series."""
        return Board._of(self._native.shake(seed_of(seed), number_of(number)), self._notation)

    def shake_many(self, count: int, seed: int | None = None, first: int = 0) -> NDArray[np.bytes_]:
        """`count` boards of the series as an array of letters, for `Solver.score_many`.

        Its shape is (count, rows, columns), and Q stands for Qu. Other tiles of several letters,
        and accented ones, are an error.
        """
        letters = np.empty((whole("count", count, 0, 2**40), *self.size), np.uint8)
        self._native.shake_into(
            self._notation._native(), seed_of(seed), number_of(first), letters.reshape(-1))
        return letters.view("S1")
