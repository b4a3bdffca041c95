"""Measures the figures of docs/performance.md, and prints them as its tables.

A peer is a command. It is given a file of boards, one a line as small letters run together, and
prints their total points and then the seconds that scoring them took. With one, the figures are
ratios from runs that take turns; without, they are boards a second.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any

import board_sets
import chart

ROOT = Path(__file__).resolve().parent.parent
BOGGLE = str(ROOT / "build/boggle")
NPM_PACKAGE = ROOT / "build/npm/index.js"
ONE_CORE = ["taskset", "-c", str(max(os.sched_getaffinity(0)))]
KERNELS = {"avx512": "AVX-512", "avx2": "AVX2", "simd128": "128-bit", "portable": "portable"}
CALLS = {"score": "`score`", "words": "`solve`, no paths", "paths": "`solve`"}


def output(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return done.stdout


def seconds_for(*command: object) -> float:
    start = time.perf_counter()
    output(*command)
    return time.perf_counter() - start


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*cells: object) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def times(ratios: Iterable[float]) -> str:
    ratio = median(ratios)
    return f"{ratio:.1f}×" if ratio < 15 else f"{ratio:.0f}×"


class Figures:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.words = ["--dict", str(folder / "words.dict")]
        output(BOGGLE, "dict", "compile", *filter(None, [options.dict]), "-o", self.words[1])

    def write(self, boards: list[str]) -> Path:
        path = self.folder / "boards.txt"
        path.write_text("\n".join(boards) + "\n")
        return path

    def searches(self, file: Path, rounds: int, *options: str) -> list[Any]:
        bench = [BOGGLE, "bench", file, "--json", "--rounds", rounds, *self.words, *options]
        return list(json.loads(output(*ONE_CORE, *bench))["searches"])

    @staticmethod
    def peer_seconds(peer: str, file: Path, our_points: int) -> float:
        points, seconds = output(*ONE_CORE, *shlex.split(peer), file).split()[-2:]
        if int(points) != our_points:
            sys.exit(f"the peer counts {points} points, and boggle {our_points}")
        return float(seconds)

    def in_node(self, file: Path, native_signature: str) -> Any:
        script = self.folder / "node.mjs"
        output(ROOT / "node_modules/.bin/esbuild", ROOT / "bench/node.ts", f"--outfile={script}")
        search = json.loads(output(*ONE_CORE, "node", script, NPM_PACKAGE, self.words[1], file))
        if search["signature"] != native_signature:
            sys.exit(f"the signature is {search['signature']} in Node, not {native_signature}")
        return search

    def small_round(self, file: Path) -> dict[str, float]:
        batches = self.searches(file, 3, "--call", "batch")
        found = {f"A batch, {KERNELS[search['name']]}": search for search in batches}
        if NPM_PACKAGE.exists():
            found["A batch, in Node"] = self.in_node(file, batches[0]["signature"])
        kernel = next(search["name"] for search in batches if search["name"] != "avx512")
        for call, name in CALLS.items():
            options = "--call", call, "--kernel", kernel
            found[f"One board: {name}"] = self.searches(file, 3, *options)[0]
        seconds = {row: search["seconds"]["boards"] for row, search in found.items()}
        if self.options.peer:
            seconds["Peer"] = self.peer_seconds(self.options.peer, file, batches[0]["points"])
        return seconds

    def small(self) -> None:
        sets = board_sets.small_sets(lambda side, count: output(
            BOGGLE, "roll", "--seed", 1, "--size", f"{side}x{side}", "--count", count))
        rows: dict[str, list[str]] = {}
        for boards in sets.values():
            file = self.write(boards)
            rounds = [self.small_round(file) for _ in range(self.options.rounds)]
            for row in rounds[0]:
                speed = len(boards) / median(one[row] for one in rounds)
                if row == "Peer" or not self.options.peer:
                    cell = f"{round(speed, -2):,.0f}"
                else:
                    cell = times(one["Peer"] / one[row] for one in rounds)
                rows.setdefault(row, []).append(cell)
        print_head("", *sets)
        for row, cells in rows.items():
            print_row(row, *cells)

    def stream(self) -> None:
        file = self.write(output(BOGGLE, "roll", "--seed", 1, "--count", 1_000_000).split())
        print_head("Threads", "A million boards")
        for threads in 1, 2:
            score = [BOGGLE, "score", file, *self.words, "--threads", threads]
            print_row(threads, f"{median(seconds_for(*score) for _ in range(3)):.2f} s")

    def calls(self) -> None:
        file = self.write(output(BOGGLE, "roll", "--seed", 1, "--count", 100_000).split())

        def bench(call: str) -> float:
            return float(self.searches(file, 1, "--call", call)[0]["seconds"]["boards"])

        def whole(*command: str) -> float:
            return seconds_for(*ONE_CORE, BOGGLE, *command, file, *self.words)

        print_head("Job", "Takes this many times as long", "As")
        rounds = range(self.options.rounds)
        print_row("`bench --call bonuses`",
                  times(bench("bonuses") / bench("paths") for _ in rounds), "`bench --call paths`")
        for job in "score --words", "score --words --paths", "stats":
            print_row(f"`{job}`", times(whole(*job.split()) / whole("score") for _ in rounds),
                      "`score`")

    def start(self) -> None:
        solve = [BOGGLE, "solve", "NEEA/BART/TIEN/TREF"]
        commands = {"None: `/bin/true`": ["/bin/true"], "Built in": solve,
                    "Compiled": solve + self.words}
        if self.options.dict:
            commands["As text"] = solve + ["--dict", self.options.dict]
        print_head("Word list", "Time")
        for name, command in commands.items():
            print_row(name, f"{1e3 * median(seconds_for(*command) for _ in range(100)):.1f} ms")
        compile_it = [BOGGLE, "dict", "compile", *self.words, "-o", self.folder / "again.dict"]
        if self.options.dict:
            compile_it[4] = self.options.dict
        print(f"\nCompiling it takes {median(seconds_for(*compile_it) for _ in range(5)):.2f} s.")

    def large(self) -> None:
        fastest = self.searches(self.write(["cats"]), 1, "--call", "batch")[0]["name"]
        print_head("Board", "boggle", "Peer", "Ratio")
        for side in 100, 1000, 4000:
            file = self.write([board_sets.large(side)])
            ours, peers = [], []
            for _ in range(self.options.rounds):
                search = self.searches(file, 1, "--call", "batch", "--kernel", fastest)[0]
                ours.append(search["seconds"]["boards"])
                if self.options.large_peer:
                    peers.append(self.peer_seconds(self.options.large_peer, file, search["points"]))
            ratios = [theirs / mine for theirs, mine in zip(peers, ours)]
            against = [f"{median(peers):.3g} s", times(ratios)] if peers else []
            print_row(f"{side}×{side}", f"{median(ours):.3g} s", *against)

    def sizes(self) -> None:
        bench = [*ONE_CORE, BOGGLE, "bench", "--sizes", "--json", *self.words]
        rounds = [json.loads(output(*bench))["sizes"] for _ in range(3)]
        sides = [size["side"] for size in rounds[0]]
        print_head("Side", *sides)
        print_row("ns a cell", *(
            round(1e9 * median(one[i]["seconds"] for one in rounds) / side**2)
            for i, side in enumerate(sides)))

    def hard(self) -> None:
        wild = self.write(["?" * 63] * 63)
        print_head("Job", "Time")
        print_row("`solve`, 63×63 wildcards", f"{seconds_for(BOGGLE, 'solve', wild):.2f} s")
        through = seconds_for(BOGGLE, "solve", "????/????/????/????", "--through", "1,1")
        print_row("`solve --through`, 4×4 wildcards", f"{through:.2f} s")
        for side in 100, 1000:
            mixed = self.write([board_sets.with_wildcards(side)])
            print_row(f"`solve`, {side}×{side}, a tenth wildcards",
                      f"{seconds_for(BOGGLE, 'solve', mixed):.2f} s")
        bonuses = self.write([board_sets.with_bonuses(640)])
        print_row("`solve`, 640×640 with bonuses",
                  f"{seconds_for(BOGGLE, 'solve', bonuses, '--rules', 'ruzzle'):.2f} s")
        board = self.write([output(BOGGLE, "roll", "--seed", 1, "--size", "300x300")])
        words = output(BOGGLE, "dict", "list").split()
        some = words[::len(words) // 1000][:1000]
        print_row("`solve`, 300×300", f"{seconds_for(BOGGLE, 'solve', board):.2f} s")
        print_row("`check`, 1,000 words on it",
                  f"{seconds_for(BOGGLE, 'check', '--board', board, *some):.2f} s")

    def order(self) -> None:
        print_head("Options", "A board")
        for count, options in [(200, "--min-words 300 --max-words 320"), (50, "--min-words 700"),
                               (20, "--longest 14"), (1, "--min-words 5000")]:
            seconds = seconds_for(BOGGLE, "roll", *self.words, "--seed", 1, "--threads", 1,
                                  "--count", count, *options.split())
            print_row(f"`--count {count} {options}`", f"{1e3 * seconds / count:.1f} ms")

    def seconds_to_reach(self, size: str, points: int, seed: int) -> float:
        command = [BOGGLE, "best", *self.words, "--size", size, "--seed", str(seed), "--time", "2m"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as best:
            for line in best.stderr or []:
                news = re.match(rb" *([\d.]+) s .* ([\d,]+) points", line)
                if news and int(news[2].replace(b",", b"")) >= points:
                    best.kill()
                    return float(news[1])
        return float("inf")

    def best(self) -> None:
        print_head("Board", "Points in ENABLE", "Median", "Slowest")
        for size, points in ("3x3", 545), ("3x4", 1651), ("4x4", 3625), ("5x5", 10406):
            taken = [self.seconds_to_reach(size, points, seed) for seed in range(1, 11)]
            print_row(size, f"{points:,}", f"{median(taken):.1f} s", f"{max(taken):.1f} s")

    def referee(self) -> None:
        play = [BOGGLE, "tournament", "--rounds", 1000, "--seed", 1, "--json"]
        rounds = []
        for _ in range(self.options.rounds):
            results = json.loads(output(*play, "champion", "take-three"))
            rounds.append({row["name"]: row["median_us"] for row in results["standings"]}
                          | {"floor": results["floor_us"]})
        print_head("Player", "A board")
        for name in rounds[0]:
            print_row(name, f"{median(one[name] for one in rounds)} µs")
        print_row("Ratio", times(one["take-three"] / one["champion"] for one in rounds))
        forty = seconds_for(*play, *["champion"] * 40, "--out", self.folder / "results")
        print(f"\nForty champions take {forty:.0f} s.")

    def grading(self) -> None:
        """A class of 50 of Carleton's lab, of whom a fifth have a fault of some kind."""
        skeleton = (ROOT / "kits/carleton/BoggleSolver.java").read_text()
        solved = (ROOT / "tests/referee/submissions/BoggleSolver.java").read_text()
        # The handout's way, with a set of all prefixes, takes the longest to start.
        search = solved[solved.index("    public Set<String>"):].replace(
            "String next = dictionary.ceiling(word);",
            "String next = dictionary.contains(word) ? word\n"
            ": prefixes.contains(word) ? word + 1 : null;")
        right = skeleton[:skeleton.index("    /** Returns every")] + search
        faults = [("return words;", "return words"), ("step < 9", "step < 8"),
                  ("step++", "step += 0"), ("!board.isValidLocation(row, col) || ", ""),
                  (": null;", ": word + 1;")]
        for number in range(50):
            folder = self.folder / f"class/student{number}"
            folder.mkdir(parents=True)
            source = right.replace(*faults[number % 25]) if number % 25 < len(faults) else right
            (folder / "BoggleSolver.java").write_text(source)
        grade = [BOGGLE, "grade", "--submissions", self.folder / "class", "--rubric", "carleton"]
        tables = [self.folder / f"grades-{run}.csv" for run in range(2)]
        seconds = [seconds_for(*grade, "--csv", table) for table in tables]
        # Which check a slow solver fails first may differ.
        marks = [[row.split(",")[:10] for row in file.read_text().splitlines()] for file in tables]
        if marks[0] != marks[1]:
            sys.exit("two runs gave different marks")
        print(f"\nA class of 50 takes {seconds[0]:.0f} s, and then {seconds[1]:.0f} s.")

    @staticmethod
    def languages() -> None:
        print_head("Language", "Words", "Start to answer", "Peak memory")
        for path in sorted((ROOT / "build/words").glob("*.dict")):
            language = "--language", path.stem
            command = [BOGGLE, "solve", *language, output(BOGGLE, "roll", "--seed", 1, *language)]
            seconds = median(seconds_for(*command) for _ in range(30))
            timed = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True)
            words = json.loads(output(BOGGLE, "dict", "info", "--json", *language))["words"]
            print_row(path.stem, f"{words:,}", f"{1e3 * seconds:.1f} ms",
                      f"{int(timed.stderr.split()[-1]) / 1e3:.0f} MB")

    @staticmethod
    def server() -> None:
        for rooms, seconds in (100, 30), (1000, 20):
            print(output(ROOT / "scripts/load", rooms, seconds), end="")

    @staticmethod
    def chart() -> None:
        chart.draw(ROOT / "docs")


def main() -> None:
    parts = "small stream calls start languages large sizes hard order best referee".split()
    parts += ["grading", "server", "chart"]
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default all")
    parser.add_argument("--dict", help="a word list, ENABLE for the manual; by default built in")
    parser.add_argument("--peer", help="a command to hold against `small`")
    parser.add_argument("--large-peer", help="a command to hold against `large`")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        figures = Figures(options, Path(folder))
        for part in options.parts or parts:
            getattr(figures, part)()


if __name__ == "__main__":
    main()
