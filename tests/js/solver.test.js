// The npm package against the native program: one engine must give one answer.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { program, temporaryFolder } from "../support/server.js";
import { built } from "../support/site.js";

const entry = resolve(built("npm/index.js"));
const { createSolver, BoggleError } = await import(entry);
const solver = await createSolver();

const boggle = (args, input) =>
  spawnSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 }).stdout;
const lines = (text) => text.trimEnd().split("\n");
const refuses = (call, pattern) =>
  assert.throws(call, (error) => error instanceof BoggleError && pattern.test(error.message));

test("solve, check and tally give the commands' JSON", () => {
  for (const board of ["NEEA/BART/TIEN/TREF", "qu?t/e#[th]s/ring", "x/"])
    assert.deepEqual(solver.solve(board), JSON.parse(boggle(`solve --json ${board}`)));
  const board = "ATEE/APYO/TINU/EDSE";
  const words = ["pines", "tepee", "dates", "at", "zoo", "pyt", "don't"];
  assert.deepEqual(
    words.map((word) => solver.check(board, word)),
    JSON.parse(boggle(`check --json --board ${board} ${words.join(" ")}`)).words,
  );
  assert.deepEqual(
    solver.tally(board, [
      { name: "Ann", words: ["pines", "tin", "tin"] },
      { name: "Bob", words: ["tin", "zoo"] },
    ]),
    JSON.parse(boggle(`tally --json --board ${board}`, "Ann: pines tin tin\nBob: tin zoo")),
  );
});

test("boards of every size score as they do natively, even past 32 bits", async () => {
  const rich = await createSolver({ points: "0,0,1000000,+1000000" });
  for (const [size, count] of Object.entries({ 4: 9000, 5: 500, 8: 50, 9: 20, 60: 2, 400: 1 })) {
    const boards = lines(boggle(`roll --seed 1 --size ${size}x${size} --count ${count}`));
    assert.deepEqual(solver.rollMany(count, { seed: 1, size: Number(size) }), boards);
    const expected = lines(boggle("score --points 0,0,1000000,+1000000", boards.join("\n")));
    const { count: words, points } = rich.scoreMany(boards);
    assert.deepEqual(
      boards.map((board, i) => `${board}\t${words[i]}\t${points[i]}`),
      expected,
    );
    const solved = rich.solve(boards[0]);
    assert.deepEqual([solved.count, solved.points], [words[0], points[0]]);
  }
  assert.deepEqual(
    [...solver.scoreMany(["perslatgsineters"]).points],
    [solver.score("perslatgsineters").points],
  );
  assert.ok(solver.scoreMany([]).points instanceof Float64Array);
});

test("an array of letters scores as its boards do", () => {
  for (const size of [undefined, [3, 5]]) {
    const boards = solver.rollMany(5000, { seed: 2, size });
    const letters = Buffer.from(boards.join("").replaceAll("Qu", "Q").replaceAll("/", ""));
    assert.deepEqual(solver.scoreMany(letters, { size }), solver.scoreMany(boards));
  }
  assert.throws(() => solver.scoreMany(Buffer.from("cats")), /give the size/);
  assert.throws(() => solver.scoreMany(new Uint8Array(16)), /character code 0/);
  assert.throws(() => solver.scoreMany(new Int32Array(16)), /Uint8Array/);
});

test("a dragged path is judged as it was dragged", () => {
  const { path } = solver.check("ca/ts", "cats");
  assert.deepEqual(solver.checkPath("ca/ts", path), solver.check("ca/ts", "cats"));
  assert.equal(solver.checkPath("ca/ts", [...path, path[0]]).verdict, "die-reused");
  assert.throws(() => solver.checkPath("ca/ts", "cats"), /a path is a list of cells/);
});

test("seeded rolls and hunts are the commands'", () => {
  const rolls = {
    "--min-words 400 --include quiz": { minWords: 400, include: ["quiz"] },
    "--longest 11 --size 5x5": { longest: 11, size: "5x5" },
    "--common --no-dead-tiles --max-words 40": { common: true, noDeadTiles: true, maxWords: 40 },
    "--dice classic --min-points 500": { dice: "classic", minPoints: 500 },
  };
  for (const [flags, options] of Object.entries(rolls))
    assert.deepEqual(
      solver.rollMany(3, { seed: 2n ** 64n - 1n, ...options }),
      lines(boggle(`roll --count 3 --seed ${2n ** 64n - 1n} ${flags}`)),
      flags,
    );
  assert.equal(solver.roll({ seed: 1, number: 2 }), solver.rollMany(3, { seed: 1 })[2]);
  assert.notEqual(solver.roll(), solver.roll());
  const { board, count, points } = JSON.parse(boggle("best --size 3x3 --seed 1 --runs 0..0 --json"))
    .boards[0];
  assert.deepEqual(solver.best({ size: [3, 3], seed: 1 }), { board, count, points });
});

test("the built-in words are the program's", () => {
  assert.deepEqual([...solver.words], lines(boggle("dict list")));
  const { words } = solver;
  assert.deepEqual(
    [words.has("Café"), words.has("xq"), words.hasPrefix("quiz"), words.rarity("cat")],
    [true, false, true, 10],
  );
  assert.match(words.notices, /Beresford/);
});

test("words come as a list, as text or compiled, in any language", async (t) => {
  const text = "\ufeffCôté\r\nœuf\r\n\r\nque\r\naujourd'hui\r\n";
  const folder = temporaryFolder(t);
  writeFileSync(`${folder}/fr.txt`, text);
  boggle(`dict compile ${folder}/fr.txt --language fr --keep-capitalized -o ${folder}/fr.dict`);
  for (const words of [
    text.split("\n"),
    new Set(text.split("\r\n")),
    text,
    Buffer.from(text),
    new TextEncoder().encode(text).buffer,
    readFileSync(`${folder}/fr.dict`),
  ]) {
    const french = await createSolver({
      words,
      language: "fr",
      keepCapitalized: true,
      onNote() {},
    });
    assert.deepEqual([...french.words], ["COTE", "OEUF", "QUE"]);
    assert.deepEqual(french.solve("cô/té").words[0].spellings, ["Côté"]);
    assert.equal(french.check("qu/ex", "que").verdict, "valid");
  }
  const notes = [];
  await createSolver({ words: ["cat", "ice cream"], onNote: (note) => notes.push(note) });
  assert.match(notes.join(), /skipped 1 entry.*"ice cream"/);
});

test("rules and notation reach the engine", async () => {
  const points = async (options, board = "ca/ts") =>
    (await createSolver({ words: ["cat", "cats", "act", "qat"], ...options })).score(board).points;
  assert.equal(await points({ rules: "word-hunt" }), 600);
  assert.equal(await points({ rules: "big" }), 1);
  assert.equal(await points({ minLength: 4, points: [0, 0, 0, 7] }), 7);
  assert.equal(await points({ diagonals: false }), 1);
  assert.deepEqual([await points({}, "qa/tx"), await points({ plainQ: true }, "qa/tx")], [0, 1]);
  const tiles = [
    ["Qu", "Th", "#"],
    ["E", "?", "S"],
  ];
  assert.deepEqual(solver.tiles(tiles), tiles);
  const withPlainQ = solver.solve("[q]a/ts");
  assert.deepEqual(solver.solve(withPlainQ.board), withPlainQ);
  assert.deepEqual(solver.tiles(["abc", "def"]), solver.tiles("abcdef", { size: [2, 3] }));
});

test("bad input throws an error that names the cause, and the solver goes on", async () => {
  refuses(() => solver.solve("abc/de"), /row 2/);
  refuses(() => solver.solve(), /a board is a string/);
  refuses(() => solver.check("ca/ts"), /"word" must be text/);
  refuses(() => solver.scoreMany("ca/ts"), /a list of boards/);
  refuses(() => solver.scoreMany(["neea", "bart", "tien", "tref"]), /rows of one board/);
  refuses(() => solver.scoreMany([...Array(5000).fill("ca/ts"), "c!"]), /boards\[5000\]/);
  refuses(() => solver.tally("ca/ts", [{ name: "Ann" }]), /"words" must be a list/);
  refuses(() => solver.roll({ mostWords: 3 }), /no option "mostWords"/);
  refuses(() => solver.roll({ minWords: Infinity }), /minWords: Infinity/);
  refuses(() => solver.rollMany(9, { timeout: 0 }), /within its time/);
  refuses(() => solver.tally("ca/ts", Array(2).fill({ name: "Ann", words: [] })), /two players/);
  refuses(() => solver.roll({ seed: 0.5 }), /seed: "0.5" is not a whole number/);
  refuses(() => solver.roll({ include: ["zzzzzz"] }), /ZZZZZZ/i);
  refuses(() => solver.solve(solver.roll({ size: [300, 300] }), { timeout: 0 }), /within its time/);
  for (const [options, pattern] of [
    [{ rules: "huge" }, /huge/],
    [{ language: "de" }, /install boggle-words-de/],
    [{ words: [] }, /no words/],
    [{ words: [1] }, /list of strings/],
    [{ words: 7 }, /list of strings/],
    [{ words: "./words.txt" }, /not its name/],
    [["cat"], /must be an object/],
    [{ words: Uint8Array.of(0xff, 0) }, /neither/],
  ])
    await assert.rejects(createSolver(options), pattern);
  assert.equal(solver.score("ca/xt").count, 3);
});

test("a solver that is let go gives its memory back", () => {
  const script = `
    const { createSolver } = await import(${JSON.stringify(entry)});
    const Instance = WebAssembly.instantiate, memories = [];
    WebAssembly.instantiate = async (...values) => {
      const instance = await Instance(...values);
      memories.push(new WeakRef(instance.exports.memory));
      return instance;
    };
    for (let i = 0; i < 300; ++i) (await createSolver({ words: ["cat"] })).solve("ca/tx");
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    console.log(memories.length >= 300, memories.filter((memory) => memory.deref()).length < 3);`;
  const options = ["--expose-gc", "--input-type=module", "--eval", script];
  assert.equal(execFileSync(process.execPath, options, { encoding: "utf8" }), "true true\n");
});

test("letter values and bonuses", async () => {
  const ruzzle = await createSolver({ rules: "ruzzle", letterValues: { Q: 20 } });
  const board = "Q:TLIT/AS:DWE";
  const expected = JSON.parse(boggle(`solve --json --rules ruzzle --letter-values Q=20 ${board}`));
  assert.deepEqual(ruzzle.solve(board), expected);
  assert.deepEqual([...ruzzle.scoreMany([board]).points], [expected.points]);
  assert.equal(ruzzle.check(board, "sit").points, 6);
  refuses(() => solver.solve(board), /letter values/);
});

test("puzzles and statistics are the commands'", () => {
  const { puzzles } = JSON.parse(boggle("puzzle --seed 5 --theme pizzazz --count 2 --json"));
  assert.deepEqual(
    [solver.puzzle({ seed: 5, theme: "pizzazz" }), solver.puzzle({ seed: 5, number: 1 })],
    puzzles,
  );
  const { name, seed, ...expected } = JSON.parse(boggle("stats --seed 5 --count 2000 --json"));
  assert.deepEqual(solver.stats(2000, { seed }), expected, name);
  assert.deepEqual(solver.stats(solver.rollMany(2000, { seed })), expected);
  assert.ok(
    solver.best({ from: "PERS/LATG/SINE/TERS", timeout: 1 }).points >=
      solver.score("PERS/LATG/SINE/TERS").points,
  );
});

test("an option of one call is refused by createSolver", async () => {
  await assert.rejects(createSolver({ timeout: 100 }), /timeout/);
});
