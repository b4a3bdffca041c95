#!/usr/bin/env python3
"""A bot. `Player` finds the words, and `run` speaks to the referee.

    boggle match "me=python3 bot.py"
"""

import sys
import time
from bisect import bisect_left
from dataclasses import dataclass
from typing import TextIO

Cell = tuple[int, int]


@dataclass
class Master:
    """One round. Tiles are upper case: "QU" is one tile, and "#" is a hole."""

    board: list[list[str]]
    deadline: float  # As time.monotonic() counts.
    referee: TextIO

    def add(self, word: str) -> None:
        print("add", word, file=self.referee, flush=True)


class Player:
    min_length = 3
    diagonals = True

    def set_words(self, words: list[str]) -> None:
        self.words = sorted(words)

    def play(self, master: Master) -> None:
        """Searches master.board, and calls master.add with each word."""
        # The search begins. `boggle kit` leaves it out.
        for row, tiles in enumerate(master.board):
            for col in range(len(tiles)):
                self.search(master, [(row, col)], tiles[col])

    def search(self, master: Master, path: list[Cell], word: str) -> None:
        at = bisect_left(self.words, word)
        if at == len(self.words) or not self.words[at].startswith(word):
            return
        if time.monotonic() > master.deadline:
            return
        if self.words[at] == word and len(word) >= self.min_length:
            master.add(word)

        board = master.board
        row, col = path[-1]
        for r in range(max(row - 1, 0), min(row + 2, len(board))):
            for c in range(max(col - 1, 0), min(col + 2, len(board[r]))):
                if (r, c) not in path and (self.diagonals or r == row or c == col):
                    self.search(master, path + [(r, c)], word + board[r][c])
        # The search ends.


def run(player: Player) -> None:
    """Speaks the protocol. What you print goes to the bot's log, where it does no harm."""
    referee, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        keyword, *fields = line.split() or [""]
        if keyword == "rules":
            rules = dict(field.split("=", 1) for field in fields if "=" in field)
            player.min_length = int(rules.get("min-length", 3))
            player.diagonals = rules.get("diagonals") != "no"
        elif keyword == "words":
            player.set_words([next(sys.stdin).strip() for _ in range(int(fields[0]))])
            print("ready", file=referee, flush=True)
        elif keyword == "board":
            deadline = time.monotonic() + int(fields[2]) / 1e6
            board = [next(sys.stdin).split() for _ in range(int(fields[0]))]
            player.play(Master(board, deadline, referee))
            print("done", file=referee, flush=True)
        elif keyword == "quit":
            return


if __name__ == "__main__":
    run(Player())
