"""Python's answers to the requests of js/front_ends.test.js, as its users would ask them."""

import json
import re
import sys

import boggle


def named(options, *names):
    return {name: options.pop(name) for name in names if name in options}


def words_of(words):
    return [[*word, None][:4] for word in words]


def answer(call, setup, own):
    options = {re.sub("[A-Z]", r"_\g<0>", name).lower(): value
               for name, value in {**setup, **own}.items()}
    words = None
    if "words" in options:
        words = boggle.Dictionary.load(
            options.pop("words"), **named(options, "language", "keep_accents", "column"))
    rules = boggle.Rules(options.pop("rules", "classic"), **named(
        options, "min_length", "max_length", "points", "diagonals", "letter_values"))
    if call in ("solve", "check"):
        solver = boggle.Solver(words, rules, **named(options, "plain_q"))
        if call == "check":
            judged = solver.check(options["board"], options["word"])
            return [judged.verdict, judged.points, judged.reason]
        solution = solver.solve(options["board"])
        return [solution.board.tiles, solution.points, words_of(solution.words)]

    if "size" in options:
        options["size"] = tuple(map(int, options["size"].split("x")))
    dice = options.pop("dice", None)
    if dice == "frequency":
        dice = boggle.Dice.by_frequency(options["size"])
    elif dice:
        dice = boggle.Dice(dice, boggle.Notation(**named(options, "plain_q")))
    if call == "roll":
        return str(boggle.Roller(dice, words, rules, **options).roll(7).board)
    if call == "best":
        start = boggle.Board(options.pop("from")) if "from" in options else None
        board, *totals = boggle.Hunter(dice, words, rules, start=start, **options).run(7)
        return [str(board), *totals]
    if call == "puzzle":
        plan = named(options, "theme", "date", "difficulty", "board")
        puzzle = boggle.PuzzleMaker(words, rules, dice=dice, **options).make(7, **plan)
        return [str(puzzle.board), puzzle.date, puzzle.difficulty, words_of(puzzle.required),
                words_of(puzzle.bonus)]
    found = boggle.statistics(dice, words, rules, count=300, seed=7, **options)
    return [list(found.points.boards_with.items()), found.likeliest]


def answer_or_refusal(request):
    try:
        return answer(*request)
    except boggle.Error:
        return "refused"


json.dump(list(map(answer_or_refusal, json.load(sys.stdin))), sys.stdout)
