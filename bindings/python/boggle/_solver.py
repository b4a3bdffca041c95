"""Finding and judging words."""

import heapq
import json
import math
import operator
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _drawing, _engine
from ._board import Board, Cell, text_of
from ._checks import Error, in_order, seconds_of, utf8
from ._dictionary import Dictionary
from ._rules import Rules
from ._search import Search

BoardLike = Board | str | Iterable[Iterable[str]]


class Word(NamedTuple):
    """A word of a solution. Its path is (row, column) pairs, from 0."""

    text: str
    points: int
    path: list[Cell]
    rarity: int


class Totals(NamedTuple):
    """How many words a board has, and their points."""

    words: int
    points: int


class Scores(NamedTuple):
    """How many words each of many boards has, and their points, as two arrays."""

    words: NDArray[np.int64]
    points: NDArray[np.int64]


class Words(TypedDict):
    """The words of many boards, as a dict of columns with a row for each word of each board.

    `board` is the board's place in the batch, from 0. `pandas.DataFrame` takes it as it is.
    """

    board: NDArray[np.int32]
    word: NDArray[np.object_]
    letters: NDArray[np.int16]
    points: NDArray[np.int32]
    rarity: NDArray[np.int16]


class Judgement(NamedTuple):
    """What `Solver.check` makes of a word.

    `verdict` is the first that applies of too-short, not-on-board, not-adjacent, die-reused,
    not-a-word and valid. `reason` explains it to a player. A word that can be traced has a path.
    """

    word: str
    verdict: str
    points: int
    path: list[Cell]
    reason: str

    def __bool__(self) -> bool:
        return self.verdict == "valid"


class Solution:
    """A `board`'s valid `words`, their `count` and their `points`. A notebook draws it."""

    def __init__(self, board: Board, native: _engine.Solution):
        self.board = board
        self.count, self.points = native.totals()
        self._native = native

    @cached_property
    def words(self) -> list[Word]:
        """In order of their text."""
        return list(map(Word._make, self._native.words()))

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("board", "count", "points", "words")}

    def _summary(self) -> str:
        return (f"{self.count:,} word{'s' * (self.count != 1)}, "
                f"{self.points:,} point{'s' * (self.points != 1)}")

    def __repr__(self) -> str:
        return f"<Solution: {self._summary()}>"

    def _repr_html_(self) -> str:
        best = heapq.nlargest(
            _drawing.MOST_WORDS, self.words, lambda word: (word.points, len(word.text)))
        fits = _drawing.fits(self.board.size)
        svg = self.board._svg(best[0].path if best else []) if fits else ""
        summary = self._summary() + (f"; the best {len(best):,}:" if len(best) < self.count else "")
        return _drawing.solution_html(svg, summary, ((word.points, word.text) for word in best))


class Solver:
    """Finds the words on boards of any size, by default with the built-in dictionary.

    Keep one between boards. Threads that share it search at the same time. Boards that are given
    as text are read in the dictionary's language; with `plain_q`, Q is not the Qu tile. Without
    `paths`, `solve` is faster. `threads` is for one huge board, and `kernel` is one of
    `Solver.kernels()`. A search that outlasts its `timeout`, in seconds, raises `TimeoutError`.
    """

    def __init__(self, dictionary: Dictionary | None = None, rules: Rules | str = "classic", *,
                 plain_q: bool = False, paths: bool = True, threads: int = 1,
                 kernel: str | None = None):
        self._search = Search(_engine.Setup.make_solver, dictionary, rules, None,
                              dict(plain_q=plain_q, paths=paths, threads=threads, kernel=kernel))

    @staticmethod
    def kernels() -> list[str]:
        """The kernels that this CPU can run, fastest first."""
        return _engine.Setup.kernels()

    def solve(self, board: BoardLike, *, timeout: float | None = None) -> Solution:
        """Every valid word, with its points and a path."""
        board = self._board_of(board)
        return Solution(board, self._search.setup.solve(board._native, seconds_of(timeout)))

    def score(self, board: BoardLike, *, timeout: float | None = None) -> Totals:
        """Only the totals, which is several times as fast."""
        return Totals(*self._search.setup.score(self._board_of(board)._native, seconds_of(timeout)))

    def score_many(self, boards: Iterable[BoardLike] | NDArray[Any], *,
                   timeout: float | None = None) -> Scores:
        """The totals of many boards.

        The fastest form is a NumPy array with a letter for each cell, as strings, bytes or ASCII
        codes, whose shape is (boards, rows, columns). Square boards of 3×3 and up may also come as
        (boards, cells), unless that shape is square itself and so could be one board.
        """
        count, batch = self._batch_of("score", boards)
        scores = Scores(np.empty(count, np.int64), np.empty(count, np.int64))
        self._search.setup.score_many(batch, *scores, seconds_of(timeout))
        return scores

    def solve_many(self, boards: Iterable[BoardLike] | NDArray[Any], *,
                   timeout: float | None = None) -> Words:
        """The words of many boards, with no paths. It takes what `score_many` does."""
        _, batch = self._batch_of("solve", boards)
        return self._search.setup.solve_many(batch, empty_words, seconds_of(timeout))

    def check(self, board: BoardLike, word: str, *, timeout: float | None = None) -> Judgement:
        """Whether a word, as typed, is valid, and why not. The result is true if it is."""
        return judgement_of(self._search.setup.judge(
            utf8(word), self._board_of(board)._native, seconds_of(timeout)))

    def check_path(self, board: BoardLike, path: Iterable[Cell]) -> Judgement:
        """As `check`, for the word that a path of (row, column) pairs spells, and by that path.

        A wildcard stands for the letter that scores most.
        """
        cells = json.dumps([list(map(operator.index, cell)) for cell in in_order("path", path)])
        return judgement_of(self._search.setup.judge_path(cells, self._board_of(board)._native))

    def _batch_of(self, verb: str,
                  boards: Iterable[BoardLike] | NDArray[Any]) -> tuple[int, "_engine._Boards"]:
        """Their number, and the boards as the engine takes them."""
        if isinstance(boards, (str, Board)):
            raise TypeError(f"{verb}_many takes a list of boards; {verb} takes one")
        if isinstance(boards, np.ndarray) and holds_tiles(boards):
            boards = boards.reshape(len(boards), *size_of(boards.shape))
            if (letters := ascii_codes_of(boards)) is not None:
                return len(boards), (size_of(boards.shape), letters)
            boards = boards.astype(str)
        given: list[bytes | _engine.Board] = [
            self._board_of(board)._native if isinstance(board, Board) else text_of(board)
            for board in self._without_rows(boards)]
        return len(given), given

    def _without_rows(self, boards: Iterable[BoardLike]) -> Iterator[BoardLike]:
        """The boards, unless they could as well be the rows of one."""
        rest = iter(boards)
        first = [board if isinstance(board, (Board, str, bytes, np.ndarray))
                 else text_of(board).decode() for board in islice(rest, 8)]
        texts = [text_of(board) for board in first if not isinstance(board, Board)]
        self._search.setup.refuse_rows_of_one_board(texts)
        return chain(first, rest)

    def _board_of(self, board: BoardLike) -> Board:
        if isinstance(board, Board):
            board._notation._require_same_letters("board", self._search.notation)
            return board
        return Board._of(self._search.setup.board(text_of(board)), self._search.notation)


def empty_words(rows: int) -> Words:
    return Words(board=np.empty(rows, np.int32), word=np.empty(rows, object),
                 letters=np.empty(rows, np.int16), points=np.empty(rows, np.int32),
                 rarity=np.empty(rows, np.int16))


def judgement_of(text: str) -> Judgement:
    judged = json.loads(text)
    return Judgement(judged["word"], judged["verdict"], judged["points"],
                     [(row, col) for row, col in judged.get("path", [])], judged.get("reason", ""))


def holds_tiles(boards: NDArray[Any]) -> bool:
    """False if its items are whole boards, or whole rows."""
    if boards.ndim == 2 and boards.size > 0 and boards.dtype.kind in "SUO":
        return any(len(item) == 1 for item in boards.flat)
    return boards.ndim > 1


def size_of(shape: tuple[int, ...]) -> tuple[int, int]:
    if len(shape) == 3:
        return shape[1], shape[2]
    side = math.isqrt(shape[1])
    if len(shape) > 3 or side**2 != shape[1]:
        raise Error(f"the array's shape is {shape}; give it as (boards, rows, columns)")
    if side == 2 or shape[0] == shape[1] > 1:
        raise Error(f"an array of shape {shape} could be one board, or {shape[0]} of {side}×{side};"
                    " give it as (boards, rows, columns), or give one board to score")
    return side, side


def ascii_codes_of(boards: NDArray[Any]) -> NDArray[np.uint8] | None:
    """None if some tile is more than an ASCII character, so that the boards must be parsed."""
    cells = np.ascontiguousarray(boards).reshape(-1)
    if cells.dtype in ("S1", np.uint8):
        return cells.view(np.uint8)
    if cells.dtype == "U1":
        codes = cells.view(np.uint32)
        return codes.astype(np.uint8) if codes.max(initial=0) < 128 else None
    if cells.dtype.kind in "iu" and 0 <= cells.min(initial=0) and cells.max(initial=0) < 128:
        return cells.astype(np.uint8)
    if cells.dtype.kind in "SUO":
        return None
    raise Error(f"an array of {cells.dtype} must hold letters, or their ASCII codes")
