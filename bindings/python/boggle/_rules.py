"""What counts and what it scores."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import _engine
from ._checks import in_order, require, whole


class Rules:
    """A preset (classic, big, super, word-hunt or ruzzle), and what differs from it.

    `min_length` is in letters; Qu is two. `points` are for 1, 2, 3… letters, and the last figure
    repeats. As text they may end in a step for each further letter: "0,0,0,1,+1".

    With `letter_values`, such as {"A": 1, "B": 3}, a word also scores its letters and the bonuses
    of its best path. A letter with no value is worth 1.
    """

    def __init__(self, preset: str = "classic", *, min_length: int | None = None,
                 points: str | Sequence[int] | None = None, diagonals: bool = True,
                 letter_values: str | Mapping[str, int] | None = None):
        if min_length is not None:
            whole("min_length", min_length, 1, _engine.WORD_LETTERS)
        if points is not None and not isinstance(points, str):
            points = ",".join(map(str, in_order("points", points)))
        if isinstance(letter_values, Mapping):
            letter_values = ",".join(f"{letter}={value}" for letter, value in letter_values.items())
        self.__setstate__(
            (require(str, preset), min_length, points, require(bool, diagonals), letter_values))

    @property
    def min_length(self) -> int:
        """The letters of the shortest word that counts."""
        return self._native.min_length

    def points(self, letters: int) -> int:
        """What a word of so many letters scores for its length."""
        return self._native.points(whole("letters", letters, 0, _engine.WORD_LETTERS))

    def __getstate__(self) -> Any:
        return self._arguments

    def __setstate__(self, arguments: Any) -> None:
        self._arguments = arguments
        self._native = _engine.Rules(*arguments)

    def __repr__(self) -> str:
        pattern = "Rules({!r}, min_length={}, points={!r}, diagonals={}, letter_values={!r})"
        return pattern.format(*self._arguments)


def rules_of(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)
