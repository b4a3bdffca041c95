"""Proofs of the best boards."""

import json
from typing import Literal, NamedTuple

from . import _engine
from ._board import Board
from ._checks import number_of, seconds_of
from ._dictionary import Dictionary
from ._generate import ScoredBoard
from ._rules import Rules
from ._search import Search


class Proof(NamedTuple):
    """The boards, best first. They are all that there are only if it is `complete`."""

    complete: bool
    boards: list[ScoredBoard]


class Prover:
    """Finds every board of up to 16 cells that reaches `min_points` or `min_words`.

    With neither, it finds the boards that are best by `goal`. `letters` narrows what each cell may
    hold, as "aeirst" or "PE*/LA*/SI*". Rotations and reflections are one board.
    """

    def __init__(self, dictionary: Dictionary | None = None, rules: Rules | str = "classic", *,
                 size: tuple[int, int] | None = None, letters: str | None = None,
                 min_points: int | None = None, min_words: int | None = None,
                 goal: Literal["points", "words"] | None = None, threads: int = 1):
        search = Search(lambda setup: None, dictionary, rules, None, dict(
            size=size, letters=letters, min_points=min_points, min_words=min_words, goal=goal,
            threads=threads))
        self._notation = search.notation
        self._prover = _engine.Prover(search.setup)

    @property
    def parts(self) -> range:
        """The numbers of its parts, which share nothing."""
        return range(1, self._prover.part_count() + 1)

    def prove(self, parts: range | None = None, *, timeout: float | None = None) -> Proof:
        """Does all parts, or a slice of `self.parts`. At the timeout, raises `TimeoutError`."""
        parts = self.parts if parts is None else parts
        if parts.step != 1:
            raise ValueError("the parts must be a range with a step of 1")
        complete, boards = self._prover.prove(
            number_of(parts.start), number_of(max(parts.stop - 1, 0)), seconds_of(timeout))
        return Proof(complete, [
            ScoredBoard(Board(one["board"], self._notation), one["count"], one["points"])
            for one in json.loads(boards)])
