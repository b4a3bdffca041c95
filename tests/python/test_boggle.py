"""The Python package, held against the real program."""

import copy
import doctest
import gzip
import json
import os
import pickle
import re
import subprocess
import sys
import threading
import xml.etree.ElementTree as ElementTree
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import boggle

ROOT = Path(__file__).resolve().parents[2]
BOARD = "NEEA BART TIEN TREF"
# Each wall leaves too few A's on either side, which only trying the paths can show.
ENDLESS = "aaaaaaa/aaaaaaa/aaaaaaa/aaaaaaa/bbbbbbb/aaaaaaa/aaaaaaa"


def program(*arguments):
    done = subprocess.run([os.environ["BOGGLE_PROGRAM"], *map(str, arguments)], text=True,
                          capture_output=True)
    assert done.returncode < 2, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def solver():
    return boggle.Solver()


@pytest.mark.parametrize("board, rules", [(BOARD, "classic"), ("q i ?/t e #/Th e r", "big")])
def test_solves_as_the_program_does(board, rules):
    expected = json.loads(program("solve", board, "--rules", rules, "--json"))
    solution = boggle.Solver(rules=rules).solve(board)
    assert solution.count == expected["count"] > 10
    assert solution.points == expected["points"]
    assert solution.board.tiles == expected["board"]
    assert solution.words == [
        (word["word"], word["points"], list(map(tuple, word["path"])), word["rarity"])
        for word in expected["words"]]


def test_checks_as_the_program_does(solver):
    board, words = "ATEE/APYO/TINU/EDSE", ["pines", "dates", "tepee", "at", "zoo", "tpi"]
    expected = json.loads(program("check", "--board", board, *words, "--json"))["words"]
    judged = [solver.check(board, word) for word in words]
    assert [(one.word, one.verdict, one.points, one.reason) for one in judged] == [
        (one["word"], one["verdict"], one["points"], one.get("reason", "")) for one in expected]
    assert list(map(bool, judged)) == [True] + [False] * 5


def test_seeds_give_the_programs_boards():
    expected = program("roll", "--seed", 7, "--count", 3).split()
    assert [str(boggle.Dice().shake(7, number)) for number in range(3)] == expected
    roll = boggle.Roller(min_words=400, include=["quiz"]).roll(7)
    assert str(roll.board) == program(
        "roll", "--seed", 7, "--min-words", 400, "--include", "quiz").strip()
    assert boggle.Dice().shake() != boggle.Dice().shake()


def test_every_form_of_a_batch_scores_the_same(solver):
    dice = boggle.Dice("classic")
    boards = [dice.shake(3, number) for number in range(5, 105)]
    expected = [solver.score(board) for board in boards]
    letters = dice.shake_many(100, seed=3, first=5)
    assert (letters == b"Q").any()
    for form in [boards, map(str, boards), [board.tiles for board in boards], letters,
                 letters.reshape(100, 16), letters.view(np.uint8), np.char.lower(letters),
                 letters.view(np.uint8).astype(">i8"), letters.astype(str), letters.astype(">U1"),
                 letters.astype(str).astype(object), letters.transpose(0, 2, 1),
                 np.array([board.tiles for board in boards]), np.array(list(map(str, boards))),
                 np.array(list(map(str, boards)), bytes), list(letters), letters.tolist(),
                 list(letters.view(np.uint8)),
                 np.array([str(board).split("/") for board in boards])]:
        assert list(zip(*solver.score_many(form))) == expected
    assert len(solver.score_many([]).points) == len(solver.score_many(letters[:0]).points) == 0


@pytest.mark.parametrize("is_own", [False, True])
def test_solve_many_has_the_words_of_solve(is_own):
    words = boggle.Dictionary.builtin()
    solver = boggle.Solver(words.common_words() if is_own else words)
    letters = boggle.Dice().shake_many(600, seed=3)
    boards = [*letters, "qi/te", "ca?/tes"]
    expected = [(number, word.text, len(word.text), word.points, word.rarity)
                for number, board in enumerate(boards) for word in solver.solve(board).words]
    assert list(zip(*solver.solve_many(boards).values())) == expected
    assert list(zip(*solver.solve_many(letters).values())) == [r for r in expected if r[0] < 600]
    assert [len(column) for column in solver.solve_many([]).values()] == [0] * 5
    with pytest.raises(boggle.Error, match=r"boards\[1\]"):
        solver.solve_many(["ca/ts", "c!"])


def test_solve_many_scores_each_board_by_its_own_bonuses():
    solver, boards = boggle.Solver(rules="ruzzle"), ["c a/t s", "c:DW a/t s", "c a/t s"]
    assert solver.solve_many(boards)["points"].tolist() == [
        word.points for board in boards for word in solver.solve(board).words]


def test_a_dragged_path_is_judged_as_it_was_dragged(solver):
    assert solver.check_path("ca/ts", [(0, 0), (0, 1), (1, 0)])[:3] == ("CAT", "valid", 1)
    assert solver.check_path("cat/xxx", np.array([[0, 1], [0, 0], [0, 2]])).verdict == (
        "not-adjacent")
    with pytest.raises(boggle.Error, match="not on the board"):
        solver.check_path("ca/ts", [(0, 2)])


def test_dice_show_their_faces():
    faces = boggle.Dice("new").faces
    assert [len(die) for die in faces] == [6] * 16
    assert ["H", "I", "M", "N", "Qu", "U"] in map(sorted, faces)


def test_one_board_is_never_taken_for_a_batch(solver):
    rows = ["neea", "bart", "tien", "tref"]
    letters = np.array(list(map(list, rows)))
    for form in [letters, letters[:3], letters.astype("S1").view(np.uint8), letters.tolist(), rows,
                 np.array(rows), iter(rows), np.tile(letters, (4, 4))]:
        with pytest.raises(boggle.Error, match="one board"):
            solver.score_many(form)
    for form in letters, rows:
        with pytest.raises(boggle.Error, match="one board"):
            boggle.statistics(form)
    assert solver.score_many(letters[None]).points.tolist() == [solver.score(letters).points]
    assert len(solver.score_many(letters.reshape(4, 2, 2)).points) == 4


def test_a_batch_of_many_parts_keeps_its_order(solver):
    letters = boggle.Dice().shake_many(40_000, seed=1)
    points = solver.score_many(letters).points
    for number in 0, 32_768, 32_769, 39_999:
        assert points[number] == solver.score(boggle.Dice().shake(1, number)).points
    texts = letters[:9000].reshape(-1, 16).astype(str)
    assert (solver.score_many(["".join(row).lower() for row in texts if "Q" not in row]).points
            == points[:9000][(texts != "Q").all(axis=1)]).all()


def test_boards_follow_the_dictionarys_language():
    solver = boggle.Solver(boggle.Dictionary(["año", "ano"], "es"))
    assert [word.text for word in solver.solve("añ/ox").words] == ["AÑO"]
    assert solver.score_many(np.array(list("añoxanxx")).reshape(2, 2, 2)).words.tolist() == [1, 0]
    plain = boggle.Solver(boggle.Dictionary(["qat"]), plain_q=True)
    letters = np.array(list("qatx")).reshape(1, 2, 2)
    assert plain.score("qa/tx").words == plain.score_many(letters).words[0] == 1


def test_dictionaries(tmp_path):
    (tmp_path / "list.txt").write_bytes("côté\r\nchat\r\nchats\r\n".encode("cp1252"))
    with pytest.warns(UserWarning, match="cp1252"):
        boggle.Dictionary.load(tmp_path / "list.txt", "fr").save(tmp_path / "list.dict")
    for words in (boggle.Dictionary.load(tmp_path / "list.dict"),
                  boggle.Dictionary.from_bytes((tmp_path / "list.dict").read_bytes())):
        assert list(words) == ["CHAT", "CHATS", "COTE"]
        assert words.notation.language == "fr"
        assert words.spellings("cote") == ["côté"]
        assert "Côté" in words and "cha" not in words and 3 not in words
        assert words.has_prefix("cha")
        assert list(words.subset(lambda word, _: len(word) == 5)) == ["CHATS"]
    builtin = boggle.Dictionary.builtin()
    assert builtin.rarity("the") == 10 and builtin.rarity("zzzzz") is None
    assert 0 < len(builtin.common_words()) < len(builtin)
    assert "Atkinson" in builtin.notices


def test_rules():
    rules = boggle.Rules(min_length=2, points=[0, 7, 9], diagonals=False)
    solution = boggle.Solver(boggle.Dictionary(["at", "cat", "act"]), rules).solve("ca/xt")
    assert [word[:2] for word in solution.words] == [("AT", 7), ("CAT", 9)]


def test_hunts():
    best = boggle.Hunter(boggle.Dice.by_frequency((2, 2)), boggle.Dictionary(["cats", "act"]))
    board, words, points = best.run(1)
    assert (sorted(str(board)), words, points) == (sorted("CA/TS"), 2, 2)


def test_proofs():
    words = boggle.Dictionary(["cats", "act", "tat"])
    best = boggle.Prover(words, size=(2, 2)).prove()
    assert best.complete
    assert [(str(board), count, points) for board, count, points in best.boards] == [
        (text, 2, 2) for text in ("AC/ST", "AC/TS", "AC/TT", "AS/TC", "AT/TC")]

    prover = boggle.Prover(letters="aerst", size=(2, 3), min_words=60, threads=2)
    first, rest = prover.prove(prover.parts[:5]), prover.prove(prover.parts[5:])
    assert not first.complete and not rest.complete
    whole = prover.prove().boards
    assert whole and all(scored.words >= 60 for scored in whole)
    assert {str(one.board) for one in first.boards + rest.boards} == {
        str(one.board) for one in whole}

    with pytest.raises(TimeoutError):
        boggle.Prover(min_points=3500).prove(timeout=0.05)
    with pytest.raises(boggle.Error, match="letter values"):
        boggle.Prover(rules="ruzzle")


def test_values_survive_a_pickle(solver):
    spanish = boggle.Board("añ/q#", boggle.Notation("es", plain_q=True))
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        def again(value):
            return pickle.loads(pickle.dumps(value, protocol))
        for board in spanish, boggle.Dice("super").shake(1), boggle.Board([["Th", "e", "?"]]):
            assert again(board).tiles == board.tiles
        assert again(solver.solve(BOARD)).words == solver.solve(BOARD).words
        assert again(boggle.Rules("big", points="1,+2")).points(5) == 9
        for engine in solver, boggle.Dice(), boggle.Dictionary.builtin():
            with pytest.raises(TypeError):
                again(engine)
    assert copy.deepcopy(spanish) in {spanish}


@pytest.mark.parametrize("call, cause", [
    (lambda: boggle.Board("abc/de"), "row"),
    (lambda: boggle.Board.read("no-such-file"), "no-such-file: cannot open"),
    (lambda: boggle.Board.read("a\0b"), "null character"),
    (lambda: boggle.Board.read(os.fsdecode(b"\xff")), "cannot open"),
    (lambda: boggle.Board("ab", boggle.Notation(size=(0, 2))), "has no cells"),
    (lambda: boggle.Board(str(ROOT / "CMakeLists.txt")), "use Board.read"),
    (lambda: boggle.Solver().solve(boggle.Board("añ/ox", boggle.Notation("es"))), "read as es"),
    (lambda: boggle.Roller(boggle.Dice(), boggle.Dictionary(["coq"], "fr")), "read as en"),
    (lambda: boggle.Dice("fluffy"), "fluffy"),
    (lambda: boggle.Dice().shake(-1), "seed is -1"),
    (lambda: boggle.Dice("super").shake_many(20, 1), "cannot hold the tile"),
    (lambda: boggle.Dictionary(["two words"]), "two words"),
    (lambda: boggle.Dictionary(["a"], "xx"), "xx"),
    (lambda: boggle.Dictionary.from_bytes(b"\x89BOG\r\n\x1a\n"), "cut short"),
    (lambda: boggle.Rules(points=[-1]), "points must be from 0"),
    (lambda: boggle.Solver(rules="huge"), "huge"),
    (lambda: boggle.Solver(kernel="abacus"), "abacus"),
    (lambda: boggle.Solver(threads=0), "threads: .0. is not"),
    (lambda: boggle.Solver().score(BOARD, timeout=float("nan")), "timeout is nan"),
    (lambda: boggle.Solver().score_many([BOARD, "a1"]), r"boards\[1\]"),
    (lambda: boggle.Solver().score_many(np.zeros((1, 9), np.uint8)), "character code 0"),
    (lambda: boggle.Solver().score_many(np.full((1, 9), 353)), "ASCII codes"),
    (lambda: boggle.Solver().score_many(np.full((1, 5), "a")), "shape"),
    (lambda: boggle.Solver().score_many(np.full((1, 0, 3), "a")), "has no cells"),
    (lambda: boggle.Roller(min_words=5, max_words=4), "5 is above the maximum of 4"),
    (lambda: boggle.Roller(dictionary=boggle.Dictionary(["cat"]), min_words=2).roll(1), "nearest"),
])
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(boggle.Error, match=cause) as raised:
        call()
    assert isinstance(raised.value, ValueError)


@pytest.mark.parametrize("call", [
    lambda: boggle.Rules(points={3: 1, 4: 2}), lambda: boggle.Board({"ab", "cd"}),
    lambda: boggle.Board("ab/cd", "fr"), lambda: boggle.Roller("classic"),
    lambda: boggle.Solver("fr"), lambda: boggle.Dictionary("cat"),
])
def test_a_wrong_type_is_not_misread(call):
    with pytest.raises(TypeError, match="expected a|must be a list"):
        call()


def test_an_error_has_its_place(tmp_path):
    (tmp_path / "board.txt").write_text("ab\nc1\n")
    with pytest.raises(boggle.Error) as raised:
        boggle.Board.read(tmp_path / "board.txt")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.file, error.line) == (str(tmp_path / "board.txt"), 2)
    with pytest.raises(IndexError):
        boggle.Board("ab/cd").neighbours((2, 0))


def test_a_timeout_gives_no_partial_answer():
    solver = boggle.Solver(boggle.Dictionary(["a" * 29]))
    for search, given in [(solver.solve, ENDLESS), (solver.score, ENDLESS),
                          (solver.score_many, [ENDLESS])]:
        with pytest.raises(TimeoutError):
            search(given, timeout=0.02)


def test_other_threads_run_during_a_search():
    solver = boggle.Solver(boggle.Dictionary(["a" * 29]))
    board, started = boggle.Board(ENDLESS), threading.Event()

    def search():
        started.set()
        solver.score(board, timeout=1)

    # With no forced switches, this thread goes on only when the other lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    with ThreadPoolExecutor() as pool:
        searching = pool.submit(search)
        started.wait()
        is_searching = not searching.done()
    sys.setswitchinterval(interval)
    assert is_searching and isinstance(searching.exception(), TimeoutError)


def test_python_may_exit_while_a_daemon_thread_searches():
    subprocess.run([sys.executable, "-c", """if True:
        import boggle, threading, time
        def search(solver=boggle.Solver()):
            while True:
                solver.solve("ca/ts")
        threading.Thread(target=search, daemon=True).start()
        time.sleep(0.1)"""], check=True)


def test_threads_may_share_a_solver(solver):
    boards = [boggle.Dice("big").shake(1, number) for number in range(300)]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(lambda board: solver.solve(board).words, boards))
    assert together == [solver.solve(board).words for board in boards]


def test_a_solution_draws_itself(solver):
    page = ElementTree.fromstring(solver.solve("QI/TE")._repr_html_())
    assert [tile.text for tile in page.iterfind(".//{*}text")] == ["Qu", "I", "T", "E"]
    assert page.find(".//{*}polyline").get("points") == "26,26 78,26 78,78 26,78"
    assert "2 points: QUIET QUITE" in "".join(page.itertext())
    assert "0 words" in solver.solve("xj/jx")._repr_html_()


def test_the_manual_is_true():
    assert doctest.testmod(boggle) == (0, 3)
    page = (ROOT / "docs/python.md").read_text()
    session = doctest.DocTestParser().get_doctest(re.sub("```.*", "", page), {}, "manual", "", 0)
    failed, tried = doctest.DocTestRunner().run(session)
    assert failed == 0 and tried > 10


def test_the_example_plots_a_million_boards(tmp_path):
    said = subprocess.check_output(
        [sys.executable, ROOT / "examples/old_and_new_dice.py", tmp_path / "dice.png"], text=True)
    old, new = map(float, re.findall(r"mean ([\d.]+)", said))
    assert 100 < old < new < 250
    assert (tmp_path / "dice.png").read_bytes().startswith(b"\x89PNG")


def test_letter_values_and_bonuses():
    rules = pickle.loads(pickle.dumps(boggle.Rules("ruzzle", letter_values={"Q": 20})))
    solver = boggle.Solver(boggle.Dictionary(["qi", "qat"]), rules)
    solution = solver.solve("q:tl i/t a:dw")
    assert [(word.text, word.points) for word in solution.words] == [("QAT", 124), ("QI", 61)]
    assert solution.board.bonuses == [["TL", None], [None, "DW"]]
    assert ">TL<" in solution._repr_html_()
    assert list(solver.score_many([solution.board, "qi/ta"]).points) == [185, 43]
    assert list(solver.score_many(np.array([[list("qi"), list("ta")]])).points) == [43]
    with pytest.raises(boggle.Error, match="letter values"):
        boggle.Solver().solve(solution.board)


def test_puzzles_and_statistics_are_the_commands():
    def printed(command):
        program = os.environ["BOGGLE_PROGRAM"]
        return json.loads(subprocess.check_output([program, *command.split(), "--json"]))

    expected = printed("puzzle --seed 5 --theme pizzazz")["puzzles"][0]
    puzzle = boggle.PuzzleMaker().make(5, theme="pizzazz")
    assert (str(puzzle.board), puzzle.theme) == (expected["board"], "PIZZAZZ")
    assert [word.text for word in puzzle.bonus] == [word["word"] for word in expected["bonus"]]

    expected = printed("stats --seed 5 --count 500")
    dice = boggle.Dice()
    for boards in dice, (dice.shake(5, number) for number in range(500)):
        given = boggle.statistics(boards, count=500, seed=5)
        assert given.points.mean == expected["points"]["mean"]
        assert given.words.percentile(90) == expected["count"]["percentiles"]["90"]
        assert given.likeliest == [(word["word"], word["boards"]) for word in expected["words"]]


def test_errors_have_codes():
    for call, code in [(lambda: boggle.Board.read("no-such-file"), "cannot-read"),
                       (lambda: boggle.Dictionary.installed("fi"), "no-word-list"),
                       (lambda: boggle.Dictionary(["a" * 256]), "past-limit"),
                       (lambda: boggle.Roller(include=["pizzazz"]).roll(1), "no-match")]:
        with pytest.raises(boggle.Error) as raised:
            call()
        assert raised.value.code == code


def test_the_table_of_rarities_is_what_its_tool_makes():
    made = subprocess.check_output([ROOT / "tools/rate_english.py", os.environ["WORDFREQ_DIR"]])
    assert made == gzip.decompress((ROOT / "data/english-rarities.tsv.gz").read_bytes())


def test_all_dice_take_their_q_from_the_rules():
    words = boggle.Dictionary.builtin()
    means = {boggle.statistics(dice, words, "word-hunt", count=50, seed=5).points.mean
             for dice in (boggle.Dice("new"), boggle.Dice.usual(words),
                          boggle.Dice("new", boggle.Notation(plain_q=True)))}
    assert len(means) == 1


def test_a_timeout_has_a_code():
    with pytest.raises(TimeoutError) as raised:
        boggle.Roller(min_words=5000).roll(1, timeout=0.001)
    assert raised.value.code == "timed-out"
