// node.mjs PACKAGE DICTIONARY BOARDS: times `scoreMany` on an array of letters, and prints what
// `boggle bench --json` does for one search.

import { readFileSync } from "node:fs";
import type * as Boggle from "../bindings/js/src/index.js";

const [entry = "", dictionary = "", file = ""] = process.argv.slice(2);
const { createSolver } = (await import(entry)) as typeof Boggle;
const solver = await createSolver({ words: readFileSync(dictionary) });
const boards = readFileSync(file, "utf8").trim().split("\n");
const letters = Buffer.from(boards.join(""));
const size = Math.sqrt(letters.length / boards.length);

const { count, points } = solver.scoreMany(letters, { size });
let signature = 0xcbf29ce484222325n;
for (const figure of boards.flatMap((_, i) => [count[i] ?? 0, points[i] ?? 0]))
  signature = BigInt.asUintN(64, (signature ^ BigInt(figure)) * 0x100000001b3n);

// By now the list has its index. This gets the code its optimizing compiler.
for (const start = performance.now(); performance.now() - start < 1000;)
  solver.scoreMany(letters, { size });
const times = Array.from({ length: 3 }, () => {
  const start = performance.now();
  solver.scoreMany(letters, { size });
  return (performance.now() - start) / 1000;
}).sort((a, b) => a - b);
console.log(
  JSON.stringify({
    seconds: { boards: times[1] },
    signature: signature.toString(16).padStart(16, "0"),
  }),
);
