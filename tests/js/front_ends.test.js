// The same request gives the same answer from the command line, Python and JavaScript.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { program, temporaryFolder } from "../support/server.js";
import { built } from "../support/site.js";

const { createSolver } = await import(resolve(built("npm/index.js")));
const boggle = (...args) => execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 28 });
const board = "NEEA/BART/TIEN/TREF";

/** Each is a call, the options for words and rules, and those of the call itself. */
const requests = [
  ...["classic", "big", "super", "word-hunt", "ruzzle"].flatMap((rules) => [
    ["solve", { rules }, { board: "QUIT/EARS/NTLE" }],
    ["roll", { rules }, { include: ["quit"] }],
    ["puzzle", { rules }, {}],
    ["stats", { rules }, { dice: "new" }],
  ]),
  ["solve", { minLength: 5, maxLength: 6 }, { board }],
  ["solve", { points: "0,0,1,+2", diagonals: false }, { board }],
  ["solve", { letterValues: "A=2,E=3" }, { board: "C:DLA/TS:TW" }],
  ["solve", { plainQ: true }, { board: "qa/ts" }],
  ["solve", {}, { board: "[q]a/t*" }],
  ["solve", {}, { board: "c a th/t # e" }],
  ["solve", { words: "long.txt" }, { board }],
  ["solve", { words: "long.dict" }, { board }],
  ["solve", { words: "table.csv" }, { board: "ca/ts" }],
  ["solve", { words: "table.csv", column: "German", language: "Deutsch" }, { board: "ta/tx" }],
  ["solve", { words: "french.txt", language: "fr" }, { board: "cô/té" }],
  ["solve", { words: "french.txt", language: "fr", keepAccents: true }, { board: "cô/té" }],
  ["solve", {}, { board: "abc/de" }],
  ["solve", { rules: "huge" }, { board }],
  ["solve", { maxLength: 2 }, { board }],
  ["check", {}, { board, word: "rattier" }],
  ["check", { maxLength: 4 }, { board, word: "rattier" }],
  ["check", { rules: "big" }, { board, word: "bar" }],
  ["roll", {}, {}],
  ["roll", {}, { size: "5x5" }],
  ["roll", {}, { size: "7x3" }],
  ["roll", {}, { dice: "classic", minWords: 200 }],
  ["roll", {}, { dice: "frequency", size: "4x4" }],
  ["roll", {}, { common: true, minWords: 80 }],
  ["roll", {}, { noDeadTiles: true, inoffensive: true, longest: 8 }],
  ["roll", { plainQ: true }, { dice: "super" }],
  ["roll", { maxLength: 4 }, { minWords: 200 }],
  ["roll", { words: "long.txt" }, { size: "3x3", common: true, minWords: 10 }],
  ["roll", { words: "polish.txt", language: "pl" }, {}],
  ["roll", { words: "french.txt", language: "fr" }, {}],
  ["roll", {}, { include: ["pizzazz"] }],
  ["puzzle", { minLength: 3 }, { size: "3x3" }],
  ["puzzle", {}, { theme: "iraqi" }],
  ["puzzle", {}, { dice: "new", rarity: 20 }],
  ["puzzle", { words: "long.txt" }, { allowOffensive: true }],
  ["puzzle", {}, { date: "2027-01-01", difficulty: 2, shape: ".xx./xxxx/xxxx/.xx." }],
  ["puzzle", {}, { demote: ["rest", "tone"], require: ["sert"], block: ["tea"] }],
  ["puzzle", {}, { board, theme: "rattier" }],
  ["best", {}, { size: "3x3" }],
  ["best", { rules: "word-hunt" }, { size: "2x3", goal: "words" }],
  ["best", {}, { dice: "frequency", size: "2x3" }],
  ["best", {}, { from: "CA/TS" }],
  ["stats", { minLength: 4 }, { dice: "big", top: 3 }],
];

const wordsOf = (words) =>
  words.map(({ word, points, path, rarity }) => [word, points, path, rarity ?? null]);

/** What the three have in common, from the JSON of the commands. */
const essence = {
  solve: (answer) => [answer.board, answer.points, wordsOf(answer.words)],
  check: ({ verdict, points, reason = "" }) => [verdict, points, reason],
  roll: (answer) => answer.board,
  puzzle: ({ board, date, difficulty, required, bonus }) => [
    board,
    date,
    difficulty,
    wordsOf(required),
    wordsOf(bonus),
  ],
  best: (answer) => [answer.board, answer.count, answer.points],
  stats: (answer) => [answer.points.histogram, answer.words.map(Object.values)],
};

function byCommand(folder, call, setup, { board, word, ...options }) {
  const names = { words: "dict", diagonals: "no-diagonals", goal: "by" };
  const flags = Object.entries({ ...setup, ...options }).flatMap(([name, value]) => [
    `--${names[name] ?? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
    ...(typeof value === "boolean" ? [] : [String(value)]),
  ]);
  const own = {
    solve: [board],
    check: ["--board", board, word],
    best: ["--seed", "7", "--runs", "0"],
    puzzle: ["--seed", "7", ...(board ? ["--board", board] : [])],
    stats: ["--seed", "7", "--count", "300"],
  }[call] ?? ["--seed", "7"];
  const { stdout } = spawnSync(resolve(program), [call, "--json", ...own, ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  const json = JSON.parse(stdout || "null");
  // The libraries give rows that must read back with no solution around them.
  if (call === "solve" && json && /\[q\]/.test(board))
    json.board = json.board.map((row) => row.map((tile) => (tile === "Q" ? "[Q]" : tile)));
  const answer = {
    check: json?.words,
    roll: json?.boards,
    best: json?.boards,
    puzzle: json?.puzzles,
  }[call] ?? [json];
  return answer[0] ? essence[call](answer[0]) : "refused";
}

async function byJavaScript(folder, call, { words, ...setup }, { board, word, ...options }) {
  try {
    const solver = await createSolver({
      ...setup,
      words: words && readFileSync(`${folder}/${words}`),
      onNote() {},
    });
    const seeded = { ...options, seed: 7, ...(board && { board }) };
    const answer =
      {
        solve: () => solver.solve(board),
        check: () => solver.check(board, word),
        roll: () => ({ board: solver.roll(seeded) }),
        stats: () => solver.stats(300, seeded),
      }[call] ?? (() => solver[call](seeded));
    return essence[call](answer());
  } catch (error) {
    if (error.name !== "BoggleError") throw error;
    return "refused";
  }
}

test(`${requests.length} requests`, async (t) => {
  const folder = temporaryFolder(t);
  writeFileSync(`${folder}/long.txt`, boggle("dict", "list").replace(/^.*[JKUVWYZ].*\n/gm, ""));
  writeFileSync(`${folder}/table.csv`, "German,Word\nKatze,cat\nTat,act\n");
  writeFileSync(`${folder}/french.txt`, "côté\ncote\n");
  writeFileSync(`${folder}/polish.txt`, "łąka\nżaba\n");
  boggle("dict", "compile", `${folder}/long.txt`, "-o", `${folder}/long.dict`);
  const fromPython = JSON.parse(
    execFileSync(
      "/usr/bin/python3",
      ["-B", "-W", "ignore", new URL("../python/answer.py", import.meta.url).pathname],
      {
        cwd: folder,
        env: { ...process.env, PYTHONPATH: resolve(built("python")) },
        input: JSON.stringify(requests),
        maxBuffer: 1 << 28,
      },
    ),
  );
  let refusals = 0;
  for (const [i, request] of requests.entries()) {
    const expected = byCommand(folder, ...request);
    refusals += expected === "refused";
    assert.deepEqual(
      await byJavaScript(folder, ...request),
      expected,
      `JavaScript: ${JSON.stringify(request)}`,
    );
    assert.deepEqual(fromPython[i], expected, `Python: ${JSON.stringify(request)}`);
  }
  assert.equal(refusals, 4);
});
